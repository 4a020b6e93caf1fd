// Circles that chase a point through a level: the scenes that a Crowd is tested and timed on.
#pragma once

#include <carom/wall.hpp>
#include <cstddef>
#include <span>
#include <vector>

namespace carom::scenes {

struct Horde {
  /// Everyone moves by a quarter of the usual radius a tick.
  static constexpr double speed = 0.125;

  /// In no spatial order. At first none overlaps another, or a wall.
  std::vector<Circle> circles;
  std::vector<Wall> walls;
  Vec2 goal;
  /// Enough ticks for the farthest to arrive, and for the pile to settle.
  int ticks = 0;

  /// Each circle's move: straight at the goal, and not past it.
  void aim(std::vector<Vec2>& moves) const;
  void place(std::span<const Vec2> centres);
};

/// Circles of radius 0.5 that cover 40% of a square room, with the goal in the middle.
Horde horde_in_a_room(std::size_t count);

/// The same room, with radii from 0.4 to 0.6 and a square pillar 2 wide every 10 units.
Horde horde_among_pillars(std::size_t count);

/// The same room, with the goal far beyond a door in the wall of greatest x.
Horde horde_at_a_door(std::size_t count, double width);

struct Overlaps {
  double mean = 0;
  double deepest = 0;
};

/// Over the pairs that overlap, each as a fraction of its mean radius.
Overlaps overlaps_among(std::span<const Circle> circles);

/// How much circles shake: the mean length of the change from one move to the next, halved, as a
/// fraction of the speed. It is 0 for steady motion, and 1 for going to and fro at full speed.
double jitter(std::span<const Circle> first, std::span<const Circle> second,
              std::span<const Circle> third);

}  // namespace carom::scenes
