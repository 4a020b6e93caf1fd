#include "index/tree.hpp"

#include <algorithm>
#include <utility>

#include "support/math.hpp"

namespace carom::index {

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
  for (std::size_t slot = 0; slot < contents.slots; ++slot) {
    if (contents.layer_of(slot) == 0) continue;
    const auto side = contents.outline_of(slot).side;
    const bool bounded = math::is_finite(side[0]);
    items_.push_back({{bounded ? side[0] - side[1] : 0, bounded ? side[2] - side[3] : 0},
                      static_cast<std::uint32_t>(slot)});
  }
  if (!items_.empty()) build_subtree(items_, contents);
  build_shortcuts();
}

/// They stand for the deepest level that is few enough. That to a slot leads to its node.
void Tree::build_shortcuts() {
  std::array<Shortcuts::Entry, Shortcuts::capacity> entries;
  std::array<std::size_t, Shortcuts::capacity * Node::width> below;
  std::size_t count = 0;
  const auto list_children = [&](std::size_t node) {
    for (std::size_t lane = 0; lane < Node::width && nodes_[node].layers[lane] != 0; ++lane)
      below[count++] = node * Node::width + lane;
  };
  shortcut_count_ = 0;
  if (!nodes_.empty()) list_children(0);
  while (count > 0 && count <= Shortcuts::capacity) {
    shortcut_count_ = std::exchange(count, 0);
    std::copy_n(below.begin(), shortcut_count_, shortcut_places_.begin());
    for (std::size_t bit = 0; bit < shortcut_count_; ++bit) {
      const std::size_t place = shortcut_places_[bit];
      const auto parent = static_cast<std::uint32_t>(place / Node::width);
      const std::uint32_t child = nodes_[parent].child[place % Node::width];
      const bool is_slot = (child & Node::leaf) != 0;
      entries[bit] = {outline_at(place), is_slot ? parent : child};
      if (!is_slot) list_children(child);
    }
  }
  shortcuts_.build(std::span(entries).first(shortcut_count_));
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
      low[axis] = math::min(low[axis], item.centre[axis]);
      high[axis] = math::max(high[axis], item.centre[axis]);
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
  }
}

Outline Tree::outline_at(std::size_t place) const {
  const Node& node = nodes_[place / Node::width];
  Outline outline{};
  for (std::size_t k = 0; k < 4; ++k) {
    outline.side[k] = node.side[k][place % Node::width];
    outline.rate[k] = node.rate[k][place % Node::width];
  }
  return outline;
}

void Tree::replace(std::size_t slot, const Outline& outline) {
  const auto places = std::span(shortcut_places_).first(shortcut_count_);
  std::size_t place = slot_places_[slot];
  set_outline(place, outline);
  while (true) {
    const auto found = std::lower_bound(places.begin(), places.end(), place);
    if (found != places.end() && *found == place)
      shortcuts_.include(static_cast<std::size_t>(found - places.begin()), outline);
    if (place < Node::width) return;
    place = node_places_[place / Node::width];
    Outline wider = outline_at(place);
    wider.include(outline);
    set_outline(place, wider);
  }
}

}  // namespace carom::index
