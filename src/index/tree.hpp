// A tree of moving boxes, sixteen to a node, so that one vector tests all of a node's children.
#pragma once

#include <cstdint>
#include <vector>

#include "index/outline.hpp"
#include "index/shortcuts.hpp"
#include "support/function_ref.hpp"

namespace carom::index {

struct alignas(64) Node {
  static constexpr std::size_t width = 16;
  /// Set in a child that is a slot, and not a node.
  static constexpr std::uint32_t leaf = 1U << 31;

  float side[4][width];
  /// All the layers below a child. 0 where there is no child.
  std::uint32_t layers[width];
  std::uint32_t child[width];
  float rate[4][width];

  /// Its children are all slots or all nodes, and all slots are equally deep.
  [[nodiscard]] bool holds_slots() const { return (child[0] & leaf) != 0; }
};

/// The strips of a node's walls.
struct alignas(64) Strips {
  float normal_x[Node::width], normal_y[Node::width], height[Node::width], reach[Node::width];
};

class Tree {
 public:
  /// For a slot that is to be left out, `layer_of` gives 0, and `outline_of` is not called.
  struct Contents {
    std::size_t slots;
    FunctionRef<std::uint32_t(std::size_t)> layer_of;
    FunctionRef<Outline(std::size_t)> outline_of;
  };

  /// After this, building with up to `slots` does not allocate.
  void reserve(std::size_t slots);
  void build(const Contents& contents);
  /// Gives a slot a new outline, and widens its ancestors to hold it.
  void replace(std::size_t slot, const Outline& outline);

  /// The root is the first. There are none if the tree is empty.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const Shortcuts& shortcuts() const { return shortcuts_; }
  [[nodiscard]] bool is_moving() const { return shortcuts_.speed != 0; }

 private:
  struct Item {
    std::array<float, 2> centre;
    std::uint32_t slot;
  };
  struct Subtree {
    Outline outline;
    std::uint32_t layers;
    std::uint32_t child;
  };

  Subtree build_subtree(std::span<Item> items, const Contents& contents);
  template <class Take>
  static void divide(std::span<Item> items, std::size_t groups, const Take& take);
  void set_outline(std::size_t place, const Outline& outline);
  [[nodiscard]] Outline outline_at(std::size_t place) const;
  void build_shortcuts();

  std::vector<Node> nodes_;
  /// Where each slot and each node hangs, as its parent's number times the width, plus the lane.
  std::vector<std::size_t> slot_places_;
  std::vector<std::size_t> node_places_;
  std::vector<Item> items_;
  Shortcuts shortcuts_;
  /// The places that the shortcuts stand for, in rising order.
  std::array<std::size_t, Shortcuts::capacity> shortcut_places_{};
  std::size_t shortcut_count_ = 0;
};

}  // namespace carom::index
