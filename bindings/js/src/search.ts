// Every colliding pair among many circles.
import * as abi from "./abi.js";
import { f64, u32, type Struct } from "./layout.js";
import { optional, sized } from "./options.js";
import { search, type Lent } from "./searcher.js";
import { putTrajectories } from "./trajectories.js";
import type { Circles, HitOptions, Trajectories, Vec2 } from "./types.js";
import { windowEnd } from "./values.js";
import { putCircles } from "./views.js";
import { memory, wasm } from "./wasm.js";

export interface SearchOptions extends HitOptions {
  /** A search that would find more throws TooManyPairs. By default 50 million. */
  readonly maxPairs?: number;
  /**
   * The width and height of a periodic box, or 0 for an axis that does not wrap. A pair counts
   * once, as in `periodic.firstHit`. The curved searches refuse it.
   */
  readonly period?: Vec2;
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

const searchOptions = optional(sized(abi.searchOptions, wasm.carom_search_defaults), [
  "tolerance",
  "start",
  "maxPairs",
  "period",
]);

class Found {
  readonly length: number;
  readonly a: Uint32Array;
  readonly b: Uint32Array;

  constructor({ items, count: length }: Lent, { size, offsets }: Struct<Pair> = abi.pair) {
    const firsts = new Uint32Array(memory.buffer, items + offsets.a);
    const seconds = new Uint32Array(memory.buffer, items + offsets.b);
    const step = size / u32.size;
    const a = new Uint32Array(length);
    const b = new Uint32Array(length);
    for (let i = 0; i < length; ++i) {
      a[i] = firsts[i * step]!;
      b[i] = seconds[i * step]!;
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

  constructor(lent: Lent) {
    super(lent, abi.pairHit);
    const { size, offsets } = abi.pairHit;
    const { items, count: length } = lent;
    this.time = new Float64Array(length);
    const first = items + offsets.time;
    for (let i = 0; i < length; ++i) this.time[i] = f64.read(first + i * size);
  }

  *[Symbol.iterator](): Iterator<PairHit> {
    for (let i = 0; i < this.length; ++i) {
      yield { a: this.a[i]!, b: this.b[i]!, time: this.time[i]! };
    }
  }
}

/** The pairs that collide now, with a < b, ordered by (a, b). */
export function findCollisions(circles: Circles, options?: SearchOptions): Pairs {
  const prepare = () => [putCircles(circles, "circles"), searchOptions(options)] as const;
  return new FoundPairs(search(wasm.carom_find_collisions, abi.pairs, prepare));
}

/** The pairs that collide by `until`, with a < b, ordered by (time, a, b). */
export function findHits(circles: Circles, until: number, options?: SearchOptions): PairHits {
  const prepare = () =>
    [putCircles(circles, "circles"), windowEnd(until), searchOptions(options)] as const;
  return new FoundHits(search(wasm.carom_find_hits, abi.pairHits, prepare));
}

function putBoth(first: Circles, second: Circles): [number, number] {
  return [putCircles(first, "first"), putCircles(second, "second")];
}

/** As `findCollisions`, with a in `first` and b in `second`. */
export function findCollisionsBetween(
  first: Circles,
  second: Circles,
  options?: SearchOptions,
): Pairs {
  const prepare = () => [...putBoth(first, second), searchOptions(options)] as const;
  return new FoundPairs(search(wasm.carom_find_collisions_between, abi.pairs, prepare));
}

/** As `findHits`, with a in `first` and b in `second`. */
export function findHitsBetween(
  first: Circles,
  second: Circles,
  until: number,
  options?: SearchOptions,
): PairHits {
  const prepare = () =>
    [...putBoth(first, second), windowEnd(until), searchOptions(options)] as const;
  return new FoundHits(search(wasm.carom_find_hits_between, abi.pairHits, prepare));
}

/**
 * As `findHits`, with the times of `firstCurvedHit`. Keep `until` short: if it is Infinity, and the
 * accelerations differ, every pair is tested.
 */
export function findCurvedHits(
  trajectories: Trajectories,
  until: number,
  options?: SearchOptions,
): PairHits {
  const prepare = () => {
    const view = putTrajectories(trajectories, "trajectories");
    return [view, windowEnd(until), searchOptions(options)] as const;
  };
  return new FoundHits(search(wasm.carom_find_curved_hits, abi.pairHits, prepare));
}

/** As `findCurvedHits`, with a in `first` and b in `second`. */
export function findCurvedHitsBetween(
  first: Trajectories,
  second: Trajectories,
  until: number,
  options?: SearchOptions,
): PairHits {
  const prepare = () => {
    const views = [putTrajectories(first, "first"), putTrajectories(second, "second")] as const;
    return [...views, windowEnd(until), searchOptions(options)] as const;
  };
  return new FoundHits(search(wasm.carom_find_curved_hits_between, abi.pairHits, prepare));
}
