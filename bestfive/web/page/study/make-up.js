// An Omaha range, which is typed: how it was read, its count, its make-up and some of its hands.

import { inline } from "../core/cards.js";
import { fill, h, whenChanged } from "../core/dom.js";
import { sum } from "../core/figures.js";
import { rangeQuestion } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { current } from "../core/store.js";
import { heading } from "./answer.js";
import { barParts } from "./bars.js";

export function makeUp() {
  const element = h("div", { class: "make-up" });
  const show = whenChanged((/** @type {HandRange | null | undefined} */ range) => {
    if (!range?.examples) return fill(element);
    fill(
      element,
      heading(
        range.summary,
        saveButtons("range", "range", () => rangeQuestion(current().spot)),
      ),
      h("p", { class: "muted as-read" }, `Read as ${range.range}`),
      ...bars("Suits", range.suits ?? {}),
      ...bars("Pairs", range.pairs ?? {}),
      heading("Examples"),
      h("p", { class: "examples" }, ...range.examples.map(inline)),
    );
  });
  return {
    element,
    draw: (/** @type {View} */ { spot, hands }) => show(hands[spot.selected].value?.range),
  };
}

/**
 * @param {string} title
 * @param {Figures} weights
 */
function bars(title, weights) {
  const total = sum(Object.values(weights));
  const rows = Object.entries(weights).map(([name, weight]) =>
    h("div", { class: "bar" }, ...barParts(name, weight, weight / total)),
  );
  return [heading(title), ...rows];
}
