// A level's geometry, which an Index takes and edits. docs/solids.md gives the rules.
#pragma once

#include <carom/circles.hpp>
#include <carom/shapes.hpp>
#include <carom/wall.hpp>
#include <compare>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace carom {

/// A filled rectangle along the axes, with x0 < x1 and y0 < y1.
struct Box {
  double x0 = 0;
  double y0 = 0;
  double x1 = 0;
  double y1 = 0;
};

/// A filled polygon that neither crosses nor touches itself. It may be concave, and wind either
/// way. Edge i runs from corner i to the next, and a corner that repeats the one before is
/// harmless.
struct Polygon {
  std::vector<Vec2> corners;
};

/// A grid of square tiles, each solid or free. Column i starts at `origin.x + i * size` as doubles
/// compute it, and rows go up y in the same way. Outside the grid all is free.
struct Tiles {
  std::uint32_t columns = 0;
  std::uint32_t rows = 0;
  /// Row after row. A tile is solid unless it is 0.
  std::vector<std::uint8_t> grid;
  double size = 1;
  Vec2 origin{};
};

/// A round wall of no thickness. It is hollow, and is met from inside or from outside.
struct Ring {
  double x = 0;
  double y = 0;
  double r = 0;
};

using Solid = std::variant<Wall, Box, Polygon, Tiles, Ring>;

/// Names one solid until it is removed, in copies too. `index` is its slot among the walls, so wall
/// i of an index's constructor is `SolidId{i}`. The default names nothing.
struct SolidId {
  std::uint32_t index = 0xFFFFFFFF;
  /// How many solids have been removed from that slot before.
  std::uint32_t generation = 0;

  friend auto operator<=>(const SolidId&, const SolidId&) = default;
};

/// The solid that a target belongs to.
struct SolidPart {
  SolidId solid;
  /// Whether the target is one tile of a map. If not, the column and the row are 0.
  bool is_tile = false;
  std::uint32_t column = 0;
  std::uint32_t row = 0;
};

/// All that an index knows of one slot among its walls.
struct SolidSlot {
  /// Where it is now, with its tiles as they are now. None if the slot is free.
  std::optional<Solid> solid;
  Filter filter{};
  std::uint32_t generation = 0;
  bool enabled = true;
  /// In a map, the tile at (column, row) is the target `first_tile + row * columns + column`.
  /// `set_solids` chooses a number if this is 0.
  std::uint32_t first_tile = 0;
};

}  // namespace carom
