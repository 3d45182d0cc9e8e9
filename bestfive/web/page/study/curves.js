// Every player's equity curve. Each has its own dashes, as well as its own colour.

import { inline } from "../core/cards.js";
import { fill, h, set, svg } from "../core/dom.js";
import { percent } from "../core/figures.js";
import { equityQuestion, nameOf } from "../core/questions.js";
import { saveButtons } from "../core/saving.js";
import { current } from "../core/store.js";
import { heading, twoCardTab } from "./answer.js";
import { STUDY_PRECISION } from "./heat-map.js";

/** @typedef {{combo: string, equity: number, share: number}} Step */

const [LEFT, TOP, WIDTH, HEIGHT] = [44, 10, 620, 320];
const DASHES = [
  "",
  "9 5",
  "2 4",
  "12 4 2 4",
  "5 3",
  "16 6",
  "2 8",
  "9 4 2 4 2 4",
  "5 9",
  "20 4 5 4",
];

const x = (/** @type {number} */ share) => LEFT + WIDTH * share;
const y = (/** @type {number} */ equity) => TOP + HEIGHT * (1 - equity);

/** @param {Spot} spot */
function question(spot) {
  return { ...equityQuestion(spot, true), precision: STUDY_PRECISION };
}

export function curves() {
  return twoCardTab("curves", question, drawn);
}

/** @param {{curves: {combos: Step[]}[]}} answer */
function drawn(answer) {
  const all = answer.curves.map((curve) => curve.combos);
  const cursor = svg("line", { class: "cursor", y1: y(0), y2: y(1) });
  const box = `0 0 ${LEFT + WIDTH + 20} ${TOP + HEIGHT + 24}`;
  const attributes = { class: "curves", viewBox: box, role: "img", "aria-label": "Equity curves" };
  const plot = svg("svg", attributes, ...axes(), cursor, ...all.map(curveOf));
  const key = h("ul", { class: "key" });
  const along = h("input", {
    type: "range",
    min: 0,
    max: 100,
    value: 25,
    "aria-label": "Share of the range",
  });
  const place = h("span");

  function readOff() {
    const share = along.valueAsNumber / 100;
    set(cursor, { x1: x(share), x2: x(share) });
    place.textContent = `${along.value}% of the way from the best hand to the worst`;
    fill(key, ...all.map((steps, seat) => keyRow(steps, seat, share)));
  }

  along.addEventListener("input", readOff);
  plot.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    along.valueAsNumber = (100 * (((clientX - left) / width) * (LEFT + WIDTH + 20) - LEFT)) / WIDTH;
    readOff();
  });
  readOff();
  const picture = () => question(current().spot);
  return [
    heading(
      "Equity of each range, from its best hand down",
      saveButtons("curves", "curves", picture),
    ),
    plot,
    h("label", { class: "along muted" }, along, place),
    key,
  ];
}

function axes() {
  return [0, 0.25, 0.5, 0.75, 1].flatMap((at) => [
    svg("line", { class: "rule", x1: x(0), x2: x(1), y1: y(at), y2: y(at) }),
    svg("line", { class: "rule", x1: x(at), x2: x(at), y1: y(0), y2: y(1) }),
    svg("text", { x: LEFT - 6, y: y(at) + 4, "text-anchor": "end" }, percent(at, 0)),
    svg("text", { x: x(at), y: y(0) + 18, "text-anchor": "middle" }, percent(at, 0)),
  ]);
}

/**
 * @param {string} d
 * @param {number} seat
 */
function line(d, seat) {
  return svg("path", {
    d,
    class: `line line-${seat % 5}`,
    "stroke-dasharray": DASHES[seat] || undefined,
  });
}

/**
 * @param {Step[]} steps
 * @param {number} seat
 */
function curveOf(steps, seat) {
  const moves = steps.map(({ equity, share }) => `V${y(equity).toFixed(1)}H${x(share).toFixed(1)}`);
  return line(`M${x(0)} ${y(steps[0].equity)}${moves.join("")}`, seat);
}

/**
 * @param {Step[]} steps
 * @param {number} seat
 * @param {number} share
 */
function keyRow(steps, seat, share) {
  const { combo, equity } = steps.find((step) => step.share >= share) ?? steps[0];
  const sample = svg("svg", { viewBox: "0 0 44 8", "aria-hidden": true }, line("M0 4H44", seat));
  const name = h("span", { class: "who" }, nameOf(current().spot, seat));
  return h("li", {}, sample, name, inline(combo), h("b", {}, percent(equity)));
}
