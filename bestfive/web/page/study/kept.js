// Named ranges: keeping one, using one, and exporting and importing them as text.

import { messageOf, post } from "../core/api.js";
import { button, fill, h, whenChanged } from "../core/dom.js";
import { save } from "../core/saving.js";
import { changePlayer, current, handText } from "../core/store.js";
import { asText, loadKept, readText, storeKept, withKept } from "./kept-formats.js";

/** @typedef {import("./kept-formats.js").Kept} Kept */

export function keptRanges() {
  const list = h("ul", { class: "kept-list", "aria-label": "Kept ranges" });
  const name = h("input", {
    type: "text",
    maxlength: 60,
    placeholder: "Name for this range",
    "aria-label": "Name for this range",
  });
  const text = h("textarea", {
    rows: 3,
    placeholder: "Button open = 22+,A2s+,KQ",
    "aria-label": "Ranges as text",
    spellcheck: "false",
  });
  const file = h("input", { type: "file", "aria-label": "A file of ranges" });
  const note = h("pre", { class: "muted", role: "status" });

  /** @param {() => unknown} action What goes wrong in it is shown, and the list is drawn afresh. */
  const reporting = (action) => async () => {
    try {
      note.textContent = "";
      await action();
      const ours = loadKept().filter(({ game }) => game === current().spot.game);
      fill(list, ...ours.map(item));
    } catch (error) {
      note.textContent = messageOf(error);
    }
  };
  const refresh = reporting(() => {});

  /** @param {Kept} kept */
  function item(kept) {
    const use = () => changePlayer(current().spot.selected, { hand: kept.range, narrowed: [] });
    const forget = reporting(() => {
      storeKept(loadKept().filter((other) => other.game !== kept.game || other.name !== kept.name));
      text.value = [text.value.trim(), asText([kept]).split("\n")[1]].join("\n").trim();
      note.textContent = `${kept.name} is forgotten. Import its line to have it back.`;
    });
    const remove = button("×", forget, { "aria-label": `Forget ${kept.name}` });
    return h("li", {}, button(kept.name, use, { title: kept.range }), remove);
  }

  const keep = reporting(async () => {
    const { spot } = current();
    if (!name.value.trim()) throw new Error("Give the range a name first.");
    const range = handText(spot.players[spot.selected]);
    await add({ game: spot.game, name: name.value.trim(), range });
    name.value = "";
  });

  const importText = reporting(async () => {
    const lines = readText(text.value, current().spot.game);
    const failed = [];
    for (const { line, kept } of lines) {
      try {
        if (!kept) throw new Error("a line is a name, an = and a range");
        await add(kept);
      } catch (error) {
        failed.push({ line, why: `${kept?.name ?? line}: ${messageOf(error).split("\n")[0]}` });
      }
    }
    text.value = failed.map(({ line }) => line).join("\n");
    const done = `Imported ${lines.length - failed.length} of ${lines.length}.`;
    note.textContent = [done, ...failed.map(({ why }) => why)].join("\n");
  });

  const exportText = reporting(() => {
    text.value = asText(loadKept());
    save(new Blob([text.value], { type: "text/plain" }), "ranges.txt");
  });

  name.addEventListener("keydown", ({ key }) => key === "Enter" && keep());
  file.addEventListener("change", async () => {
    text.value = (await file.files?.[0]?.text()) ?? text.value;
    file.value = "";
    await importText();
  });
  addEventListener("storage", refresh);
  const element = h(
    "details",
    { class: "kept" },
    h("summary", {}, "Kept ranges"),
    list,
    h("div", { class: "buttons" }, name, button("Keep", keep)),
    text,
    h(
      "div",
      { class: "buttons" },
      button("Import", importText),
      button("Export", exportText),
      file,
    ),
    note,
  );
  const showGame = whenChanged((/** @type {string} */ _game) => refresh());
  return { element, draw: (/** @type {View} */ view) => showGame(view.spot.game) };
}

/** @param {Kept} kept It is refused if the server cannot read it. */
async function add(kept) {
  await post("hand", { game: kept.game, text: kept.range });
  storeKept(withKept(loadKept(), kept));
}
