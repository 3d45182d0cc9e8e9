// A strip for what concerns the whole page: the first run's compiling, or an address gone wrong.

import { get } from "./core/api.js";
import { h } from "./core/dom.js";
import { watch } from "./core/store.js";

const POLL_MS = 400;

export function status() {
  const bar = h("progress", { "aria-label": "Compiling" });
  const words = h("span");
  const compiling = h("p", { class: "strip", hidden: true }, bar, words);
  const notice = h("p", { class: "strip error", hidden: true });

  /** @param {boolean} isFirst A warm start is over before it would be worth showing. */
  async function poll(isFirst) {
    const { done, steps, doing } = await get("status");
    compiling.hidden = isFirst || done === steps;
    bar.max = steps;
    bar.value = done;
    words.textContent = `Getting ready: ${doing}. The first run on a machine compiles for a while.`;
    if (done < steps) setTimeout(poll, POLL_MS, false);
  }

  poll(true);
  watch((view) => {
    notice.hidden = !view.notice;
    notice.textContent = view.notice;
  });
  return h("div", { role: "status" }, compiling, notice);
}
