// The tabs about the selected player. Only the one in sight asks the server anything.

import { button, h, set, withArrowKeys } from "../core/dom.js";
import { nameOf } from "../core/questions.js";
import { change, current, watch } from "../core/store.js";
import { blockers } from "./blockers.js";
import { curves } from "./curves.js";
import { flops } from "./flops.js";
import { heatMap } from "./heat-map.js";
import { hotCards } from "./hot-cards.js";
import { rangeTab } from "./range.js";

/**
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {(view: View, isInSight: boolean) => void} draw
 * @property {(game: Game) => boolean} serves
 */

const NOTHING_TO_STUDY =
  "This game has no ranges and no board to study. Give each player some cards, with any " +
  "discards as dead cards, and the rest are dealt at random.";

export function study() {
  /** @type {[string, string, Tab][]} */
  const tabs = [
    ["range", "Range", rangeTab()],
    ["heat", "Heat map", heatMap()],
    ["curves", "Curves", curves()],
    ["hot", "Hot cards", hotCards()],
    ["blockers", "Blockers", blockers()],
    ["flops", "Flops", flops()],
  ];
  const buttons = tabs.map(([name, title, { element, serves }]) => {
    set(element, { role: "tabpanel", id: `panel-${name}`, "aria-labelledby": `tab-${name}` });
    const attributes = { role: "tab", id: `tab-${name}`, "aria-controls": element.id };
    return button(title, () => serves(current().game) && change({ tab: name }), attributes);
  });
  const title = h("h2");
  const list = h("div", { role: "tablist", "aria-label": "Study" }, ...buttons);
  const nothing = h("p", { class: "empty" }, NOTHING_TO_STUDY);
  withArrowKeys([buttons], (_, column) => buttons[column].click());

  watch((view) => {
    const { spot, game } = view;
    const served = tabs.filter(([, , tab]) => tab.serves(game));
    const chosen = served.find(([name]) => name === spot.tab) ?? served[0];
    title.textContent = nameOf(spot, spot.selected);
    list.hidden = !chosen;
    nothing.hidden = Boolean(chosen);
    for (const [place, entry] of tabs.entries()) {
      const isInSight = entry === chosen;
      const state = { "aria-selected": isInSight, "aria-disabled": !served.includes(entry) };
      const why = served.includes(entry) ? undefined : `Not for ${game.name}`;
      set(buttons[place], { ...state, title: why, tabindex: isInSight ? 0 : -1 });
      entry[2].element.hidden = !isInSight;
      entry[2].draw(view, isInSight);
    }
  });
  const top = h("div", { class: "tabs" }, title, list);
  const panels = tabs.map(([, , tab]) => tab.element);
  return h("section", { class: "panel study", "aria-label": "Study" }, top, nothing, ...panels);
}
