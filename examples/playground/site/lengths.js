// The distance between the centres and the sum of the radii, with the digits in which they differ.

import { Exact } from "./exact.js";
import { briefExact, briefRoot, usualDigits } from "./numbers.js";
import { exactQuartic } from "./quartic.js";
import { exactSteps } from "./textbook.js";

/** @import { Relation } from "carom" */
/** @import { State } from "./state.js" */

/** Lengths that agree to this many digits are told apart by their difference. */
const mostDigits = 18;

/**
 * Both are worked out exactly, since doubles could make them equal or put them in the wrong order.
 * @param {State} state
 * @param {number} time
 * @param {Relation} relation Carom's verdict at that time.
 */
export function lengthsAt({ a, b }, time, relation) {
  const { d, v, reach } = exactSteps(a, b);
  const { g } = exactQuartic(a, b);
  const t = Exact.of(time);
  const halfSquare = t.times(t).times(Exact.of(1 / 2));
  const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) =>
    d[axis].plus(v[axis].times(t)).plus(g[axis].times(halfSquare)),
  );
  const reachSquared = reach.times(reach);
  // A time of contact is rounded, and stands for the true time, at which the lengths are equal.
  const square = relation === "touching" ? reachSquared : x.times(x).plus(y.times(y));
  const excess = square.minus(reachSquared);
  const written = (/** @type {number} */ digits) => ({
    digits,
    square,
    distance: briefRoot(square, digits),
    reach: briefExact(reach, digits),
  });

  for (let digits = usualDigits; digits <= mostDigits; digits++) {
    const lengths = written(digits);
    if (excess.sign === 0 || lengths.distance.text !== lengths.reach.text) return lengths;
  }
  // |d| − R = (|d|² − R²) / (|d| + R), and here |d| is all but R.
  const gap = excess.roughlyOver(Exact.of(2 * excess.sign).times(reach));
  const lengths = written(mostDigits);
  const text = `${lengths.reach.text} ${excess.sign > 0 ? "+" : "−"} ${briefExact(gap).text}`;
  return { ...lengths, distance: { text, exact: false } };
}
