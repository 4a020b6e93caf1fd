// A circle against a circle or a wall.
import * as abi from "./abi.js";
import { answer } from "./calls.js";
import { bool, type Type } from "./layout.js";
import { putCircle, putWall } from "./single.js";
import type * as carom from "./types.js";
import type { Circle, HitOptions, PairOptions, Wall } from "./types.js";
import { contactStruct, hit, hitOptions, pairOptions, windowEnd } from "./values.js";
import { borrowing, wasm } from "./wasm.js";

type Call = (a: number, b: number, options: number, out: number) => number;

function ask<T>(
  call: Call,
  result: Type<T>,
  a: Circle,
  b: Circle,
  options?: PairOptions,
  forMany?: string,
): T {
  return borrowing(() =>
    answer(result, (out) =>
      call(putCircle(a, "a", forMany), putCircle(b, "b", forMany), pairOptions(options), out),
    ),
  );
}

/** Whether they touch or overlap. */
export function collides(a: Circle, b: Circle, options?: PairOptions): boolean {
  return ask(wasm.carom_collides, bool, a, b, options, "use batch.collides");
}

export function relation(a: Circle, b: Circle, options?: PairOptions): carom.Relation {
  return ask(wasm.carom_get_relation, abi.relation, a, b, options);
}

/** How they stand now, whether or not they collide. */
export function contact(a: Circle, b: Circle, options?: PairOptions): carom.Contact {
  return ask(wasm.carom_get_contact, contactStruct, a, b, options);
}

/** Whether no part of `inner` is more than the tolerance outside `outer`. */
export function contains(outer: Circle, inner: Circle, options?: PairOptions): boolean {
  return borrowing(() => {
    const a = putCircle(outer, "outer");
    const b = putCircle(inner, "inner");
    return answer(bool, (out) => wasm.carom_contains(a, b, pairOptions(options), out));
  });
}

/** Where the outlines meet. */
export function crossings(a: Circle, b: Circle, options?: PairOptions): carom.Crossings {
  const found = ask(wasm.carom_get_crossings, abi.crossings, a, b, options);
  return { points: found.points.slice(0, found.count), everywhere: found.everywhere };
}

/** When they meet and part, past or future, or null if they never collide. */
export function contactTimes(a: Circle, b: Circle, options?: PairOptions): carom.Interval | null {
  const { found, enter, exit } = ask(wasm.carom_contact_times, abi.interval, a, b, options);
  return found ? { enter, exit } : null;
}

/** Their first contact from time 0 to `until`, inclusive, or null. */
export function firstHit(
  a: Circle,
  b: Circle,
  until = Infinity,
  options?: HitOptions,
): carom.Hit | null {
  return borrowing(() => {
    const first = putCircle(a, "a", "use batch.firstHitTime");
    const second = putCircle(b, "b", "use batch.firstHitTime");
    return answer(hit, (out) =>
      wasm.carom_first_hit(first, second, windowEnd(until), hitOptions(options), out),
    );
  });
}

/** How close they come from time 0 to `until`, passing through each other if they meet. */
export function closestApproach(
  a: Circle,
  b: Circle,
  until = Infinity,
  options?: PairOptions,
): carom.Approach {
  const call: Call = (first, second, settings, out) =>
    wasm.carom_closest_approach(first, second, windowEnd(until), settings, out);
  return ask(call, abi.approach, a, b, options);
}

/** As `contact`, with the nearest part of the wall as b. */
export function wallContact(a: Circle, b: Wall, options?: PairOptions): carom.Contact {
  return borrowing(() => {
    const first = putCircle(a, "circle", "use new Index([], walls).firstHits(circles, 0)");
    const second = putWall(b, "wall", "use new Index([], walls).nearest(circle, k)");
    return answer(contactStruct, (out) =>
      wasm.carom_wall_contact(first, second, pairOptions(options), out),
    );
  });
}

/** As `firstHit`, against a wall. */
export function firstWallHit(
  a: Circle,
  b: Wall,
  until = Infinity,
  options?: HitOptions,
): carom.Hit | null {
  return borrowing(() => {
    const first = putCircle(a, "circle", "use new Index([], walls).firstHits(circles)");
    const second = putWall(b, "wall", "use new Index([], walls).firstHit(circle)");
    return answer(hit, (out) =>
      wasm.carom_first_wall_hit(first, second, windowEnd(until), hitOptions(options), out),
    );
  });
}
