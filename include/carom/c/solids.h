// A level's geometry, which an index takes and edits. docs/solids.md gives the rules.
#ifndef CAROM_C_SOLIDS_H
#define CAROM_C_SOLIDS_H

#include <carom/c/circles.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A filled rectangle along the axes, with x0 < x1 and y0 < y1.
typedef struct carom_box {
  double x0, y0, x1, y1;
} carom_box;

/// A filled polygon that neither crosses nor touches itself. It may be concave, and wind either
/// way.
typedef struct carom_polygon {
  size_t count;
  const carom_vec2* corners;
} carom_polygon;

/// A grid of square tiles. Column i starts at `origin.x + i * size`, and rows go up y in the same
/// way. Outside the grid all is free.
typedef struct carom_tiles {
  uint32_t columns, rows;
  /// Row after row. A tile is solid unless it is 0.
  const uint8_t* grid;
  double size;
  carom_vec2 origin;
} carom_tiles;

/// A round wall of no thickness. It is hollow, and is met from inside or from outside.
typedef struct carom_ring {
  double x, y, r;
} carom_ring;

typedef int32_t carom_solid_type;
enum {
  /// Only for a free slot.
  CAROM_SOLID_NONE = 0,
  CAROM_SOLID_WALL = 1,
  CAROM_SOLID_BOX = 2,
  CAROM_SOLID_POLYGON = 3,
  CAROM_SOLID_TILES = 4,
  CAROM_SOLID_RING = 5
};

/// Only the shape that `type` names is read: `{.type = CAROM_SOLID_BOX, .box = {0, 0, 2, 1}}`. It
/// is not a union, which many languages cannot declare.
typedef struct carom_solid {
  carom_solid_type type;
  carom_wall wall;
  carom_box box;
  carom_polygon polygon;
  carom_tiles tiles;
  carom_ring ring;
} carom_solid;

/// Names one solid until it is removed, in copies too. `index` is its slot among the walls, so wall
/// i of `carom_index_create` is `{i, 0}`.
typedef struct carom_solid_id {
  uint32_t index, generation;
} carom_solid_id;

/// The solid that a target belongs to.
typedef struct carom_solid_part {
  carom_solid_id solid;
  /// Whether the target is one tile of a map. If not, the column and the row are 0.
  bool is_tile;
  uint32_t column, row;
} carom_solid_part;

/// All that an index knows of one slot among its walls.
typedef struct carom_solid_slot {
  carom_solid solid;
  carom_filter filter;
  uint32_t generation;
  bool enabled;
  /// In a map, the tile at (column, row) is the target `first_tile + row * columns + column`.
  /// `carom_index_set_solids` chooses a number if this is 0.
  uint32_t first_tile;
} carom_solid_slot;

typedef struct carom_solid_slots {
  size_t count;
  const carom_solid_slot* items;
} carom_solid_slots;

#ifdef __cplusplus
}
#endif

#endif
