// What a drag or an arrow key makes of a circle.

import { distance } from "./shapes.js";

/** @import { Vec2 } from "carom" */
/** @import { Part } from "./knobs.js" */
/** @import { Mover } from "./state.js" */

/**
 * Drags a part between two points of the plane. What changes lands on a multiple of `step`.
 * @type {(part: Part, mover: Mover, from: Vec2, to: Vec2, step: number) => Mover}
 */
export function dragged(part, mover, from, to, step) {
  const snap = (/** @type {number} */ value) => Math.round(value / step) * step + 0;
  if (part === "radius") {
    const r = snap(mover.r + distance(mover, to) - distance(mover, from));
    return { ...mover, r: Math.max(r, 0) };
  }
  const [x, y] = [snap(to.x - mover.x), snap(to.y - mover.y)];
  if (part === "velocity") return { ...mover, vx: x, vy: y };
  if (part === "acceleration") return { ...mover, ax: x, ay: y };
  return { ...mover, x: snap(mover.x + to.x - from.x), y: snap(mover.y + to.y - from.y) };
}

/**
 * Moves a part along each axis by a count of steps. From between two multiples of `step`, the first
 * step is to the next multiple. An axis with a count of 0 keeps its value.
 * @type {(part: Part, mover: Mover, counts: Vec2, step: number) => Mover}
 */
export function nudged(part, mover, { x, y }, step) {
  /** @type {(value: number, count: number) => number} */
  const moved = (value, count) =>
    count === 0 ? value : ((count > 0 ? Math.floor : Math.ceil)(value / step) + count) * step;
  if (part === "radius") return { ...mover, r: Math.max(moved(mover.r, x + y), 0) };
  if (part === "velocity") return { ...mover, vx: moved(mover.vx, x), vy: moved(mover.vy, y) };
  if (part === "acceleration") return { ...mover, ax: moved(mover.ax, x), ay: moved(mover.ay, y) };
  return { ...mover, x: moved(mover.x, x), y: moved(mover.y, y) };
}
