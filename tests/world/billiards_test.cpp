// Bounces whose outcome has a closed form.
#include <cmath>

#include "scenes/gas.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

TEST(Billiards, AnEventDescribesItsBounce) {
  World world;
  const Handle a = world.add({0, 0, 1, 1, 0});
  const Handle b = world.add({10, 0, 1, -1, 0});
  const auto events = events_until(world, 6);
  ASSERT_EQ(events.size(), 1U);
  const Event& event = events[0];
  EXPECT_TRUE(event.type == EventType::bounce && event.party == Party::disc);
  EXPECT_TRUE(event.a == a && event.b == b);
  EXPECT_EQ(event.time, 4);
  EXPECT_TRUE(event.point.x == 5 && event.point.y == 0);
  EXPECT_TRUE(event.normal.x == 1 && event.normal.y == 0);
  EXPECT_EQ(event.impulse, 2);
  EXPECT_EQ(world.disc(a).x, 2);
  EXPECT_EQ(world.disc(b).x, 8);
}

TEST(Billiards, MassesAndTheLesserRestitutionGiveTheTextbookVelocities) {
  World world;
  const Handle a = world.add({.r = 1, .vx = 4, .mass = 3, .restitution = 0.5});
  const Handle b = world.add({.x = 4, .r = 1, .mass = 1, .restitution = 0.75});
  EXPECT_EQ(events_until(world, 1).at(0).impulse, 4.5);
  EXPECT_EQ(world.disc(a).vx, 2.5);
  EXPECT_EQ(world.disc(b).vx, 4.5);
}

TEST(Billiards, AGlancingBlowSendsEqualBallsOffAtRightAngles) {
  World world;
  const Handle cue = world.add({0, 0, 2.5, 25, 0});
  const Handle ball = world.add({29, 3, 2.5});
  EXPECT_DOUBLE_EQ(events_until(world, 2).at(0).time, 1);
  EXPECT_NEAR(world.disc(cue).vx, 9, 1e-13);
  EXPECT_NEAR(world.disc(cue).vy, -12, 1e-13);
  EXPECT_NEAR(world.disc(ball).vx, 16, 1e-13);
  EXPECT_NEAR(world.disc(ball).vy, 12, 1e-13);
}

TEST(Billiards, AWallReflectsFromItsFaceAndItsEnd) {
  const std::vector<Wall> walls{{-5, 0, 5, 0, 0.5}};
  World world({}, walls);
  const Handle above = world.add({-2, 3.5, 1, 1, -1});
  const Handle beside = world.add({10.5, 0, 1, -1, 0});
  const auto events = events_until(world, 5);
  ASSERT_EQ(events.size(), 2U);
  EXPECT_TRUE(events[0].party == Party::wall && events[0].time == 2 && events[0].point.y == 0.5);
  EXPECT_TRUE(events[1].party == Party::wall && events[1].time == 4 && events[1].point.x == 5.5);
  EXPECT_TRUE(world.disc(above).vx == 1 && world.disc(above).vy == 1);
  EXPECT_EQ(world.disc(beside).vx, 1);
}

TEST(Billiards, AnImmovableDiscDeflectsAllButItsOwnKind) {
  World world;
  const Handle bat = world.add({0, 0, 1, 1, 0, forever});
  world.add({4, 0, 1, 0, 0, forever});
  const Handle ball = world.add({12, 0, 1});
  EXPECT_EQ(events_until(world, 20).size(), 1U);
  EXPECT_EQ(world.disc(bat).x, 20);
  EXPECT_EQ(world.disc(ball).vx, 2);
}

TEST(Billiards, OverlappingDiscsBounceAtOnceOnlyIfApproaching) {
  World world;
  world.add({0, 0, 1, 1, 0});
  world.add({1, 0, 1});
  world.add({0, 9, 1, -1, 0});
  world.add({1, 9, 1});
  const auto events = events_until(world, 9);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_TRUE(events[0].time == 0 && events[0].a.index == 0 && events[0].b.index == 1);
}

TEST(Billiards, TiesGoByTheLowerIndex) {
  World world;
  for (const double y : {30, 10, 20}) world.add({0, y, 1, 1, 0});
  for (const double y : {10, 20, 30}) world.add({4, y, 1});
  std::vector<std::uint32_t> order;
  for (const Event& event : events_until(world, 2)) {
    order.insert(order.end(), {event.a.index, event.b.index});
  }
  EXPECT_EQ(order, (std::vector<std::uint32_t>{0, 5, 1, 3, 2, 4}));
}

// The cue is set going last, so that it alone predicts both bounces.
TEST(Billiards, ABallThatMeetsTwoAtOnceTakesTheLowerIndexFirst) {
  for (const double side : {-1, 1}) {
    for (const std::uint32_t replaced : {1, 2}) {
      World world;
      const Handle cue = world.add({0, 0, 2.5});
      world.add({4.5, 3 * side, 2.5});
      world.add({4.5, -3 * side, 2.5});
      // Adding one again changes their order in the cue's Verlet list.
      const Disc ball = world.disc({replaced, 0});
      world.remove({replaced, 0});
      world.add(ball);
      world.set_velocity(cue, {1, 0});
      const Event first = events_until(world, 1).at(0);
      EXPECT_EQ(first.time, 0.5);
      EXPECT_EQ(first.b.index, 1U);
    }
  }
}

TEST(Billiards, FiltersLetDiscsPass) {
  for (const Disc& filter : {Disc{.group = 3}, Disc{.layer = 2, .mask = 1}}) {
    World world;
    for (const double side : {-1, 1}) {
      world.add({5 * side, 0, 1, -side, 0, 1, 1, filter.layer, filter.mask, filter.group});
    }
    EXPECT_TRUE(events_until(world, 20).empty());
  }
}

TEST(Billiards, DiscsMeetAcrossTheSeamOfAWrappingBox) {
  World world(box(Boundary::wrap, 20, 20));
  const Handle a = world.add({17.5, 5, 1, 1, 0});
  const Handle b = world.add({0.5, 5, 1});
  const auto events = events_until(world, 3);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_TRUE(events[0].time == 1 && events[0].normal.x == 1);
  EXPECT_TRUE(world.disc(a).x == 18.5 && world.disc(b).x == 2.5);
  world.remove(a);
  EXPECT_EQ(events_until(world, 22).at(0).type, EventType::wrap);
  EXPECT_EQ(world.disc(b).x, 1.5);
}

TEST(Billiards, ATouchingCradlePassesAllTheMotionToTheLastBall) {
  World world;
  world.add({-3, 0, 0.5, 1, 0});
  for (const double x : {0, 1, 2, 3, 4}) world.add({x, 0, 0.5});
  EXPECT_EQ(events_until(world, 3).size(), 5U);
  for (const Handle ball : world.handles()) {
    EXPECT_EQ(world.disc(ball).vx, ball.index == 5 ? 1 : 0);
  }
}

World rack(double restitution, double collapse_time) {
  World world({.collapse_time = collapse_time});
  world.add({-10, 0.01, 0.5, 8, 0, 1, restitution});
  for (int row = 0; row < 5; ++row) {
    for (int i = 0; i <= row; ++i) {
      world.add({row * std::sqrt(0.75), i - row / 2.0, 0.5, 0, 0, 1, restitution});
    }
  }
  EXPECT_GE(bounces_until(world, 50), 15U);
  return world;
}

TEST(Billiards, ARackConservesEnergyAndMomentum) {
  const World world = rack(1, 1e-4);
  EXPECT_NEAR(scenes::kinetic_energy(world), 32, 1e-12);
  EXPECT_NEAR(scenes::momentum(world).x, 8, 1e-13);
  EXPECT_NEAR(scenes::momentum(world).y, 0, 1e-13);
}

TEST(Billiards, TheCollapseRuleSparesARack) {
  const double kept = scenes::kinetic_energy(rack(0.95, 1e-4)) / 32;
  EXPECT_NEAR(kept, scenes::kinetic_energy(rack(0.95, 0)) / 32, 0.005);
  EXPECT_NEAR(kept, 0.79, 0.02);
}

TEST(Billiards, GalperinsBallsCountTheDigitsOfPi) {
  for (const double start : {0.0, 1e9}) {
    const std::vector<Wall> walls{{0, -10, 0, 10}};
    World world({.time = start}, walls);
    world.add({3, 0, 0.2});
    world.add({6, 0, 1, -1, 0, 1e10});
    EXPECT_EQ(bounces_until(world, start + 16), 314'159U);
  }
}

TEST(Billiards, ABulletAtABillionNeverLeavesItsBox) {
  const std::vector<Wall> walls{{0, 0, 10, 0}, {10, 0, 10, 7}, {10, 7, 0, 7}, {0, 7, 0, 0}};
  for (World world : {World(box(Boundary::reflect, 10, 7)), World({}, walls)}) {
    const Handle bullet = world.add({5, 3, 0.01, 0.6e9, 0.8e9});
    double outermost = 0;
    std::uint64_t count = 0;
    const auto look = [&](const Event&) {
      const Disc now = world.disc(bullet);
      outermost = std::max({outermost, std::abs(now.x - 5) - 4.99, std::abs(now.y - 3.5) - 3.49});
      ++count;
    };
    EXPECT_EQ(world.advance_to(1e-4, {.on_event = look}).status, Status::reached);
    EXPECT_LT(outermost, 1e-13);
    // Unfolded, its path is straight: it crosses a side every 9.98 in x and 6.98 in y.
    EXPECT_EQ(count, std::floor((0.6e5 + 4.99) / 9.98) + std::floor((0.8e5 + 2.99) / 6.98));
  }
}

TEST(Billiards, ALongShotHitsATinyTarget) {
  World world;
  world.add({0, 0, 1e-3, 1e9, 0});
  const Handle target = world.add({1e9, 0, 1e-3});
  EXPECT_EQ(events_until(world, 1e20).size(), 1U);
  EXPECT_EQ(world.disc(target).vx, 1e9);
}

}  // namespace
}  // namespace carom::test
