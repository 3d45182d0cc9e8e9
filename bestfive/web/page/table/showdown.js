// Once every card is known: each best five, the winner, and the reason.

import { channel } from "../core/api.js";
import { cardsIn, face } from "../core/cards.js";
import { fill, h } from "../core/dom.js";
import { percent } from "../core/figures.js";
import { tableQuestion } from "../core/questions.js";
import { watch } from "../core/store.js";

/** The fields of a player's record that hold the cards and the words of each pot. */
const POTS = ["", "second_"].flatMap((board) => [
  [`${board}best_five`, `${board}description`],
  [`${board}low_five`, `${board}low`],
]);

export function showdown() {
  const section = h("section", {
    class: "showdown",
    "aria-label": "Showdown",
    "aria-live": "polite",
  });
  const ask = channel("showdown", {
    clear: () => fill(section),
    fail: () => fill(section), // the equity says what is wrong
    show({ verdict, reason, players }) {
      const why = `${reason[0].toUpperCase()}${reason.slice(1)}.`;
      fill(section, h("h2", {}, verdict), h("p", {}, why), h("ul", {}, ...players.map(shown)));
    },
  });
  watch((view) => {
    const { board, secondBoard } = view.spot;
    const question = { ...tableQuestion(view.spot, true), board, second_board: secondBoard };
    ask(isAllKnown(view) ? question : null);
  });
  return section;
}

/** @param {View} view */
function isAllKnown({ spot, game, hands, board, secondBoard }) {
  const boards = spot.secondBoard === null ? [board] : [board, secondBoard];
  if (![...boards, ...hands].every((reading) => reading.isFresh)) return false;
  // In a game with no board of its own, a common card is one of each player's.
  const common = game.board_cards ? 0 : (board.value?.cards.length ?? 0);
  return (
    boards.every(({ value }) => (value?.cards.length ?? 0) >= game.board_cards) &&
    hands.every(({ value }) => value?.cards.length && value.unknown <= common)
  );
}

/** @param {Record<string, any>} player */
function shown(player) {
  const hands = POTS.filter(([cards]) => player[cards]).map(([cards, words]) =>
    h(
      "div",
      {},
      h("span", { class: "cards" }, ...cardsIn(player[cards]).map((card) => face(card))),
      player[words],
    ),
  );
  const won = player.share === 1 ? "wins" : player.share > 0 && `wins ${percent(player.share, 0)}`;
  const name = h("span", { class: "who" }, h("span", {}, player.name), won && h("b", {}, won));
  return h("li", { class: won ? "winner" : undefined }, name, h("div", {}, ...hands));
}
