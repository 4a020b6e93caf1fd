// Piles fall asleep within a bounded number of bounces, and wake when their support goes.
#include <cmath>

#include "scenes/pile.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

/// The widest gap between a disc and the nearest thing that is lower than its centre.
double highest_hover(const World& world) {
  const std::vector<Disc> discs = world.discs();
  double highest = 0;
  for (const Disc& disc : discs) {
    double gap = disc.y - disc.r;
    for (const Disc& other : discs) {
      if (other.y < disc.y - 1e-3)
        gap = std::min(gap, std::hypot(other.x - disc.x, other.y - disc.y) - disc.r - other.r);
    }
    highest = std::max(highest, gap);
  }
  return highest;
}

void expect_to_settle(World& world, std::uint64_t most_bounces) {
  const AdvanceOptions options{.max_events = most_bounces, .keep_events = false};
  EXPECT_EQ(world.advance_to(world.time() + 1000, options).status, Status::reached);
  EXPECT_EQ(world.awake(), 0U);
  EXPECT_LT(deepest_overlap(world), 1e-12);
  EXPECT_LT(highest_hover(world), 0.0125);
}

TEST(Resting, FourHundredDiscsFallAsleepAndWakeWhenOneIsTaken) {
  World world = scenes::pile(400, 20, 0.5, 0.1);
  expect_to_settle(world, 3'000'000);
  EXPECT_EQ(bounces_until(world, 1e6), 0U);

  const auto at_the_bottom = world.collisions({10, 0.3, 0.2});
  world.remove(at_the_bottom.at(0).handle);
  EXPECT_GT(world.awake(), 0U);
  EXPECT_LT(world.awake(), 7U);
  expect_to_settle(world, 3'000'000);
}

TEST(Resting, PilesOfEveryKindFallAsleep) {
  for (const double restitution : {0.0, 0.5, 0.9}) {
    for (const double friction : {0.0, 0.5}) {
      World world = scenes::pile(60, 8, restitution, friction);
      expect_to_settle(world, 300'000);
    }
  }
}

TEST(Resting, TenDiscsSettleInABoxThatFourFillExactly) {
  for (const double restitution : {0.0, 0.5, 0.9}) {
    for (const double disorder : {0.0, 0.1, 0.4}) {
      scenes::Dice dice(1);
      World world(falling(box(Boundary::reflect, 4, 20)));
      for (int i = 0; i < 10; ++i) {
        const int row = i / 4;
        world.add({i % 4 + 0.5, 1 + 1.5 * row + disorder * dice(), 0.5, disorder * (dice() - 0.5),
                   0, 1, restitution});
      }
      expect_to_settle(world, 100'000);
    }
  }
}

TEST(Resting, ADiscFallsDownASlotThatItFills) {
  World world(falling(box(Boundary::reflect, 2, 100)));
  const Handle ball = world.add({1, 90, 1, 1, 0, 1, 0.5});
  expect_to_settle(world, 1000);
  EXPECT_EQ(world.disc(ball).y, 1);
}

TEST(Resting, WithoutFrictionADiscSkatesOn) {
  for (const double restitution : {0.0, 1.0}) {
    World world(falling(box(Boundary::reflect, 100, 10)));
    const Handle ball = world.add({5, 1, 1, 2, 0, 1, restitution});
    EXPECT_LT(bounces_until(world, 10), 400U);
    EXPECT_NEAR(world.disc(ball).x, 25, 1e-12);
    EXPECT_NEAR(world.disc(ball).y, 1, 0.002);
  }
}

TEST(Resting, AnElasticDiscNeverSleepsThoughItLandsOnOneSpot) {
  World world(falling(box(Boundary::reflect, 10, 10)));
  const Handle ball = world.add({5, 6, 1});
  EXPECT_EQ(bounces_until(world, 4000), 2000U);
  EXPECT_EQ(world.disc(ball).y, 6);
}

/// A disc asleep on another.
World stack(double mass_below) {
  World world(falling(box(Boundary::reflect, 100, 100)));
  world.add({50, 1, 1, 0, 0, mass_below, 0});
  world.add({50, 3.5, 1, 0, 0, 1, 0});
  bounces_until(world, 10);
  EXPECT_EQ(world.awake(), 0U);
  return world;
}

TEST(Resting, ASleeperFallsHoweverItsSupportGoes) {
  const Handle below{0, 0};
  const std::vector<std::function<void(World&)>> edits{
      [&](World& world) { world.remove(below); },
      [&](World& world) {
        world.set_position(below, {10, 1});
      },
      [&](World& world) {
        world.set_velocity(below, {30, 0});
      },
      [&](World& world) { world.set_radius(below, 0); },
      [&](World& world) { world.set_growth(below, -1); }};
  for (const double mass : {1.0, forever}) {
    for (const auto& edit : edits) {
      World world = World::load(stack(mass).save());
      edit(world);
      bounces_until(world, 20);
      // A point still holds it up, but lower.
      EXPECT_LT(world.disc({1, 0}).y, 2.01);
    }
  }
}

// The upper disc must land just before the lower would fall asleep, so several heights are tried.
TEST(Resting, NoDiscHangsWheneverItsFloorGoes) {
  for (const double height : {4.0, 5.0, 6.0}) {
    for (int frame = 15; frame < 90; ++frame) {
      World world({.gravity = {0, -10}, .friction = 0.3});
      const SolidId floor = world.add_solid(Box{-5, -1, 5, 0});
      for (const double y : {1.5, height}) world.add({0, y, 1, 0, 0, 1, 0});
      bounces_until(world, frame / 60.0);
      world.remove_solid(floor);
      bounces_until(world, 10);
      for (const Disc& disc : world.discs()) EXPECT_LT(disc.y, -300) << "frame " << frame;
    }
  }
}

TEST(Resting, ThousandsOfBouncesDoNotStopAFall) {
  World sandwich({.gravity = {0, -10}, .friction = 0.1});
  for (const double x : {-3, 0, 3}) sandwich.add({x, 0, 1, 5 - x, 0, x == 0 ? 1.0 : 1000, 0});
  EXPECT_GT(bounces_until(sandwich, 2), 3000U);
  for (const Disc& disc : sandwich.discs()) EXPECT_NEAR(disc.y, -20, 0.01);

  const std::vector<Wall> roof{{0, 40, 2, 0}, {0, 40, -2, 0}};
  World wedge(falling(), roof);
  const Handle ball = wedge.add({0, 20, 0.5, 0, 30, 1, 0});
  EXPECT_GT(bounces_until(wedge, 5), 900U);
  EXPECT_LT(wedge.disc(ball).y, 0);
}

TEST(Resting, ADiscRollsIntoAHoleThatItFitsExactly) {
  for (const double restitution : {0.0, 0.5, 0.9}) {
    World world({.gravity = {0, 980}});
    world.add_solid(Tiles{3, 2, {1, 0, 1, 1, 0, 1}, 32, {128, 100}});
    const Handle ball = world.add({176, 95, 16, 3, 0, 1, restitution});
    ASSERT_EQ(world.advance_to(20, {.max_events = 20'000}).status, Status::reached);
    EXPECT_NEAR(world.disc(ball).x, 176, 1e-9);
    EXPECT_GT(world.disc(ball).y, 1000) << restitution;
  }
}

TEST(Resting, ADiscSwingsFromTheUprightPartOfABowl) {
  World world(falling());
  world.add_solid(Ring{0, 0, 11});
  const Handle ball = world.add({-10, 0, 1, 0, 0, 1, 0});
  // A quarter of the period of a pendulum that is let go from the horizontal is 1.854 √(l/g).
  bounces_until(world, 1.854);
  EXPECT_NEAR(world.disc(ball).x, 0, 0.1);
  EXPECT_NEAR(world.disc(ball).vx, std::sqrt(200.0), 0.1);
}

TEST(Resting, OnlyAHardImpactWakesASleeper) {
  // Three times the rest speed is 0.474.
  for (const double speed : {0.45, 0.5}) {
    World world(falling(box(Boundary::reflect, 100, 10)));
    const Handle sleeper = world.add({50, 1, 1, 0, 0, 1, 0.5});
    bounces_until(world, 1);
    world.add({47, 1, 1, speed, 0, 1, 0.5});
    bounces_until(world, 5);
    EXPECT_EQ(world.disc(sleeper).x > 50, speed == 0.5);
  }
}

TEST(Resting, DoesNotDependOnTheUnits) {
  World plain = scenes::pile(30, 6, 0.3, 0.2);
  const double length = 0x1p-20;
  const double time = 0x1p7;
  WorldOptions options = plain.options();
  options.width *= length;
  options.height *= length;
  options.gravity.y *= length / (time * time);
  World scaled(options);
  for (const Disc& disc : plain.discs()) {
    scaled.add({disc.x * length, disc.y * length, disc.r * length, disc.vx * length / time, 0, 1,
                disc.restitution});
  }
  EXPECT_EQ(bounces_until(scaled, 20 * time), bounces_until(plain, 20));
  for (const Handle handle : plain.handles())
    EXPECT_EQ(scaled.disc(handle).x, plain.disc(handle).x * length);
}

}  // namespace
}  // namespace carom::test
