// Pair calls row by row. One circle, as a or b, is paired with every row of the other.
import { check } from "./calls.js";
import type { Circles, HitOptions, PairOptions } from "./types.js";
import { hitOptions, pairOptions, windowEnd } from "./values.js";
import { countOf, putCircles } from "./views.js";
import { borrow, borrowing, memory, wasm } from "./wasm.js";

type Call = (a: number, b: number, out: number, rows: number) => number;

function answerRows(a: Circles, b: Circles, rowSize: number, call: Call): ArrayBuffer {
  return borrowing(() => {
    const first = putCircles(a, "a");
    const second = putCircles(b, "b");
    const rows = countOf(first) === 1 ? countOf(second) : countOf(first);
    const out = borrow(rows * rowSize);
    check(call(first, second, out, rows));
    return memory.buffer.slice(out, out + rows * rowSize);
  });
}

/** For each row, 1 if its circles collide, and else 0. */
export function collides(a: Circles, b: Circles, options?: PairOptions): Uint8Array {
  const call: Call = (first, second, out, rows) =>
    wasm.carom_batch_collides(first, second, pairOptions(options), out, rows);
  return new Uint8Array(answerRows(a, b, Uint8Array.BYTES_PER_ELEMENT, call));
}

/** For each row, the time of `firstHit`, or Infinity if there is no hit. */
export function firstHitTime(
  a: Circles,
  b: Circles,
  until = Infinity,
  options?: HitOptions,
): Float64Array {
  const end = windowEnd(until);
  const call: Call = (first, second, out, rows) =>
    wasm.carom_batch_first_hit_time(first, second, end, hitOptions(options), out, rows);
  return new Float64Array(answerRows(a, b, Float64Array.BYTES_PER_ELEMENT, call));
}
