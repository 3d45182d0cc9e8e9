// The one spot, kept in step with the address, and the view of it that components draw.

import { addressOf, newSpot, spotAt } from "./address.js";
import { messageOf } from "./api.js";
import { moveReading, read } from "./readings.js";

const ADDRESS_DELAY_MS = 150; // browsers limit how often it may change
const STUDY_FIELDS = ["selected", "tab", "blocked"];

/** @type {((view: View) => unknown)[]} */
const watchers = [];
/** @type {Game[]} */
let games = [];
let spot = newSpot();
/** @type {View} */
let view;
let notice = "";
let gesture = "";
let isNewStep = false;
let addressTimer = 0;

/** @param {(view: View) => unknown} draw */
export function watch(draw) {
  watchers.push(draw);
}

export function current() {
  return view;
}

/** @param {Game[]} known */
export function start(known) {
  games = known;
  addEventListener("popstate", openAddress);
  openAddress();
}

/**
 * Changes in a row with the same `name`, such as the keys of one word, are one step for Back.
 * Any change to the table ends a hand against the computer.
 * @param {Partial<Spot>} changes
 */
export function change(changes, name = "") {
  const isNew = !name || name !== gesture;
  if (isNew && addressTimer) writeAddress();
  const endsPlay = Object.keys(changes).some((field) => !STUDY_FIELDS.includes(field));
  spot = { ...spot, ...(endsPlay ? { play: null } : {}), ...changes };
  [gesture, notice] = [name, ""];
  isNewStep ||= isNew;
  redraw();
  if (isNew && !name) writeAddress();
  else addressTimer ||= setTimeout(writeAddress, ADDRESS_DELAY_MS);
}

/**
 * @param {number} seat
 * @param {Partial<Player>} changes
 */
export function changePlayer(seat, changes, name = "") {
  change({ players: spot.players.with(seat, { ...spot.players[seat], ...changes }) }, name);
}

/** @param {number} seat */
export function removePlayer(seat) {
  const { game, players, selected } = spot;
  for (let later = seat + 1; later < players.length; later++) {
    moveReading(game, `hand ${later}`, `hand ${later - 1}`);
  }
  const stays = selected < seat ? selected : Math.max(selected - 1, 0);
  change({ players: players.toSpliced(seat, 1), selected: stays });
}

/** The next change is a step of its own. */
export function endGesture() {
  gesture = "";
}

/** @param {string} message */
export function warn(message) {
  notice = message;
  redraw();
}

function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  const address = addressOf(spot);
  if (address === location.hash) return;
  history[isNewStep ? "pushState" : "replaceState"](null, "", address);
  isNewStep = false;
}

function openAddress() {
  clearTimeout(addressTimer);
  [addressTimer, gesture, notice, isNewStep] = [0, "", "", false];
  try {
    spot = spotAt(
      location.hash,
      games.map((game) => game.name),
    );
  } catch (error) {
    [spot, notice] = [newSpot(), messageOf(error)];
  }
  redraw();
}

function redraw() {
  const { game } = spot;
  const cards = (/** @type {string} */ field, /** @type {string} */ text) =>
    read(field, "cards", { game, text }, redraw);
  const board = cards("board", spot.board);
  const secondBoard = cards("second board", spot.secondBoard ?? "");
  const dead = cards("dead", spot.dead);
  const hands = spot.players.map((player, seat) =>
    read(`hand ${seat}`, "hand", { game, text: handText(player) }, redraw),
  );
  if (board.isFresh) forgetOtherBoards(board.value.cards);
  const hasMistake = [board, secondBoard, dead, ...hands].some((reading) => reading.error);
  const rules = games.find(({ name }) => name === game) ?? games[0];
  view = { spot, game: rules, hands, board, secondBoard, dead, hasMistake, notice };
  for (const draw of watchers) draw(view);
}

/**
 * A range that was narrowed on a board is whole again once any of those cards is taken back.
 * @param {string[]} cards
 */
function forgetOtherBoards(cards) {
  const stands = (/** @type {Narrowing} */ step) =>
    step.board.split(" ").every((card) => cards.includes(card));
  if (spot.players.every((player) => player.narrowed.every(stands))) return;
  const players = spot.players.map((one) => ({ ...one, narrowed: one.narrowed.filter(stands) }));
  spot = { ...spot, players };
  addressTimer ||= setTimeout(writeAddress, ADDRESS_DELAY_MS);
}

/** @param {Player} player */
export function handText(player) {
  return player.hand.trim() || "random";
}
