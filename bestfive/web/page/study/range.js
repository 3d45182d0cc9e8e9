// The tab of a range: how it is made, and beside that, what it holds on the board.

import { channel } from "../core/api.js";
import { h } from "../core/dom.js";
import { field } from "../core/field.js";
import { rangeQuestion } from "../core/questions.js";
import { changePlayer, current } from "../core/store.js";
import { breakdown } from "./breakdown.js";
import { keptRanges } from "./kept.js";
import { makeUp } from "./make-up.js";
import { painter } from "./painter.js";

const HOLDEM = "TT+,AJs+,KQs:0.5";
const OMAHA = "AA,KK$ds";

/** @returns {import("./study.js").Tab} */
export function rangeTab() {
  const [paint, omaha, kept] = [painter(), makeUp(), keptRanges()];
  const askLit = combosChannel(paint.light);
  const askNarrowed = combosChannel(paint.narrow);
  const holds = breakdown((steps) => {
    const { spot, game } = current();
    askLit(steps && game.chart.length ? rangeQuestion(spot, steps) : null);
  });
  const text = field({ "aria-label": "Range text" }, (hand) =>
    changePlayer(current().spot.selected, { hand }, "range text"),
  );
  const typing = h("div", { class: "range-text" }, text.input, text.mistake);
  const made = h("div", { class: "making" }, paint.element, omaha.element, kept.element);
  return {
    element: h("div", { class: "range-tab" }, typing, made, holds.element),
    serves: (game) => game.has_ranges,
    draw(view, isInSight) {
      const { spot, game } = view;
      const hasChart = isInSight && game.chart.length > 0;
      const isNarrowed = spot.players[spot.selected].narrowed.length > 0;
      text.show(spot.players[spot.selected].hand, view.hands[spot.selected].error);
      text.input.placeholder = `Type a hand or a range, such as ${hasChart ? HOLDEM : OMAHA}`;
      paint.element.hidden = !hasChart;
      omaha.element.hidden = hasChart;
      if (hasChart) paint.draw(view);
      else omaha.draw(view);
      askNarrowed(hasChart && isNarrowed ? rangeQuestion(spot) : null);
      kept.draw(view);
      holds.draw(view, isInSight);
    },
  };
}

/** @param {(combos: Figures | null) => void} take */
function combosChannel(take) {
  const none = () => take(null);
  return channel("range", { clear: none, fail: none, show: (range) => take(range.by_combo) });
}
