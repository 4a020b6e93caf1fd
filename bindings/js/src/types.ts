// The plain values that go into and come out of the calls on pairs.

export interface Vec2 {
  x: number;
  y: number;
}

/** A solid disc, whose centre is at (x + vx·t, y + vy·t) at time t. With radius 0 it is a point. */
export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly r: number;
  readonly vx?: number;
  readonly vy?: number;
}

/**
 * With τ = min(t, stop), its centre at time t is (x, y) + (vx, vy)·τ + (ax, ay)·τ²/2, and its
 * radius is r + growth·τ, which must never fall below 0. Only the curved calls read these fields.
 */
export interface Trajectory extends Circle {
  readonly ax?: number;
  readonly ay?: number;
  readonly growth?: number;
  /** By default Infinity. */
  readonly stop?: number;
}

/** A resting segment, `r` thick on each side, with round ends. */
export interface Wall {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly r?: number;
}

/** A pair counts if each one's layer shares a bit with the other's mask, unless they share a group. */
export interface Filters {
  /** By default 1. 0 marks a dead slot in a pool, which is skipped unread. */
  readonly layer?: number;
  /** By default all bits. */
  readonly mask?: number;
  /** By default 0, which is no group. */
  readonly group?: number;
}

/** One value for each circle, as in a typed array, or one number for them all. */
export type Column = ArrayLike<number> | number;

export interface Columns {
  readonly x: Column;
  readonly y: Column;
  readonly r: Column;
  readonly vx?: Column;
  readonly vy?: Column;
  readonly layer?: Column;
  readonly mask?: Column;
  readonly group?: Column;
}

/** Many circles. Columns of typed arrays are the faster form. */
export type Circles = readonly (Circle & Filters)[] | Columns;

export interface TrajectoryColumns extends Columns {
  readonly ax?: Column;
  readonly ay?: Column;
  readonly growth?: Column;
  readonly stop?: Column;
}

/** Many trajectories, in either of the forms that circles have. */
export type Trajectories = readonly (Trajectory & Filters)[] | TrajectoryColumns;

/** Many vectors, as objects or as columns. */
export type Vectors<Values = ArrayLike<number>> =
  | readonly Vec2[]
  | { readonly x: Values; readonly y: Values };

/** Position i is (`x[i]`, `y[i]`). Iterating gives each as an object. */
export interface Positions extends Iterable<Vec2> {
  readonly length: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

export type Walls = readonly (Wall & Filters)[];

export type Relation = "separate" | "touching" | "overlapping";

/** What circles that already collide give: a hit at time 0, one only if closing, or none. */
export type Start = "report" | "ifApproaching" | "skip";

export interface PairOptions {
  /** A pair whose true |gap| is at most this is touching. By default 0. */
  readonly tolerance?: number;
}

export interface HitOptions extends PairOptions {
  /** By default "report". */
  readonly start?: Start;
}

export interface Contact {
  relation: Relation;
  /** The distance between the centres less both radii. Its sign is exact. */
  gap: number;
  /** The middle of the overlap, or of the gap. */
  point: Vec2;
  /** The unit vector from a to b. */
  normal: Vec2;
}

export interface Crossings {
  /** None, one or two. */
  points: Vec2[];
  /** The outlines are the same circle. */
  everywhere: boolean;
}

export interface Interval {
  enter: number;
  exit: number;
}

export interface Hit {
  /** When they meet; 0 if they start in contact. */
  time: number;
  /** When they part; Infinity if they never do. */
  exit: number;
  /** Where the outlines touch at the true, unrounded time. */
  point: Vec2;
  /** The unit vector from a to b at that time. */
  normal: Vec2;
  startedInContact: boolean;
  /** Their centres are getting closer at time 0. */
  approaching: boolean;
}

export interface Intercept {
  /** When the shot touches the target. */
  time: number;
  /** What to give the shot. */
  velocity: Vec2;
}

export interface Approach {
  relation: Relation;
  /** The earliest time in the window at which the gap is least. */
  time: number;
  gap: number;
}
