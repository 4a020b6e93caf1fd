// The formula as textbooks give it, in plain doubles. It is here to be compared with Carom.

import { Exact } from "./exact.js";

/** @import { Mover } from "./state.js" */

/**
 * @param {Mover} first
 * @param {Mover} second
 */
export function textbook(first, second) {
  const d = { x: second.x - first.x, y: second.y - first.y };
  const v = { x: second.vx - first.vx, y: second.vy - first.vy };
  const reach = first.r + second.r;
  const a = v.x * v.x + v.y * v.y;
  const b = 2 * (d.x * v.x + d.y * v.y);
  const c = d.x * d.x + d.y * d.y - reach * reach;
  const discriminant = b * b - 4 * a * c;
  // Without a root this is NaN, which is no hit.
  const enter = (-b - Math.sqrt(discriminant)) / (2 * a);
  const time = c <= 0 ? 0 : enter;
  const hits = time >= 0 && time < Infinity;
  return { d, v, reach, a, b, c, discriminant, enter, time: hits ? time : undefined };
}

/**
 * The same steps without doubles. The result of each operation passes through `round`.
 * @param {Mover} first
 * @param {Mover} second
 * @param {(value: Exact) => Exact} round
 */
export function exactSteps(first, second, round = (value) => value) {
  /** @typedef {{x: Exact, y: Exact}} Vector */
  /** @type {(field: keyof Mover) => Exact} */
  const change = (field) => round(Exact.of(second[field]).minus(Exact.of(first[field])));
  /** @type {(p: Exact, q: Exact) => Exact} */
  const product = (p, q) => round(p.times(q));
  /** @type {(p: Vector, q: Vector) => Exact} */
  const dot = (p, q) => round(product(p.x, q.x).plus(product(p.y, q.y)));

  const d = { x: change("x"), y: change("y") };
  const v = { x: change("vx"), y: change("vy") };
  const reach = round(Exact.of(first.r).plus(Exact.of(second.r)));
  const a = dot(v, v);
  const b = Exact.of(2).times(dot(d, v));
  const c = round(dot(d, d).minus(product(reach, reach)));
  const discriminant = round(product(b, b).minus(product(Exact.of(4).times(a), c)));
  return { d, v, reach, a, b, c, discriminant };
}
