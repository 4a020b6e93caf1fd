// Every colliding pair among many circles.
import { answer, count, f64, struct, u32 } from "./layout.js";
import { optional, size, sized } from "./options.js";
import type { Circles, HitOptions } from "./types.js";
import { start, windowEnd } from "./values.js";
import { putCircles } from "./views.js";
import { borrowing, memory, wasm } from "./wasm.js";

export interface SearchOptions extends HitOptions {
  /** A search that would find more throws TooManyPairs. By default 50 million. */
  readonly maxPairs?: number;
}

/** Positions in the circles that were searched. */
export interface Pair {
  a: number;
  b: number;
}

export interface PairHit extends Pair {
  time: number;
}

/** Pair i is `a[i]` and `b[i]`. Iterating gives each as an object. */
export interface Pairs<Item = Pair> extends Iterable<Item> {
  readonly length: number;
  readonly a: Uint32Array;
  readonly b: Uint32Array;
}

export interface PairHits extends Pairs<PairHit> {
  readonly time: Float64Array;
}

const lent = struct({ count: u32, items: u32 });
const pair = struct({ a: u32, b: u32 });
const pairHit = struct({ a: u32, b: u32, time: f64 });

const searchOptions = optional(
  sized(
    struct({
      size,
      maxPairs: count,
      tolerance: f64,
      start,
      threads: u32,
      runJobs: u32,
      user: u32,
    }),
    wasm.carom_js_search_defaults(),
    "options",
  ),
  ["tolerance", "start", "maxPairs"],
);

class Found {
  readonly length: number;
  readonly a: Uint32Array;
  readonly b: Uint32Array;

  constructor(items: number, length: number, stride: number) {
    const words = new Uint32Array(memory.buffer, items);
    const step = stride / u32.size;
    const a = new Uint32Array(length);
    const b = new Uint32Array(length);
    for (let i = 0; i < length; ++i) {
      a[i] = words[i * step]!;
      b[i] = words[i * step + 1]!;
    }
    this.length = length;
    this.a = a;
    this.b = b;
  }
}

class FoundPairs extends Found implements Pairs {
  *[Symbol.iterator](): Iterator<Pair> {
    for (let i = 0; i < this.length; ++i) yield { a: this.a[i]!, b: this.b[i]! };
  }
}

class FoundHits extends Found implements PairHits {
  readonly time: Float64Array;

  constructor(items: number, length: number) {
    super(items, length, pairHit.size);
    this.time = new Float64Array(length);
    const first = items + pairHit.offsets.time;
    for (let i = 0; i < length; ++i) this.time[i] = f64.read(first + i * pairHit.size);
  }

  *[Symbol.iterator](): Iterator<PairHit> {
    for (let i = 0; i < this.length; ++i) {
      yield { a: this.a[i]!, b: this.b[i]!, time: this.time[i]! };
    }
  }
}

/** One serves every search, because its results are copied out at once. */
let searcher = 0;

/** `prepare` gives the arguments that come between the searcher and `out`. */
function search(call: (...values: number[]) => number, prepare: () => number[]): [number, number] {
  return borrowing(() => {
    const values = prepare();
    searcher ||= answer(u32, wasm.carom_searcher_create);
    try {
      const found = answer(lent, (out) => call(searcher, ...values, out));
      return [found.items, found.count];
    } catch (error) {
      // A search that ran out of memory must not keep it all.
      wasm.carom_searcher_destroy(searcher);
      searcher = 0;
      throw error;
    }
  });
}

/** The pairs that collide now, with a < b, ordered by (a, b). */
export function findCollisions(circles: Circles, options?: SearchOptions): Pairs {
  const prepare = () => [putCircles(circles, "circles"), searchOptions(options)];
  return new FoundPairs(...search(wasm.carom_find_collisions, prepare), pair.size);
}

/** The pairs that collide by `until`, with a < b, ordered by (time, a, b). */
export function findHits(circles: Circles, until: number, options?: SearchOptions): PairHits {
  const prepare = () => [putCircles(circles, "circles"), windowEnd(until), searchOptions(options)];
  return new FoundHits(...search(wasm.carom_find_hits, prepare));
}

function putBoth(first: Circles, second: Circles): number[] {
  return [putCircles(first, "first"), putCircles(second, "second")];
}

/** As `findCollisions`, with a in `first` and b in `second`. */
export function findCollisionsBetween(
  first: Circles,
  second: Circles,
  options?: SearchOptions,
): Pairs {
  const prepare = () => [...putBoth(first, second), searchOptions(options)];
  return new FoundPairs(...search(wasm.carom_find_collisions_between, prepare), pair.size);
}

/** As `findHits`, with a in `first` and b in `second`. */
export function findHitsBetween(
  first: Circles,
  second: Circles,
  until: number,
  options?: SearchOptions,
): PairHits {
  const prepare = () => [...putBoth(first, second), windowEnd(until), searchOptions(options)];
  return new FoundHits(...search(wasm.carom_find_hits_between, prepare));
}
