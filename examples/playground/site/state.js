// What the user has set, and how the address spells it: #a=X,Y,R,VX,VY&b=X,Y,R,VX,VY&t=T&frames

import { readNumber } from "./reading.js";

/**
 * @typedef {{x: number, y: number, r: number, vx: number, vy: number}} Mover
 * @typedef {{a: Mover, b: Mover, time: number, frames: boolean}} State
 */

export const names = /** @type {const} */ (["a", "b"]);
export const fields = /** @type {const} */ (["x", "y", "r", "vx", "vy"]);

export const presets = {
  Collision: "#a=-7,-2,1.5,4,1&b=4,4,2,-2,-1.5",
  Overlap: "#a=3,3,2,0,0&b=6,5,3,0,0",
  Graze: "#a=-7,-2,1.5,4,0&b=1,2,2.5,0,0",
  "Missed bullet": "#a=-7,-2,0.25,4.5,1&b=0,0.5,1.5,0,0&frames",
  "Textbook error": "#a=-6.1,3,1,2.9,0&b=0,0,2,0,0",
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
    if (texts.length === 3) texts.push("0", "0");
    if (texts.length !== 5) throw new RangeError(`${name} must be x,y,r or x,y,r,vx,vy.`);
    const entries = fields.map((field, i) => [field, readNumber(texts[i] ?? "", field, name)]);
    return /** @type {Mover} */ (Object.fromEntries(entries));
  };
  const time = readNumber(given.get("t") ?? "0", "t");
  return { a: mover("a"), b: mover("b"), time, frames: given.has("frames") };
}

/** @param {State} state */
export function toAddress(state) {
  const parts = names.map((name) => `${name}=${fields.map((field) => state[name][field])}`);
  if (state.time !== 0) parts.push(`t=${state.time}`);
  if (state.frames) parts.push("frames");
  // Programs that pass an address on may turn a plus into a space.
  return `#${parts.join("&").replaceAll("+", "")}`;
}

/** @type {(mover: Mover, time: number) => Mover} */
export const advanced = (mover, time) => ({
  ...mover,
  x: mover.x + mover.vx * time,
  y: mover.y + mover.vy * time,
});
