// A Crowd that runs at a target, in two rooms with a door between them.

import { Crowd, Index } from "carom";

import { seededRandom } from "./random.js";

const count = 2500;
const [columns, rows, tileSize] = [45, 25, 4];
export const [width, height] = [columns * tileSize, rows * tileSize];
const door = { column: 22, rows: [10, 11, 12, 13, 14] };
const speed = 18;
/** In seconds. A slow device slows the crowd down, since longer moves would leave more overlap. */
const longestTick = 1 / 60;

/** @type {(column: number, row: number) => boolean} */
function isWall(column, row) {
  if (column % (columns - 1) === 0 || row % (rows - 1) === 0) return true;
  return column === door.column && !door.rows.includes(row);
}

const level = new Index();
const map = level.addSolid({
  type: "tiles",
  grid: Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => isWall(column, row)),
  ),
  size: tileSize,
});
level.addSolid({ type: "box", x0: 28, y0: 20, x1: 42, y1: 32 });
level.addSolid({ type: "ring", x: 48, y: 72, r: 11 });
level.addSolid({ type: "polygon", corners: { x: [124, 146, 124, 134], y: [32, 50, 68, 50] } });

/** The level as it is now, for drawing. */
export let solids = level.solids();

const random = seededRandom();
export const circles = {
  x: new Float64Array(count),
  y: new Float64Array(count),
  r: Float64Array.from({ length: count }, () => 0.55 + 0.25 * random()),
};
export const lit = new Uint8Array(count);
const moves = { x: new Float64Array(count), y: new Float64Array(count) };
const crowd = new Crowd();

// Each takes the first random place that is clear of the solids and of those before it.
const placed = level.copy();
for (let i = 0; i < count; ) {
  const circle = { x: width * random(), y: height * random(), r: circles.r[i] };
  if (placed.collisions(circle).length > 0) continue;
  placed.addCircle(circle);
  [circles.x[i], circles.y[i]] = [circle.x, circle.y];
  i++;
}
placed.free();

export const target = { x: width / 2, y: height / 2 };
/** For how long the target has wandered, which it does until it is first aimed. */
let wandered = 0;
let isAimed = false;

/** @param {import("carom").Vec2} place */
export function aim({ x, y }) {
  isAimed = true;
  target.x = Math.max(0, Math.min(x, width));
  target.y = Math.max(0, Math.min(y, height));
}

/** @param {boolean} shut */
export function setDoor(shut) {
  for (const row of door.rows) level.setTile(map, door.column, row, shut);
  solids = level.solids();
  // The door pushes nobody aside by itself.
  const { x, y, r } = circles;
  for (let i = 0; shut && i < count; i++) {
    const free = level.pushOut({ x: x[i], y: y[i], r: r[i] });
    if (free) [x[i], y[i]] = [free.x, free.y];
  }
}

/**
 * Moves them on, and lights those that press on a solid.
 * @param {number} seconds
 */
export function advance(seconds) {
  const tick = Math.min(seconds, longestTick);
  if (!isAimed) {
    wandered += tick;
    target.x = width * (0.5 + 0.4 * Math.sin(wandered / 5));
    target.y = height * (0.5 + 0.25 * Math.sin(wandered / 2.5));
  }
  for (let i = 0; i < count; i++) {
    const [dx, dy] = [target.x - circles.x[i], target.y - circles.y[i]];
    // Those that are nearly there slow down, and so do not overshoot.
    const share = (speed * tick) / Math.max(Math.sqrt(dx * dx + dy * dy), 1);
    moves.x[i] = dx * share;
    moves.y[i] = dy * share;
  }
  const start = performance.now();
  crowd.step(circles, moves, level, { out: circles });
  const milliseconds = performance.now() - start;
  const { length, circle, isWall: onSolid } = crowd.contacts();
  lit.fill(0);
  for (let i = 0; i < length; i++) lit[circle[i]] |= onSolid[i];
  return { pairs: length, milliseconds };
}
