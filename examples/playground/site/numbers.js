// Numbers as the page shows them.

/**
 * With every digit, and a true minus sign.
 * @param {number} value
 */
export function inFull(value) {
  const size = Math.abs(value);
  const text = size === 0 || (size >= 1e-4 && size < 1e12) ? String(value) : value.toExponential();
  return text.replaceAll("-", "−").replace("Infinity", "∞");
}

/**
 * To four digits, but never cutting into a whole part of ordinary size. Overflow can leave NaN.
 * @param {number} value
 */
export function brief(value) {
  if (Number.isNaN(value)) return "?";
  const size = Math.abs(value);
  return inFull(size >= 1e4 && size < 1e12 ? Math.round(value) : Number(value.toPrecision(4)));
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
