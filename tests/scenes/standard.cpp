#include <array>

#include "scenes/dice.hpp"
#include "scenes/scenes.hpp"

namespace carom::scenes {
namespace {

using std::size_t;

MovingCircle as_floats(MovingCircle circle) {
  for (double* value : {&circle.x, &circle.y, &circle.r, &circle.vx, &circle.vy}) {
    // GCC 12's vectoriser drops a round trip through float unless the float is volatile.
    const volatile auto rounded = static_cast<float>(*value);
    *value = rounded;
  }
  return circle;
}

Body uniform(Dice& dice, size_t /*i*/, size_t count) { return {as_floats(stroller(dice, count))}; }

Body shooter(Dice& dice, size_t i, size_t count) {
  const Vec2 centre = dice.within(side_for(static_cast<double>(count) / 10, 0.01));
  if (i % 10 == 0) return {as_floats(circle_at(centre, 0.5, dice.heading(0.1))), 1, 3};
  return {as_floats(circle_at(centre, 0.05, dice.heading(15))), 2, 1};
}

Body mixed(Dice& dice, size_t i, size_t count) {
  std::vector<double>& radii = dice.notes;
  if (i == 0) {
    double area = 0;
    for (size_t k = 0; k < count; ++k) {
      radii.push_back(0.5 / std::sqrt(1 - dice() * (1 - 1e-6)));
      area += std::numbers::pi * radii[k] * radii[k];
    }
    radii.push_back(std::sqrt(area / 0.3));
  }
  const Vec2 centre = dice.within(radii.back());
  return {as_floats(circle_at(centre, radii[i], dice.stroll()))};
}

Body clustered(Dice& dice, size_t i, size_t count) {
  while (dice.notes.size() < 32) dice.notes.push_back(dice() * 2e5);
  if (i + 1 == count) return {{1e9, -1e9, 0.5}};
  const double spread = std::sqrt(static_cast<double>(count) / 16 / 4);
  const Vec2 offset = dice.heading(spread * std::sqrt(-2 * std::log(1 - dice())));
  const Vec2 centre{dice.notes[i % 16 * 2] + offset.x, dice.notes[i % 16 * 2 + 1] + offset.y};
  return {as_floats(circle_at(centre, 0.5, dice.stroll()))};
}

Body lattice(Dice& /*dice*/, size_t i, size_t count) {
  const auto width = static_cast<size_t>(std::sqrt(static_cast<double>(count)));
  const size_t row = i / width;
  return {{static_cast<double>(i % width), static_cast<double>(row), 0.5}};
}

Body cross(Dice& dice, size_t i, size_t count) {
  const double along = (dice() - 0.5) * static_cast<double>(count) / 2;
  const double across = dice();
  const Vec2 centre = i % 2 == 1 ? Vec2{along, across} : Vec2{across, along};
  return {as_floats(circle_at(centre, 0.5, dice.stroll()))};
}

Body convoy(Dice& dice, size_t /*i*/, size_t count) {
  const MovingCircle c = stroller(dice, count);
  return {as_floats({c.x, c.y, c.r, c.vx + 160, c.vy + 120})};
}

constexpr std::array scenes{
    Scene{"uniform", "Equal circles over 30% of a square, moving up to a radius a tick", uniform},
    Scene{"shooter", "One player to nine bullets, which fly 15 widths a tick and ignore each other",
          shooter},
    Scene{"mixed", "Radii from 0.5 to 500, with equal area in every octave", mixed},
    Scene{"clustered", "Sixteen crowds in an empty map, and a stray a billion units away",
          clustered},
    Scene{"lattice", "A resting square grid in which all neighbours touch exactly", lattice},
    Scene{"cross", "Two queues along the axes", cross},
    Scene{"convoy", "The uniform crowd, drifting 200 diameters a tick", convoy},
};

}  // namespace

std::span<const Scene> standard() { return scenes; }

}  // namespace carom::scenes
