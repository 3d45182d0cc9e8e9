// A hand of Hold'em against the computer, street by street. There is no betting.

import { newSpot } from "../core/address.js";
import { messageOf, post } from "../core/api.js";
import { cardsIn } from "../core/cards.js";
import { button, h } from "../core/dom.js";
import { change, current, warn, watch } from "../core/store.js";

/** @typedef {{you: string, computer: string, board: string, winner: string, streets: Figures}} Deal */

/** @type {Map<number, Deal>} */
const deals = new Map();
/** @type {Map<number, string>} The winner of each hand that was played to its end. */
const results = new Map();

export function dealNewHand() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return playTo(seed, 0, current().spot.play?.hidden ?? false);
}

/** @param {number} seed */
async function dealOf(seed) {
  /** @type {Deal} */
  const deal = deals.get(seed) ?? (await post("deal", { seed }));
  deals.set(seed, deal);
  return deal;
}

/**
 * @param {number} seed
 * @param {number} size Of the board.
 * @param {boolean} hidden Whether the computer's cards stay face down until the end.
 */
async function playTo(seed, size, hidden) {
  try {
    const deal = await dealOf(seed);
    const board = cardsIn(deal.board);
    const isOver = size === board.length;
    if (isOver) results.set(seed, deal.winner);
    change({
      ...newSpot(),
      tab: current().spot.tab,
      players: [
        { name: "Your hand", hand: deal.you, narrowed: [] },
        { name: "Computer", hand: hidden && !isOver ? "" : deal.computer, narrowed: [] },
      ],
      board: board.slice(0, size).join(" "),
      play: { seed, hidden },
    });
  } catch (error) {
    warn(messageOf(error));
  }
}

export function play() {
  const hide = h("input", { type: "checkbox" });
  const tally = h("span", { class: "muted" });
  /** @type {() => unknown} */
  let step = dealNewHand;
  const next = button("", () => step(), { class: "primary" });
  const choice = h("label", {}, hide, "Hide the computer’s cards");
  const bar = h("div", { class: "play", role: "group", "aria-label": "Play" }, next, choice, tally);

  hide.addEventListener("change", () => {
    const { play: playing, board } = current().spot;
    if (playing) playTo(playing.seed, cardsIn(board).length, hide.checked);
  });
  watch(async ({ spot }) => {
    bar.hidden = !spot.play;
    if (!spot.play) return;
    const { seed, hidden } = spot.play;
    const { streets } = await dealOf(seed);
    if (spot !== current().spot) return;
    const coming = Object.entries(streets).find(([, size]) => size > cardsIn(spot.board).length);
    step = coming ? () => playTo(seed, coming[1], hidden) : dealNewHand;
    next.textContent = coming ? `Deal the ${coming[0]}` : "Deal again";
    hide.checked = hidden;
    const won = (/** @type {string} */ who) =>
      [...results.values()].filter((w) => w === who).length;
    const words = `You ${won("you")}, computer ${won("computer")}, ties ${won("tie")}`;
    tally.textContent = results.size ? words : "";
  });
  return bar;
}
