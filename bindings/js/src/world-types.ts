// The plain values that go into and come out of a World.
import type { Circle, Column, Columns, Filters, Start, Vec2 } from "./types.js";

export interface NewDisc extends Circle, Filters {
  /** By default 1. Infinity for a disc that nothing deflects. */
  readonly mass?: number;
  /** From 0 to 1, by default 1. Two discs bounce with the lesser of theirs. */
  readonly restitution?: number;
  /** It reports the discs that enter and leave it, and never bounces. */
  readonly sensor?: boolean;
}

export type Disc = Required<NewDisc>;

export interface DiscColumns extends Columns {
  readonly mass?: Column;
  readonly restitution?: Column;
  /** Each is a sensor unless it is 0 or false. */
  readonly sensor?: ArrayLike<number | boolean> | number | boolean;
}

export type NewDiscs = readonly NewDisc[] | DiscColumns;

/** A copy of every disc. It serves as `Handles`, as positions and as `NewDiscs`. */
export interface DiscArrays
  extends Record<"x" | "y" | "r" | "vx" | "vy" | "mass" | "restitution", Float64Array>,
    Record<"layer" | "mask" | "group" | "index" | "generation", Uint32Array> {
  length: number;
  sensor: Uint8Array;
}

/** What a `Disc` does not tell of a disc in a world. */
export interface DiscMotion {
  /** Until its next event. */
  acceleration: Vec2;
  deceleration: number;
  growth: number;
  /** Where its centre would be if it had never wrapped. */
  unwrapped: Vec2;
  /** Whether it stays as it is until something disturbs it. */
  asleep: boolean;
}

/**
 * Names one disc for as long as it is in its world, in copies and saves too. A world gives the same
 * object for a disc each time, so `===` compares handles and a Map can have them as keys.
 */
export interface Handle {
  /** Until a disc is removed, it counts the discs in the order of adding. */
  readonly index: number;
  readonly generation: number;
}

/** An array of handles, or the columns of their two fields. */
export type Handles =
  | readonly Handle[]
  | { readonly index: ArrayLike<number>; readonly generation: ArrayLike<number> };

export interface WorldOptions {
  /** By default "open". Otherwise the box spans (0, 0) to (width, height). */
  readonly boundary?: "open" | "reflect" | "wrap";
  readonly width?: number;
  readonly height?: number;
  /** Where the clock starts. */
  readonly time?: number;
  /**
   * At its default, inelastic collapse is stopped by a rule that has no units. At any other value,
   * a disc whose bounces keep coming less than this apart bounces elastically.
   */
  readonly collapseTime?: number;
  /** A jam is reported only after at least three times this many bounces of a squeezed disc. */
  readonly jamBounces?: number;
  /** The acceleration of every disc that has a finite mass and is no sensor. */
  readonly gravity?: Vec2;
  /** At a bounce, the impulse along the surface is at most this times that along the normal. */
  readonly friction?: number;
  /**
   * Discs that a force presses together part at this speed, and slower ones fall asleep. With 0 it
   * is sqrt(acceleration × radius) / 20 for each disc.
   */
  readonly restSpeed?: number;
  /** Whether an immovable disc stops where it would otherwise crush another. */
  readonly stopPushers?: boolean;
  /** Whether removing a disc reports a "leave" for each sensor it is in, or disc in it. */
  readonly leaveOnRemove?: boolean;
  /** Whether saves and hashes include `totals` and the unwrapped positions. */
  readonly saveTotals?: boolean;
}

/** Sums over all bounces so far. */
export interface WorldTotals {
  bounces: number;
  /** Those that parted faster than their restitution says, so that the clock could go on. */
  slowBounces: number;
  /** The impulse times the sum of the radii, for bounces of two discs. */
  virial: number;
  /** The impulse on walls, solids and sides. */
  wallImpulse: number;
}

export interface WorldEvent {
  type: "bounce" | "enter" | "leave" | "wrap";
  /**
   * What `b` is. For a wall or a solid, `b.index` is the `index` of its `Target`. For a side of the
   * box it is 0 for x = 0, 1 for x = width, 2 for y = 0 and 3 for y = height.
   */
  party: "disc" | "wall" | "side";
  time: number;
  a: Handle;
  b: Handle;
  point: Vec2;
  /** The unit vector from a to b. */
  normal: Vec2;
  /** The momentum that b gains along the normal, and a loses. */
  impulse: number;
}

/** Event i is element i of each array. (x, y) is its point, and (nx, ny) its normal. */
export interface EventArrays
  extends Record<"time" | "x" | "y" | "nx" | "ny" | "impulse", Float64Array>,
    Record<"a" | "aGeneration" | "b" | "bGeneration", Uint32Array> {
  length: number;
  /** 0 for a bounce, 1 for an enter, 2 for a leave and 3 for a wrap. */
  type: Uint8Array;
  /** 0 for a disc, 1 for a wall or a solid, and 2 for a side. */
  party: Uint8Array;
}

export interface AdvanceOptions {
  /**
   * Takes the events one at a time, in place of `events`. It may read and change the world, whose
   * clock then stands at the event. If it throws, the world stays there.
   */
  readonly onEvent?: (event: WorldEvent) => void;
  readonly maxEvents?: number;
  /** Asked after each event, and now and then while none happens. Return true to pause there. */
  readonly shouldPause?: () => boolean;
  /** If false, `events` stays empty. */
  readonly keepEvents?: boolean;
}

/** Unless the time was reached, the next call goes on from where this one stopped. */
export interface Advance<Events = WorldEvent[]> {
  status: "reached" | "paused" | "jammed";
  events: Events;
  /** The bounce at which a jam was found. */
  jam: WorldEvent | null;
}

/** A disc, a wall or a side, named as by an event's `party` and `b`. */
export interface WorldTarget {
  party: WorldEvent["party"];
  handle: Handle;
}

export interface WorldHit {
  target: WorldTarget;
  /** From now. */
  time: number;
  point: Vec2;
  /** The unit vector from the shot to the target. */
  normal: Vec2;
}

/** The filters are the query's own. Its layer has all bits by default. */
export interface WorldQueryOptions extends Filters {
  /** Discs to pass over. Keep them few. */
  readonly ignore?: readonly Handle[];
  /** For a cast that starts in contact with any kind of target. */
  readonly start?: Start;
  /** Whether a cast takes the discs as they are now, as an aiming line does. */
  readonly holdStill?: boolean;
  /** Whether the query sees sensors. */
  readonly sensors?: boolean;
}
