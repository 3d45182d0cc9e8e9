// Handing a result on as a file.

import { messageOf, request } from "./api.js";
import { button, h } from "./dom.js";
import { warn } from "./store.js";

const PNG_SCALE = 2;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const address = URL.createObjectURL(content);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * Buttons that save the library's own picture of an answer.
 * @param {string} answer
 * @param {string} what As in "Save the heat map".
 * @param {() => object} question
 */
export function saveButtons(answer, what, question) {
  /** @param {"SVG" | "PNG"} kind */
  async function savePicture(kind) {
    try {
      const picture = await (await request(`${answer}.svg`, question())).blob();
      const name = `${what.replaceAll(" ", "-")}.${kind.toLowerCase()}`;
      save(kind === "SVG" ? picture : await asPng(picture), name);
    } catch (error) {
      warn(`Nothing was saved: ${messageOf(error)}`);
    }
  }

  const kinds = /** @type {const} */ (["SVG", "PNG"]);
  const buttons = kinds.map((kind) =>
    button(kind, () => savePicture(kind), { "aria-label": `Save the ${what} as ${kind}` }),
  );
  return h("span", { class: "saving" }, ...buttons);
}

/**
 * @param {Blob} picture
 * @returns {Promise<Blob>}
 */
async function asPng(picture) {
  const image = h("img", { src: URL.createObjectURL(picture) });
  await image.decode();
  const [width, height] = [image.width, image.height].map((side) => side * PNG_SCALE);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
