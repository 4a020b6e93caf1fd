// Builds a BVH from the top down by median splits along the longer axis, and refits it.
#include "index/bvh/bvh.hpp"

#include <algorithm>
#include <utility>

#include "support/math.hpp"

namespace carom::index {

void Bvh::reserve(std::size_t slots) {
  // Every node but the root is at least half full.
  const std::size_t nodes = slots / (Node::width / 2 - 1) + 2;
  nodes_.reserve(nodes);
  node_places_.reserve(nodes);
  slot_places_.reserve(slots);
  items_.reserve(slots);
}

void Bvh::build(const Leaves& leaves) {
  reserve(leaves.slots);
  nodes_.clear();
  node_places_.clear();
  items_.clear();
  slot_places_.resize(leaves.slots);
  for (std::size_t slot = 0; slot < leaves.slots; ++slot) {
    if (leaves.layer_of(slot) == 0) continue;
    const auto side = leaves.aabb_of(slot).side;
    const bool bounded = math::is_finite(side[0]);
    items_.push_back({{bounded ? side[0] - side[1] : 0, bounded ? side[2] - side[3] : 0},
                      static_cast<std::uint32_t>(slot)});
  }
  if (!items_.empty()) build_subtree(items_, leaves);
  build_top_level();
}

/// Indexes the deepest level of the BVH that has at most 64 children in all. An entry leads to the
/// node that it bounds. An entry that bounds a slot leads to the node that holds the slot.
void Bvh::build_top_level() {
  std::array<TopLevelIndex::Entry, TopLevelIndex::capacity> entries;
  std::array<std::size_t, TopLevelIndex::capacity * Node::width> below;
  std::size_t count = 0;
  const auto list_children = [&](std::size_t node) {
    for (std::size_t lane = 0; lane < Node::width && nodes_[node].layers[lane] != 0; ++lane)
      below[count++] = node * Node::width + lane;
  };
  top_level_count_ = 0;
  if (!nodes_.empty()) list_children(0);
  while (count > 0 && count <= TopLevelIndex::capacity) {
    top_level_count_ = std::exchange(count, 0);
    std::copy_n(below.begin(), top_level_count_, top_level_places_.begin());
    for (std::size_t bit = 0; bit < top_level_count_; ++bit) {
      const std::size_t place = top_level_places_[bit];
      const auto parent = static_cast<std::uint32_t>(place / Node::width);
      const std::uint32_t child = nodes_[parent].child[place % Node::width];
      const bool is_slot = (child & Node::leaf) != 0;
      entries[bit] = {aabb_at(place), is_slot ? parent : child};
      if (!is_slot) list_children(child);
    }
  }
  top_level_.build(std::span(entries).first(top_level_count_));
}

/// Splits the items into `groups` of equal size, halving across the longer side each time, and
/// calls `take(group)` for each.
template <class Take>
void Bvh::split(std::span<Item> items, std::size_t groups, const Take& take) {
  if (groups == 1) return take(items);
  std::array<float, 2> low = items[0].twice_centre;
  std::array<float, 2> high = low;
  for (const Item& item : items) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      low[axis] = math::min(low[axis], item.twice_centre[axis]);
      high[axis] = math::max(high[axis], item.twice_centre[axis]);
    }
  }
  const std::size_t axis = high[0] - low[0] < high[1] - low[1] ? 1 : 0;
  const auto cut = static_cast<std::size_t>(std::uint64_t{items.size()} * (groups / 2) / groups);
  std::nth_element(
      items.data(), items.data() + cut, items.data() + items.size(),
      [axis](const Item& a, const Item& b) { return a.twice_centre[axis] < b.twice_centre[axis]; });
  split(items.first(cut), groups / 2, take);
  split(items.subspan(cut), groups - groups / 2, take);
}

Bvh::Subtree Bvh::build_subtree(std::span<Item> items, const Leaves& leaves) {
  const std::size_t node = nodes_.size();
  nodes_.emplace_back();
  node_places_.push_back(0);

  Subtree all{{}, 0, static_cast<std::uint32_t>(node)};
  std::size_t lane = 0;
  const auto attach = [&](const Subtree& child, std::size_t& place) {
    place = node * Node::width + lane;
    set_aabb(place, child.aabb);
    nodes_[node].layers[lane] = child.layers;
    nodes_[node].child[lane] = child.child;
    if (lane++ == 0) all.aabb = child.aabb;
    all.aabb.include(child.aabb);
    all.layers |= child.layers;
  };

  if (items.size() <= Node::width) {
    for (const Item& item : items) {
      attach({leaves.aabb_of(item.slot), leaves.layer_of(item.slot), item.slot | Node::leaf},
             slot_places_[item.slot]);
    }
    return all;
  }
  // The most slots that one child can hold, if all slots are to be equally deep.
  std::uint64_t room = Node::width;
  while (room * Node::width < items.size()) room *= Node::width;
  split(items, static_cast<std::size_t>((items.size() + room - 1) / room),
        [&](std::span<Item> group) {
          const Subtree child = build_subtree(group, leaves);
          attach(child, node_places_[child.child]);
        });
  return all;
}

void Bvh::set_aabb(std::size_t place, const KineticAabb& aabb) {
  Node& node = nodes_[place / Node::width];
  for (std::size_t k = 0; k < 4; ++k) {
    node.side[k][place % Node::width] = aabb.side[k];
    node.rate[k][place % Node::width] = aabb.rate[k];
  }
}

KineticAabb Bvh::aabb_at(std::size_t place) const {
  const Node& node = nodes_[place / Node::width];
  KineticAabb aabb{};
  for (std::size_t k = 0; k < 4; ++k) {
    aabb.side[k] = node.side[k][place % Node::width];
    aabb.rate[k] = node.rate[k][place % Node::width];
  }
  return aabb;
}

void Bvh::refit(std::size_t slot, const KineticAabb& aabb) {
  const auto places = std::span(top_level_places_).first(top_level_count_);
  std::size_t place = slot_places_[slot];
  set_aabb(place, aabb);
  while (true) {
    const auto found = std::lower_bound(places.begin(), places.end(), place);
    if (found != places.end() && *found == place)
      top_level_.include(static_cast<std::size_t>(found - places.begin()), aabb);
    if (place < Node::width) return;
    place = node_places_[place / Node::width];
    KineticAabb wider = aabb_at(place);
    wider.include(aabb);
    set_aabb(place, wider);
  }
}

}  // namespace carom::index
