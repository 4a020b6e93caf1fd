// Edits one slot of a BVH. A small move only widens the boxes above the slot. Once it has used up
// its leeway, the slot is removed and inserted again, as in an R-tree: it goes down by the boxes
// that grow least, and a full node is split in two, so all slots stay equally deep.
#include "index/bvh/bvh.hpp"
#include "index/bvh/node_scans.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

// Edits slowly make a BVH worse than a new one, so it is built again after a wear of
// `wear_per_slot` for each slot. The other values then say how much of a slot's share of that build
// each edit pays for: a sixteenth for a small move, and an eighth for an insertion. An outlier pays
// more, so that the origin follows a crowd that moves away one slot at a time. They are a
// judgement, checked by bench/sections/edits.cpp.
constexpr std::uint64_t wear_per_slot = 16;
constexpr std::uint64_t wear_of_insertion = 2;
constexpr std::uint64_t wear_of_outlier = 64;

/// Whether one is within the other, in its AABB and its layers.
bool is_within(const Node::Child& inner, const Node::Child& outer) {
  bool within = (inner.layers & ~outer.layers) == 0;
  for (std::size_t k = 0; k < 4; ++k) {
    within &= inner.aabb.side[k] >= outer.aabb.side[k];
    within &= inner.aabb.rate[k] >= outer.aabb.rate[k];
  }
  return within;
}

bool touches_edge(const KineticAabb& inner, const KineticAabb& outer) {
  bool touches = false;
  for (std::size_t k = 0; k < 4; ++k) touches |= inner.side[k] <= outer.side[k];
  return touches;
}

float outward_speed_of(const KineticAabb& aabb) {
  const auto& rate = aabb.rate;
  return math::max(0.0F, -math::min(math::min(rate[0], rate[1]), math::min(rate[2], rate[3])));
}

}  // namespace

bool Bvh::move(std::size_t slot, const KineticAabb& aabb) {
  const Place place = slot_places_[slot];
  const std::size_t node = place / Node::width;
  const std::size_t lane = place % Node::width;
  const Node::Child old = nodes_[node].at(lane);
  const Node::Child moved{aabb, old.layers, old.number};
  float distance = 0;
  for (std::size_t k = 0; k < 4; ++k)
    distance = math::max(distance, math::abs(aabb.side[k] - old.aabb.side[k]));

  // The top-level index finds each of a few slots directly, so their nodes matter little.
  const bool is_indexed = indexed_level_ == levels_;
  leeways_[slot] -= distance;
  const bool is_small = leeways_[slot] >= 0;
  if (wears_out(is_small ? 1 : core_.holds(aabb) ? wear_of_insertion : wear_of_outlier))
    return false;

  if (is_small || is_indexed) {
    update(place, moved);
    widen_above(node, moved);
    if (!is_small) leeways_[slot] = core_.spacing / 2;
    return true;
  }
  nodes_[node].clear(lane);
  if (touches_edge(old.aabb, aabb_at(links_[node].place))) tighten_above(node);
  return insert(moved);
}

bool Bvh::add(std::uint32_t slot, const KineticAabb& aabb, std::uint32_t layer) {
  if (slot >= slot_places_.size()) {
    slot_places_.resize(slot + 1);
    leeways_.resize(slot + 1);
  }
  // One that is filled slot by slot is built again each time that it doubles, to fit its core. A
  // few slots that come and go in a large pool of dead ones do not pay for that.
  const bool has_doubled = ++held_ > 2 * held_at_build_ + slot_places_.size() / 8;
  if (wears_out(core_.holds(aabb) ? wear_of_insertion : wear_of_outlier) || has_doubled)
    return false;
  return insert({aabb, layer, slot | Node::leaf});
}

void Bvh::remove(std::size_t slot) {
  const Place place = slot_places_[slot];
  update(place, {.number = static_cast<std::uint32_t>(slot) | Node::leaf});
  tighten_above(place / Node::width);
  --held_;
}

/// Adds to the wear, and returns whether it is time to build again.
bool Bvh::wears_out(std::uint64_t wear) {
  wear_ += wear;
  // A build has a fixed cost too, which is about that of `capacity` slots.
  return wear_ > wear_per_slot * (slot_places_.size() + TopLevelIndex::capacity);
}

/// Changes the AABB and the layers in a lane, but not whose they are.
void Bvh::update(Place place, const Node::Child& child) {
  nodes_[place / Node::width].set(place % Node::width, child);
  const std::uint8_t entry = links_[place / Node::width].entries[place % Node::width];
  if (entry != no_entry) top_level_.move(entry, child.aabb);
}

/// Makes the node's ancestors hold what has been put in it.
void Bvh::widen_above(std::size_t node, const Node::Child& child) {
  top_level_.speed = math::max(top_level_.speed, outward_speed_of(child.aabb));
  while (node != 0) {
    const Place place = links_[node].place;
    node = place / Node::width;
    Node::Child above = nodes_[node].at(place % Node::width);
    if (is_within(child, above)) return;
    above.aabb.include(child.aabb);
    above.layers |= child.layers;
    update(place, above);
  }
}

/// Shrinks the node's ancestors to what is left in it. An empty node's lane becomes empty, and the
/// node then lies unused until the next build.
void Bvh::tighten_above(std::size_t node) {
  while (node != 0) {
    const Place place = links_[node].place;
    const Node::Child tight = summary_of(node);
    node = place / Node::width;
    if (is_within(nodes_[node].at(place % Node::width), tight)) return;
    update(place, tight);
  }
  top_level_.speed = outward_speed_of(summary_of(0).aabb);
}

/// Returns false if that would take more nodes or levels than there may be.
bool Bvh::insert(const Node::Child& child) {
  // With no other slot there is no path to follow, so it starts again from an empty root.
  if (held_ == 1) {
    nodes_.clear();
    links_.clear();
    slabs_.clear();
    add_node();
    indexed_level_ = levels_ = 1;
  }
  while (true) {
    std::size_t node = 0;
    for (std::size_t level = 1; level < levels_; ++level)
      node = nodes_[node].child[best_lane_for(nodes_[node], child.aabb)];
    const std::size_t lane = empty_lane_of(nodes_[node]);
    if (lane < Node::width) {
      attach(node * Node::width + lane, child);
      leeways_[child.number - Node::leaf] = leeway_in(aabb_at(links_[node].place));
      widen_above(node, child);
      if (indexed_level_ == levels_) build_top_level();
      return true;
    }

    // The highest of the full nodes above goes first, since a split needs a lane in the parent.
    std::size_t level = levels_;
    for (; node != 0; --level) {
      const std::size_t parent = links_[node].place / Node::width;
      if (empty_lane_of(nodes_[parent]) < Node::width) break;
      node = parent;
    }
    if (nodes_.size() + 2 > most_nodes(slot_places_.size())) return false;
    if (node == 0 && levels_ == most_levels) return false;
    split(node);
    if (level <= indexed_level_ + 1) build_top_level();
  }
}

/// Moves a child, with its slab, to an empty lane.
void Bvh::transfer(Place from, Place to) {
  const std::size_t lane = from % Node::width;
  if (has_slabs_) {
    const Slabs& its = slabs_[from / Node::width];
    put_slab(to, {its.normal_x[lane], its.normal_y[lane], its.height[lane], its.reach[lane]});
  }
  attach(to, nodes_[from / Node::width].at(lane));
  nodes_[from / Node::width].clear(lane);
}

/// Moves half of a full node's children, across its longer side, to a new node beside it. A full
/// root first hands all its children to a new node below it.
void Bvh::split(std::size_t node) {
  if (node == 0) {
    node = add_node();
    for (std::size_t lane = 0; lane < Node::width; ++lane)
      transfer(lane, node * Node::width + lane);
    attach(0, summary_of(node));
    ++levels_;
  }
  const Place place = links_[node].place;
  const std::size_t parent = place / Node::width;
  const auto side = aabb_at(place).side;
  const std::size_t axis = side[0] + side[1] > side[2] + side[3] ? 1 : 0;
  float centres[Node::width];
  for (std::size_t lane = 0; lane < Node::width; ++lane)
    centres[lane] = nodes_[node].at(lane).aabb.twice_centre(axis);

  const std::size_t sibling = add_node();
  for (std::size_t lane = 0; lane < Node::width; ++lane) {
    std::uint32_t rank = 0;
    for (std::uint32_t other = 0; other < Node::width; ++other) {
      const bool is_before =
          other < lane ? centres[other] <= centres[lane] : centres[other] < centres[lane];
      rank += is_before ? 1 : 0;
    }
    if (rank < Node::width / 2) transfer(node * Node::width + lane, sibling * Node::width + rank);
  }
  attach(place, summary_of(node));
  attach(parent * Node::width + empty_lane_of(nodes_[parent]), summary_of(sibling));
}

}  // namespace carom::index
