// Pair calls row by row. One circle, as a or b, is paired with every row of the other.
import { check } from "./calls.js";
import { bool, f64, readEach } from "./layout.js";
import { putTrajectories } from "./trajectories.js";
import type { Circles, Hit, HitOptions, PairOptions, Trajectories } from "./types.js";
import { hit, hitOptions, pairOptions, windowEnd } from "./values.js";
import { countOf, putCircles } from "./views.js";
import { borrow, borrowing, memory, wasm } from "./wasm.js";

type Call = (a: number, b: number, out: number, rows: number) => number;

/** Where the call stored its answers for these two views, and how many there are. */
function fillRows(a: number, b: number, rowSize: number, call: Call): [number, number] {
  const rows = countOf(a) === 1 ? countOf(b) : countOf(a);
  const out = borrow(rows * rowSize);
  check(call(a, b, out, rows));
  return [out, rows];
}

function answerRows<Shapes>(
  put: (shapes: Shapes, name: string) => number,
  a: Shapes,
  b: Shapes,
  rowSize: number,
  call: Call,
): ArrayBuffer {
  return borrowing(() => {
    const [out, rows] = fillRows(put(a, "a"), put(b, "b"), rowSize, call);
    return memory.buffer.slice(out, out + rows * rowSize);
  });
}

/** For each row, 1 if its circles collide, and else 0. */
export function collides(a: Circles, b: Circles, options?: PairOptions): Uint8Array {
  const call: Call = (first, second, out, rows) =>
    wasm.carom_batch_collides(first, second, pairOptions(options), out, rows);
  return new Uint8Array(answerRows(putCircles, a, b, bool.size, call));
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
  return new Float64Array(answerRows(putCircles, a, b, f64.size, call));
}

/** For each row, what `firstCurvedHit` gives. */
export function firstCurvedHit(
  a: Trajectories,
  b: Trajectories,
  until = Infinity,
  options?: HitOptions,
): (Hit | null)[] {
  const end = windowEnd(until);
  const call: Call = (first, second, out, rows) =>
    wasm.carom_batch_first_curved_hit(first, second, end, hitOptions(options), out, rows);
  return borrowing(() =>
    readEach(hit, ...fillRows(putTrajectories(a, "a"), putTrajectories(b, "b"), hit.size, call)),
  );
}

/** For each row, only the time of `firstCurvedHit`, or Infinity if there is no hit. */
export function firstCurvedHitTime(
  a: Trajectories,
  b: Trajectories,
  until = Infinity,
  options?: HitOptions,
): Float64Array {
  const end = windowEnd(until);
  const call: Call = (first, second, out, rows) =>
    wasm.carom_batch_first_curved_hit_time(first, second, end, hitOptions(options), out, rows);
  return new Float64Array(answerRows(putTrajectories, a, b, f64.size, call));
}
