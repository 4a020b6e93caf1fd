// Finds where most of a BVH's shapes are, by statistics that a few far or huge shapes cannot move.
#pragma once

#include <carom/shapes.hpp>
#include <cstddef>
#include <optional>

#include "index/bvh/bounding_volumes.hpp"
#include "support/function_ref.hpp"

namespace carom::index {

/// Roughly where a shape is, and how large. `reach` is half of the side.
struct Square {
  Vec2 centre;
  double reach;
};

/// The square that holds the bulk of the shapes. A shape that reaches outside it is an outlier.
struct Core {
  /// The middle of the square. The BVH's floats are measured from here, where they are finest.
  Vec2 origin;
  /// Half of the square's side.
  float reach = unbounded;
  /// How far apart the shapes would be if they were spread evenly.
  float spacing = unbounded;

  [[nodiscard]] bool holds(const KineticAabb& aabb) const {
    const auto& side = aabb.side;
    return math::min(math::min(side[0], side[1]), math::min(side[2], side[3])) >= -reach;
  }
};

/// `square_of` gives none for a dead slot.
Core find_core(std::size_t slots, FunctionRef<std::optional<Square>(std::size_t)> square_of);

}  // namespace carom::index
