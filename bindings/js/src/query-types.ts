// The plain values that go into and come out of an Index's queries.
import type { Circle, Filters, HitOptions, Start, Vec2 } from "./types.js";

/** A circle or a wall, by its slot. A solid counts as a wall, and so does each tile of a map. */
export interface Target {
  readonly kind: "circle" | "wall";
  readonly index: number;
}

export interface CastHit {
  target: Target;
  time: number;
}

export interface Neighbour {
  target: Target;
  gap: number;
}

export interface Obstacle {
  target: Target;
  /** The unit vector from the mover to the obstacle, where they met. */
  normal: Vec2;
}

export interface Slide {
  position: Vec2;
  /** In the order in which they first blocked the move. */
  met: Obstacle[];
}

/** The filters are the query's own. Its layer has all bits by default. */
export interface QueryOptions extends Filters, HitOptions {
  /** Targets to pass over. Keep them few. */
  readonly ignore?: readonly Target[];
  /** As `start`, for a cast that starts in contact with a wall. */
  readonly wallStart?: Start;
  /** Whether a cast takes the circles as they are at time 0, as a hitscan weapon does. */
  readonly holdStill?: boolean;
}

/** One thing that a bouncing shot met. */
export interface BounceHit {
  target: Target;
  time: number;
  /** The shot's centre then. */
  position: Vec2;
  /** The unit vector from the shot to the target. */
  normal: Vec2;
}

export interface Bounce {
  /** Where the shot ends, and its velocity there. */
  circle: Required<Circle>;
  /** When it ends: at `until`, unless it was stopped. */
  time: number;
  /** Whether the last of `met` stopped it. */
  stopped: boolean;
  /** In order of time. */
  met: BounceHit[];
}

export interface BounceOptions extends Filters, Pick<QueryOptions, "ignore" | "holdStill"> {
  /** From 0 to 1: the share of its speed along the normal that a shot keeps. By default 1. */
  readonly restitution?: number;
  /** After so many ricochets, the shot stops at the next thing that it meets. */
  readonly maxBounces?: number;
  /** It stops at a wall or solid that has one of these layers, as it does at every circle. */
  readonly stopMask?: number;
}
