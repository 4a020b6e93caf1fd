// Worlds whose cost could grow with the distance flown, or with the square of their size. The
// engine asks `should_pause` after each fixed amount of work, so counting those calls needs no
// clock.
#include <cmath>

#include "scenes/dice.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

constexpr int rows = 40;

/// The work of reaching `time`, in rebuilds and the like for each disc. It gives up at 50.
double work_until(World& world, double time) {
  const double work_per_call = 256.0 / static_cast<double>(world.size());
  double work = 0;
  const auto count = [&] { return (work += work_per_call) > 50; };
  EXPECT_TRUE(world.advance_to(time, {.should_pause = count}).events.empty());
  return work;
}

/// A square of discs 3 apart, with the velocity `drift` + `expansion` × position.
void add_square(World& world, Vec2 corner, Vec2 drift, double expansion = 0) {
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < rows; ++j) {
      const Vec2 at{corner.x + 3 * i, corner.y + 3 * j};
      world.add({at.x, at.y, 1, drift.x + expansion * at.x, drift.y + expansion * at.y});
    }
  }
}

TEST(Work, CrowdsDriftAnyDistanceInAFewRebuilds) {
  World world;
  add_square(world, {0, 0}, {3, 4});
  add_square(world, {-500, 0}, {-2, 1});
  add_square(world, {0, -500}, {0, 0});
  EXPECT_LT(work_until(world, 1e7), 20);
}

TEST(Work, ACrowdDriftsDownACorridorAndMeetsItsEnd) {
  const std::vector<Wall> walls{{0, -2, 1e6, -2}, {0, 119, 1e6, 119}, {1e6, -2, 1e6, 119}};
  World world({}, walls);
  add_square(world, {0, 0}, {1, 0});
  EXPECT_LT(work_until(world, 999'000), 20);
  EXPECT_EQ(world.advance_to(2e6, {.max_events = 1}).events.at(0).time, 1e6 - 117 - 1);
}

TEST(Work, ADiscCrossesCheaplyInFrontOfADriftingCrowd) {
  World world;
  add_square(world, {0, 0}, {1, 1});
  work_until(world, 1e4);
  world.add({1.2e4, 1.1e4, 0, -1, 2});
  EXPECT_LT(work_until(world, 1.1e4), 2);
}

TEST(Work, AnExplosionAtOneSpeedFliesApartInAFewRebuilds) {
  World world;
  for (int i = 0; i < 100; ++i) {
    for (int j = 0; j < 100; ++j) {
      const Vec2 at{2 * i - 99.1 + 0.01 * (j % 7), 2 * j - 99.2 + 0.01 * (i % 5)};
      const double distance = std::hypot(at.x, at.y);
      world.add({at.x, at.y, 0, at.x / distance, at.y / distance});
    }
  }
  EXPECT_LT(work_until(world, 1e5), 20);
}

TEST(Work, AnExplosionFliesApartInAFewRebuilds) {
  World world;
  add_square(world, {-60, -60}, {0, 0}, 0.1);
  EXPECT_LT(work_until(world, 1e7), 20);
}

TEST(Work, PointsStartWithSkinsThatSuitTheirSpacing) {
  World world;
  scenes::Dice dice(1);
  for (int i = 0; i < rows * rows; ++i) {
    const Vec2 at = dice.within(4 * rows);
    const Vec2 velocity = dice.heading(1);
    world.add({at.x, at.y, 0, velocity.x, velocity.y});
  }
  EXPECT_LT(work_until(world, 1), 3);
  World loaded = World::load(world.save());
  EXPECT_LT(work_until(loaded, 2), 3);
}

TEST(Work, APointFliesAlongABundleOfWalls) {
  for (const double spacing : {0.0, 1e-6}) {
    std::vector<Wall> walls(200);
    for (std::size_t i = 0; i < walls.size(); ++i) {
      const double y = 1e-6 + spacing * static_cast<double>(i);
      walls[i] = {0, y, 1e3, y};
    }
    World world({}, walls);
    world.add({0, 0, 0, 1, 0});
    EXPECT_EQ(work_until(world, 1e3), 0) << spacing;
  }
}

}  // namespace
}  // namespace carom::test
