// The walls and solids of an Index. Each is one slot of one BVH. A large polygon has a BVH of its
// own below that, and a tile map has its grid.
#pragma once

#include <carom/solids.hpp>
#include <memory>

#include "index/slots.hpp"
#include "index/solids/polygon.hpp"
#include "index/solids/tile_map.hpp"

namespace carom::index {

/// The alternatives of `Solid`, in their order.
enum class SolidType : std::uint8_t { wall, box, polygon, tiles, ring };

/// Every edit checks its input, and has changed nothing if it throws.
class Level {
 public:
  /// What a query reads of every candidate.
  struct Item {
    /// A ring is a wall of no length. For the other solids it is the diagonal of their AABB.
    Wall shape;
    /// It has layer 0 if the slot is free or not enabled. The slot is then not in the BVH.
    input::CollisionFilter filter;
    SolidType type = SolidType::wall;
  };

  Level() = default;
  explicit Level(const Walls& walls);
  explicit Level(std::span<const SolidSlot> slots);

  /// After this, nothing but a new polygon or map allocates, for up to so many slots.
  void reserve(std::size_t slots);

  SolidId add(const Solid& solid, Filter filter);
  void remove(SolidId id);
  void enable(SolidId id, bool enabled);
  void move(SolidId id, Vec2 offset);
  void set_tile(SolidId id, std::uint32_t column, std::uint32_t row, bool solid);

  /// Throws InvalidInput if the target names nothing in the level.
  [[nodiscard]] SolidPart part_of(Target target) const;
  /// Throws InvalidInput if the id names nothing.
  [[nodiscard]] std::uint32_t live_slot(SolidId id) const;
  [[nodiscard]] SolidSlot read_slot(std::size_t slot) const;
  /// A free slot has layer 0.
  [[nodiscard]] SolidSlot read_slot_without_solid(std::size_t slot) const;

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] const Bvh& bvh() const { return bvh_; }
  /// For a traversal that leaves the circles out.
  [[nodiscard]] Bvhs bvhs() const { return {Bvh::none(), bvh_}; }
  /// The slot must hold one of that type.
  [[nodiscard]] const IndexedPolygon& polygon(std::size_t slot) const {
    return *records_[slot].polygon;
  }
  [[nodiscard]] const TileMap& map(std::size_t slot) const { return maps_[map_number(slot)]; }

 private:
  /// The rest of what is known of a slot.
  struct Record {
    /// It is 0 if the slot is free.
    std::uint32_t layer = 0;
    std::uint32_t generation = 0;
    std::uint32_t first_tile = 0;
    /// It never changes, so copies of an index share it.
    std::shared_ptr<const IndexedPolygon> polygon;
  };

  void store(std::uint32_t slot, const Solid& solid, std::uint32_t first_tile);
  const TileMap& store_map(std::uint32_t slot, const Tiles& tiles, std::uint32_t first_tile);
  [[nodiscard]] std::size_t maps_up_to(std::uint32_t tile) const;
  [[nodiscard]] std::size_t map_number(std::size_t slot) const {
    return maps_up_to(records_[slot].first_tile) - 1;
  }
  void build();
  void update_slab(std::size_t slot);

  std::vector<Item> items_;
  std::vector<Record> records_;
  /// In order of their first tiles.
  std::vector<TileMap> maps_;
  FreeSlots free_;
  Bvh bvh_{true};
};

inline Box box_of(const Wall& diagonal) {
  return {diagonal.x1, diagonal.y1, diagonal.x2, diagonal.y2};
}
inline Ring ring_of(const Wall& wall) { return {wall.x1, wall.y1, wall.r}; }

}  // namespace carom::index
