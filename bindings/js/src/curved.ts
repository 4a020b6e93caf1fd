// Circles that accelerate, grow and stop: one against another, or against a wall.
import * as abi from "./abi.js";
import { answer, list } from "./calls.js";
import { argument, asNumber } from "./layout.js";
import { putCircle, putTrajectory, putWall } from "./single.js";
import type { Approach, Circle, Hit, HitOptions, Intercept, Interval } from "./types.js";
import type { PairOptions, Trajectory, Wall } from "./types.js";
import { hit, hitOptions, pairOptions, windowEnd } from "./values.js";
import { borrowing, wasm } from "./wasm.js";

/** How many contacts a list first has room for. If there are more, the call is made again. */
const usualContacts = 8;

function putPair(a: Trajectory, b: Trajectory, until: number, forMany?: string) {
  const first = putTrajectory(a, "a", forMany);
  return [first, putTrajectory(b, "b", forMany), windowEnd(until)] as const;
}

/** Their first contact that `start` does not pass over, if it begins by `until`, or null. */
export function firstCurvedHit(
  a: Trajectory,
  b: Trajectory,
  until = Infinity,
  options?: HitOptions,
): Hit | null {
  return borrowing(() => {
    const given = putPair(a, b, until, "use batch.firstCurvedHit");
    return answer(hit, (out) => wasm.carom_first_curved_hit(...given, hitOptions(options), out));
  });
}

/** As `firstCurvedHit`, against a wall. */
export function firstCurvedWallHit(
  a: Trajectory,
  b: Wall,
  until = Infinity,
  options?: HitOptions,
): Hit | null {
  return borrowing(() => {
    const first = putTrajectory(a, "circle");
    const second = putWall(b, "wall", "use new Index([], walls).firstCurvedHit(circle)");
    return answer(hit, (out) =>
      wasm.carom_first_curved_wall_hit(first, second, windowEnd(until), hitOptions(options), out),
    );
  });
}

/** Every contact that begins by `until`, in order. One that holds at time 0 enters at 0. */
export function curvedContacts(
  a: Trajectory,
  b: Trajectory,
  until = Infinity,
  options?: PairOptions,
): Interval[] {
  return borrowing(() => {
    const given = [...putPair(a, b, until), pairOptions(options)] as const;
    const found = list(abi.interval, usualContacts, (...out) =>
      wasm.carom_curved_contacts(...given, ...out),
    );
    return found.map(({ enter, exit }) => ({ enter, exit }));
  });
}

/** As `closestApproach`. Neither circle may have growth. */
export function closestCurvedApproach(
  a: Trajectory,
  b: Trajectory,
  until = Infinity,
  options?: PairOptions,
): Approach {
  return borrowing(() => {
    const given = [...putPair(a, b, until), pairOptions(options)] as const;
    return answer(abi.approach, (out) => wasm.carom_closest_curved_approach(...given, out));
  });
}

/** The circle, slowing along its line by `deceleration` in each unit of time until it rests. */
export function brake(circle: Circle, deceleration: number): Required<Trajectory> {
  return borrowing(() => {
    const at = putCircle(circle, "circle");
    const rate = argument(asNumber, deceleration, "deceleration");
    return answer(abi.trajectory, (out) => wasm.carom_brake(at, rate, out));
  });
}

/** How to aim a shot that leaves now, at this speed, to touch the target soonest, or null. */
export function intercept(
  shot: Circle,
  speed: number,
  target: Trajectory,
  until = Infinity,
): Intercept | null {
  return borrowing(() => {
    const given = [putCircle(shot, "shot"), argument(asNumber, speed, "speed")] as const;
    const { found, time, velocity } = answer(abi.intercept, (out) =>
      wasm.carom_get_intercept(...given, putTrajectory(target, "target"), windowEnd(until), out),
    );
    return found ? { time, velocity } : null;
  });
}
