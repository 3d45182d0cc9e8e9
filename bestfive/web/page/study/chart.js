// The 13 × 13 chart of starting hands, as a grid of buttons for others to paint and shade.

import { h, withArrowKeys } from "../core/dom.js";

/** @typedef {ChartCell & {button: HTMLButtonElement, figure: HTMLElement, strip: HTMLElement}} Cell */

/**
 * @param {ChartCell[][]} layout
 * @param {string} title
 * @param {(cell: Cell, event: KeyboardEvent) => void} [moved] By an arrow key.
 */
export function chart(layout, title, moved) {
  const rows = layout.map((cells) => cells.map(newCell));
  withArrowKeys(
    rows.map((cells) => cells.map((cell) => cell.button)),
    (row, column, event) => moved?.(rows[row][column], event),
  );
  const lines = rows.map((cells) =>
    h("div", { role: "row" }, ...cells.map((cell) => h("div", { role: "gridcell" }, cell.button))),
  );
  const element = h("div", { class: "chart", role: "grid", "aria-label": title }, ...lines);
  return { element, cells: rows.flat() };
}

/**
 * @param {ChartCell} hand
 * @returns {Cell}
 */
function newCell(hand) {
  const [figure, strip] = [h("small"), h("span", { class: "suits" })];
  const attributes = { type: "button", "data-hand": hand.label };
  return {
    ...hand,
    figure,
    strip,
    button: h("button", attributes, h("b", {}, hand.label), figure, strip),
  };
}
