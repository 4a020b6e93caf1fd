// All that the page asks Carom about two circles.

import { closestApproach, collides, contact, contactTimes, firstHit } from "carom";

import { digitsToDiffer } from "./numbers.js";
import { advanced } from "./state.js";

/** @import { Mover, State } from "./state.js" */
/** @typedef {ReturnType<typeof answer>} Answer */

/** @type {(mover: Mover) => Mover} */
const reversed = (mover) => ({ ...mover, vx: -mover.vx, vy: -mover.vy });

/** @param {State} state */
export function answer({ a, b }) {
  const times = contactTimes(a, b);
  const hit = firstHit(a, b);
  const moments = /** @type {const} */ ([
    { kind: "enter", time: times?.enter ?? NaN },
    { kind: "exit", time: times?.exit ?? NaN },
  ]);
  const closest = closestApproach(a, b);
  // Two times may round alike, but the sign of a gap is exact.
  const leastGap = Math.min(closest.gap, closestApproach(reversed(a), reversed(b)).gap);
  const graze = leastGap === 0 && times?.enter === times?.exit;
  return {
    now: contact(a, b),
    closest,
    times,
    hit,
    graze,
    /** With one velocity, they stay as they are for ever. */
    sameVelocity: a.vx === b.vx && a.vy === b.vy,
    /** The moments of meeting and parting: none, one for a graze, or two. */
    events: moments.slice(0, graze ? 1 : 2).filter(({ time }) => Number.isFinite(time)),
    frame: hit ? firstCollidingFrame(a, b, hit.time) : undefined,
  };
}

/**
 * What a game finds if it moves the circles once a frame and tests them there. Only the frames on
 * either side of the hit can be the first.
 * @param {Mover} a
 * @param {Mover} b
 * @param {number} time
 */
function firstCollidingFrame(a, b, time) {
  return [Math.floor(time), Math.ceil(time)].find((frame) => {
    const [p, q] = [advanced(a, frame), advanced(b, frame)];
    return [p.x, p.y, q.x, q.y].every(Number.isFinite) && collides(p, q);
  });
}

/**
 * The digits that tell apart the times of meeting, of parting and of the picture.
 * @type {(state: State, answer: Answer) => number}
 */
export const timeDigits = (state, { events }) =>
  digitsToDiffer(state.time, ...events.map(({ time }) => time));

/**
 * From Carom's times, since moving the circles there would round their positions.
 * @param {Answer} answer
 * @param {number} time
 */
export function relationAt({ now, times, sameVelocity }, time) {
  if (time === 0 || sameVelocity) return now.relation;
  if (!times || time < times.enter || time > times.exit) return "separate";
  return time === times.enter || time === times.exit ? "touching" : "overlapping";
}
