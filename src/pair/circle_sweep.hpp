// The exact sweep test behind `Index::slide`: whether a circle that moves straight from one place
// to another would come to overlap an obstacle.
#pragma once

#include <carom/wall.hpp>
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

}  // namespace carom::pair
