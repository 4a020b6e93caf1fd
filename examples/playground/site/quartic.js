// The quartic |d + v·t + g·t²/2|² − R², where g is the difference of the accelerations: its
// coefficients, and Ferrari's formula in plain doubles, which is here to be compared with Carom.

import { Exact } from "./exact.js";
import { exactSteps, textbook } from "./textbook.js";

/** @import { Mover } from "./state.js" */

/**
 * Equal accelerations cancel, and leave the parabola.
 * @type {(first: Mover, second: Mover) => boolean}
 */
export const isQuartic = (first, second) => first.ax !== second.ax || first.ay !== second.ay;

/**
 * The coefficients run from that of t⁴ down to the constant.
 * @param {Mover} first
 * @param {Mover} second
 */
export function quartic(first, second) {
  const { d, v, a, b, c } = textbook(first, second);
  const g = { x: second.ax - first.ax, y: second.ay - first.ay };
  const [gg, vg, dg] = [g, v, d].map(({ x, y }) => x * g.x + y * g.y);
  return { g, coefficients: [gg / 4, vg, a + dg, b, c] };
}

/**
 * The same without rounding.
 * @param {Mover} first
 * @param {Mover} second
 */
export function exactQuartic(first, second) {
  const { d, v, a, b, c } = exactSteps(first, second);
  const [x, y] = [
    Exact.of(second.ax).minus(Exact.of(first.ax)),
    Exact.of(second.ay).minus(Exact.of(first.ay)),
  ];
  const g = { x, y };
  const [gg, vg, dg] = [g, v, d].map((u) => u.x.times(x).plus(u.y.times(y)));
  return { g, coefficients: [gg.times(Exact.of(1 / 4)), vg, a.plus(dg), b, c] };
}

/** @type {(first: Mover, second: Mover, time: number) => number} */
export const signAt = (first, second, time) =>
  exactQuartic(first, second).coefficients.reduce((sum, c) => sum.times(Exact.of(time)).plus(c))
    .sign;

/**
 * Whether the discriminant is exactly 0. It is (4 I³ − J²) / 27, for the invariants I and J.
 * @type {(first: Mover, second: Mover) => boolean}
 */
export function hasRepeatedRoot(first, second) {
  const [a, b, c, d, e] = exactQuartic(first, second).coefficients;
  /** @type {(multiple: number, ...factors: Exact[]) => Exact} */
  const term = (multiple, ...factors) => factors.reduce((p, q) => p.times(q), Exact.of(multiple));
  const i = term(12, a, e).minus(term(3, b, d)).plus(term(1, c, c));
  const j = term(72, a, c, e)
    .plus(term(9, b, c, d))
    .minus(term(27, a, d, d))
    .minus(term(27, b, b, e))
    .minus(term(2, c, c, c));
  return term(4, i, i, i).minus(term(1, j, j)).sign === 0;
}

/**
 * Both roots of x² + b·x + c. They are NaN if they are not real.
 * @type {(b: number, c: number) => number[]}
 */
const quadraticRoots = (b, c) => [-1, 1].map((sign) => (sign * Math.sqrt(b * b - 4 * c) - b) / 2);

/**
 * The greatest real root of x³ + b·x² + c·x + d, by Cardano's formula or, if all are real, Viète's.
 * @type {(b: number, c: number, d: number) => number}
 */
function cubicRoot(b, c, d) {
  const q = (b * b - 3 * c) / 9;
  const r = (9 * b * c - 2 * b * b * b - 27 * d) / 54;
  const excess = r * r - q * q * q;
  if (excess >= 0) {
    return Math.cbrt(r + Math.sqrt(excess)) + Math.cbrt(r - Math.sqrt(excess)) - b / 3;
  }
  const cosine = Math.min(Math.max(r / Math.sqrt(q * q * q), -1), 1);
  return 2 * Math.sqrt(q) * Math.cos(Math.acos(cosine) / 3) - b / 3;
}

/**
 * The real roots by Ferrari's formula, in order, and the time of the hit that they give.
 * @param {Mover} first
 * @param {Mover} second
 */
export function ferrari(first, second) {
  const [lead, ...rest] = quartic(first, second).coefficients;
  const [b, c, d, e] = rest.map((coefficient) => coefficient / lead);
  // With t = y − b/4, the quartic is y⁴ + p·y² + q·y + r.
  const p = c - (3 * b * b) / 8;
  const q = d - (b * c) / 2 + (b * b * b) / 8;
  const r = e - (b * d) / 4 + (b * b * c) / 16 - (3 * b * b * b * b) / 256;
  // A root of the resolvent cubic splits that into two quadratics.
  const m = cubicRoot(p, (p * p) / 4 - r, (-q * q) / 8);
  const s = Math.sqrt(2 * m);
  const shifted =
    q === 0
      ? quadraticRoots(p, r).flatMap((square) => quadraticRoots(0, -square))
      : [-s, s].flatMap((slope) => quadraticRoots(slope, p / 2 + m - q / (2 * slope)));
  const roots = shifted
    .map((y) => y - b / 4)
    .filter(Number.isFinite)
    .sort((x, y) => x - y);
  return { roots, time: rest[3] <= 0 ? 0 : roots.find((root) => root >= 0) };
}
