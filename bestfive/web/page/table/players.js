// The seats: each player's name, hand and equity.

import { FEWEST_PLAYERS, MOST_PLAYERS, newPlayer } from "../core/address.js";
import { button, fill, h, set } from "../core/dom.js";
import { field } from "../core/field.js";
import { nameOf } from "../core/questions.js";
import { change, changePlayer, current, removePlayer, watch } from "../core/store.js";
import { equityFigures } from "./equity.js";
import { faces, openPicker } from "./picker.js";

const ROOMY_TABLE = 6; // players; past that, a hand's summary is left to the study

export function players() {
  const equity = equityFigures(MOST_PLAYERS);
  const seats = equity.seats.map((figures, seat) => seatRow(seat, figures, unseat));
  const add = button("Add a player", () => {
    const seated = current().spot.players;
    change({ players: [...seated, newPlayer()], selected: seated.length });
    seats[seated.length].hand.focus();
  });

  /** @param {number} seat Its button may go with it, so the focus moves to the nearest seat. */
  function unseat(seat) {
    removePlayer(seat);
    seats[Math.min(seat, current().spot.players.length - 1)].number.focus();
  }

  const list = h("ol", { class: "seats" }, ...seats.map((seat) => seat.row));
  watch((view) => {
    const count = view.spot.players.length;
    add.disabled = count === MOST_PLAYERS;
    list.classList.toggle("crowded", count > ROOMY_TABLE);
    for (const seat of seats) seat.draw(view);
  });
  const foot = h("div", { class: "foot" }, add, equity.note);
  return h("div", { class: "players" }, equity.heading, list, foot);
}

/**
 * @param {number} seat
 * @param {HTMLElement} figures
 * @param {(seat: number) => void} unseat
 */
function seatRow(seat, figures, unseat) {
  const who = `player ${seat + 1}`;
  const select = () => current().spot.selected === seat || change({ selected: seat }, "select");
  const typed = (/** @type {string} */ hand) => changePlayer(seat, { hand }, `hand ${seat}`);
  const name = field({ class: "name", "aria-label": `Name of ${who}`, maxlength: 40 }, (text) =>
    changePlayer(seat, { name: text }, `name ${seat}`),
  );
  const hand = field(
    { class: "hand", placeholder: "random", "aria-label": `Hand of ${who}` },
    typed,
  );
  hand.input.addEventListener("focus", select);
  const number = button(String(seat + 1), select, { class: "seat", "aria-label": `Study ${who}` });
  const cards = button([], () => pick(seat, typed), {
    class: "cards",
    "aria-label": `Pick the cards of ${who}`,
  });
  const remove = button("×", () => unseat(seat), {
    class: "remove",
    "aria-label": `Remove ${who}`,
  });
  const summary = h("span", { class: "summary muted" });
  const parts = [number, name.input, cards, hand.input, figures, remove, summary, hand.mistake];
  const row = h("li", {}, ...parts);

  /** @param {View} view */
  function draw({ spot, game, hands }) {
    const player = spot.players[seat];
    row.hidden = !player;
    if (!player) return;
    const { value, error } = hands[seat];
    row.classList.toggle("selected", spot.selected === seat);
    set(number, { "aria-pressed": spot.selected === seat });
    name.show(player.name);
    name.input.placeholder = `Player ${seat + 1}`;
    hand.show(player.hand, error);
    fill(cards, ...faces(value?.cards ?? [], game.hole_cards[0]));
    remove.disabled = spot.players.length <= FEWEST_PLAYERS;
    const size = value?.cards.length || error ? "" : (value?.range?.summary ?? "");
    const steps = player.narrowed.map((step) => `narrowed to ${step.filter}`);
    summary.textContent = [size, ...steps].filter(Boolean).join("; ");
  }

  return { row, draw, number, hand: hand.input };
}

/**
 * @param {number} seat
 * @param {(hand: string) => void} typed
 */
function pick(seat, typed) {
  const { spot, game, hands } = current();
  const size = game.hole_cards[0];
  const withUnknown = (/** @type {string[]} */ cards) =>
    Array.from({ length: size }, (_, place) => cards[place] ?? "?").join(" ");
  openPicker({
    title: `Cards for ${nameOf(spot, seat)}`,
    own: hands[seat],
    most: size,
    picked: (cards) => typed(cards.length ? withUnknown(cards) : ""),
  });
}
