// Numbers as the page shows them.

/** @import { Exact } from "./exact.js" */

/** The significant digits that a number gets, unless it needs more to differ from another. */
export const usualDigits = 4;

/** Numbers of an ordinary size have no exponent, and rounding never cuts into their whole part. */
const isOrdinary = (/** @type {number} */ order) => order >= -4 && order < 12;

/**
 * Writes the digits with the first in the place of 10^order, and with a true minus sign.
 * @type {(negative: boolean, digits: string, order: number) => string}
 */
function spell(negative, digits, order) {
  const point = isOrdinary(order) ? order + 1 : 1;
  const whole = point > 0 ? digits.padEnd(point, "0").slice(0, point) : "0";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  const exponent = isOrdinary(order) ? "" : `e${order < 0 ? "−" : "+"}${Math.abs(order)}`;
  return `${negative ? "−" : ""}${whole}${`.${fraction}`.replace(/\.?0*$/, "")}${exponent}`;
}

/**
 * With every digit. Overflow can leave an infinity or NaN.
 * @param {number} value
 */
export function inFull(value) {
  if (!Number.isFinite(value)) return String(value).replace("-", "−").replace("Infinity", "∞");
  const [digits, order] = Math.abs(value).toExponential().replace(".", "").split("e");
  return spell(value < 0, digits, Number(order));
}

/**
 * To this many significant digits, but never cutting into a whole part of ordinary size.
 * @param {number} value
 */
export function brief(value, digits = usualDigits) {
  if (Number.isNaN(value)) return "?";
  const order = Math.floor(Math.log10(Math.abs(value)));
  const kept = isOrdinary(order) ? Math.max(digits, order + 1) : digits;
  return inFull(Number(value.toPrecision(kept)));
}

/**
 * The fewest digits with which `brief` writes unequal values differently.
 * @param {number[]} values
 */
export function digitsToDiffer(...values) {
  const count = new Set(values).size;
  let digits = usualDigits;
  // Seventeen digits tell any two doubles apart.
  while (digits < 17 && new Set(values.map((value) => brief(value, digits))).size < count) digits++;
  return digits;
}

/**
 * A square root, written as by `brief`, and whether no digit of it is left out.
 * @param {Exact} square
 */
export function briefRoot(square, digits = usualDigits) {
  if (square.sign === 0) return { text: "0", exact: true };
  const order = square.rootOrder();
  const kept = isOrdinary(order) ? Math.max(digits, order + 1) : digits;
  // One digit more than is kept decides which way to round.
  const { root, exact } = square.scaledRoot(kept - order);
  const rounded = String((root + 5n) / 10n);
  const text = spell(false, rounded, order + rounded.length - kept);
  return { text, exact: exact && root % 10n === 0n };
}

/**
 * As `briefRoot`, for the value itself.
 * @param {Exact} value
 */
export function briefExact(value, digits = usualDigits) {
  const { text, exact } = briefRoot(value.times(value), digits);
  return { text: value.sign < 0 ? `−${text}` : text, exact };
}

/**
 * The least of …, 0.5, 1, 2, 5, 10, … that is at least this.
 * @param {number} least
 */
export function roundStep(least) {
  const exponent = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((s) => s >= least) ?? 1;
}

/**
 * The multiples of a round step between two values, or none if doubles cannot tell them apart.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
export function ticks(low, high, most) {
  const step = roundStep((high - low) / most);
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1;
  if (!(count <= most + 1 && Math.abs(first) < 1e12)) return [];
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(14)));
}
