// Implements the calls that add, edit and read back solids, for an index and for a world.
#include <carom/c/world_solids.h>

#include <limits>
#include <string>

#include "index.hpp"
#include "values.hpp"
#include "world.hpp"

using namespace carom;
using namespace carom::c;

namespace {

SolidId read_id(const carom_solid_id* id, const char* name) {
  const auto& [index, generation] = given(id, name);
  return {index, generation};
}

carom_solid_id id_to_c(SolidId id) { return {id.index, id.generation}; }

Polygon read_polygon(const carom_polygon& polygon) {
  const std::span corners = vectors(polygon.corners, polygon.count, "polygon.corners");
  return {{corners.begin(), corners.end()}};
}

Tiles read_tiles(const carom_tiles& tiles) {
  // A count that no index has room for is refused before the grid is read.
  const std::uint64_t count = std::uint64_t{tiles.columns} * tiles.rows;
  if (count > std::numeric_limits<std::int32_t>::max()) {
    reject("tiles", " does not fit: an index has room for 2147483647 tiles");
  }
  const std::span grid = given(tiles.grid, static_cast<std::size_t>(count), "tiles.grid");
  return {tiles.columns,
          tiles.rows,
          {grid.begin(), grid.end()},
          tiles.size,
          read(&tiles.origin, "tiles.origin")};
}

/// None if its type is not that of a shape.
std::optional<Solid> read_solid(const carom_solid& solid) {
  const auto& [type, wall, box, polygon, tiles, ring] = solid;
  if (type == CAROM_SOLID_WALL) return Wall{wall.x1, wall.y1, wall.x2, wall.y2, wall.r};
  if (type == CAROM_SOLID_BOX) return read(&box, "box");
  if (type == CAROM_SOLID_POLYGON) return read_polygon(polygon);
  if (type == CAROM_SOLID_TILES) return read_tiles(tiles);
  if (type == CAROM_SOLID_RING) return Ring{ring.x, ring.y, ring.r};
  return std::nullopt;
}

/// The result points to the solid's own corners or grid. A null solid is a free slot.
carom_solid lend_solid(const Solid* solid) {
  carom_solid lent{};
  if (const auto* wall = std::get_if<Wall>(solid)) {
    lent.type = CAROM_SOLID_WALL;
    lent.wall = {wall->x1, wall->y1, wall->x2, wall->y2, wall->r};
  } else if (const auto* box = std::get_if<Box>(solid)) {
    lent.type = CAROM_SOLID_BOX;
    lent.box = {box->x0, box->y0, box->x1, box->y1};
  } else if (const auto* polygon = std::get_if<Polygon>(solid)) {
    lent.type = CAROM_SOLID_POLYGON;
    lent.polygon = {polygon->corners.size(),
                    reinterpret_cast<const carom_vec2*>(polygon->corners.data())};
  } else if (const auto* tiles = std::get_if<Tiles>(solid)) {
    lent.type = CAROM_SOLID_TILES;
    lent.tiles = {tiles->columns, tiles->rows, tiles->grid.data(), tiles->size,
                  to_c(tiles->origin)};
  } else if (const auto* ring = std::get_if<Ring>(solid)) {
    lent.type = CAROM_SOLID_RING;
    lent.ring = {ring->x, ring->y, ring->r};
  }
  return lent;
}

carom_solid_slot lend_slot(const SolidSlot& slot) {
  const auto& [layer, mask, group] = slot.filter;
  return {lend_solid(slot.solid ? &*slot.solid : nullptr),
          {layer, mask, group},
          slot.generation,
          slot.enabled,
          slot.first_tile};
}

Solid read_shape(const carom_solid* solid) {
  std::optional<Solid> shape = read_solid(given(solid, "solid"));
  if (!shape) reject("solid.type", " is not a shape, such as CAROM_SOLID_BOX");
  return std::move(*shape);
}

carom_solid_part part_to_c(const SolidPart& part) {
  return {id_to_c(part.solid), part.is_tile, part.column, part.row};
}

carom_solid_slots lend_slots(std::vector<SolidSlot> solids, LentSolids& lent) {
  // The last loan is given up only when nothing can fail any more.
  lent.slots.resize(solids.size());
  lent.solids.swap(solids);
  std::transform(lent.solids.begin(), lent.solids.end(), lent.slots.begin(), lend_slot);
  return {lent.slots.size(), lent.slots.data()};
}

std::vector<SolidSlot> read_slots(const carom_solid_slots* slots) {
  const auto& [count, items] = given(slots, "slots");
  const std::span list = given(items, count, "slots.items");
  std::vector<SolidSlot> solids(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto& [solid, filter, generation, enabled, first_tile] = list[i];
    solids[i] = {read_solid(solid), read_filter(&filter), generation, enabled, first_tile};
    if (!solids[i].solid && solid.type != CAROM_SOLID_NONE) {
      reject("solids[" + std::to_string(i), "].solid.type is not a carom_solid_type");
    }
  }
  return solids;
}

}  // namespace

carom_status carom_index_add_solid(carom_index* index, const carom_solid* solid,
                                   const carom_filter* filter, carom_solid_id* out) {
  return guard([&] {
    const SolidId id = given(index, "index").add_solid(read_shape(solid), read_filter(filter));
    if (out != nullptr) *out = id_to_c(id);
  });
}

carom_status carom_index_remove_solid(carom_index* index, const carom_solid_id* solid) {
  return guard([&] { given(index, "index").remove_solid(read_id(solid, "solid")); });
}

carom_status carom_index_enable_solid(carom_index* index, const carom_solid_id* solid,
                                      bool enabled) {
  return guard([&] { given(index, "index").enable_solid(read_id(solid, "solid"), enabled); });
}

carom_status carom_index_move_solid(carom_index* index, const carom_solid_id* solid,
                                    const carom_vec2* offset) {
  return guard(
      [&] { given(index, "index").move_solid(read_id(solid, "solid"), read(offset, "offset")); });
}

carom_status carom_index_set_tile(carom_index* index, const carom_solid_id* map, uint32_t column,
                                  uint32_t row, bool solid) {
  return guard([&] { given(index, "index").set_tile(read_id(map, "map"), column, row, solid); });
}

carom_status carom_index_solid_of(const carom_index* index, const carom_target* target,
                                  carom_solid_part* out) {
  return answer(out,
                [&] { return part_to_c(given(index, "index").solid_of(read_target(target))); });
}

carom_status carom_index_solids(carom_index* index, carom_solid_slots* out) {
  return answer(out, [&] {
    carom_index& owner = given(index, "index");
    return lend_slots(owner.solids(), owner.lent);
  });
}

carom_status carom_index_set_solids(carom_index* index, const carom_solid_slots* slots) {
  return guard([&] { given(index, "index").set_solids(read_slots(slots)); });
}

carom_status carom_world_add_solid(carom_world* world, const carom_solid* solid,
                                   const carom_filter* filter, carom_solid_id* out) {
  return guard([&] {
    const SolidId id = given(world, "world").add_solid(read_shape(solid), read_filter(filter));
    if (out != nullptr) *out = id_to_c(id);
  });
}

carom_status carom_world_remove_solid(carom_world* world, const carom_solid_id* solid) {
  return guard([&] { given(world, "world").remove_solid(read_id(solid, "solid")); });
}

carom_status carom_world_enable_solid(carom_world* world, const carom_solid_id* solid,
                                      bool enabled) {
  return guard([&] { given(world, "world").enable_solid(read_id(solid, "solid"), enabled); });
}

carom_status carom_world_move_solid(carom_world* world, const carom_solid_id* solid,
                                    const carom_vec2* offset) {
  return guard(
      [&] { given(world, "world").move_solid(read_id(solid, "solid"), read(offset, "offset")); });
}

carom_status carom_world_set_tile(carom_world* world, const carom_solid_id* map, uint32_t column,
                                  uint32_t row, bool solid) {
  return guard([&] { given(world, "world").set_tile(read_id(map, "map"), column, row, solid); });
}

carom_status carom_world_solid_of(const carom_world* world, const carom_target* target,
                                  carom_solid_part* out) {
  return answer(out,
                [&] { return part_to_c(given(world, "world").solid_of(read_target(target))); });
}

carom_status carom_world_solids(carom_world* world, carom_solid_slots* out) {
  return answer(out, [&] {
    carom_world& owner = given(world, "world");
    return lend_slots(owner.solids(), owner.lent);
  });
}

carom_status carom_world_set_solids(carom_world* world, const carom_solid_slots* slots) {
  return guard([&] { given(world, "world").set_solids(read_slots(slots)); });
}

carom_status carom_world_set_wall_restitution(carom_world* world, const carom_solid_id* solid,
                                              const double* restitution) {
  return guard([&] {
    const auto own = restitution == nullptr ? std::nullopt : std::optional(*restitution);
    given(world, "world").set_wall_restitution(read_id(solid, "solid"), own);
  });
}

carom_status carom_world_wall_restitution(const carom_world* world, const carom_solid_id* solid,
                                          carom_wall_restitution* out) {
  return answer(out, [&] {
    const auto own = given(world, "world").wall_restitution(read_id(solid, "solid"));
    return carom_wall_restitution{own.has_value(), own.value_or(0.0)};
  });
}
