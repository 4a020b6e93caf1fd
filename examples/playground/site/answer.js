// All that the page asks Carom about two circles.

import {
  closestApproach,
  closestCurvedApproach,
  collides,
  contact,
  contactTimes,
  curvedContacts,
  firstCurvedHit,
} from "carom";

import { digitsToDiffer } from "./numbers.js";
import { hasRepeatedRoot, isQuartic, signAt } from "./quartic.js";
import { advanced } from "./state.js";

/** @import { Circle, Interval, Relation } from "carom" */
/** @import { Mover, State } from "./state.js" */
/** @typedef {ReturnType<typeof answer>} Answer */
/** @typedef {Interval & {graze: boolean}} Stretch A contact. A graze lasts for one instant. */
/** @typedef {{kind: "enter" | "exit", time: number, graze: boolean}} Event */

/** @type {(mover: Mover) => Circle} */
const straight = ({ x, y, r, vx, vy }) => ({ x, y, r, vx, vy });

/** @type {(mover: Mover) => Circle} */
const reversed = ({ x, y, r, vx, vy }) => ({ x, y, r, vx: -vx, vy: -vy });

/**
 * Where the accelerations are equal, there is at most one contact, which may be in the past.
 * @type {(a: Mover, b: Mover, gap: number) => Stretch[]}
 */
function parabolaContacts(a, b, gap) {
  const times = contactTimes(straight(a), straight(b));
  // Two times may round alike, but the sign of a gap is exact.
  const leastGap = Math.min(gap, closestApproach(reversed(a), reversed(b)).gap);
  return times ? [{ ...times, graze: leastGap === 0 && times.enter === times.exit }] : [];
}

/**
 * Where they differ, there are up to two, from time 0 on.
 * @type {(a: Mover, b: Mover, gap: number) => Stretch[]}
 */
function quarticContacts(a, b, gap) {
  const contacts = curvedContacts(a, b);
  // Two contacts use up all four roots, so a repeated root is then a contact of one instant.
  const grazes = gap === 0 || (contacts.length === 2 && hasRepeatedRoot(a, b));
  return contacts.map(({ enter, exit }) => ({ enter, exit, graze: grazes && enter === exit }));
}

/** @type {(contact: Stretch) => Event[]} */
const eventsOf = ({ enter, exit, graze }) =>
  /** @type {Event[]} */ ([
    { kind: "enter", time: enter, graze },
    { kind: "exit", time: exit, graze },
  ]).slice(0, graze ? 1 : 2);

/** @param {State} state */
export function answer({ a, b }) {
  const quartic = isQuartic(a, b);
  const now = contact(straight(a), straight(b));
  const hit = firstCurvedHit(a, b);
  const closest = quartic ? closestCurvedApproach(a, b) : closestApproach(straight(a), straight(b));
  const contacts = (quartic ? quarticContacts : parabolaContacts)(a, b, closest.gap);
  const events = contacts.flatMap(eventsOf).filter(({ time }) => Number.isFinite(time));
  // A curved contact that holds at time 0 enters at 0, which need not be a root.
  if (quartic && (now.relation === "overlapping" || (hit?.exit === 0 && !events[0].graze))) {
    events.shift();
  }
  return {
    now,
    closest,
    contacts,
    hit,
    quartic,
    /** With one velocity and one acceleration, they stay as they are for ever. */
    sameMotion: !quartic && a.vx === b.vx && a.vy === b.vy,
    /** The moments of meeting and parting: two for each contact, or one for a graze. */
    events,
    frame: hit ? firstCollidingFrame(a, b, contacts) : undefined,
  };
}

/**
 * What a game finds if it moves the circles once a frame and tests them there. Only the frames on
 * either side of the start of a contact can be the first.
 * @param {Mover} a
 * @param {Mover} b
 * @param {Interval[]} contacts
 */
function firstCollidingFrame(a, b, contacts) {
  const starts = contacts.map(({ enter }) => Math.max(enter, 0));
  return starts
    .flatMap((time) => [Math.floor(time), Math.ceil(time)])
    .find((frame) => {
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
 * @type {(state: State, answer: Answer) => Relation}
 */
export function relationAt({ a, b, time }, { now, contacts, quartic, sameMotion }) {
  if (time === 0 || sameMotion) return now.relation;
  const during = contacts.find(({ enter, exit }) => enter <= time && time <= exit);
  if (!during) return "separate";
  // A quartic can also rise to 0 in the middle of a contact.
  const atRoot = time === during.enter || time === during.exit;
  return atRoot || (quartic && signAt(a, b, time) === 0) ? "touching" : "overlapping";
}
