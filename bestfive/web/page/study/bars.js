// One bar: a name, an amount, a share, and the share again as a length.

import { h, styled } from "../core/dom.js";
import { count, percent } from "../core/figures.js";

/**
 * @param {Child} name
 * @param {number | null} amount
 * @param {number} share
 */
export function barParts(name, amount, share) {
  const combos = h("span", { class: "spoken" }, " combos, ");
  return [
    h("span", {}, name),
    h("span", { class: "muted" }, ...(amount === null ? [] : [count(amount), combos])),
    styled(h("span", { class: "length" }, percent(share)), { share }),
  ];
}
