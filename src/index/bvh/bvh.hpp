// A wide bounding volume hierarchy (BVH) of kinetic AABBs. A node has 16 children, stored as a
// structure of arrays, so that vector code tests them all at once.
#pragma once

#include <carom/index.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "index/bvh/bounding_volumes.hpp"
#include "index/bvh/core.hpp"
#include "index/bvh/median_splitter.hpp"
#include "index/bvh/top_level_index.hpp"
#include "support/function_ref.hpp"
#include "support/math.hpp"

namespace carom::index {

struct alignas(64) Node {
  /// One AVX-512 vector of floats, or two of AVX2, and one cache line for each row below.
  static constexpr std::size_t width = 16;
  /// The bit that marks a child as a slot. Without it, the child is the number of a node.
  static constexpr std::uint32_t leaf = 1U << 31;

  /// With `rate`, the `KineticAabb` of each child.
  float side[4][width];
  /// The union of all the layers below each child, for culling by mask. It is 0 in an empty lane.
  std::uint32_t layers[width];
  std::uint32_t child[width];
  float rate[4][width];

  /// The BVH is balanced: all slots are equally deep, so a node's children are all slots or all
  /// nodes.
  [[nodiscard]] bool holds_slots() const { return (child[0] & leaf) != 0; }

  /// What one lane holds. The default is an empty lane, whose AABB adds nothing to a union.
  struct Child {
    KineticAabb aabb{{unbounded, unbounded, unbounded, unbounded},
                     {unbounded, unbounded, unbounded, unbounded}};
    std::uint32_t layers = 0;
    std::uint32_t number = 0;
  };

  [[nodiscard]] Child at(std::size_t lane) const {
    return {{{side[0][lane], side[1][lane], side[2][lane], side[3][lane]},
             {rate[0][lane], rate[1][lane], rate[2][lane], rate[3][lane]}},
            layers[lane],
            child[lane]};
  }

  constexpr void set(std::size_t lane, const Child& to) {
    for (std::size_t k = 0; k < 4; ++k) {
      side[k][lane] = to.aabb.side[k];
      rate[k][lane] = to.aabb.rate[k];
    }
    layers[lane] = to.layers;
    child[lane] = to.number;
  }

  /// It keeps `child`, which `holds_slots` reads.
  void clear(std::size_t lane) { set(lane, {.number = child[lane]}); }
};

/// The slabs of a node's walls.
struct alignas(64) Slabs {
  float normal_x[Node::width], normal_y[Node::width], height[Node::width], reach[Node::width];
};

/// bvh.cpp builds it, and bvh_edits.cpp adds, removes and moves one slot at a time.
class Bvh {
 public:
  Bvh() = default;
  /// A BVH of walls has a slab for each slot, which `set_slab` must fill in.
  explicit Bvh(bool has_slabs) : has_slabs_(has_slabs) {}

  /// One that holds nothing.
  static const Bvh& none();

  /// The most nodes from the root to a slot. That is room for 2^32 slots.
  static constexpr std::size_t most_levels = 8;

  /// After this, nothing allocates for up to so many slots.
  void reserve(std::size_t slots);

  /// `square_of(slot)` gives a `Square` around the shape, or none for a dead slot. `leaf_of(slot,
  /// origin)` gives its `Node::Child`. This is a template so that those calls are inlined.
  template <class SquareOf, class LeafOf>
  void build(std::size_t slots, const SquareOf& square_of, const LeafOf& leaf_of) {
    const Core core = find_core(slots, square_of);
    start_build(slots, core);
    for (std::uint32_t slot = 0; slot < slots; ++slot) {
      const std::optional<Square> square = square_of(slot);
      if (!square) continue;
      const Vec2 centre{square->centre.x - core.origin.x, square->centre.y - core.origin.y};
      const double distance = math::max(math::abs(centre.x), math::abs(centre.y));
      const auto in_range = [](double value) {
        return static_cast<float>(math::clamp(value, -largest_size, largest_size));
      };
      splitter_.add(slot, in_range(centre.x), in_range(centre.y),
                    distance + square->reach > core.reach);
    }
    finish_build([&](Group group, Node& node, std::size_t lane) {
      for (std::size_t i = 0; i < group.size; ++i)
        node.set(lane + i, leaf_of(splitter_.slot_at(group.first + i), core.origin));
    });
  }

  /// If `move` or `add` returns false, the BVH must be built again before it is used.
  [[nodiscard]] bool move(std::size_t slot, const KineticAabb& aabb);
  /// The slot must not be in the BVH, and there must be room for it.
  [[nodiscard]] bool add(std::uint32_t slot, const KineticAabb& aabb, std::uint32_t layer);
  void remove(std::size_t slot);
  void set_slab(std::size_t slot, const Slab& slab) { put_slab(slot_places_[slot], slab); }

  /// The root is node 0. An empty BVH has no nodes.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// They are numbered as the nodes are. Only those of nodes that hold slots mean anything.
  [[nodiscard]] const Slabs* slabs() const { return slabs_.data(); }
  [[nodiscard]] const TopLevelIndex& top_level() const { return top_level_; }
  [[nodiscard]] const Core& core() const { return core_; }
  [[nodiscard]] bool is_moving() const { return top_level_.speed != 0; }

 private:
  using Group = MedianSplitter::Group;
  /// Names a lane of a node: the node's number times the width, plus the lane.
  using Place = std::size_t;

  static constexpr std::uint8_t no_entry = 0xFF;

  /// What is known of a node that no traversal needs.
  struct Links {
    Place place;
    /// For each lane, its entry in the top-level index, or `no_entry`.
    std::array<std::uint8_t, Node::width> entries;
  };

  /// Puts a group's slots in a node, from this lane on.
  using Fill = FunctionRef<void(Group, Node&, std::size_t lane)>;

  static std::size_t most_nodes(std::size_t slots);
  std::size_t add_node();
  void attach(Place place, const Node::Child& child);
  [[nodiscard]] KineticAabb aabb_at(Place place) const {
    return nodes_[place / Node::width].at(place % Node::width).aabb;
  }
  [[nodiscard]] Node::Child summary_of(std::size_t node) const;
  [[nodiscard]] float leeway_in(const KineticAabb& leaf) const;
  void start_build(std::size_t slots, const Core& core);
  void finish_build(Fill fill);
  Node::Child build_subtree(std::span<const Group> groups, std::uint64_t room, Fill fill);
  void build_top_level();

  void update(Place place, const Node::Child& child);
  void widen_above(std::size_t node, const Node::Child& child);
  void tighten_above(std::size_t node);
  [[nodiscard]] bool wears_out(std::uint64_t wear);
  [[nodiscard]] bool insert(const Node::Child& child);
  void transfer(Place from, Place to);
  void put_slab(Place place, const Slab& slab);
  void split(std::size_t node);

  std::vector<Node> nodes_;
  std::vector<Links> links_;
  bool has_slabs_ = false;
  std::vector<Slabs> slabs_;
  std::vector<Place> slot_places_;
  /// How much farther each slot may move before it must look for a better node.
  std::vector<float> leeways_;
  std::size_t levels_ = 0;
  /// How much editing it has had since it was built, as bvh_edits.cpp counts that.
  std::uint64_t wear_ = 0;
  /// How many slots it holds, and how many it held when it was built.
  std::size_t held_ = 0;
  std::size_t held_at_build_ = 0;
  Core core_;
  TopLevelIndex top_level_;
  /// The level whose lanes are the entries of the top-level index. The root is level 1.
  std::size_t indexed_level_ = 0;
  /// Among these are the places of all the entries.
  std::array<Place, TopLevelIndex::capacity> indexed_places_{};
  MedianSplitter splitter_;
};

/// What a traversal searches. Either may be `Bvh::none()`.
struct Bvhs {
  const Bvh& circles;
  const Bvh& walls;

  [[nodiscard]] const Bvh& of(Kind kind) const { return kind == Kind::wall ? walls : circles; }
};

}  // namespace carom::index
