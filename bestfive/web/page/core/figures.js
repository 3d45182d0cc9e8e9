// Numbers as words and as colours.

/** From dark to light, so that they read the same with any colour blindness. */
const HEAT = [
  [68, 1, 84],
  [59, 82, 139],
  [33, 145, 140],
  [94, 201, 98],
  [253, 231, 37],
];

/**
 * It says 0% or 100% only when that is so.
 * @param {number} share
 */
export function percent(share, digits = 1) {
  const least = 10 ** -digits;
  const text = (100 * share).toFixed(digits);
  if (Number(text) === 0 && share > 1e-12) return `<${least.toFixed(digits)}%`;
  if (Number(text) === 100 && share < 1 - 1e-12) return `>${(100 - least).toFixed(digits)}%`;
  return `${text}%`;
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString("en", { maximumFractionDigits: number < 1000 ? 1 : 0 });
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * The fill for a share from 0 to 1, and an ink that can be read on it.
 * @param {number} share
 */
export function heat(share) {
  const place = Math.min(Math.max(share, 0), 1) * (HEAT.length - 1);
  const low = Math.min(Math.floor(place), HEAT.length - 2);
  const mixed = HEAT[low].map((from, part) => from + (HEAT[low + 1][part] - from) * (place - low));
  return { fill: `rgb(${mixed.map(Math.round).join(" ")})`, ink: share < 0.47 ? "#fff" : "#000" };
}
