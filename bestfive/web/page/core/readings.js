// What the server makes of each field's text. A mistake keeps the last good reading beside it.

import { channel } from "./api.js";

/** @type {Map<string, {reading: Reading<any>, ask: (question: object) => void}>} */
const fields = new Map();

/**
 * The field's reading as it stands. If the text is new, `arrived` is called once that is read.
 * @param {string} field
 * @param {"hand" | "cards"} kind
 * @param {{game: string, text: string}} question
 * @param {() => void} arrived
 */
export function read(field, kind, question, arrived) {
  const key = `${question.game} ${field}`;
  const known = fields.get(key) ?? newField(kind, arrived);
  fields.set(key, known);
  known.ask(question);
  return known.reading;
}

/**
 * A field takes over another's reading, as when a player moves up a seat.
 * @param {string} game
 * @param {string} from
 * @param {string} to
 */
export function moveReading(game, from, to) {
  const known = fields.get(`${game} ${from}`);
  fields.delete(`${game} ${from}`);
  if (known) fields.set(`${game} ${to}`, known);
}

/**
 * @param {string} kind
 * @param {() => void} arrived
 */
function newField(kind, arrived) {
  /** @type {Reading<any>} */
  const reading = { value: null, isFresh: false, error: "" };
  const ask = channel(kind, {
    clear: () => Object.assign(reading, { isFresh: false, error: "" }),
    show(value) {
      Object.assign(reading, { value, isFresh: true, error: "" });
      arrived();
    },
    fail(error) {
      reading.error = error;
      arrived();
    },
  });
  return { reading, ask };
}
