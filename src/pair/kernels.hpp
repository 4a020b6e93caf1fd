// The pair questions that run in vector code, on the best instruction set at hand.
#pragma once

#include <carom/pair.hpp>
#include <carom/wall.hpp>
#include <cstddef>

#include "input/block.hpp"

namespace carom::pair {

/// For each of `count` rows: 0 if the circles collide now, else `forever`. Velocities are not read.
/// `out` has room for `padded(count)`. Returns how many rows needed the scalar stages.
std::size_t collision_times(const input::Block& a, const input::Block& b, std::size_t count,
                            double tolerance, double* out);

/// Likewise the time of `first_hit`, or `forever`.
std::size_t hit_times(const input::Block& a, const input::Block& b, std::size_t count, double until,
                      HitOptions options, double* out);

/// For each row that has a hit in `times`: when the circles part, or NaN if that is left to the
/// stages.
void exit_times(const input::Block& a, const input::Block& b, std::size_t count, double tolerance,
                const double* times, double* out);

/// The time of the first hit or `forever`, and the exit. NaN stands for what is left to the stages.
Interval quick_hit(const MovingCircle& a, const MovingCircle& b, double until, HitOptions options);

/// Both roots. NaN stands for what is left to the stages.
Interval quick_roots(const MovingCircle& a, const MovingCircle& b, double tolerance);

/// When the circle comes within reach of the wall's line (`side` -1) or leaves it (+1), or NaN.
double quick_face_time(const MovingCircle& circle, const Wall& wall, double tolerance, int side);

}  // namespace carom::pair
