// The exact sweep test behind `Index::slide`: whether a circle that moves straight from one place
// to another would come to overlap an obstacle.
#pragma once

#include <carom/solids.hpp>
#include <optional>

namespace carom::pair {

/// A circle that moves to `end`. The two places are exact, where a velocity would be rounded.
struct Path : Circle {
  Path(const Circle& circle, Vec2 to) : Circle(circle), end(to) {}
  explicit Path(const Circle& resting) : Path(resting, {resting.x, resting.y}) {}

  Vec2 end;
};

/// The time and the normal are approximate, within the usual bounds. Whether there is a hit is
/// exact.
struct SweepHit {
  /// The fraction of the path before the contact.
  double time = 0;
  /// From the mover to the obstacle.
  Vec2 normal;
};

/// An obstacle blocks if the path comes to overlap it, exactly: touching never blocks. One that is
/// overlapped at the start blocks only a path that leads deeper.
std::optional<SweepHit> sweep_test(const Path& path, const Circle& obstacle);
std::optional<SweepHit> sweep_test(const Path& path, const Wall& obstacle);
/// A point is blocked by touching a ring too, so it never comes to rest on one.
std::optional<SweepHit> sweep_test(const Path& path, const Ring& obstacle);

/// For a point and a segment, which cannot overlap: whether the path of the centre reaches the
/// segment. A path that starts on the segment does not count. Neither radius is read.
std::optional<SweepHit> crossing_test(const Path& path, const Wall& segment);

/// For an edge of a solid, which has the solid on its left. It blocks only a path that leads to
/// its left. It blocks a point that reaches it, and any centre that starts on it.
std::optional<SweepHit> edge_sweep_test(const Path& path, const Wall& edge);

}  // namespace carom::pair
