#include "scenes/gas.hpp"

#include "scenes/dice.hpp"

namespace carom::scenes {

World Gas::in_box(Boundary boundary) const {
  World world({.boundary = boundary, .width = side, .height = side});
  for (const Disc& disc : discs) world.add(disc);
  return world;
}

Gas gas(std::size_t rows, double cover, std::uint32_t seed) {
  Dice dice(seed);
  const auto count = static_cast<double>(rows * rows);
  Gas gas{side_for(count, cover), {}};
  const auto place = [&](std::size_t row) {
    return (static_cast<double>(row) + 0.5) * gas.side / static_cast<double>(rows);
  };
  Vec2 drift;
  for (std::size_t i = 0; i < rows * rows; ++i) {
    const Vec2 velocity = dice.within(1);
    gas.discs.push_back({place(i % rows), place(i / rows), 0.5, velocity.x, velocity.y});
    drift = {drift.x + velocity.x / count, drift.y + velocity.y / count};
  }
  double energy = 0;
  for (Disc& disc : gas.discs) {
    disc.vx -= drift.x;
    disc.vy -= drift.y;
    energy += (disc.vx * disc.vx + disc.vy * disc.vy) / 2;
  }
  for (Disc& disc : gas.discs) {
    disc.vx *= std::sqrt(count / energy);
    disc.vy *= std::sqrt(count / energy);
  }
  return gas;
}

double kinetic_energy(const World& world) {
  double energy = 0;
  for (const Handle handle : world.handles()) {
    const Disc disc = world.disc(handle);
    energy += disc.mass * (disc.vx * disc.vx + disc.vy * disc.vy) / 2;
  }
  return energy;
}

Vec2 momentum(const World& world) {
  Vec2 sum;
  for (const Handle handle : world.handles()) {
    const Disc disc = world.disc(handle);
    sum = {sum.x + disc.mass * disc.vx, sum.y + disc.mass * disc.vy};
  }
  return sum;
}

}  // namespace carom::scenes
