// The plain values that go into and come out of the calls on tracks.
import type { Column, Relation } from "./types.js";

/** Ids are compared as the keys of a `Map` are, so 1 and "1" name two tracks. */
export type TrackId = number | string | bigint;

/** Where a track is at one time. */
export interface Waypoint<Id extends TrackId = TrackId> {
  readonly id: Id;
  readonly t: number;
  readonly x: number;
  readonly y: number;
  /** By default 0, which makes the track a point. */
  readonly r?: number;
}

export interface TrackColumns<Id extends TrackId = TrackId> {
  /** One id for each row, or one for them all. */
  readonly id: (ArrayLike<Id> & object) | Id;
  readonly t: Column;
  readonly x: Column;
  readonly y: Column;
  readonly r?: Column;
}

/**
 * Waypoints in any order. Those with one id are a track, which runs straight from each to the next
 * in time. They must have one radius, and one place at each time.
 */
export type Tracks<Id extends TrackId = TrackId> = readonly Waypoint<Id>[] | TrackColumns<Id>;

export interface TrackOptions {
  /** An encounter lasts while the true gap is at most this. By default 0. */
  readonly tolerance?: number;
  /** Whether a track stands at its first waypoint before it starts, and at its last afterwards. */
  readonly hold?: boolean;
  /** A track does not exist between two waypoints that are more than this apart in time. */
  readonly maxGap?: number;
  /** The layers of the walls and solids that `findWallEncounters` sees. By default all. */
  readonly mask?: number;
  /** A search that would find more throws TooManyPairs. By default 10 million. */
  readonly maxEncounters?: number;
}

/** Two things, the earliest time at which their gap is least, and that gap, whose sign is exact. */
export interface Clearance<A = TrackId, B = A> {
  a: A;
  b: B;
  time: number;
  gap: number;
  relation: Relation;
}

/**
 * A maximal interval of time in which two things collide. It may be one instant. With `hold`,
 * `enter` and `time` may be -Infinity, and `exit` may be Infinity.
 */
export interface Encounter<A = TrackId, B = A> extends Clearance<A, B> {
  enter: number;
  exit: number;
}

/** Encounter i is between `a[i]` and `b[i]`. Iterating gives each as an object. */
export interface Encounters<A = TrackId, B = A> extends Iterable<Encounter<A, B>> {
  readonly length: number;
  readonly a: A[];
  readonly b: B[];
  readonly enter: Float64Array;
  readonly exit: Float64Array;
  readonly time: Float64Array;
  readonly gap: Float64Array;
  readonly relation: Relation[];
}
