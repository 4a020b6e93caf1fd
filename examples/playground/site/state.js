// What the user has set, and how the address spells it: #a=X,Y,R,VX,VY&b=X,Y,R,VX,VY&t=T&frames
// A circle that accelerates has AX,AY as well.

import { isQuartic } from "./quartic.js";
import { readNumber } from "./reading.js";

/** @import { Circle, Vec2 } from "carom" */

/**
 * @typedef {Record<(typeof fields)[number], number>} Mover
 * @typedef {{a: Mover, b: Mover, time: number, frames: boolean}} State
 */

export const names = /** @type {const} */ (["a", "b"]);
export const fields = /** @type {const} */ (["x", "y", "r", "vx", "vy", "ax", "ay"]);

export const presets = {
  Collision: "#a=-7,-2,1.5,4,1&b=4,4,2,-2,-1.5",
  Overlap: "#a=3,3,2,0,0&b=6,5,3,0,0",
  Graze: "#a=-7,-2,1.5,4,0&b=1,2,2.5,0,0",
  "Missed bullet": "#a=-7,-2,0.25,4.5,1&b=0,0.5,1.5,0,0&frames",
  "Textbook error": "#a=-6.1,3,1,2.9,0&b=0,0,2,0,0",
  "Thrown ball": "#a=-7,-6,1,2,7,0,-2&b=0,0,4,0,0",
};

/**
 * Throws a RangeError, as `readNumber` does. A circle without a velocity is at rest.
 * @param {string} hash
 * @returns {State}
 */
export function fromAddress(hash) {
  // URLSearchParams would take the plus of 1e+21 for a space.
  const given = new URLSearchParams(hash.slice(1).replace(/e\+/gi, "e%2B"));
  /** @param {string} name */
  const mover = (name) => {
    const texts = (given.get(name) ?? "").split(",");
    if (![3, 5, 7].includes(texts.length)) {
      throw new RangeError(`${name} must be x,y,r or x,y,r,vx,vy or x,y,r,vx,vy,ax,ay.`);
    }
    const entries = fields.map((field, i) => [field, readNumber(texts[i] ?? "0", field, name)]);
    return /** @type {Mover} */ (Object.fromEntries(entries));
  };
  const time = readNumber(given.get("t") ?? "0", "t");
  const [a, b] = names.map(mover);
  if (time < 0 && isQuartic(a, b)) {
    throw new RangeError("t must not be negative where the accelerations differ.");
  }
  return { a, b, time, frames: given.has("frames") };
}

/** @param {State} state */
export function toAddress(state) {
  const parts = names.map((name) => {
    const spelt = accelerates(state[name]) ? fields : fields.slice(0, 5);
    return `${name}=${spelt.map((field) => state[name][field])}`;
  });
  if (state.time !== 0) parts.push(`t=${state.time}`);
  if (state.frames) parts.push("frames");
  // Programs that pass an address on may turn a plus into a space.
  return `#${parts.join("&").replaceAll("+", "")}`;
}

/** @type {(mover: Mover) => boolean} */
export const accelerates = ({ ax, ay }) => ax !== 0 || ay !== 0;

/** @type {(mover: Mover, time: number) => Circle} */
export const advanced = ({ x, y, r, vx, vy, ax, ay }, time) => ({
  x: x + (vx + (ax * time) / 2) * time,
  y: y + (vy + (ay * time) / 2) * time,
  r,
});

/**
 * The tips of the arrows of a circle's velocity and acceleration, which start at its centre.
 * @type {(mover: Mover) => [velocity: Vec2, acceleration: Vec2]}
 */
export const tips = ({ x, y, vx, vy, ax, ay }) => [
  { x: x + vx, y: y + vy },
  { x: x + ax, y: y + ay },
];
