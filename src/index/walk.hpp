// Walks through a scene's trees, which offer every target that could matter and whose layer meets
// the mask.
#pragma once

#include "index/scene.hpp"

namespace carom::index {

using Visit = FunctionRef<void(Target)>;

/// What could be within `tolerance` of the circle at time 0.
void walk_overlaps(const Scene& scene, const Circle& circle, double tolerance, std::uint32_t mask,
                   Visit visit);

struct Route {
  const MovingCircle& shot;
  double tolerance;
  std::uint32_t mask;
  /// Whether the circles stay where they are at time 0.
  bool frozen = false;
};

/// What the shot could meet by `until`: the walls, which hide most, and then the circles, each with
/// the earliest roughly first. `visit` may lower `until`, and ends the walk by making it -forever.
void walk_path(const Scene& scene, const Route& route, const double& until, Visit visit);

/// What could be within `gap` of the circle, the nearest roughly first. `visit` may lower `gap`.
void walk_near(const Scene& scene, const Circle& circle, std::uint32_t mask, const double& gap,
               Visit visit);

}  // namespace carom::index
