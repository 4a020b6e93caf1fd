// How the address spells the shots of a game of pool: #pool=VX,VY;VX,VY;…

/** @import { Vec2 } from "carom" */

/** In inches a second. The slider stops short of it, so that rounding a shot cannot pass it. */
const topSpeed = 301;
/** A judgement, which bounds how long an address takes to open. */
export const mostShots = 500;

/** @type {(hash: string) => boolean} */
export const isPool = (hash) => /^#pool\b/.test(hash);

/**
 * Throws a RangeError that names the shot and the cause.
 * @param {string} hash
 * @returns {Vec2[]} The cue ball's velocity at each shot.
 */
export function readShots(hash) {
  const list = new URLSearchParams(hash.slice(1)).get("pool");
  if (list === null) throw new RangeError("it must begin with #pool= and the first shot.");
  const texts = list === "" ? [] : list.split(";");
  if (texts.length > mostShots) throw new RangeError(`it has more than ${mostShots} shots.`);
  return texts.map((text, i) => {
    // Every engine reads a decimal of at most 20 digits as the nearest double.
    if (!/^-?\d{1,9}(\.\d{1,9})?,-?\d{1,9}(\.\d{1,9})?$/.test(text)) {
      const wanted = "the two parts of a velocity, such as 180,-2.5";
      throw new RangeError(`shot ${i + 1} must be ${wanted}, not "${text.slice(0, 40)}".`);
    }
    // Adding 0 turns -0 into 0, which is how it is written back.
    const [x, y] = text.split(",").map((part) => Number(part) + 0);
    if (x * x + y * y > topSpeed * topSpeed) {
      throw new RangeError(`shot ${i + 1} is too fast: the top speed is ${topSpeed}.`);
    }
    return { x, y };
  });
}

/** @type {(value: number) => string} */
const decimal = (value) => value.toFixed(9).replace(/\.?0+$/, "");

/** @param {Vec2[]} shots */
export function writeShots(shots) {
  const list = shots.map(({ x, y }) => `${decimal(x)},${decimal(y)}`).join(";");
  return list === "" ? "#pool" : `#pool=${list}`;
}

/**
 * A velocity that is short to write, and is read back as the same bits.
 * @type {(velocity: Vec2) => Vec2}
 */
export const rounded = ({ x, y }) => ({
  x: Math.round(100 * x) / 100 + 0,
  y: Math.round(100 * y) / 100 + 0,
});
