#include "determinism/forced_worlds.hpp"

#include <vector>

#include "scenes/dice.hpp"

namespace carom::corpus {
namespace {

/// Copies of `model` one unit apart, with velocities of up to 1 along each axis.
std::vector<Disc> lattice(const Disc& model, int columns, int rows) {
  scenes::Dice dice(10);
  std::vector<Disc> discs;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      Disc& disc = discs.emplace_back(model);
      disc.x += column;
      disc.y += row;
      disc.vx = 2 * dice() - 1;
      disc.vy = 2 * dice() - 1;
    }
  }
  return discs;
}

}  // namespace

World pile() {
  World world({.boundary = Boundary::reflect,
               .width = 6,
               .height = 12,
               .gravity = {0, -10},
               .friction = 0.3,
               .rest_speed = 0.125,
               .leave_on_remove = true});
  world.add_solid(Tiles{4, 2, {1, 1, 0, 1, 1, 0, 0, 0}, 0.5, {0, 0}});
  world.set_wall_restitution(world.add_solid(Ring{3, 5, 0.4}), 1.25);
  world.add_solid(Box{5, 0, 6, 1.5});
  world.add_solid(Polygon{{{0, 3}, {1.75, 3.25}, {0, 4.5}}});
  world.add_solid(Wall{6, 4, 4.5, 3, 0.0625});
  world.add({.x = 3, .y = 1, .r = 2, .sensor = true});
  world.add_discs(lattice({.x = 1.5, .y = 7, .r = 0.4, .restitution = 0.4}, 4, 4));
  return world;
}

World pool() {
  const std::vector<Wall> cushions{{0, 0, 20, 0}, {20, 0, 20, 10}, {20, 10, 0, 10}, {0, 10, 0, 0}};
  World world({.friction = 0.05}, cushions);
  for (std::uint32_t i = 0; i < 4; ++i) world.set_wall_restitution({i, 0}, 0.75);
  world.add({.x = 4, .y = 5.1, .r = 0.5, .vx = 30, .vy = -0.1, .restitution = 0.95});
  for (int row = 0; row < 4; ++row) {
    for (int i = 0; i <= row; ++i) {
      world.add({.x = 14 + 0.875 * row, .y = 5 + i - 0.5 * row, .r = 0.5, .restitution = 0.95});
    }
  }
  for (const Handle ball : world.handles()) world.set_deceleration(ball, 1.5);
  world.add({.x = 20, .y = 10, .r = 2, .sensor = true});
  return world;
}

World packing() {
  World world({.boundary = Boundary::wrap,
               .width = 4,
               .height = 4,
               .jam_bounces = 100,
               .save_totals = true});
  for (const Handle disc : world.add_discs(lattice({.x = 0.5, .y = 0.5}, 4, 4))) {
    const double size = disc.index % 2 == 0 ? 1 : 1.4;
    world.set_radius(disc, 0.125 * size);
    world.set_growth(disc, 0.03125 * size);
  }
  return world;
}

World collapse() {
  World world({.boundary = Boundary::reflect, .width = 10, .height = 6});
  world.add({.x = 1, .y = 0.5, .r = 0.5, .vx = 1, .mass = 4, .restitution = 0});
  for (int i = 0; i < 2; ++i) world.add({.x = 3 + 1.5 * i, .y = 0.5, .r = 0.5, .restitution = 0});
  world.add_discs(lattice({.x = 1, .y = 3, .r = 0.45, .restitution = 0.1}, 4, 2));
  return world;
}

World air_hockey() {
  World world({.boundary = Boundary::reflect, .width = 10, .height = 6, .stop_pushers = true});
  world.add({.x = 2, .y = 3, .r = 1, .vx = 2, .mass = forever});
  world.add({.x = 6, .y = 3, .r = 0.5, .restitution = 0.9});
  return world;
}

}  // namespace carom::corpus
