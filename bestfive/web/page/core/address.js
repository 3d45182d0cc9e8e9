// The spot as the part of an address after its #. Users keep these, so version 1 must always open.

const VERSION = "1";
export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 10;

/** @returns {Player} */
export function newPlayer() {
  return { name: "", hand: "", narrowed: [] };
}

/** @returns {Spot} */
export function newSpot(game = "holdem") {
  return {
    game,
    players: [newPlayer(), newPlayer()],
    board: "",
    secondBoard: null,
    dead: "",
    selected: 0,
    tab: "range",
    blocked: "top pair+",
    play: null,
  };
}

/** @param {Spot} spot */
export function addressOf(spot) {
  const fields = new URLSearchParams({ v: VERSION, game: spot.game });
  for (const { name, hand, narrowed } of spot.players) {
    fields.append("hand", hand);
    if (name) fields.append("name", name);
    for (const { board, filter } of narrowed) fields.append("keep", `${board}:${filter}`);
  }
  const usual = newSpot();
  if (spot.board) fields.set("board", spot.board);
  if (spot.secondBoard !== null) fields.set("board2", spot.secondBoard);
  if (spot.dead) fields.set("dead", spot.dead);
  if (spot.selected) fields.set("player", String(spot.selected + 1));
  if (spot.tab !== usual.tab) fields.set("tab", spot.tab);
  if (spot.blocked !== usual.blocked) fields.set("blocked", spot.blocked);
  if (spot.play) fields.set("play", String(spot.play.seed));
  if (spot.play?.hidden) fields.set("hide", "1");
  return `#${fields}`;
}

/**
 * A `name` or a `keep` belongs to the `hand` before it.
 * @param {string} address
 * @param {string[]} games
 * @returns {Spot}
 */
export function spotAt(address, games) {
  const fields = new URLSearchParams(address.slice(1));
  if ((fields.get("v") ?? VERSION) !== VERSION) {
    throw new Error("This address is from a later version of bestfive. Upgrade to open it.");
  }
  const spot = newSpot(fields.get("game") ?? undefined);
  if (!games.includes(spot.game)) throw new Error(`This address names no game: ${spot.game}`);
  /** @type {Player[]} */
  const players = [];
  for (const [field, value] of fields) {
    const player = players.at(-1);
    if (field === "hand") players.push({ ...newPlayer(), hand: value });
    if (field === "name" && player) player.name = value;
    if (field === "keep" && player) {
      const [board, ...filter] = value.split(":");
      player.narrowed.push({ board, filter: filter.join(":") });
    }
  }
  if (players.length > MOST_PLAYERS) throw new Error("This address has more than ten players.");
  while (players.length < FEWEST_PLAYERS) players.push(newPlayer());
  const selected = Number(fields.get("player")) - 1;
  const seed = Number(fields.get("play") ?? NaN);
  return {
    ...spot,
    players,
    board: fields.get("board") ?? "",
    secondBoard: fields.get("board2"),
    dead: fields.get("dead") ?? "",
    selected: selected in players ? selected : 0,
    tab: fields.get("tab") ?? spot.tab,
    blocked: fields.get("blocked") ?? spot.blocked,
    play: Number.isSafeInteger(seed) ? { seed, hidden: fields.has("hide") } : null,
  };
}
