// What the circles and the walls of an Index share: a list of slots, and a BVH of the live ones.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "index/bvh/bvh.hpp"
#include "input/checks.hpp"
#include "input/collision_filter.hpp"
#include "support/math.hpp"

namespace carom::index {

/// The slots that hold nothing. The lowest is used first, so which one a new shape gets depends on
/// what the index holds, and not on the order of past edits.
class FreeSlots {
 public:
  /// After this, nothing allocates for up to so many slots.
  void reserve(std::size_t slots) { heap_.reserve(slots); }
  void clear() { heap_.clear(); }

  void add(std::size_t slot) {
    heap_.push_back(static_cast<std::uint32_t>(slot));
    std::push_heap(heap_.begin(), heap_.end(), std::greater());
  }

  /// The slot for the next shape, in a list that has so many. Throws if there can be no more.
  [[nodiscard]] std::uint32_t next(std::size_t slots) const {
    if (!heap_.empty()) return heap_.front();
    if (slots == input::max_slots) throw InvalidInput("the index has no slot left");
    return static_cast<std::uint32_t>(slots);
  }

  void take_next() {
    if (heap_.empty()) return;
    std::pop_heap(heap_.begin(), heap_.end(), std::greater());
    heap_.pop_back();
  }

 private:
  std::vector<std::uint32_t> heap_;
};

/// Throws InvalidInput for the filter of a dead slot.
inline input::CollisionFilter live_filter(Filter filter) {
  if (filter.layer == 0) throw InvalidInput("layer is 0, which marks a dead slot");
  return {filter.layer, filter.mask, filter.group};
}

inline Square square_of(const MovingCircle& circle) { return {{circle.x, circle.y}, circle.r}; }
inline Square square_of(const Wall& wall) {
  return {{wall.x1 / 2 + wall.x2 / 2, wall.y1 / 2 + wall.y2 / 2},
          math::max(math::abs(wall.x2 - wall.x1), math::abs(wall.y2 - wall.y1)) / 2 + wall.r};
}

/// Each item has a `shape` and a `filter`. One with layer 0 is left out.
template <class Item>
void build_over(const std::vector<Item>& all, Bvh& bvh) {
  const Item* const items = all.data();
  const auto square_at = [items](std::size_t slot) {
    const Item& item = items[slot];
    return item.filter.layer != 0 ? std::optional(square_of(item.shape)) : std::nullopt;
  };
  const auto leaf_at = [items](std::uint32_t slot, Vec2 origin) {
    const Item& item = items[slot];
    return Node::Child{aabb_of(item.shape, origin), item.filter.layer, slot | Node::leaf};
  };
  bvh.build(all.size(), square_at, leaf_at);
}

}  // namespace carom::index
