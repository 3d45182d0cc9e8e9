// The equity of each hand of a range. A cell whose suits differ has a colour for each combo.

import { inline } from "../core/cards.js";
import { fill, h, set, styled } from "../core/dom.js";
import { heat, percent } from "../core/figures.js";
import { equityQuestion } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { current } from "../core/store.js";
import { heading, twoCardTab } from "./answer.js";
import { chart } from "./chart.js";
import { legend } from "./legend.js";

/** @typedef {{combo: string, equity: number, stderr: number}} Combo */

export const STUDY_PRECISION = 3e-4;
const WORTH_SHOWING = 0.03; // a spread within a cell

/** @param {Spot} spot */
function question(spot, withNames = false) {
  return { ...equityQuestion(spot, withNames), player: spot.selected, precision: STUDY_PRECISION };
}

export function heatMap() {
  return twoCardTab("combos", question, drawn);
}

/** @param {{starting_hands: Figures, combos: Combo[]}} answer */
function drawn({ starting_hands: means, combos }) {
  const byName = new Map(combos.map((one) => [one.combo, one]));
  const details = h("div", { class: "by-suit" });
  const grid = chart(current().game.chart, "Equity by hand");
  let widest = { spread: -1, show() {} };

  for (const { button, figure, strip, label, combos: names } of grid.cells) {
    const own = names.flatMap((name) => byName.get(name) ?? []);
    const mean = means[label];
    if (!own.length) {
      set(button, { "aria-label": `${label}, not in the range` });
      continue;
    }
    const equities = own.map((one) => one.equity);
    const [least, most] = [Math.min(...equities), Math.max(...equities)];
    const isSplit = most - least >= WORTH_SHOWING;
    const span = `${Math.round(100 * least)}–${Math.round(100 * most)}`;
    figure.textContent = isSplit ? span : percent(mean, 0);
    const words = `${label}, ${percent(mean, 0)}${isSplit ? `, ${span} by suit` : ""}`;
    styled(set(button, { class: "hot", "aria-label": words }), heat(mean));
    if (isSplit) fill(strip, ...equities.map((equity) => styled(h("i"), heat(equity))));
    const show = () =>
      fill(details, h("h4", {}, `${label}: ${percent(mean)}`), ...own.map(comboRow));
    for (const type of ["pointerenter", "focus"]) button.addEventListener(type, show);
    if (most - least > widest.spread) widest = { spread: most - least, show };
  }
  widest.show();

  const isExact = combos.every((one) => !one.stderr);
  const picture = () => question(current().spot, true);
  return [
    heading(
      `Equity by hand, ${isExact ? "exact" : "sampled"}`,
      saveButtons("combos", "heat map", picture),
    ),
    h("div", { class: "beside" }, h("div", {}, grid.element, legend(0, 1)), details),
  ];
}

/** @param {Combo} one */
function comboRow({ combo, equity, stderr }) {
  const error = stderr > 0 && h("small", { class: "muted" }, ` ±${(100 * stderr).toFixed(1)}`);
  const length = styled(h("span", { class: "length" }, percent(equity), error), { share: equity });
  return h("div", { class: "bar" }, inline(combo), length);
}
