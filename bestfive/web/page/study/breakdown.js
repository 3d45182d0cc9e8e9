// A range's made hands and draws. Pointing at one lights its combos, and choosing some narrows it.

import { inline } from "../core/cards.js";
import { button, fill, h, whenChanged } from "../core/dom.js";
import { count } from "../core/figures.js";
import { boardQuestion, nameOf } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { changePlayer, current } from "../core/store.js";
import { answerBox, boardSize, heading } from "./answer.js";
import { barParts } from "./bars.js";

const GROUPS = { made: "Made hands", extras: "Also", draws: "Draws" };

/** @param {(step: Narrowing | null) => void} pointedAt */
export function breakdown(pointedAt) {
  const steps = h("ol", { class: "steps", "aria-label": "Narrowed to" });
  const box = answerBox("breakdown", (answer) => barsOf(answer, pointedAt));
  const showSteps = whenChanged((/** @type {Narrowing[]} */ narrowed) => {
    const undo = button("Undo", () => {
      box.element.focus({ preventScroll: true });
      narrowTo(narrowed.slice(0, -1));
    });
    const items = narrowed.map(({ filter, board }, place) =>
      h(
        "li",
        {},
        h("span", {}, `${filter} on `, inline(board)),
        place === narrowed.length - 1 && undo,
      ),
    );
    fill(steps, ...items);
  });
  const forgetPointing = whenChanged((/** @type {object} */ _question) => pointedAt(null));

  /**
   * @param {View} view
   * @param {boolean} isInSight
   */
  function draw(view, isInSight) {
    const { spot, game, hands } = view;
    showSteps(spot.players[spot.selected].narrowed);
    forgetPointing(boardQuestion(spot));
    const range = hands[spot.selected].value?.range;
    if (!isInSight || view.hasMistake) box.ask("");
    else if (range === null) box.ask("Pick the rest of the hand.");
    else if (range?.share === 0) box.ask("This range is empty. Give it some hands.");
    else if (boardSize(view) >= 3 || (!spot.board.trim() && game.chart.length)) {
      box.ask(boardQuestion(spot));
    } else box.ask("Deal a flop to see what this range holds.");
  }

  return { element: h("div", { class: "breakdown" }, steps, box.element), draw };
}

/** @param {Narrowing[]} narrowed */
function narrowTo(narrowed) {
  changePlayer(current().spot.selected, { narrowed });
}

/**
 * With no board the figures are means over all flops, and there is nothing to narrow.
 * @param {Record<string, any>} answer
 * @param {(step: Narrowing | null) => void} pointedAt
 */
function barsOf(answer, pointedAt) {
  const board = () => current().board.value?.cards.join(" ") ?? "";
  /** @type {Set<string>} */
  const chosen = new Set();
  const step = (/** @type {Iterable<string>} */ names) => ({
    filter: [...names].join(", "),
    board: board(),
  });
  const lightChosen = () => pointedAt(chosen.size ? step(chosen) : null);
  const narrow = button(
    "Narrow to the chosen",
    () => {
      const { players, selected } = current().spot;
      narrowTo([...players[selected].narrowed, step(chosen)]);
    },
    { class: "primary", disabled: true },
  );

  /** @param {[string, number]} entry */
  function bar([name, share]) {
    const parts = barParts(name, answer.board ? answer.class_combos[name] : null, share);
    if (!answer.board) return h("div", { class: "bar" }, ...parts);
    const box = h("input", { type: "checkbox" });
    const row = h("label", { class: "bar", "data-class": name }, box, ...parts);
    box.addEventListener("change", () => {
      chosen[box.checked ? "add" : "delete"](name);
      narrow.disabled = !chosen.size;
    });
    for (const type of ["pointerenter", "focusin"]) {
      row.addEventListener(type, () => pointedAt(step([name])));
    }
    for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, lightChosen);
    return row;
  }

  const groups = Object.entries(GROUPS).flatMap(([group, title]) => {
    const shares = Object.entries(/** @type {Figures} */ (answer[group] ?? {}));
    const rows = shares.filter(([, share]) => share > 0).map(bar);
    return rows.length ? [h("h4", {}, title), ...rows] : [];
  });
  const picture = () => {
    const { spot } = current();
    return { ...boardQuestion(spot), title: nameOf(spot, spot.selected) };
  };
  const live = `${count(answer.combos)} live combo${answer.combos === 1 ? "" : "s"}`;
  return [
    heading(
      answer.board ? live : "On the average flop",
      saveButtons("breakdown", "breakdown", picture),
    ),
    ...groups,
    Boolean(answer.board) && narrow,
  ];
}
