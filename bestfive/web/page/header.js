// The name, the choice of game, and the two ways to start afresh.

import { newSpot } from "./core/address.js";
import { button, h } from "./core/dom.js";
import { change, current, watch } from "./core/store.js";
import { dealNewHand } from "./table/play.js";

/** @param {Game[]} games */
export function header(games) {
  const choice = h("select", {}, ...games.map((game) => h("option", {}, game.name)));
  choice.addEventListener("change", () => chooseGame(games[choice.selectedIndex]));
  watch(({ spot }) => (choice.value = spot.game));
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "bestfive"),
    h("label", {}, "Game ", choice),
    button("Deal", dealNewHand, { class: "primary", title: "Play a hand against the computer" }),
    button("Clear", () => change(newSpot(current().spot.game))),
  );
}

/**
 * Hands stay if the new game deals the same cards, and the board stays if it has one like it.
 * @param {Game} next
 */
function chooseGame(next) {
  const { spot, game } = current();
  const sameDeck = next.deck.flat().length === game.deck.flat().length;
  const sameHands = sameDeck && next.hole_cards[0] === game.hole_cards[0];
  const sameBoard = sameDeck && next.board_cards === game.board_cards;
  const keepsHands = sameHands && sameBoard;
  change({
    game: next.name,
    players: spot.players.map(({ name, hand }) => ({
      name,
      hand: keepsHands ? hand : "",
      narrowed: [],
    })),
    ...(sameBoard ? {} : { board: "", secondBoard: null, dead: "" }),
  });
}
