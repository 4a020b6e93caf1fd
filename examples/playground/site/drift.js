// A crowd that drifts through itself, and which Carom searches afresh on every frame.

import { findCollisions } from "carom";

import { seededRandom } from "./random.js";

const count = 20_000;
export const [width, height] = [1600, 1000];

const random = seededRandom();
const column = (/** @type {() => number} */ make) => Float64Array.from({ length: count }, make);
export const circles = {
  x: column(() => width * random()),
  y: column(() => height * random()),
  r: column(() => 1.2 + 2.4 * random() ** 4),
};
const vx = column(() => 24 * (random() - 0.5));
const vy = column(() => 24 * (random() - 0.5));
export const lit = new Uint8Array(count);

/**
 * Moves them on, and lights those that collide.
 * @param {number} seconds
 */
export function advance(seconds) {
  const { x, y } = circles;
  for (let i = 0; seconds > 0 && i < count; i++) {
    x[i] = (x[i] + vx[i] * seconds + width) % width;
    y[i] = (y[i] + vy[i] * seconds + height) % height;
  }
  const start = performance.now();
  const { a, b } = findCollisions(circles);
  const milliseconds = performance.now() - start;
  lit.fill(0);
  for (let i = 0; i < a.length; i++) lit[a[i]] = lit[b[i]] = 1;
  return { pairs: a.length, milliseconds };
}
