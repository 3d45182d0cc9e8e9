// How a card, named as "Th", is drawn and spoken.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = { s: "♠", h: "♥", d: "♦", c: "♣" };
/** @type {Record<string, string>} */
const WORDS = {
  ...{ s: "spades", h: "hearts", d: "diamonds", c: "clubs" },
  ...{ A: "ace", K: "king", Q: "queen", J: "jack", T: "10" },
};
const AS_TEXT = "\ufe0e"; // keeps a suit from being drawn as an emoji

/** @param {string} card */
export function spoken([rank, suit]) {
  return `${WORDS[rank] ?? rank} of ${WORDS[suit]}`;
}

/** @param {string} suit */
export function symbol(suit) {
  return SYMBOLS[suit] + AS_TEXT;
}

/** @param {string} text Cards, with or without spaces. */
export function cardsIn(text) {
  return text.match(/\S\S/g) ?? [];
}

/** @param {string} [card] Without one, an empty place. */
export function face(card) {
  if (!card) return h("span", { class: "card empty" });
  const [rank, suit] = card;
  const attributes = { class: `card suit-${suit}`, role: "img", "aria-label": spoken(card) };
  return h("span", attributes, h("b", {}, rank === "T" ? "10" : rank), symbol(suit));
}

/**
 * Cards within a line of text.
 * @param {string} text
 */
export function inline(text) {
  const cards = cardsIn(text);
  const parts = cards.map(([rank, suit]) =>
    h("span", { class: `suit-${suit}` }, rank + symbol(suit)),
  );
  const label = cards.map(spoken).join(", ");
  return h("span", { class: "inline-cards", role: "img", "aria-label": label }, ...parts);
}
