// Painting a range on the chart. The server turns the weights into text, and reads text back.

import { channel } from "../core/api.js";
import { cardsIn, inline } from "../core/cards.js";
import { button, fill, h, set, styled, whenChanged } from "../core/dom.js";
import { percent, sum } from "../core/figures.js";
import { nameOf, rangeQuestion } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { changePlayer, current, endGesture, warn } from "../core/store.js";
import { chart, line } from "./chart.js";
import { slider } from "./slider.js";

/** @typedef {import("./chart.js").Cell} Cell */

const NO_HANDS = "0%";

export function painter() {
  /** @type {Figures} */
  let weights = {};
  let isRead = false; // until then, paint would take the place of the player's range
  /** @type {Cell[]} */
  let cells = [];
  /** @type {Cell | undefined} The one whose suits are shown. */
  let chosen;
  /** @type {number | null} What a drag lays down; null between drags. */
  let stroke = null;
  /** @type {Cell | null} Where a drag was last seen on the chart. */
  let passed = null;
  /** @type {{lit: Figures | null, narrowed: Figures | null}} */
  const marks = { lit: null, narrowed: null };
  /** @type {string[]} */
  let gone = [];
  /** @type {Player | null} Whose paint is on its way to the server, to come back as text. */
  let painted = null;

  const brush = slider("Brush", 5, 5, () => {});
  const top = slider("Top", 0, 0.5, (share) =>
    changePlayer(current().spot.selected, { hand: `${share}%` }, "top"),
  );
  const suitsOnly = h("input", { type: "checkbox" });
  const [place, suits] = [h("div"), h("div", { class: "combos", role: "group" })];
  const summary = h("span", { class: "muted" });

  const write = channel("weights", {
    clear() {},
    fail: warn,
    show({ range }) {
      // A player who has changed since, as by Clear or Back, is another object.
      const seat = painted ? current().spot.players.indexOf(painted) : -1;
      painted = null;
      if (seat >= 0) changePlayer(seat, { hand: range || NO_HANDS }, "paint");
      if (stroke === null) endGesture();
    },
  });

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
    if (!isRead || combos.every((combo) => (weights[combo] ?? 0) === weight)) return;
    weights = { ...weights, ...Object.fromEntries(combos.map((combo) => [combo, weight])) };
    const { game, players, selected } = current().spot;
    painted = players[selected];
    write(null); // the same weights may have been asked about before
    write({ game, weights });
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
    grid.element.addEventListener("pointerleave", () => (passed = null));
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
      // A finger is tied to what it first touched, which may be the label, and enters no other cell.
      /** @type {Element} */ (event.target).releasePointerCapture(event.pointerId);
      [stroke, passed] = [begin(), cell];
    });
    element.addEventListener("pointerenter", () => {
      if (stroke === null) return;
      const crossed = line(cells, passed ?? cell, cell); // a fast pointer jumps over cells
      passed = cell;
      paint(
        crossed.flatMap((one) => one.combos),
        stroke,
      );
    });
    element.addEventListener("click", ({ detail }) => detail === 0 && begin()); // by a key
  }

  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (stroke !== null && !painted) endGesture();
      stroke = null;
    });
  }

  const startAfresh = whenChanged((/** @type {string} */ _game, /** @type {number} */ _seat) => {
    [stroke, weights, isRead] = [null, {}, false];
  });

  /** @param {View} view */
  function draw({ spot, game, hands, board, dead }) {
    const { value, isFresh, error } = hands[spot.selected];
    const player = spot.players[spot.selected];
    const isBlank = !player.hand.trim();
    startAfresh(spot.game, spot.selected);
    gone = [board, dead].flatMap((reading) => reading.value?.cards ?? []);
    // While a stroke is on its way to the server and back, the chart is ahead of the text.
    if (player !== painted && (isFresh || error || isBlank)) {
      isRead = true;

      weights = (!isBlank && value?.range?.by_combo) || {};
    }
    summary.textContent = isBlank
      ? "Any hand. Paint to choose some."
      : (value?.range?.summary ?? "");
    const isFromSlider = player.hand === `${top.value()}%`;
    if (isFresh && !isFromSlider) top.show(isBlank ? 0 : 100 * (value?.range?.share ?? 0));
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
  top.show(0);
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
