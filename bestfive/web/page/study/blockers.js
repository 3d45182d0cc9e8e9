// How much of a part of the selected range each card would remove.

import { inline } from "../core/cards.js";
import { h } from "../core/dom.js";
import { field } from "../core/field.js";
import { count } from "../core/figures.js";
import { boardQuestion, nameOf } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { change, current } from "../core/store.js";
import { answerBox, boardSize, heading, MEND_FIRST } from "./answer.js";
import { barParts } from "./bars.js";
import { deckMap } from "./deck-map.js";

const MOST_LISTED = 5;

/** @param {Spot} spot */
function question(spot) {
  return { ...boardQuestion(spot), filter: spot.blocked };
}

/** @returns {import("./study.js").Tab} */
export function blockers() {
  const filter = field({ maxlength: 1000, placeholder: "top pair+, flush draw" }, (blocked) =>
    change({ blocked }, "blocked"),
  );
  const box = answerBox("blockers", drawn);
  const label = h("label", { class: "filter" }, "Part of the range", filter.input);
  return {
    element: h("div", {}, label, box.element),
    serves: (game) => game.has_ranges,
    draw(view, isInSight) {
      filter.show(view.spot.blocked);
      if (!isInSight || view.hasMistake) box.ask(MEND_FIRST);
      else if (boardSize(view) < 3) box.ask("Deal a flop to see which cards block this range.");
      else box.ask(question(view.spot));
    },
  };
}

/** @param {{combos: number, cards: {card: string, share: number, combos: number}[]}} answer */
function drawn({ combos, cards }) {
  const picture = () => {
    const { spot } = current();
    return { ...question(spot), title: nameOf(spot, spot.selected) };
  };
  const best = cards.slice(0, MOST_LISTED).filter((one) => one.share > 0);
  return [
    heading(
      `The share of those ${count(combos)} combos that each card removes`,
      saveButtons("blockers", "blockers", picture),
    ),
    ...deckMap(new Map(cards.map((one) => [one.card, one.share]))),
    h("h4", {}, "The best blockers"),
    ...best.map((one) =>
      h("div", { class: "bar short" }, ...barParts(inline(one.card), one.combos, one.share)),
    ),
  ];
}
