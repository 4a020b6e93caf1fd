// Exact signs of cross and dot products of differences of points. Left is a quarter turn from the x
// axis towards the y axis.
#pragma once

#include <carom/wall.hpp>

namespace carom::pair {

/// The sign of (b - a) × (d - c): positive if the second vector points to the left of the first.
int cross_sign(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// The sign of (b - a) · (d - c).
inline int dot_sign(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  return cross_sign(a, b, {-c.y, c.x}, {-d.y, d.x});
}

/// Positive if c lies to the left of the line from a to b, and zero if it lies on that line.
inline int orientation(Vec2 a, Vec2 b, Vec2 c) { return cross_sign(a, b, a, c); }

/// The unit vector to the left of a segment that has some length.
Vec2 left_normal(const Wall& segment);

}  // namespace carom::pair
