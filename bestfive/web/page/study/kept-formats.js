// Named ranges as the browser keeps them, and as text to hand on. Users store both, so version 1
// of each must always open.

const KEY = "bestfive.ranges";
const VERSION = 1;
const HEADING = "# bestfive ranges, version";

/** @typedef {{game: string, name: string, range: string}} Kept */

/**
 * Throws if the store cannot be understood, so that nothing is written over it.
 * @returns {Kept[]}
 */
export function loadKept() {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
  if (stored && stored.version !== VERSION) {
    throw new Error("The kept ranges are from a later version of bestfive. Upgrade to open them.");
  }
  return stored?.ranges ?? [];
}

/** @param {Kept[]} ranges */
export function storeKept(ranges) {
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ranges }));
}

/**
 * A range never replaces another of its name. It gets a number instead.
 * @param {Kept[]} ranges
 * @param {Kept} added
 */
export function withKept(ranges, added) {
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${added.name} (${number})` : added.name;
    const same = ranges.find((other) => other.game === added.game && other.name === name);
    if (!same) return [...ranges, { ...added, name }];
    if (same.range === added.range) return ranges;
  }
}

/** @param {Kept[]} ranges */
export function asText(ranges) {
  const lines = ranges.map(({ game, name, range }) => `${game} | ${name} = ${range}`);
  return [`${HEADING} ${VERSION}`, ...lines, ""].join("\n");
}

/**
 * The lines of some text, each with the range that it gives, if it gives one.
 * @param {string} text
 * @param {string} usualGame For a line that names none.
 * @returns {{line: string, kept: Kept | null}[]}
 */
export function readText(text, usualGame) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (lines.some((line) => line.startsWith(HEADING) && line !== `${HEADING} ${VERSION}`)) {
    throw new Error("This text is from a later version of bestfive. Upgrade to import it.");
  }
  return lines
    .filter((line) => line && !line.startsWith("# "))
    .map((line) => {
      const [, game, name, range] = line.match(/^(?:([\w-]+) \| )?(.*\S)\s*=\s*(.+)$/) ?? [];
      return { line, kept: name ? { game: game ?? usualGame, name, range } : null };
    });
}
