// The plain values that go into and come out of the calls on solids.
import type { Filters, Vec2, Vectors, Wall } from "./types.js";

/** A filled rectangle along the axes, with x0 < x1 and y0 < y1. */
export interface Box {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
}

/** A filled polygon that neither crosses nor touches itself. It may be concave. */
export interface Polygon {
  readonly corners: Vectors;
}

/** Each is solid unless it is 0 or false. */
export type TileRow = ArrayLike<number | boolean>;

/** Square tiles. Row 0 has the least y, and outside the grid all is free. */
export interface Tiles {
  /** An array of rows, or one flat array of row after row. */
  readonly grid: readonly TileRow[] | TileRow;
  /** A flat grid needs this. */
  readonly columns?: number;
  /** If it is given, it must agree with the grid. */
  readonly rows?: number;
  /** The side of a tile. By default 1. */
  readonly size?: number;
  /** The corner with the least x and y. By default (0, 0). */
  readonly origin?: Vec2;
}

/** A round wall of no thickness. It is hollow, and is met from inside or from outside. */
export interface Ring {
  readonly x: number;
  readonly y: number;
  readonly r: number;
}

/** A shape, with the `type` that says which it is, and any filters. */
export type Solid = Filters &
  (
    | (Wall & { readonly type: "wall" })
    | (Box & { readonly type: "box" })
    | (Polygon & { readonly type: "polygon" })
    | (Tiles & { readonly type: "tiles" })
    | (Ring & { readonly type: "ring" })
  );

/** A solid as an index gives it back, with every field. */
export type SolidCopy = Required<Filters> &
  (
    | (Required<Wall> & { type: "wall" })
    | (Box & { type: "box" })
    | { type: "polygon"; corners: Vec2[] }
    | { type: "tiles"; columns: number; rows: number; grid: Uint8Array; size: number; origin: Vec2 }
    | (Ring & { type: "ring" })
  );

/**
 * Names one solid until it is removed, in copies too. `index` is its slot among the walls, so wall
 * i of an index's constructor is `{index: i, generation: 0}`.
 */
export interface SolidId {
  readonly index: number;
  readonly generation: number;
}

/** The solid that a target belongs to. */
export interface SolidPart {
  solid: SolidId;
  /** Whether the target is one tile of a map. If not, the column and the row are 0. */
  isTile: boolean;
  column: number;
  row: number;
}

/** All that an index knows of one slot among its walls. */
export interface SolidSlot<Shape = Solid> {
  /** Null if the slot is free. */
  readonly solid: Shape | null;
  /** By default 0. */
  readonly generation?: number;
  /** By default true. */
  readonly enabled?: boolean;
  /** In a map, the tile at (column, row) is the target `firstTile + row * columns + column`. */
  readonly firstTile?: number;
}
