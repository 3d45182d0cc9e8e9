// Painting a range on the chart. The server turns the weights into text, and reads text back.

import { channel } from "../core/api.js";
import { cardsIn, inline } from "../core/cards.js";
import { button, fill, h, set, styled, whenChanged } from "../core/dom.js";
import { percent, sum } from "../core/figures.js";
import { nameOf, rangeQuestion } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { changePlayer, current, endGesture, warn } from "../core/store.js";
import { chart } from "./chart.js";
import { slider } from "./slider.js";

/** @typedef {import("./chart.js").Cell} Cell */

const NO_HANDS = "0%";

export function painter() {
  /** @type {Figures} */
  let weights = {};
  /** @type {Cell[]} */
  let cells = [];
  /** @type {Cell | undefined} The one whose suits are shown. */
  let chosen;
  /** @type {number | null} What a drag lays down; null between drags. */
  let stroke = null;
  /** @type {{lit: Figures | null, narrowed: Figures | null}} */
  const marks = { lit: null, narrowed: null };
  /** @type {string[]} */
  let gone = [];
  let isWriting = false;

  const brush = slider("Brush", 5, 5, () => {});
  const top = slider("Top", 0, 0.5, (share) => setHand(`${share}%`, "top"));
  const suitsOnly = h("input", { type: "checkbox" });
  const [place, suits] = [h("div"), h("div", { class: "combos", role: "group" })];
  const summary = h("span", { class: "muted" });

  const write = channel("weights", {
    clear() {},
    fail: warn,
    show({ range }) {
      isWriting = false;
      changePlayer(current().spot.selected, { hand: range || NO_HANDS }, "paint");
      if (stroke === null) endGesture();
    },
  });

  /**
   * @param {string} hand
   * @param {string} [gesture]
   */
  function setHand(hand, gesture) {
    stopWriting();
    changePlayer(current().spot.selected, { hand }, gesture);
  }

  function stopWriting() {
    isWriting = false;
    write(null);
  }

  /**
   * A stroke that starts on hands that already have the brush's weight rubs out.
   * @param {string[]} combos
   */
  function strokeFor(combos) {
    const weight = brush.value() / 100;
    return combos.every((combo) => weights[combo] === weight) ? 0 : weight;
  }

  /**
   * @param {string[]} combos
   * @param {number} weight
   */
  function paint(combos, weight) {
    if (combos.every((combo) => (weights[combo] ?? 0) === weight)) return;
    weights = { ...weights, ...Object.fromEntries(combos.map((combo) => [combo, weight])) };
    stopWriting();
    isWriting = true;
    write({ game: current().spot.game, weights });
    shade();
  }

  /** @param {Cell} cell */
  function choose(cell) {
    chosen = cell;
    const toggle = (/** @type {string} */ combo) =>
      button([inline(combo), h("small")], () => paint([combo], strokeFor([combo])), {
        "data-combo": combo,
      });
    set(fill(suits, ...cell.combos.map(toggle)), { "aria-label": `The suits of ${cell.label}` });
    shade();
  }

  function shade() {
    for (const cell of cells) shadeCell(cell, weights, marks, gone);
    for (const cell of cells) cell.button.classList.toggle("chosen", cell === chosen);
    for (const toggle of suits.querySelectorAll("button")) {
      const weight = weights[toggle.dataset.combo ?? ""] ?? 0;
      styled(set(toggle, { "aria-pressed": weight > 0 }), { weight });
      toggle.children[1].textContent = percent(weight, 0);
    }
  }

  const layOut = whenChanged((/** @type {ChartCell[][]} */ layout) => {
    const grid = chart(layout, "Starting hands", (cell, event) => {
      choose(cell);
      if (event.shiftKey) paint(cell.combos, brush.value() / 100);
    });
    cells = grid.cells;
    for (const cell of cells) listenTo(cell);
    fill(place, grid.element);
    choose(cells[1]);
  });

  /** @param {Cell} cell */
  function listenTo(cell) {
    const { button: element, combos } = cell;

    function begin() {
      choose(cell);
      if (suitsOnly.checked) return null;
      const weight = strokeFor(combos);
      paint(combos, weight);
      return weight;
    }

    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.releasePointerCapture(event.pointerId); // a finger may then enter other cells
      stroke = begin();
    });
    element.addEventListener("pointerenter", () => stroke === null || paint(combos, stroke));
    element.addEventListener("click", ({ detail }) => detail === 0 && begin()); // by a key
  }

  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (stroke !== null && !isWriting) endGesture();
      stroke = null;
    });
  }

  const switchPlayer = whenChanged((/** @type {number} */ _seat) => stopWriting());

  /** @param {View} view */
  function draw({ spot, game, hands, board, dead }) {
    const { value, isFresh, error } = hands[spot.selected];
    const isBlank = !spot.players[spot.selected].hand.trim();
    switchPlayer(spot.selected);
    gone = [board, dead].flatMap((reading) => reading.value?.cards ?? []);
    // While a stroke is on its way to the server and back, the chart is ahead of the text.
    if (!isWriting && (isFresh || error)) weights = (!isBlank && value?.range?.by_combo) || {};
    summary.textContent = isBlank
      ? "Any hand. Paint to choose some."
      : (value?.range?.summary ?? "");
    if (isFresh) top.show(isBlank ? 0 : 100 * (value?.range?.share ?? 0));
    layOut(game.chart);
    shade();
  }

  const picture = () => {
    const { spot } = current();
    return { ...rangeQuestion(spot), title: nameOf(spot, spot.selected) };
  };
  const element = h(
    "div",
    { class: "painter" },
    h("div", { class: "heading" }, summary, saveButtons("range", "range", picture)),
    place,
    h("div", { class: "sliders" }, top.element, brush.element),
    h("div", { class: "suit-picker" }, h("label", {}, suitsOnly, "Suits only"), suits),
  );
  brush.show(100);

  const marker =
    (/** @type {"lit" | "narrowed"} */ mark) => (/** @type {Figures | null} */ combos) => {
      marks[mark] = combos;
      shade();
    };
  return { element, draw, light: marker("lit"), narrow: marker("narrowed") };
}

/**
 * A cell is filled as high as its mean weight, and a part also has its figure.
 * @param {Cell} cell
 * @param {Figures} weights
 * @param {{lit: Figures | null, narrowed: Figures | null}} marks
 * @param {string[]} gone The cards on the board, and the dead ones.
 */
function shadeCell({ button: element, figure, label, combos }, weights, { lit, narrowed }, gone) {
  const live = combos.filter((combo) => !cardsIn(combo).some((card) => gone.includes(card)));
  const meanOf = (/** @type {Figures} */ own, /** @type {string[]} */ some) =>
    sum(some.map((combo) => own[combo] ?? 0)) / (some.length || 1);
  const weight = meanOf(weights, combos);
  const kept = narrowed ? meanOf(narrowed, live) : weight;
  const litCount = lit ? combos.filter((combo) => lit[combo]).length : 0;
  const isPart = kept > 0 && kept < 1 - 1e-9;
  figure.textContent = litCount ? `${litCount}×` : isPart ? percent(kept, 0) : "";
  const words = narrowed ? `, ${percent(kept, 0)} after narrowing` : "";
  set(styled(element, { weight, kept }), {
    "aria-label": `${label}, ${percent(weight, 0)}${words}`,
    "aria-pressed": weight > 0,
    "data-lit": lit ? litCount > 0 && "yes" : undefined,
    "data-dim": Boolean(lit) && !litCount,
    "data-out": weight > 0 && kept === 0,
  });
}
