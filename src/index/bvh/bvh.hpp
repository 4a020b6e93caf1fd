// A wide bounding volume hierarchy (BVH) of kinetic AABBs. A node has 16 children, stored as a
// structure of arrays, so that vector code tests them all at once.
#pragma once

#include <cstdint>
#include <vector>

#include "index/bvh/bounding_volumes.hpp"
#include "index/bvh/top_level_index.hpp"
#include "support/function_ref.hpp"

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
};

/// The slabs of a node's walls.
struct alignas(64) Slabs {
  float normal_x[Node::width], normal_y[Node::width], height[Node::width], reach[Node::width];
};

class Bvh {
 public:
  /// The shapes to build from. For a dead slot `layer_of` gives 0, and `aabb_of` is not called.
  struct Leaves {
    std::size_t slots;
    FunctionRef<std::uint32_t(std::size_t)> layer_of;
    FunctionRef<KineticAabb(std::size_t)> aabb_of;
  };

  /// After this, building with up to `slots` does not allocate.
  void reserve(std::size_t slots);
  void build(const Leaves& leaves);
  /// Gives a slot a new AABB, and widens its ancestors to hold it. They never shrink.
  void refit(std::size_t slot, const KineticAabb& aabb);

  /// The root is node 0. An empty BVH has no nodes.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const TopLevelIndex& top_level() const { return top_level_; }
  [[nodiscard]] bool is_moving() const { return top_level_.speed != 0; }

 private:
  struct Item {
    std::array<float, 2> twice_centre;
    std::uint32_t slot;
  };
  struct Subtree {
    KineticAabb aabb;
    std::uint32_t layers;
    std::uint32_t child;
  };

  Subtree build_subtree(std::span<Item> items, const Leaves& leaves);
  template <class Take>
  static void split(std::span<Item> items, std::size_t groups, const Take& take);
  void set_aabb(std::size_t place, const KineticAabb& aabb);
  [[nodiscard]] KineticAabb aabb_at(std::size_t place) const;
  void build_top_level();

  std::vector<Node> nodes_;
  /// A place names a lane of a node: the node's number times the width, plus the lane. These give
  /// the place that holds each slot, and each node.
  std::vector<std::size_t> slot_places_;
  std::vector<std::size_t> node_places_;
  std::vector<Item> items_;
  TopLevelIndex top_level_;
  /// The place of each entry of the top-level index, in rising order.
  std::array<std::size_t, TopLevelIndex::capacity> top_level_places_{};
  std::size_t top_level_count_ = 0;
};

}  // namespace carom::index
