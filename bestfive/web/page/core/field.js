// A line of text that changes the spot as it is typed, and shows a mistake in place.

import { h, set } from "./dom.js";
import { endGesture } from "./store.js";

let made = 0;

/**
 * @param {Attributes} attributes
 * @param {(text: string) => void} typed
 */
export function field(attributes, typed) {
  const id = `mistake-${made++}`;
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { type: "text", "aria-describedby": id, ...plain, ...attributes });
  const mistake = h("pre", { id, class: "mistake", "aria-live": "polite" });
  input.addEventListener("input", () => typed(input.value));
  input.addEventListener("blur", endGesture);

  /** @param {string} text */
  function show(text, error = "") {
    if (input.value !== text) input.value = text;
    set(input, { "aria-invalid": Boolean(error) });
    if (mistake.textContent !== error) mistake.textContent = error;
  }

  return { input, mistake, show };
}
