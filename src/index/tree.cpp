#include "index/tree.hpp"

namespace carom::indexing {

void Tree::reserve(std::size_t slots) {
  // Every node but the root is at least half full.
  const std::size_t nodes = slots / (Node::width / 2 - 1) + 2;
  nodes_.reserve(nodes);
  node_places_.reserve(nodes);
  slot_places_.reserve(slots);
  items_.reserve(slots);
}

void Tree::build(const Contents& contents) {
  reserve(contents.slots);
  nodes_.clear();
  node_places_.clear();
  items_.clear();
  slot_places_.resize(contents.slots);
  moving_ = false;
  for (std::size_t slot = 0; slot < contents.slots; ++slot) {
    if (contents.layer_of(slot) == 0) continue;
    const auto side = contents.outline_of(slot).side;
    const bool bounded = std::isfinite(side[0]);
    items_.push_back({{bounded ? side[0] - side[1] : 0, bounded ? side[2] - side[3] : 0},
                      static_cast<std::uint32_t>(slot)});
  }
  if (!items_.empty()) build_subtree(items_, contents);
}

/// Calls `take(group)` for that many groups of equal size, cutting across the longer side each
/// time.
template <class Take>
void Tree::divide(std::span<Item> items, std::size_t groups, const Take& take) {
  if (groups == 1) return take(items);
  std::array<float, 2> low = items[0].centre;
  std::array<float, 2> high = low;
  for (const Item& item : items) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      low[axis] = std::min(low[axis], item.centre[axis]);
      high[axis] = std::max(high[axis], item.centre[axis]);
    }
  }
  const std::size_t axis = high[0] - low[0] < high[1] - low[1] ? 1 : 0;
  const auto cut = static_cast<std::size_t>(std::uint64_t{items.size()} * (groups / 2) / groups);
  std::nth_element(
      items.data(), items.data() + cut, items.data() + items.size(),
      [axis](const Item& a, const Item& b) { return a.centre[axis] < b.centre[axis]; });
  divide(items.first(cut), groups / 2, take);
  divide(items.subspan(cut), groups - groups / 2, take);
}

Tree::Subtree Tree::build_subtree(std::span<Item> items, const Contents& contents) {
  const std::size_t node = nodes_.size();
  nodes_.emplace_back();
  node_places_.push_back(0);

  Subtree all{{}, 0, static_cast<std::uint32_t>(node)};
  std::size_t lane = 0;
  const auto hang = [&](const Subtree& child, std::size_t& place) {
    place = node * Node::width + lane;
    set_outline(place, child.outline);
    nodes_[node].layers[lane] = child.layers;
    nodes_[node].child[lane] = child.child;
    if (lane++ == 0) all.outline = child.outline;
    all.outline.include(child.outline);
    all.layers |= child.layers;
  };

  if (items.size() <= Node::width) {
    for (const Item& item : items) {
      hang({contents.outline_of(item.slot), contents.layer_of(item.slot), item.slot | Node::leaf},
           slot_places_[item.slot]);
    }
    return all;
  }
  std::uint64_t room = Node::width;
  while (room * Node::width < items.size()) room *= Node::width;
  divide(items, static_cast<std::size_t>((items.size() + room - 1) / room),
         [&](std::span<Item> group) {
           const Subtree child = build_subtree(group, contents);
           hang(child, node_places_[child.child]);
         });
  return all;
}

void Tree::set_outline(std::size_t place, const Outline& outline) {
  Node& node = nodes_[place / Node::width];
  for (std::size_t k = 0; k < 4; ++k) {
    node.side[k][place % Node::width] = outline.side[k];
    node.rate[k][place % Node::width] = outline.rate[k];
    moving_ |= outline.rate[k] != 0;
  }
}

void Tree::replace(std::size_t slot, const Outline& outline) {
  std::size_t place = slot_places_[slot];
  set_outline(place, outline);
  while (place >= Node::width) {
    place = node_places_[place / Node::width];
    Node& node = nodes_[place / Node::width];
    for (std::size_t k = 0; k < 4; ++k) {
      float& side = node.side[k][place % Node::width];
      float& rate = node.rate[k][place % Node::width];
      side = std::min(side, outline.side[k]);
      rate = std::min(rate, outline.rate[k]);
    }
  }
}

}  // namespace carom::indexing
