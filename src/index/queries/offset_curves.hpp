// The offset curves of obstacles: where a circle's centre lies when it just touches one. The
// nearest free place is the nearest point of one such curve, or a crossing of two.
#pragma once

#include <span>

#include "index/queries/point.hpp"
#include "index/solids/primitives.hpp"

namespace carom::index {

/// Offers each of those points for this circle, and again a few ulps farther from the obstacles,
/// since rounding may put it inside. `unit` is a power of two near the distances that matter.
/// Returns a bound, in that unit, on how far the curves reach from the circle's centre.
double each_touching_place(const Circle& circle, std::span<const Primitive> obstacles, double unit,
                           FunctionRef<void(Point)> offer);

/// Offers those places too where the circle would touch an obstacle and be only just in sight, past
/// the corner of a wall or solid.
void each_place_by_a_shadow(const Circle& circle, std::span<const Primitive> obstacles, double unit,
                            FunctionRef<void(Point)> offer);

}  // namespace carom::index
