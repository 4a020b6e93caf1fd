// Whether an obstacle is in the way of a straight move, for sliding.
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

/// Its figures are those of the true contact, within the bounds of other figures.
struct Block {
  /// The fraction of the path before the contact.
  double time = 0;
  /// From the mover to the obstacle.
  Vec2 normal;
};

/// An obstacle blocks if the path comes to overlap it, exactly: touching never blocks. One that is
/// overlapped at the start blocks only a path that leads deeper.
std::optional<Block> block(const Path& path, const Circle& obstacle);
std::optional<Block> block(const Path& path, const Wall& obstacle);

}  // namespace carom::pair
