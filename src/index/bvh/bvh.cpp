// Builds a BVH from the top down, by median splits along the longer axis. The outliers get subtrees
// of their own, so that a far or huge shape stretches no box of the ordinary ones.
#include "index/bvh/bvh.hpp"

#include <algorithm>
#include <utility>

#include "index/bvh/node_scans.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

/// How many children it takes to hold a group, if each has room for so many slots.
std::size_t children_for(MedianSplitter::Group group, std::uint64_t room) {
  return static_cast<std::size_t>((group.size + room - 1) / room);
}

}  // namespace

/// A build leaves every node at least half full, but for one on each level for each of its two
/// groups. Its nodes are mostly full, which leaves about half of this number for edits.
std::size_t Bvh::most_nodes(std::size_t slots) {
  return slots <= Node::width ? 1 : slots / (Node::width / 2 - 1) + 2 * most_levels;
}

void Bvh::reserve(std::size_t slots) {
  nodes_.reserve(most_nodes(slots));
  links_.reserve(most_nodes(slots));
  if (has_slabs_) slabs_.reserve(most_nodes(slots));
  slot_places_.reserve(slots);
  leeways_.reserve(slots);
  splitter_.reserve(slots);
}

const Bvh& Bvh::none() {
  static const Bvh empty;
  return empty;
}

void Bvh::start_build(std::size_t slots, const Core& core) {
  reserve(slots);
  nodes_.clear();
  links_.clear();
  slabs_.clear();
  slot_places_.resize(slots);
  leeways_.resize(slots);
  wear_ = 0;
  core_ = core;
  splitter_.start(slots);
}

void Bvh::finish_build(Fill fill) {
  const std::array<Group, 2> groups = splitter_.groups();
  std::uint64_t room = 1;
  for (levels_ = 1; children_for(groups[0], room) + children_for(groups[1], room) > Node::width;
       ++levels_) {
    room *= Node::width;
  }
  held_ = held_at_build_ = groups[0].size + groups[1].size;
  if (held_ > 0) build_subtree(groups, room, fill);
  splitter_.finish();
  build_top_level();
}

/// Makes a node for the groups. Each of its children has `room` for so many slots, all of one
/// group.
Node::Child Bvh::build_subtree(std::span<const Group> groups, std::uint64_t room, Fill fill) {
  const std::size_t node = add_node();
  const Place first = node * Node::width;
  std::size_t lanes = 0;
  for (const Group& group : groups) {
    if (room == 1) {
      fill(group, nodes_[node], lanes);
      lanes += group.size;
    } else if (group.size > 0) {
      splitter_.split(group, children_for(group, room), [&](Group part) {
        attach(first + lanes++, build_subtree({&part, 1}, room / Node::width, fill));
      });
    }
  }
  const Node::Child all = summary_of(node);
  const float leeway = leeway_in(all.aabb);
  for (std::size_t lane = 0; room == 1 && lane < lanes; ++lane) {
    const std::uint32_t slot = nodes_[node].child[lane] - Node::leaf;
    slot_places_[slot] = first + lane;
    leeways_[slot] = leeway;
  }
  return all;
}

/// A slot may stray by an eighth of its node's side, which is half the spacing of 16 slots. That
/// bounds the node's growth in area to a half. The spacing of the core limits it in a node that an
/// outlier has stretched.
float Bvh::leeway_in(const KineticAabb& leaf) const {
  return math::min(leaf.half_perimeter() / 16, core_.spacing / 2);
}

/// The new node's lanes are all empty.
std::size_t Bvh::add_node() {
  static constexpr Node empty = [] {
    Node node{};
    for (std::size_t lane = 0; lane < Node::width; ++lane) node.set(lane, {});
    return node;
  }();
  nodes_.push_back(empty);
  if (has_slabs_) slabs_.emplace_back();
  links_.emplace_back().entries.fill(no_entry);
  return nodes_.size() - 1;
}

void Bvh::attach(Place place, const Node::Child& child) {
  nodes_[place / Node::width].set(place % Node::width, child);
  const bool is_slot = (child.number & Node::leaf) != 0;
  (is_slot ? slot_places_[child.number - Node::leaf] : links_[child.number].place) = place;
}

void Bvh::put_slab(Place place, const Slab& slab) {
  Slabs& slabs = slabs_[place / Node::width];
  const std::size_t lane = place % Node::width;
  slabs.normal_x[lane] = slab.normal_x;
  slabs.normal_y[lane] = slab.normal_y;
  slabs.height[lane] = slab.height;
  slabs.reach[lane] = slab.reach;
}

/// The node as its parent sees it.
Node::Child Bvh::summary_of(std::size_t node) const {
  Node::Child all = union_of_lanes(nodes_[node]);
  all.number = static_cast<std::uint32_t>(node);
  return all;
}

/// Indexes the deepest level of the BVH that has at most 64 children in all. An entry leads to the
/// node that it bounds. An entry that bounds a slot leads to the node that holds the slot.
void Bvh::build_top_level() {
  std::array<Place, TopLevelIndex::capacity> places;
  std::array<Place, TopLevelIndex::capacity + Node::width> below;
  std::size_t count = 0;
  std::size_t count_below = 0;
  const auto list_children = [&](std::size_t node) {
    if (count_below > TopLevelIndex::capacity) return;
    for (std::size_t lane = 0; lane < Node::width; ++lane) {
      below[count_below] = node * Node::width + lane;
      count_below += nodes_[node].layers[lane] != 0 ? 1 : 0;
    }
  };
  if (!nodes_.empty()) list_children(0);
  for (indexed_level_ = 0; count_below > 0 && count_below <= TopLevelIndex::capacity;) {
    count = std::exchange(count_below, 0);
    std::copy_n(below.begin(), count, places.begin());
    if (++indexed_level_ == levels_) break;
    for (const Place place : std::span(places).first(count))
      list_children(nodes_[place / Node::width].child[place % Node::width]);
  }

  for (const Place place : indexed_places_) {
    if (place / Node::width < links_.size()) links_[place / Node::width].entries.fill(no_entry);
  }
  std::array<TopLevelIndex::Entry, TopLevelIndex::capacity> entries;
  for (std::size_t bit = 0; bit < count; ++bit) {
    const auto parent = static_cast<std::uint32_t>(places[bit] / Node::width);
    const Node::Child child = nodes_[parent].at(places[bit] % Node::width);
    entries[bit] = {child.aabb, indexed_level_ == levels_ ? parent : child.number};
    links_[parent].entries[places[bit] % Node::width] = static_cast<std::uint8_t>(bit);
    indexed_places_[bit] = places[bit];
  }
  top_level_.build(std::span(entries).first(count), core_.reach);
}

}  // namespace carom::index
