// Each player's figures, live. If the full answer is slow, rough samples stand in until it comes.

import { channel, post } from "../core/api.js";
import { fill, h, styled } from "../core/dom.js";
import { percent } from "../core/figures.js";
import { equityQuestion } from "../core/questions.js";
import { watch } from "../core/store.js";

const PATIENCE_MS = 30;
const FRAME_MS = 20;
const ROUGH_PRECISIONS = [5e-3, 7e-4];
const FULL_PRECISION = 1e-4;
const HI_LO = { high: "High", low: "Low", makes_low: "Makes low", quartered: "Quartered" };

/** @typedef {{exact: boolean, players: Figures[], isRough?: boolean}} Equity */

/** @param {number} most How many seats there may be. */
export function equityFigures(most) {
  const seats = Array.from({ length: most }, (_, seat) =>
    h("div", { class: "figures", role: "group", "aria-label": `Figures of player ${seat + 1}` }),
  );
  const note = h("p", { class: "note", role: "status", "aria-label": "Equity" });
  const titles = ["Equity", "Win", "Tie"].map((title) => h("span", {}, title));
  const heading = h("div", { class: "titles", "aria-hidden": true }, ...titles);

  /** @param {string} words */
  function say(words, kind = "") {
    note.textContent = words;
    note.dataset.kind = kind;
  }

  const ask = channel(
    "equity",
    {
      clear(isWaiting) {
        for (const seat of seats) fill(seat, h("span", { class: "equity muted" }, "–"));
        say(isWaiting ? "Working…" : "");
      },
      show(/** @type {Equity} */ { exact, players, isRough }) {
        for (const [seat, own] of players.entries()) fill(seats[seat], ...figuresOf(own, exact));
        if (exact) say("Exact", "exact");
        else say(isRough ? "Sampling…" : "Sampled; ± is one standard error", "sampled");
      },
      fail(message) {
        for (const seat of seats) fill(seat, h("span", { class: "equity muted" }, "–"));
        say(message, "error");
      },
    },
    tighten,
  );
  watch(({ spot, game, hasMistake }) => {
    titles[1].textContent = game.hi_lo ? "Scoop" : "Win";
    titles[2].textContent = game.hi_lo ? "Part" : "Tie";
    ask(hasMistake ? null : equityQuestion(spot));
  });
  return { seats, note, heading };
}

/** Whether the last answer shown was a sample, so that the next is likely to be one too. */
let wasSampled = false;

/**
 * @param {object} question
 * @param {AbortSignal} signal
 * @param {(answer: Equity) => void} show
 */
async function tighten(question, signal, show) {
  const finished = new AbortController();
  const rough = AbortSignal.any([signal, finished.signal]);
  const precisions = [...ROUGH_PRECISIONS];

  /** A refusal is left for the full answer to report. */
  async function sampleRoughly() {
    const asked = { ...question, exact: false, precision: precisions.shift() };
    const answer = await post("equity", asked, rough).catch(() => null);
    if (!answer || rough.aborted) return;
    wasSampled = true;
    show({ ...answer, isRough: true });
  }

  // The full answer takes every core, so a first figure is put on the screen before it starts.
  if (wasSampled) {
    await sampleRoughly();
    await new Promise((drawn) => setTimeout(drawn, FRAME_MS));
  }
  const timer = setTimeout(async () => {
    while (precisions.length && !rough.aborted) await sampleRoughly();
  }, PATIENCE_MS);
  try {
    const answer = await post("equity", { ...question, precision: FULL_PRECISION }, signal);
    wasSampled = !answer.exact;
    show(answer);
  } finally {
    clearTimeout(timer);
    finished.abort();
  }
}

/**
 * @param {Figures} own
 * @param {boolean} exact
 */
function figuresOf(own, exact) {
  const label = (/** @type {string} */ words) => h("span", { class: "spoken" }, ` ${words} `);
  const digits = own.stderr > 1e-3 ? 1 : 2;
  const error = !exact && h("small", {}, `±${Math.max(100 * own.stderr, 0.01).toFixed(digits)}`);
  const equity = h("span", { class: "equity" }, h("b", {}, percent(own.equity, digits)), error);
  const parts = Object.entries(HI_LO).filter(([name]) => name in own);
  const words = parts.map(([name, title]) => h("span", {}, `${title} ${percent(own[name])} `));
  return [
    styled(equity, { share: own.equity }),
    h("span", {}, label("win"), percent(own.win)),
    h("span", {}, label("tie"), percent(own.tie)),
    words.length > 0 && h("small", { class: "hi-lo" }, ...words),
  ];
}
