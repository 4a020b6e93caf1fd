// Discs that are poured into a box, for World.
#pragma once

#include <carom/world.hpp>

#include "scenes/dice.hpp"

namespace carom::scenes {

/// Radii from 0.4 to 0.5, in loose rows, under a gravity of 10.
inline World pile(int count, double width, double restitution, double friction) {
  World world({.boundary = Boundary::reflect,
               .width = width,
               .height = 200,
               .gravity = {0, -10},
               .friction = friction});
  Dice dice(1);
  const int columns = static_cast<int>(width / 1.1);
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    world.add({(i % columns + 0.5) * width / columns + 0.09 * (dice() - 0.5), 1 + 1.1 * row,
               0.4 + 0.1 * dice(), dice() - 0.5, 0, 1, restitution});
  }
  return world;
}

}  // namespace carom::scenes
