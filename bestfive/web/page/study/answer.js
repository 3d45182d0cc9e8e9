// A place for one answer, which is the answer itself, or why there is none.

import { channel } from "../core/api.js";
import { fill, h, set } from "../core/dom.js";

export const MEND_FIRST = "Mend the mistake on the table first.";

/**
 * @param {string} name
 * @param {(answer: any) => Child[]} draw
 */
export function answerBox(name, draw) {
  const element = h("div", { class: "answer", tabindex: -1 });
  const words = h("p", { class: "empty" });

  /** @param {Child[]} content */
  function put(content, isBusy = false) {
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
    set(fill(element, ...content), { "aria-busy": isBusy });
  }

  const line = channel(name, {
    clear: (isWaiting) =>
      put([isWaiting ? h("p", { class: "empty" }, "Working…") : words], isWaiting),
    show: (answer) => put(draw(answer)),
    fail: (message) => put([h("pre", { class: "mistake" }, message)]),
  });

  /** @param {object | string} question Or else the words that stand in for an answer. */
  function ask(question) {
    if (typeof question === "string") words.textContent = question;
    line(typeof question === "string" ? null : question);
  }

  return { element, ask };
}

/**
 * A tab that is one answer, for the games that have a chart.
 * @param {string} name
 * @param {(spot: Spot) => object} question
 * @param {(answer: any) => Child[]} draw
 * @returns {import("./study.js").Tab}
 */
export function twoCardTab(name, question, draw) {
  const box = answerBox(name, draw);
  return {
    element: box.element,
    serves: (game) => game.chart.length > 0,
    draw: (view, isInSight) =>
      box.ask(isInSight && !view.hasMistake ? question(view.spot) : MEND_FIRST),
  };
}

/**
 * A title, with anything else at the far end of its line.
 * @param {string} title
 * @param {Child[]} rest
 */
export function heading(title, ...rest) {
  return h("div", { class: "heading" }, h("h3", {}, title), ...rest);
}

/** @param {View} view */
export function boardSize(view) {
  return view.board.value?.cards.length ?? 0;
}
