// The key to the colours of a heat map.

import { h, styled } from "../core/dom.js";
import { heat, percent } from "../core/figures.js";

/**
 * @param {number} least
 * @param {number} most
 */
export function legend(least, most) {
  const stops = [0, 0.25, 0.5, 0.75, 1].map((share) => heat(share).fill).join();
  const digits = most - least < 0.2 ? 1 : 0;
  const scale = styled(h("span", { class: "scale" }), { stops });
  const parts = [percent(least, digits), scale, percent(most, digits)];
  return h("div", { class: "legend", "aria-hidden": true }, ...parts);
}
