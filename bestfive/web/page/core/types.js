// The shapes that the components share. This is no module, so its types need no import.

/**
 * @typedef {object} Spot All that the address holds. Cards and ranges are text, as typed.
 * @property {string} game
 * @property {Player[]} players
 * @property {string} board
 * @property {string | null} secondBoard
 * @property {string} dead
 * @property {number} selected The player who is being studied.
 * @property {string} tab
 * @property {string} blocked The filter of the blockers.
 * @property {{seed: number, hidden: boolean} | null} play
 */

/** @typedef {{name: string, hand: string, narrowed: Narrowing[]}} Player */
/** @typedef {{filter: string, board: string}} Narrowing */

/**
 * @typedef {object} View The spot, and what the server has read in it.
 * @property {Spot} spot
 * @property {Game} game
 * @property {Reading<Hand>[]} hands
 * @property {Reading<Cards>} board
 * @property {Reading<Cards>} secondBoard
 * @property {Reading<Cards>} dead
 * @property {boolean} hasMistake In any of those.
 * @property {string} notice
 */

/**
 * @template T
 * @typedef {object} Reading
 * @property {T | null} value That of the last text that could be read.
 * @property {boolean} isFresh Whether that is the present text.
 * @property {string} error
 */

/** @typedef {{cards: string[]}} Cards */
/** @typedef {Cards & {unknown: number, range: HandRange | null}} Hand */
/** @typedef {Record<string, number>} Figures */

/**
 * @typedef {object} HandRange
 * @property {string} range
 * @property {string} summary
 * @property {number} share
 * @property {Figures} [by_combo] With two hole cards; the next three are for Omaha.
 * @property {Figures} [suits]
 * @property {Figures} [pairs]
 * @property {string[]} [examples]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {number[]} hole_cards
 * @property {number} board_cards
 * @property {number[]} board_sizes
 * @property {boolean} has_ranges
 * @property {boolean} hi_lo
 * @property {string[][]} deck By suit.
 * @property {ChartCell[][]} chart
 */

/** @typedef {{label: string, combos: string[]}} ChartCell */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
