// The plain values that go into and come out of a World.
import type { Circle, Filters, Vec2 } from "./types.js";

export interface NewDisc extends Circle, Filters {
  /** By default 1. Infinity for a disc that nothing deflects. */
  readonly mass?: number;
  /** From 0 to 1, by default 1. Two discs bounce with the lesser of theirs. */
  readonly restitution?: number;
  /** It reports the discs that enter and leave it, and never bounces. */
  readonly sensor?: boolean;
}

export type Disc = Required<NewDisc>;

/**
 * Names one disc for as long as it is in its world, in copies and saves too. A world gives the same
 * object for a disc each time, so `===` compares handles and a Map can have them as keys.
 */
export interface Handle {
  /** Until a disc is removed, it counts the discs in the order of adding. */
  readonly index: number;
  readonly generation: number;
}

export interface WorldOptions {
  /** By default "open". Otherwise the box spans (0, 0) to (width, height). */
  readonly boundary?: "open" | "reflect" | "wrap";
  readonly width?: number;
  readonly height?: number;
  /** Where the clock starts. */
  readonly time?: number;
  /** A disc whose bounces keep coming less than this apart bounces elastically. 0 turns it off. */
  readonly collapseTime?: number;
  /** A jam is reported only after at least three times this many bounces of a squeezed disc. */
  readonly jamBounces?: number;
}

export interface WorldEvent {
  type: "bounce" | "enter" | "leave" | "wrap";
  /**
   * What `b` is. For a wall, `b.index` is its position among the walls. For a side of the box it is
   * 0 for x = 0, 1 for x = width, 2 for y = 0 and 3 for y = height.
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

export interface AdvanceOptions {
  /**
   * Takes the events one at a time, in place of `events`. It may read and change the world, whose
   * clock then stands at the event. If it throws, the world stays there.
   */
  readonly onEvent?: (event: WorldEvent) => void;
  readonly maxEvents?: number;
  /** Asked after each event, and now and then while none happens. Return true to pause there. */
  readonly shouldPause?: () => boolean;
}

/** Unless the time was reached, the next call goes on from where this one stopped. */
export interface Advance {
  status: "reached" | "paused" | "jammed";
  events: WorldEvent[];
  /** The bounce at which a jam was found. */
  jam: WorldEvent | null;
}
