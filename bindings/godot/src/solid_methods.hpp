// The methods that edit a level, which CaromIndex and CaromWorld share.
#pragma once

#include "keys.hpp"
#include "nodes.hpp"
#include "results.hpp"

namespace carom::godot {

template <class Level>
Id add_filtered(Level& level, const Solid& solid, const Options& options) {
  Filter filter;
  options.take_filter(filter);
  return level.add_solid(solid, filter);
}

template <class Level>
std::vector<std::int64_t> add_node(Level& level, const Argument& node, const Options& options) {
  Filter filter;
  options.take_filter(filter);
  const bool has_layer = options.find("layer").has_value();
  std::vector<SolidId> added;
  try {
    for (const NodeSolid& part : solids_of_node(node)) {
      if (!has_layer) filter.layer = part.layer;
      if (filter.layer == 0) continue;
      added.push_back(level.add_solid(part.solid, filter));
      if (!part.enabled) level.enable_solid(added.back(), false);
    }
  } catch (const std::exception&) {
    for (const SolidId solid : added) level.remove_solid(solid);
    throw;
  }
  return column<std::int64_t>(added, [](Id solid) { return solid.bits(); });
}

template <class Level>
void add_solid_methods(Class<Level>& type) {
  const Parameter filter = options_with(key::layer, key::mask, key::group);
  type.method(
      "add_node",
      {"node", options_with(
                   Key{"layer", "replaces the collision layer of the tile set or the parent body."},
                   key::mask, key::group)},
      "Adds the shapes of a [TileMapLayer], [CollisionPolygon2D] or [CollisionShape2D] where they "
      "are now, in global coordinates, and returns their ids. "
      "A disabled shape or map is added disabled, and one on no collision layer is left out.\n"
      "If a map's cells are squares along the axes, the first id of each physics layer is a grid "
      "of its whole tiles, for [method set_tile]. "
      "Its column and row 0 are at the corner of [method TileMapLayer.get_used_rect]. Each other "
      "tile is a polygon.",
      [](Level& self, const Argument& node, const Options& options) {
        return add_node(self, node, options);
      });
  type.method("add_wall", {"from", "to", {"radius", 0.0}, filter},
              "Adds a segment that is [param radius] thick on each side, with round ends, and "
              "returns its id.",
              [](Level& self, Vec2 from, Vec2 to, Length radius, const Options& options) {
                return add_filtered(self, Wall{from.x, from.y, to.x, to.y, radius}, options);
              });
  type.method("add_box", {"box", filter},
              "Adds a filled [Rect2], and returns its id. For 64 bits, give a [PackedFloat64Array] "
              "of x0, y0, x1 and y1.",
              [](Level& self, Box box, const Options& options) {
                return add_filtered(self, box, options);
              });
  type.method("add_polygon", {"corners", filter},
              "Adds a filled polygon, and returns its id. It may be concave, but must not cross or "
              "touch itself.",
              [](Level& self, const Many<Vec2>& corners, const Options& options) {
                return add_filtered(self, Polygon{corners.values}, options);
              });
  type.method("add_ring", {"center", "radius", filter},
              "Adds a hollow, round wall of no thickness, and returns its id.",
              [](Level& self, Vec2 center, Length radius, const Options& options) {
                return add_filtered(self, Ring{center.x, center.y, radius}, options);
              });
  type.method(
      "add_tiles", {"columns", "rows", "grid", "size", {"origin", Vector2{}}, filter},
      "Adds a map of square tiles, and returns its id. [param grid] lists them row after row, with "
      "0 for a free one.",
      [](Level& self, std::uint32_t columns, std::uint32_t rows, const std::vector<std::byte>& grid,
         Length size, Vec2 origin, const Options& options) {
        const auto cells = column<std::uint8_t>(grid, [](std::byte cell) { return cell; });
        return add_filtered(self, Tiles{columns, rows, cells, size, origin}, options);
      });
  type.method("remove_solid", {"solid"},
              "Removes a wall or solid. To use its id again is an error.",
              [](Level& self, Id solid) { self.remove_solid(solid); });
  type.method("enable_solid", {"solid", "enabled"},
              "Turns a wall or solid on or off, as for a door.",
              [](Level& self, Id solid, bool enabled) { self.enable_solid(solid, enabled); });
  type.method("move_solid", {"solid", "offset"},
              "Moves a wall or solid by the offset. It jumps there, and pushes nothing.",
              [](Level& self, Id solid, Vec2 offset) { self.move_solid(solid, offset); });
  type.method("set_tile", {"map", "column", "row", "solid"},
              "Makes one tile of a map solid or free.",
              [](Level& self, Id map, std::uint32_t x, std::uint32_t y, bool solid) {
                self.set_tile(map, x, y, solid);
              });
  type.method("solid_of", {"target"},
              "For a target that is a wall or solid, as a query gave it, returns the id of its "
              "`solid`, `is_tile`, and a tile's `column` and `row`.",
              [](const Level& self, Target target) {
                const SolidPart part = self.solid_of(target);
                return Dictionary{{"solid", Id(part.solid).bits()},
                                  {"is_tile", part.is_tile},
                                  {"column", part.column},
                                  {"row", part.row}};
              });
}

}  // namespace carom::godot
