// Paints the pool table on a canvas whose transform is already that of the table.

import { cushionDepth, cushions, height, pockets, radius, width } from "./pool-table.js";

/** @import { Vec2 } from "carom" */
/** @import { Table } from "./pool-table.js" */

/** From the cushions' noses to the outside of the frame. */
export const margin = cushionDepth + 4.5;

const [wood, cloth, rubber, hole, ivory] = ["#5b3a24", "#17795a", "#0f5e45", "#0b0d10", "#f8f5ea"];
/** Of balls 1 to 8. Balls 9 to 15 repeat them as stripes. */
const colours = "#f2c12e #2559c7 #d8342c #6d3aa5 #f07f22 #45b649 #8a2432 #17181c".split(" ");

/** @type {(context: CanvasRenderingContext2D, centre: Vec2, r: number, colour?: string) => void} */
function circle(context, { x, y }, r, colour) {
  context.beginPath();
  context.arc(x, y, r, 0, 2 * Math.PI);
  if (colour === undefined) return context.stroke();
  context.fillStyle = colour;
  context.fill();
}

/** @type {(context: CanvasRenderingContext2D, from: Vec2, to: Vec2) => void} */
function line(context, from, to) {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}

/** @param {CanvasRenderingContext2D} context */
export function paintTable(context) {
  context.fillStyle = wood;
  context.beginPath();
  context.roundRect(-margin, -margin, width + 2 * margin, height + 2 * margin, 4);
  context.fill();
  context.fillStyle = cloth;
  const depth = cushionDepth;
  context.fillRect(-depth, -depth, width + 2 * depth, height + 2 * depth);
  for (const pocket of pockets) circle(context, pocket, pocket.r, hole);
  context.fillStyle = rubber;
  for (const { x, y } of cushions) {
    context.beginPath();
    x.forEach((_, i) => context.lineTo(x[i], y[i]));
    context.fill();
  }
}

/** @type {(context: CanvasRenderingContext2D, centre: Vec2, number: number) => void} */
export function paintBall(context, centre, number) {
  // Upright whichever way the table is turned, and in tenths, since browsers enlarge tiny text.
  const toCanvas = context.getTransform();
  const { x, y } = toCanvas.transformPoint(centre);
  const scale = (radius / 10) * Math.abs(toCanvas.a + toCanvas.b);
  const middle = { x: 0, y: 0 };
  context.save();
  context.setTransform(scale, 0, 0, scale, x, y);
  circle(context, middle, 10, number === 0 || number > 8 ? ivory : colours[number - 1]);
  if (number > 8) {
    context.clip();
    context.fillStyle = colours[number - 9];
    context.fillRect(-10, -6.5, 20, 13);
  }
  if (number > 0) {
    circle(context, middle, 5.2, ivory);
    context.fillStyle = hole;
    context.font = "bold 7px system-ui, sans-serif";
    context.textAlign = "center";
    context.fillText(String(number), 0, 2.5);
  }
  context.restore();
}

/**
 * The cue ball's line, its ghost where it first meets something, and the line of a ball so struck.
 * @type {(context: CanvasRenderingContext2D, table: Table, velocity: Vec2) => void}
 */
export function paintAim(context, table, velocity) {
  const { ghost, hit } = table.aim(velocity);
  context.strokeStyle = ivory;
  context.lineWidth = 0.22;
  context.setLineDash([1, 0.8]);
  line(context, table.cue, ghost);
  context.setLineDash([]);
  circle(context, ghost, radius - context.lineWidth / 2);
  if (!hit || !table.balls.has(hit.target.handle)) return;
  const { point, normal } = hit;
  /** @type {(length: number) => Vec2} */
  const along = (length) => ({ x: point.x + length * normal.x, y: point.y + length * normal.y });
  line(context, along(2 * radius), along(9 * radius));
}
