// Checks and stores walls and solids, hands out their ids, and keeps their BVH up to date.
#include "index/level.hpp"

#include <string>
#include <utility>

namespace carom::index {
namespace {

/// The targets of tiles lie above all slots, and below the index that names nothing.
constexpr std::uint64_t least_tile = input::max_slots + 1;
constexpr std::uint64_t end_of_tiles = 0xFFFFFFFF;

Wall diagonal_of(const Box& box) { return {box.x0, box.y0, box.x1, box.y1}; }

/// Throws InvalidInput unless the shape of a wall, a box or a ring is valid.
void check_item(const Wall& shape, SolidType type) {
  if (type == SolidType::wall) input::check(shape, "wall");
  if (type == SolidType::ring) input::check(MovingCircle{shape.x1, shape.y1, shape.r}, "ring");
  if (type != SolidType::box) return;
  input::check_finite(shape.x1, "box.x0");
  input::check_finite(shape.y1, "box.y0");
  input::check_finite(shape.x2, "box.x1");
  input::check_finite(shape.y2, "box.y1");
  if (shape.x2 <= shape.x1) throw InvalidInput("box.x1 is not greater than box.x0");
  if (shape.y2 <= shape.y1) throw InvalidInput("box.y1 is not greater than box.y0");
}

/// Runs `work`, and puts `context()` before the message of any InvalidInput that it throws.
void in_context(FunctionRef<std::string()> context, FunctionRef<void()> work) {
  try {
    work();
  } catch (const InvalidInput& error) {
    throw InvalidInput(context() + error.what());
  }
}

}  // namespace

Level::Level(const Walls& walls) {
  const input::WallView view(walls);
  input::check_shape(view);
  input::check_values(view);
  reserve(view.size);
  items_.resize(view.size);
  records_.resize(view.size);
  for (std::size_t slot = 0; slot < view.size; ++slot) {
    Item& item = items_[slot];
    item.filter = filter_of(view, slot);
    records_[slot].layer = item.filter.layer;
    if (item.filter.layer != 0) {
      item.shape = view[slot];
    } else {
      free_.add(slot);
    }
  }
  build();
}

Level::Level(std::span<const SolidSlot> slots) {
  if (slots.size() > input::max_slots) throw InvalidInput("solids has too many slots");
  reserve(slots.size());
  items_.resize(slots.size());
  records_.resize(slots.size());
  // Maps that already have their targets go first, so that no other takes those.
  for (const bool has_targets : {true, false}) {
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
      const SolidSlot& given = slots[slot];
      if ((given.first_tile != 0) != has_targets) continue;
      records_[slot].generation = given.generation;
      items_[slot].filter = {0, given.filter.mask, given.filter.group};
      if (!given.solid) {
        free_.add(slot);
        continue;
      }
      in_context([&] { return "solids[" + std::to_string(slot) + "]: "; },
                 [&] {
                   records_[slot].layer = live_filter(given.filter).layer;
                   store(slot, *given.solid, given.first_tile);
                 });
      if (given.enabled) items_[slot].filter.layer = given.filter.layer;
    }
  }
  build();
}

void Level::reserve(std::size_t slots) {
  bvh_.reserve(slots);
  free_.reserve(slots);
  records_.reserve(slots);
  // `add` takes this to mean that the others have room.
  items_.reserve(slots);
}

SolidId Level::add(const Solid& solid, Filter filter) {
  const input::CollisionFilter live = live_filter(filter);
  const std::uint32_t slot = free_.next(items_.size());
  if (slot == items_.capacity()) reserve(2 * items_.size() + 1);
  store(slot, solid, 0);
  free_.take_next();
  records_[slot].layer = live.layer;
  items_[slot].filter = {0, live.mask, live.group};
  const SolidId id{slot, records_[slot].generation};
  enable(id, true);
  return id;
}

/// Checks the solid, and only then gives the slot its shape. The slot may be one past the last, if
/// there is room for it.
void Level::store(std::uint32_t slot, const Solid& solid, std::uint32_t first_tile) {
  const auto type = static_cast<SolidType>(solid.index());
  Wall shape;
  std::shared_ptr<const IndexedPolygon> indexed;
  if (const auto* wall = std::get_if<Wall>(&solid)) {
    shape = *wall;
  } else if (const auto* box = std::get_if<Box>(&solid)) {
    shape = diagonal_of(*box);
  } else if (const auto* ring = std::get_if<Ring>(&solid)) {
    shape = {ring->x, ring->y, ring->x, ring->y, ring->r};
  } else if (const auto* polygon = std::get_if<Polygon>(&solid)) {
    indexed = std::make_shared<const IndexedPolygon>(polygon->corners);
    shape = diagonal_of(indexed->outline().bounds);
  } else if (const auto* tiles = std::get_if<Tiles>(&solid)) {
    const TileMap& added = store_map(slot, *tiles, first_tile);
    first_tile = added.first_tile;
    shape = diagonal_of(added.bounds());
  }
  check_item(shape, type);
  if (slot == items_.size()) {
    items_.emplace_back();
    records_.emplace_back();
  }
  items_[slot].shape = shape;
  items_[slot].type = type;
  records_[slot].polygon = std::move(indexed);
  records_[slot].first_tile = type == SolidType::tiles ? first_tile : 0;
}

/// If `first_tile` is 0, the tiles get the lowest run of targets that no other map has.
const TileMap& Level::store_map(std::uint32_t slot, const Tiles& tiles, std::uint32_t first_tile) {
  TileMap added(tiles);
  std::uint64_t first = first_tile != 0 ? first_tile : least_tile;
  auto place = maps_.begin();
  for (; place != maps_.end() && place->first_tile < first + added.count(); ++place)
    first = math::max(first, place->first_tile + place->count());
  const bool fits = first >= least_tile && first + added.count() <= end_of_tiles;
  if (first_tile != 0 && (first != first_tile || !fits))
    throw InvalidInput("first_tile is out of range, or among the targets of another map");
  if (!fits) throw InvalidInput("tiles does not fit: an index has room for 2147483647 tiles");
  added.slot = slot;
  added.first_tile = static_cast<std::uint32_t>(first);
  return *maps_.insert(place, std::move(added));
}

void Level::remove(SolidId id) {
  enable(id, false);
  const std::uint32_t slot = id.index;
  if (items_[slot].type == SolidType::tiles)
    maps_.erase(maps_.begin() + static_cast<std::ptrdiff_t>(map_number(slot)));
  items_[slot] = {};
  records_[slot] = {0, id.generation + 1, 0, nullptr};
  free_.add(slot);
}

void Level::enable(SolidId id, bool enabled) {
  const std::uint32_t slot = live_slot(id);
  Item& item = items_[slot];
  if ((item.filter.layer != 0) == enabled) return;
  item.filter.layer = enabled ? records_[slot].layer : 0;
  if (!enabled) return bvh_.remove(slot);
  if (!bvh_.add(slot, aabb_of(item.shape, bvh_.core().origin), item.filter.layer)) return build();
  update_slab(slot);
}

void Level::move(SolidId id, Vec2 offset) {
  const std::uint32_t slot = live_slot(id);
  input::check(MovingCircle{offset.x, offset.y}, "offset");
  Item& item = items_[slot];
  const auto shifted = [offset](Vec2 point) {
    return Vec2{point.x + offset.x, point.y + offset.y};
  };
  // Rounding or overflow can spoil a solid, so it is checked again.
  const auto shift = [&] {
    if (item.type == SolidType::tiles) {
      TileMap& moved = maps_[map_number(slot)];
      moved.place_at(shifted(moved.origin()));
      item.shape = diagonal_of(moved.bounds());
    } else if (item.type == SolidType::polygon) {
      Polygon moved{polygon(slot).corners()};
      for (Vec2& corner : moved.corners) corner = shifted(corner);
      store(slot, std::move(moved), 0);
    } else {
      const Vec2 first = shifted({item.shape.x1, item.shape.y1});
      const Vec2 second = shifted({item.shape.x2, item.shape.y2});
      const Wall moved{first.x, first.y, second.x, second.y, item.shape.r};
      check_item(moved, item.type);
      item.shape = moved;
    }
  };
  in_context([] { return std::string("once it is moved by offset, "); }, shift);
  if (item.filter.layer == 0) return;
  if (!bvh_.move(slot, aabb_of(item.shape, bvh_.core().origin))) return build();
  update_slab(slot);
}

void Level::set_tile(SolidId id, std::uint32_t column, std::uint32_t row, bool solid) {
  const std::uint32_t slot = live_slot(id);
  if (items_[slot].type != SolidType::tiles)
    throw InvalidInput("solid " + std::to_string(slot) + " is not a map of tiles");
  maps_[map_number(slot)].set(column, row, solid);
}

SolidPart Level::part_of(Target target) const {
  if (target.kind != Kind::wall) throw InvalidInput("target is not of the kind wall");
  const std::uint32_t index = target.index;
  if (index < records_.size() && records_[index].layer != 0)
    return {{index, records_[index].generation}};
  if (const std::size_t count = maps_up_to(index); count > 0) {
    const TileMap& owner = maps_[count - 1];
    if (const std::optional<Tile> tile = owner.tile_of(target)) {
      return {{owner.slot, records_[owner.slot].generation},
              true,
              static_cast<std::uint32_t>((*tile)[0]),
              static_cast<std::uint32_t>((*tile)[1])};
    }
  }
  throw InvalidInput("walls[" + std::to_string(index) +
                     (index < records_.size() ? "] is a dead slot" : "] is not in the index"));
}

SolidSlot Level::read_slot_without_solid(std::size_t slot) const {
  const input::CollisionFilter filter = items_[slot].filter;
  const Record& record = records_[slot];
  return {std::nullopt,
          {record.layer, filter.mask, filter.group},
          record.generation,
          filter.layer != 0,
          record.first_tile};
}

SolidSlot Level::read_slot(std::size_t slot) const {
  const auto& [shape, filter, type] = items_[slot];
  SolidSlot read = read_slot_without_solid(slot);
  if (read.filter.layer == 0) return read;
  if (type == SolidType::wall) read.solid.emplace(shape);
  if (type == SolidType::box) read.solid.emplace(box_of(shape));
  if (type == SolidType::polygon) read.solid.emplace(Polygon{polygon(slot).corners()});
  if (type == SolidType::tiles) read.solid.emplace(map(slot).read());
  if (type == SolidType::ring) read.solid.emplace(ring_of(shape));
  return read;
}

std::uint32_t Level::live_slot(SolidId id) const {
  const bool is_known = id.index < records_.size();
  if (is_known && records_[id.index].layer != 0 && records_[id.index].generation == id.generation)
    return id.index;
  const bool was_removed = is_known && id.generation < records_[id.index].generation;
  throw InvalidInput("solid " + std::to_string(id.index) +
                     (was_removed ? " has been removed" : " is not in the index"));
}

/// How many maps start at this target or below it.
std::size_t Level::maps_up_to(std::uint32_t tile) const {
  const auto starts_below = [tile](const TileMap& other) { return other.first_tile <= tile; };
  return static_cast<std::size_t>(std::partition_point(maps_.begin(), maps_.end(), starts_below) -
                                  maps_.begin());
}

void Level::build() {
  build_over(items_, bvh_);
  for (std::size_t slot = 0; slot < items_.size(); ++slot) {
    if (items_[slot].filter.layer != 0) update_slab(slot);
  }
}

void Level::update_slab(std::size_t slot) {
  const Item& item = items_[slot];
  bvh_.set_slab(slot, item.type == SolidType::wall ? slab_of(item.shape, bvh_.core().origin)
                                                   : Slab{0, 0, 0, unbounded});
}

}  // namespace carom::index
