// The selected player's equity after each next card. Choosing a card deals it.

import { inline } from "../core/cards.js";
import { h } from "../core/dom.js";
import { percent } from "../core/figures.js";
import { tableQuestion } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { change, current } from "../core/store.js";
import { answerBox, boardSize, heading, MEND_FIRST } from "./answer.js";
import { deckMap } from "./deck-map.js";

/** @typedef {{card: string, player: number, equity: number, change: number}} After */

const PRECISION = 2e-3;
const MOST_LISTED = 5;

/** @param {Spot} spot */
function question(spot, withNames = false) {
  const { board, dead } = spot;
  return { ...tableQuestion(spot, withNames), board, dead, precision: PRECISION };
}

/** @returns {import("./study.js").Tab} */
export function hotCards() {
  const box = answerBox("hotness", drawn);
  let seat = 0;
  return {
    element: box.element,
    serves: (game) => game.board_cards > 0,
    draw(view, isInSight) {
      const { spot, game } = view;
      if (seat !== spot.selected) box.ask(""); // the same question is then drawn for another seat
      seat = spot.selected;
      if (!isInSight || view.hasMistake) box.ask(MEND_FIRST);
      else if (spot.secondBoard !== null) box.ask("Hot cards are for one board.");
      else if (boardSize(view) >= game.board_cards) box.ask("No card is to come.");
      else if (boardSize(view) < 3) box.ask("Deal a flop to see what each next card does.");
      else box.ask(question(spot));
    },
  };
}

/** @param {string} card */
function deal(card) {
  change({ board: [...(current().board.value?.cards ?? []), card].join(" ") });
}

/** @param {{exact: boolean, players: {equity: number}[], cards: After[]}} answer */
function drawn({ exact, players, cards }) {
  const { selected } = current().spot;
  const own = cards.filter((after) => after.player === selected);
  const ranked = own.toSorted((one, other) => other.equity - one.equity);
  const picture = () => question(current().spot, true);
  const about = `Now ${percent(players[selected].equity)}. Choose a card to deal it.`;
  return [
    heading(
      `Equity after each next card, ${exact ? "exact" : "sampled"}`,
      saveButtons("hotness", "hot cards", picture),
    ),
    h("p", { class: "muted" }, about),
    ...deckMap(new Map(own.map((after) => [after.card, after.equity])), deal),
    h("div", { class: "two-lists" }, listed("Best", ranked), listed("Worst", ranked.toReversed())),
  ];
}

/**
 * @param {string} title
 * @param {After[]} ranked
 */
function listed(title, ranked) {
  const rows = ranked.slice(0, MOST_LISTED).map((after) => {
    const points = `${after.change < 0 ? "−" : "+"}${Math.abs(100 * after.change).toFixed(1)}`;
    const figures = [h("span", {}, percent(after.equity)), h("span", { class: "muted" }, points)];
    return h("li", {}, inline(after.card), ...figures);
  });
  return h("div", {}, h("h4", {}, title), h("ol", {}, ...rows));
}
