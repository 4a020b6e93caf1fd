// Collision filtering: the layer, mask and group of one shape, and whether two shapes may meet.
#pragma once

#include <carom/circles.hpp>
#include <cstddef>
#include <cstdint>

#include "support/inlining.hpp"

namespace carom::input {

struct CollisionFilter {
  std::uint32_t layer = 0;
  std::uint32_t mask = 0;
  std::uint32_t group = 0;
};

// Returned from a call, the three words go through memory in a way that stalls the next load.
template <class View>
CAROM_ALWAYS_INLINE CollisionFilter filter_of(const View& view, std::size_t slot) {
  return {view.layer[slot], view.mask[slot], view.group[slot]};
}

template <class Shape>
void append(ShapeList<Shape>& list, const Shape& shape, CollisionFilter filter) {
  list.shapes.push_back(shape);
  list.layers.push_back(filter.layer);
  list.masks.push_back(filter.mask);
  list.groups.push_back(filter.group);
}

// These do not branch: the answers are hard to predict.

inline bool share_a_group(CollisionFilter a, CollisionFilter b) {
  return (a.group == b.group) & (a.group != 0);
}

inline bool may_meet(CollisionFilter a, CollisionFilter b) {
  return ((a.layer & b.mask) != 0) & ((b.layer & a.mask) != 0) & !share_a_group(a, b);
}

}  // namespace carom::input
