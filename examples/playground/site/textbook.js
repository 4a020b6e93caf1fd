// The formula as textbooks give it, in plain doubles. It is here to be compared with Carom.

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
  return { d, v, reach, a, b, c, discriminant, time: time >= 0 ? time : undefined };
}
