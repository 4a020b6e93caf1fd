// Discs that would bounce without end are reported, and long but finite runs are not.
#include "world/worlds.hpp"

namespace carom::test {
namespace {

WorldOptions impatient(WorldOptions options = {}) {
  options.jam_bounces = 1000;
  return options;
}

TEST(Jams, ADiscThatFillsItsCorridorIsNamedAndCanBeFreed) {
  const std::vector<Wall> walls{{-9, -1, 9, -1}, {-9, 1, 9, 1}};
  World world(impatient(), walls);
  world.add({50, 50, 1});
  const Handle stuck = world.add({0, 0, 1, 1, 1});
  for (int attempt = 0; attempt < 2; ++attempt) {
    const Advance advance = world.advance_to(1);
    ASSERT_EQ(advance.status, Status::jammed);
    EXPECT_TRUE(advance.jam && advance.jam->a == stuck && advance.jam->party == Party::wall);
    EXPECT_EQ(world.time(), 0);
  }
  world.set_velocity(stuck, {1, 0});
  EXPECT_TRUE(events_until(world, 1).empty());
}

TEST(Jams, ARowThatFillsItsBoxJams) {
  World world(impatient(box(Boundary::reflect, 6, 9)));
  for (const double x : {1, 3, 5}) world.add({x, 4, 1, x == 1 ? 1.0 : 0.0, 0});
  EXPECT_EQ(world.advance_to(1).status, Status::jammed);
}

TEST(Jams, ACrushStopsBeforeAnythingPassesThrough) {
  for (const double restitution : {0.0, 0.5, 1.0}) {
    World world(impatient(box(Boundary::reflect, 20, 10)));
    const Handle ball = world.add({3, 5, 1, 0, 0, 1, restitution});
    const Handle piston = world.add({10, 5, 2, -1, 0, forever});
    ASSERT_EQ(world.advance_to(9).status, Status::jammed);
    EXPECT_NEAR(world.time(), 6, 0.01);
    EXPECT_GE(world.disc(piston).x - world.disc(ball).x, 3 - 1e-12);
  }
}

TEST(Jams, AreFoundThoughEachBounceIsAdjusted) {
  World world(impatient(box(Boundary::reflect, 20, 10)));
  const Handle ball = world.add({3, 5, 1, 0, 0});
  world.add({10, 5, 2, -1, 0, forever});
  const auto keep_speed = [&](const Event&) {
    world.set_velocity(ball, {world.disc(ball).vx < 0 ? -1e3 : 1e3, 0});
  };
  EXPECT_EQ(world.advance_to(9, {keep_speed, 100'000}).status, Status::jammed);
}

TEST(Jams, ADiscThatRestsUnderGravityIsHonest) {
  World world(impatient(box(Boundary::reflect, 9, 9)));
  const Handle ball = world.add({4, 1, 1, 0, 0, 1, 0});
  for (int frame = 1; frame <= 5000; ++frame) {
    world.set_velocity(ball, {0, -0.1});
    ASSERT_EQ(bounces_until(world, frame), 1U);
  }
}

TEST(Jams, ACollapseThatIsNotPreventedStillEnds) {
  WorldOptions options = impatient(box(Boundary::reflect, 40, 10));
  options.collapse_time = 0;
  World world(options);
  for (int i = 0; i < 12; ++i) world.add({2.0 + 3 * i, 5, 1, -0.1 * i, 0, 1, 0.1});
  EXPECT_NE(world.advance_to(100, {.max_events = 1'000'000}).status, Status::paused);
}

TEST(Jams, ASqueezeByAFiniteMassIsHonest) {
  World world(impatient(box(Boundary::reflect, 99, 10)));
  world.add({3, 5, 0.2});
  world.add({6, 5, 1, -1, 0, 1e10});
  EXPECT_EQ(bounces_until(world, 16), 314'159U);
}

TEST(Jams, ARattleInTheTightestCorridorIsHonest) {
  World world(impatient(box(Boundary::reflect, 9, 2 + 0x1p-20)));
  world.add({4, 1, 1, 0, 1});
  EXPECT_EQ(bounces_until(world, 0.125), 1U << 17);
}

// These would hang if a Verlet list were rebuilt each time that they flew as far as they are apart.
TEST(AdaptiveSkin, PointsThatCoincideFlyFar) {
  for (const int count : {4, 40}) {
    World world;
    for (int i = 0; i < count; ++i) world.add({1, 1, 0, 1, 0});
    world.add({1002, 1, 1, 0, 0, forever});
    EXPECT_EQ(world.advance_to(2000, {.max_events = 1}).events.at(0).time, 1000);
  }
}

TEST(AdaptiveSkin, ASmallConvoyFliesFar) {
  World world;
  for (int i = 0; i < 9; ++i) world.add({0, 2.0 * i, 1, 1e15, 0});
  EXPECT_TRUE(events_until(world, 1).empty());
}

TEST(AdaptiveSkin, APointFliesOutOfSeveralWalls) {
  const std::vector<Wall> walls(3, {0, 0, 10, 0, 1});
  World world({}, walls);
  world.add({1, 0.5, 0, 1, 0.1});
  EXPECT_TRUE(events_until(world, 20).empty());
}

}  // namespace
}  // namespace carom::test
