// Puts the page together. Every component draws itself from the view, and changes only the spot.

import { get } from "./core/api.js";
import { h } from "./core/dom.js";
import { start } from "./core/store.js";
import { header } from "./header.js";
import { status } from "./status.js";
import { study } from "./study/study.js";
import { boardFields } from "./table/board.js";
import { picker } from "./table/picker.js";
import { play } from "./table/play.js";
import { players } from "./table/players.js";
import { showdown } from "./table/showdown.js";

const games = await get("games");
const table = h(
  "section",
  { class: "panel table", "aria-label": "The table" },
  play(),
  boardFields(),
  players(),
  showdown(),
);
document.body.append(header(games), status(), h("main", {}, table, study()), picker());
start(games);
