// The flop report, as a table that sorts, by flop or by texture. Choosing a flop deals it.

import { inline } from "../core/cards.js";
import { button, fill, h, set } from "../core/dom.js";
import { count, percent } from "../core/figures.js";
import { nameOf, tableQuestion } from "../core/questions.js";
import { save, saveButtons } from "../core/saving.js";
import { change, current } from "../core/store.js";
import { heading, twoCardTab } from "./answer.js";

/** @typedef {Record<string, any>} Row */

const ROWS_AT_ONCE = 100;
/** @type {Record<string, string>} */
const TITLES = { weight: "Chance", high_card: "High", connectedness: "Connection", value: "Kind" };
const IN_THEIR_OWN_ORDER = ["flop", "high_card", "texture", "value"];

/** @param {Spot} spot The report is about all flops, so it takes the ranges before any narrowing. */
function question(spot) {
  const players = spot.players.map((player) => ({ ...player, narrowed: [] }));
  return { ...tableQuestion({ ...spot, players }, true), dead: spot.dead };
}

export function flops() {
  return twoCardTab("flops", question, drawn);
}

/** @param {{flops: Row[], textures: Row[], players: {equity: number}[]}} answer */
function drawn(answer) {
  const place = h("div", {
    class: "scroll",
    tabindex: 0,
    role: "region",
    "aria-label": "Flop report",
  });
  const byTexture = h("input", { type: "checkbox" });
  let table = sortable(answer.flops, place);
  byTexture.addEventListener("change", () => {
    table = sortable(byTexture.checked ? answer.textures : answer.flops, place);
  });
  const csv = button("CSV", () => save(asCsv(table.rows()), "flops.csv"), {
    "aria-label": "Save the table as CSV",
  });
  const saving = saveButtons("flops", "flop report", () => question(current().spot));
  saving.prepend(csv);
  const mean = `${nameOf(current().spot, 0)} has ${percent(answer.players[0].equity)} on average`;
  return [
    heading(
      `${count(answer.flops.length)} flops; ${mean}`,
      h("label", {}, byTexture, "By texture"),
      saving,
    ),
    place,
  ];
}

/**
 * @param {Row[]} given
 * @param {HTMLElement} place
 */
function sortable(given, place) {
  const columns = Object.keys(given[0]);
  const body = h("tbody");
  let rows = given;
  const more = button("Show more", showMore);
  const heads = columns.map((column) =>
    h(
      "th",
      { scope: "col", class: kindOf(given[0][column]) },
      button(titleOf(column), () => sortBy(column)),
    ),
  );

  function showMore() {
    const start = body.children.length;
    const cells = (/** @type {Row} */ row) => columns.map((column) => cellOf(column, row[column]));
    body.append(
      ...rows.slice(start, start + ROWS_AT_ONCE).map((row) => h("tr", {}, ...cells(row))),
    );
    more.hidden = body.children.length === rows.length;
  }

  /** @param {string} column The greatest come first, and then the least. */
  function sortBy(column) {
    const head = heads[columns.indexOf(column)];
    const order = head.ariaSort === "descending" ? "ascending" : "descending";
    const falling = IN_THEIR_OWN_ORDER.includes(column)
      ? given
      : given.toSorted((a, b) => Number(a[column] < b[column]) - Number(a[column] > b[column]));
    rows = order === "descending" ? falling : falling.toReversed();
    for (const other of heads) set(other, { "aria-sort": other === head ? order : undefined });
    fill(body);
    showMore();
    place.scrollTop = 0;
  }

  showMore();
  fill(place, h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body), more);
  return { rows: () => rows };
}

/** @param {string} column */
function titleOf(column) {
  const [, figure, number] = column.match(/^(top_pair|equity)(?:_(\d+))?$/) ?? [];
  if (!figure) return TITLES[column] ?? column[0].toUpperCase() + column.slice(1);
  const who = h("small", { class: "who" }, nameOf(current().spot, Number(number ?? 1) - 1));
  return [who, figure === "equity" ? "Equity" : "Top pair+"];
}

/** @param {unknown} value */
function kindOf(value) {
  return typeof value === "number" ? "number" : undefined;
}

/**
 * @param {string} column
 * @param {any} value
 */
function cellOf(column, value) {
  const cell = h("td", { class: kindOf(value) });
  if (column === "flop") {
    return fill(
      cell,
      button(inline(value), () => change({ board: value }), { title: "Deal this flop" }),
    );
  }
  if (typeof value === "string") return fill(cell, value.replace("_", " "));
  if (column === "flops") return fill(cell, count(value));
  return fill(cell, percent(value, column === "weight" ? 3 : 1));
}

/** @param {Row[]} rows They hold no user's text, and nothing that needs quotes. */
function asCsv(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  return new Blob(
    lines.map((cells) => `${cells.join()}\n`),
    { type: "text/csv" },
  );
}
