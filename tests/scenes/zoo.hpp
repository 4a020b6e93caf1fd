// A small world with one of everything.
#pragma once

#include <carom/world.hpp>
#include <vector>

#include "scenes/dice.hpp"

namespace carom::scenes {

inline constexpr double zoo_side = 40;

inline std::vector<Wall> zoo_walls() {
  return {{5, 5, 15, 9, 0.25}, {15, 9, 16, 20, 0}, {30, 0.5, 39.5, 12, 0.5}, {25, 30, 25, 30, 1}};
}

/// Of any size and mass, with some fast, some filtered and some sensors.
inline Disc zoo_disc(Dice& dice) {
  const Vec2 place = dice.within(zoo_side);
  const Vec2 velocity = dice.within(4);
  const double size = dice();
  Disc disc{place.x, place.y, 0.05 + size * size * size * 1.5, velocity.x - 2, velocity.y - 2};
  disc.mass = 0.1 + 3 * dice();
  disc.restitution = std::min(1.0, 0.8 + dice());
  const double kind = dice();
  if (kind < 0.04) {
    disc.sensor = true;
    disc.r += 3;
  } else if (kind < 0.08) {
    disc = {place.x, place.y, disc.r, 0, 0, forever};
  } else if (kind < 0.12) {
    disc.vx *= 30;
  } else if (kind < 0.25) {
    disc.group = 7;
  } else if (kind < 0.35) {
    disc.layer = 2;
    disc.mask = 1;
  }
  return disc;
}

inline World zoo(Boundary boundary, std::uint32_t seed, std::size_t count = 120) {
  const double side = boundary == Boundary::open ? 0 : zoo_side;
  World world({.boundary = boundary, .width = side, .height = side}, zoo_walls());
  Dice dice(seed);
  for (std::size_t i = 0; i < count; ++i) world.add(zoo_disc(dice));
  return world;
}

}  // namespace carom::scenes
