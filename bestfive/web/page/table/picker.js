// The deck, to pick one field's cards from. A card that is in use elsewhere cannot be picked.

import { face, spoken } from "../core/cards.js";
import { button, fill, h, set, withArrowKeys } from "../core/dom.js";
import { current, endGesture } from "../core/store.js";

/**
 * @typedef {object} Pick
 * @property {string} title
 * @property {Reading<Cards>} own
 * @property {number} most
 * @property {(cards: string[]) => void} picked Called after every card.
 * @property {Reading<Cards>} [mayShare] Another field, whose cards are free to this one.
 */

const dialog = h("dialog", { class: "picker", "aria-labelledby": "picker-title" });

export function picker() {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", endGesture);
  addEventListener("popstate", () => dialog.close()); // its cards were those of another spot
  return dialog;
}

/** @param {Pick} pick */
export function openPicker({ title, own, most, picked, mayShare }) {
  const { game, hands, board, secondBoard, dead } = current();
  const others = [...hands, board, secondBoard, dead].filter((f) => f !== own && f !== mayShare);
  const used = new Set(others.flatMap((reading) => reading.value?.cards ?? []));
  let chosen = own.value?.cards ?? [];
  const tally = h("span", { class: "muted", "aria-live": "polite" });
  const rows = game.deck.map((suit) =>
    suit.map((card) => button(face(card), () => toggle(card), { "data-card": card })),
  );

  /** @param {string} card */
  function toggle(card) {
    if (chosen.includes(card)) choose(chosen.filter((other) => other !== card));
    else if (!used.has(card)) {
      // One more than there is room for starts the hand again.
      choose(chosen.length < most ? [...chosen, card] : [card]);
      if (chosen.length === most) dialog.close();
    }
  }

  /** @param {string[]} cards */
  function choose(cards) {
    chosen = cards;
    picked(cards);
    mark();
  }

  function mark() {
    for (const cell of rows.flat()) {
      const card = cell.dataset.card ?? "";
      const isTaken = used.has(card) && !chosen.includes(card);
      set(cell, {
        "aria-pressed": chosen.includes(card),
        "aria-disabled": isTaken,
        "aria-label": spoken(card) + (isTaken ? ", in use" : ""),
      });
    }
    tally.textContent = `${chosen.length} picked`;
  }

  withArrowKeys(rows);
  mark();
  const content = h(
    "div",
    {},
    h("div", { class: "heading" }, h("h2", { id: "picker-title" }, title), tally),
    h("div", { class: "deck" }, ...rows.map((cells) => h("div", {}, ...cells))),
    h(
      "div",
      { class: "buttons" },
      button("No cards", () => choose([])),
      button("Done", () => dialog.close(), { class: "primary" }),
    ),
  );
  fill(dialog, content).showModal();
}

/**
 * The cards of a field, with empty places up to `size`.
 * @param {string[]} cards
 * @param {number} size
 */
export function faces(cards, size) {
  return Array.from({ length: Math.max(size, cards.length) }, (_, place) => face(cards[place]));
}
