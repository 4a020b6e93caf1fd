// The narrow phase for a trajectory against an edge or a ring. The input must be valid, and the
// arithmetic IEEE.
#pragma once

#include "curved/pairing.hpp"
#include "index/solids/solid_tests.hpp"

namespace carom::index {

/// An edge of a box or a polygon, or a side of a tile.
struct SolidEdge {
  Target target;
  Wall edge;
  /// The straight run of sides that it belongs to, by which a contact at time 0 is judged.
  Wall whole;
};

/// Offers the edges that a shot in straight motion could touch by `until`. `take` may lower that.
void each_edge_near(const SolidView& solid, const MovingCircle& shot, const double& until,
                    FunctionRef<void(const SolidEdge&)> take);

/// These two give `forever` if there is no hit by `until`. Under `Start::report`, the caller must
/// find those hits itself in which the shot starts inside a solid.
double curved_hit_time(const Trajectory& shot, const SolidEdge& edge, double until,
                       HitOptions options);
double curved_hit_time(const Trajectory& shot, const Ring& ring, double until, HitOptions options);

/// The whole of the shot's hit on a solid or a tile, if it has one.
std::optional<Hit> curved_solid_hit(const SolidView& solid, Target target, const Trajectory& shot,
                                    HitOptions options);

}  // namespace carom::index
