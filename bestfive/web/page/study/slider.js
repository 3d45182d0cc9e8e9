// A percentage on a slider, with its figure beside it.

import { h } from "../core/dom.js";
import { endGesture } from "../core/store.js";

/**
 * @param {string} title
 * @param {number} min
 * @param {number} step
 * @param {(value: number) => void} moved
 */
export function slider(title, min, step, moved) {
  const input = h("input", { type: "range", min, max: 100, step, "aria-label": title });
  const figure = h("span", { "aria-hidden": true });
  const value = () => input.valueAsNumber;
  const label = () => (figure.textContent = `${value()}%`);
  input.addEventListener("input", () => {
    label();
    moved(value());
  });
  input.addEventListener("pointerup", endGesture);

  /** @param {number} percentage */
  function show(percentage) {
    input.valueAsNumber = percentage;
    label();
  }

  return { element: h("label", { class: "slider" }, title, input, figure), value, show };
}
