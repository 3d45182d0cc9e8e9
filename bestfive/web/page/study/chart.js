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
 * The cells on a straight line between two, with both ends.
 * @param {Cell[]} cells The whole chart, row by row.
 * @param {Cell} from
 * @param {Cell} to
 */
export function line(cells, from, to) {
  const side = Math.sqrt(cells.length);
  const placeOf = (/** @type {Cell} */ cell) => {
    const index = cells.indexOf(cell);
    return [Math.floor(index / side), index % side];
  };
  const [[row, column], [lastRow, lastColumn]] = [placeOf(from), placeOf(to)];
  const [down, right] = [lastRow - row, lastColumn - column];
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / steps;
    return cells[Math.round(row + down * part) * side + Math.round(column + right * part)];
  });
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
