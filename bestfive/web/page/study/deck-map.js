// The deck, shaded by a figure for each card.

import { spoken, symbol } from "../core/cards.js";
import { button, h, styled, withArrowKeys } from "../core/dom.js";
import { heat, percent } from "../core/figures.js";
import { current } from "../core/store.js";
import { legend } from "./legend.js";

/**
 * @param {Map<string, number>} shares
 * @param {(card: string) => void} [chosen]
 */
export function deckMap(shares, chosen) {
  const [least, most] = [Math.min(...shares.values()), Math.max(...shares.values())];

  /** @param {string} card */
  function cell(card) {
    const share = shares.get(card);
    const name = h("b", {}, card[0] + symbol(card[1]));
    const words = `${spoken(card)}, ${share === undefined ? "gone" : percent(share)}`;
    const attributes = {
      "data-card": card,
      "aria-label": words,
      "aria-disabled": !chosen || share === undefined,
    };
    if (share === undefined) return button(name, () => {}, attributes);
    const made = button([name, h("small", {}, percent(share, 0))], () => chosen?.(card), {
      ...attributes,
      class: "hot",
    });
    return styled(made, heat((share - least) / (most - least || 1)));
  }

  const rows = current().game.deck.map((suit) => suit.map(cell));
  withArrowKeys(rows);
  const lines = rows.map((cells) => h("div", {}, ...cells));
  return [h("div", { class: "deck-map" }, ...lines), legend(least, most)];
}
