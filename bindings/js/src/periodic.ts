// The pair calls in a periodic box, which describe what a search with a `period` finds.
//
// `period` is the box's width and height. An axis whose period is 0 does not wrap. The circles may
// lie anywhere: a stays where it is given, b is replaced by one of its images, and points are not
// wrapped into the box.
import { answer } from "./calls.js";
import { putCircle, putVec2 } from "./single.js";
import type { Circle, Contact, Hit, HitOptions, PairOptions, Vec2 } from "./types.js";
import { contactStruct, hit, hitOptions, pairOptions, windowEnd } from "./values.js";
import { borrowing, wasm } from "./wasm.js";

function putPair(a: Circle, b: Circle, period: Vec2) {
  return [putCircle(a, "a"), putCircle(b, "b"), putVec2(period, "period")] as const;
}

/** With the nearest image of b. Of two equally near, it is the one on the positive side. */
export function contact(a: Circle, b: Circle, period: Vec2, options?: PairOptions): Contact {
  return borrowing(() => {
    const given = [...putPair(a, b, period), pairOptions(options)] as const;
    return answer(contactStruct, (out) => wasm.carom_periodic_contact(...given, out));
  });
}

/**
 * With the image of b that gives the earliest hit, or null. `start` applies to each image on its
 * own. `until` must be finite.
 */
export function firstHit(
  a: Circle,
  b: Circle,
  period: Vec2,
  until: number,
  options?: HitOptions,
): Hit | null {
  return borrowing(() => {
    const given = [...putPair(a, b, period), windowEnd(until), hitOptions(options)] as const;
    return answer(hit, (out) => wasm.carom_periodic_first_hit(...given, out));
  });
}
