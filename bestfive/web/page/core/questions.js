// The spot, as the server's questions take it.

import { handText } from "./store.js";

/**
 * @param {Spot} spot
 * @param {number} seat
 */
export function nameOf(spot, seat) {
  return spot.players[seat].name || `Player ${seat + 1}`;
}

/**
 * The selected player's range, with any `more` filters after its own.
 * @param {Spot} spot
 * @param {Narrowing[]} more
 */
export function rangeQuestion(spot, ...more) {
  const player = spot.players[spot.selected];
  const narrowed = [...player.narrowed, ...more];
  return { game: spot.game, player: { hand: handText(player), narrowed } };
}

/** @param {Spot} spot */
export function boardQuestion(spot) {
  return { ...rangeQuestion(spot), board: spot.board, dead: spot.dead };
}

/**
 * Names are sent only where the answer has them in its words, so that typing one starts no work.
 * @param {Spot} spot
 */
export function tableQuestion(spot, withNames = false) {
  const players = spot.players.map((player, seat) => ({
    hand: handText(player),
    narrowed: player.narrowed,
    name: withNames ? nameOf(spot, seat) : "",
  }));
  return { game: spot.game, players };
}

/** @param {Spot} spot */
export function equityQuestion(spot, withNames = false) {
  const { board, dead, secondBoard } = spot;
  return { ...tableQuestion(spot, withNames), board, dead, second_board: secondBoard };
}
