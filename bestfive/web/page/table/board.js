// The board, a second board if there is one, and the dead cards.

import { button, fill, h } from "../core/dom.js";
import { field } from "../core/field.js";
import { change, current, watch } from "../core/store.js";
import { faces, openPicker } from "./picker.js";

const MOST_DEAD = 48;
const MOST_DEAD_SHOWN = 8;

export function boardFields() {
  const twoBoards = h("input", { type: "checkbox" });
  twoBoards.addEventListener("change", () =>
    change({ secondBoard: twoBoards.checked ? "" : null }),
  );
  const choice = h("label", { class: "two-boards" }, twoBoards, "Two boards");
  const board = cardsField("board", "Board", "Kh 8h 3c");
  const second = cardsField("secondBoard", "Second board", "");
  watch(({ spot, game }) => {
    board.hidden = !game.board_sizes.length;
    second.hidden = spot.secondBoard === null;
    twoBoards.checked = !second.hidden;
    choice.hidden = !game.board_cards;
  });
  return h("div", { class: "boards" }, board, second, cardsField("dead", "Dead cards", ""), choice);
}

/**
 * @param {"board" | "secondBoard" | "dead"} name
 * @param {string} title
 * @param {string} example
 */
function cardsField(name, title, example) {
  const typed = (/** @type {string} */ text) => change({ [name]: text }, name);
  const placeholder = example && `such as ${example}`;
  const text = field({ id: name, placeholder, maxlength: 400 }, typed);
  const room = () => (name === "dead" ? MOST_DEAD : Math.max(...current().game.board_sizes, 0));

  function pick() {
    const view = current();
    const otherBoard = { board: view.secondBoard, secondBoard: view.board, dead: undefined }[name];
    const picked = (/** @type {string[]} */ cards) => typed(cards.join(" "));
    openPicker({ title, own: view[name], most: room(), picked, mayShare: otherBoard });
  }

  const cards = button([], pick, {
    class: "cards",
    "aria-label": `Pick the ${title.toLowerCase()}`,
  });
  const label = h("label", { for: name }, title);
  watch((view) => {
    if (name === "board") {
      label.textContent = view.game.board_cards ? title : "Common card";
      text.input.placeholder = view.game.board_cards ? placeholder : "if the deck runs short";
    }
    const shown = (view[name].value?.cards ?? []).slice(0, MOST_DEAD_SHOWN);
    text.show(view.spot[name] ?? "", view[name].error);
    fill(cards, ...faces(shown, name === "dead" ? 1 : room()));
  });
  const kind = name === "dead" ? "dead" : "board";
  return h("div", { class: `cards-field ${kind}` }, label, cards, text.input, text.mistake);
}
