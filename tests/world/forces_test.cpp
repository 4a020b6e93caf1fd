// Gravity, deceleration, growth and friction, against closed forms and published figures.
#include <cmath>
#include <numbers>

#include "pair/compare.hpp"
#include "scenes/gas.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

TEST(Gravity, ADroppedDiscBouncesEverSoonerAndFallsAsleep) {
  const std::vector<Wall> floor{{-9, 0, 19, 0}};
  for (World world : {World(falling(box(Boundary::reflect, 10, 10))), World(falling(), floor)}) {
    const Handle ball = world.add({5, 6, 1, 0, 0, 1, 0.5});
    EXPECT_TRUE(events_until(world, 0.5).empty());
    EXPECT_TRUE(world.disc(ball).y == 4.75 && world.disc(ball).vy == -5);
    EXPECT_EQ(world.motion(ball).acceleration.y, -10);
    std::vector<double> times;
    for (const Event& event : events_until(world, 2.8)) times.push_back(event.time);
    EXPECT_EQ(times, (std::vector<double>{1, 2, 2.5, 2.75}));
    EXPECT_LT(bounces_until(world, 1e9), 20U);
    EXPECT_TRUE(world.motion(ball).asleep && world.disc(ball).y == 1);
  }
}

TEST(Gravity, SparesSensorsAndImmovableDiscsAndCanBeChanged) {
  World world;
  const Handle peg = world.add({0, 0, 1, 0, 0, forever});
  const Handle sensor = world.add({.x = 9, .r = 1, .sensor = true});
  const Handle ball = world.add({20, 0, 1, 1, 0});
  bounces_until(world, 1);
  world.set_gravity({0, -2});
  bounces_until(world, 3);
  world.set_gravity({});
  bounces_until(world, 4);
  EXPECT_TRUE(world.disc(peg).y == 0 && world.disc(sensor).y == 0);
  EXPECT_TRUE(world.disc(ball).x == 24 && world.disc(ball).y == -8);
}

TEST(Gravity, AThrownDiscGrazesAPegOnlyIfItReachesIt) {
  for (const double height : {7.0 - 1e-13, 7.0 + 1e-13}) {
    World world(falling());
    world.add({3, height, 1, 0, 0, forever});
    world.add({0, 0, 1, 3, 10});
    EXPECT_EQ(bounces_until(world, 2), height < 7 ? 1U : 0U);
  }
}

TEST(Gravity, ADiscFallsThroughASensorAndAWrappingBox) {
  World world(falling(box(Boundary::wrap, 14, 30)));
  const Handle ball = world.add({5, 27, 1});
  world.add({.x = 5, .y = 14.5, .r = 6.5, .sensor = true});
  const auto events = events_until(world, 2.5);
  ASSERT_EQ(events.size(), 3U);
  EXPECT_TRUE(events[0].type == EventType::enter && events[0].time == 1);
  EXPECT_EQ(events[1].type, EventType::leave);
  EXPECT_DOUBLE_EQ(events[1].time, 2);
  EXPECT_EQ(events[2].type, EventType::wrap);
  EXPECT_NEAR(world.motion(ball).unwrapped.y, 27 - 31.25, 1e-13);
}

double energy_under_gravity(const World& world) {
  double energy = scenes::kinetic_energy(world);
  for (const Disc& disc : world.discs()) energy -= disc.mass * disc.y * world.options().gravity.y;
  return energy;
}

TEST(Gravity, AnElasticGasKeepsItsEnergyAndFollowsTheBarometricLaw) {
  const scenes::Gas gas = scenes::gas(20, 0.01);
  World world(
      {.boundary = Boundary::reflect, .width = gas.side, .height = 1e4, .gravity = {0, -1}});
  world.add_discs(gas.discs);
  const double energy = energy_under_gravity(world);
  bounces_until(world, 500);
  // Half of the energy above the floor is potential, and the density falls by e in each scale
  // height.
  const double scale_height = (energy / 400 - 0.5) / 2;
  std::array<double, 3> above{};
  for (int sample = 1; sample <= 400; ++sample) {
    bounces_until(world, 500 + 10 * sample);
    for (const Disc& disc : world.discs()) {
      for (int k = 0; k < 3; ++k) above[k] += disc.y - 0.5 > (k + 1) * scale_height ? 1 : 0;
    }
  }
  for (int k = 0; k < 3; ++k) EXPECT_NEAR(above[k] / 160'000 * std::exp(k + 1), 1, 0.06);
  EXPECT_GT(world.totals().bounces, 200'000U);
  EXPECT_NEAR(energy_under_gravity(world) / energy, 1, 1e-12);
}

TEST(Gravity, AnElasticDiscKeepsItsEnergyAmongSolids) {
  World world(falling());
  world.add_solid(Ring{0, 0, 10});
  world.add_solid(Polygon{{{-2, -6}, {2, -6}, {0, -3}}});
  world.add_solid(Wall{3, 0, 5, -1, 0.25});
  world.add({-3, 5, 0.5, 4, 1});
  const double energy = energy_under_gravity(world);
  EXPECT_GT(bounces_until(world, 1000), 1000U);
  EXPECT_NEAR(energy_under_gravity(world) / energy, 1, 1e-9);
}

TEST(Deceleration, TwoSlowingDiscsMeetAndStop) {
  World world;
  const Handle cue = world.add({2, 5, 1, 4, 0});
  const Handle ball = world.add({10, 5, 1});
  for (const Handle handle : {cue, ball}) world.set_deceleration(handle, 1);
  const auto events = events_until(world, 3);
  EXPECT_TRUE(events.size() == 1 && events.at(0).time == 2);
  EXPECT_EQ(world.motion(ball).acceleration.x, -1);
  EXPECT_TRUE(events_until(world, 100).empty());
  EXPECT_TRUE(world.disc(cue).x == 8 && world.disc(ball).x == 12);
  EXPECT_EQ(world.awake(), 0U);
}

// They stick, with half the speed, and slow at the mean of their decelerations.
TEST(Deceleration, ADiscPushesOneThatSlowsFaster) {
  World world;
  const Handle pusher = world.add({0, 0, 1, 8, 0, 1, 0});
  const Handle pushed = world.add({2, 0, 1, 0, 0, 1, 0});
  world.set_deceleration(pusher, 1);
  world.set_deceleration(pushed, 3);
  EXPECT_LT(bounces_until(world, 100), 2000U);
  EXPECT_NEAR(world.disc(pusher).x, 4, 0.01);
  EXPECT_NEAR(world.disc(pushed).x, 6, 0.01);
  EXPECT_EQ(world.awake(), 0U);
}

TEST(Deceleration, IsRefusedTogetherWithGravity) {
  const std::string refusal =
      "disc 0 cannot have both gravity and a deceleration, since its path would be no parabola: "
      "use friction and a restitution below 1";
  World world(falling());
  const Handle ball = world.add({0, 0, 1});
  EXPECT_EQ(error_of([&] { world.set_deceleration(ball, 1); }), refusal);
  EXPECT_EQ(error_of([&] { world.set_deceleration(ball, -1); }), "deceleration is negative");
  world.set_gravity({});
  world.set_deceleration(ball, 1);
  const std::uint64_t hash = world.hash();
  EXPECT_EQ(error_of([&] { world.set_gravity({1, 0}); }), refusal);
  EXPECT_EQ(world.hash(), hash);
}

TEST(Growth, AGrowingDiscPushesAnotherAndEndsAtItsLimits) {
  World world(box(Boundary::reflect, 100, 10));
  const Handle balloon = world.add({50, 5, 1, 0, 0, forever});
  const Handle ball = world.add({55, 5, 1});
  const Handle melting = world.add({10, 5, 2});
  world.set_growth(balloon, 0.5);
  world.set_growth(melting, -0.25);
  EXPECT_EQ(events_until(world, 10).at(0).time, 6);
  EXPECT_TRUE(world.disc(balloon).r == 6 && world.disc(ball).x == 59);
  EXPECT_TRUE(world.disc(melting).r == 0 && world.motion(melting).asleep);
}

TEST(Growth, ARadiusCanBeSetWithoutLeavingFormat1) {
  World world(box(Boundary::reflect, 20, 10));
  const Handle ball = world.add({5, 5, 1, 1, 0});
  world.add({15, 5, 1});
  bounces_until(world, 1);
  world.set_radius(ball, 4);
  EXPECT_EQ(events_until(world, 6).at(0).time, 5);
  EXPECT_EQ(format_of(world), 1);
  EXPECT_EQ(error_of([&] { world.set_radius(ball, 6); }),
            "radius is more than half a side of the box");
}

// O'Hern, Silbert, Liu and Nagel, Physical Review E 68, 011306 (2003), give 0.842.
TEST(Growth, AMixtureOfTwoSizesJamsNear84Percent) {
  const scenes::Gas gas = scenes::gas(12, 0.3);
  World world(box(Boundary::wrap, gas.side, gas.side));
  for (Disc disc : gas.discs) {
    disc.r = world.size() % 2 == 0 ? 0.35 : 0.49;
    world.set_growth(world.add(disc), 0.01 * disc.r);
  }
  ASSERT_EQ(world.advance_to(1e3, {.keep_events = false}).status, Status::jammed);
  double area = 0;
  for (const Disc& disc : world.discs()) area += std::numbers::pi * disc.r * disc.r;
  EXPECT_NEAR(area / (gas.side * gas.side), 0.84, 0.01);
  EXPECT_LT(deepest_overlap(world), 1e-13);
}

TEST(Friction, TakesAtMostItsShareOfTheNormalImpulse) {
  for (const auto& [friction, left] : {std::pair(0.25, 2.0), std::pair(1.0, 0.0)}) {
    World world({.boundary = Boundary::reflect, .width = 99, .height = 99, .friction = friction});
    const Handle ball = world.add({5, 3, 1, 3, -2});
    bounces_until(world, 2);
    EXPECT_TRUE(world.disc(ball).vx == left && world.disc(ball).vy == 2);
  }
  World world({.friction = 0.125});
  const Handle cue = world.add({-6, -3, 1, 4, 3});
  const Handle ball = world.add({0, 0, 1});
  bounces_until(world, 2);
  EXPECT_TRUE(world.disc(ball).vx == 4 && world.disc(ball).vy == 0.5 && world.disc(cue).vy == 2.5);
}

TEST(Friction, ADiscSlidesOnASlopeByCoulombsLaw) {
  const std::vector<Wall> slope{{-400, 300, 400, -300}};
  for (const double friction : {0.0, 0.5, 0.8}) {
    World world({.gravity = {0, -10}, .friction = friction}, slope);
    const Handle ball = world.add({0.6, 0.8, 1, 0, 0, 1, 0});
    bounces_until(world, 10);
    const double acceleration = std::max(6 - 8 * friction, 0.0);
    EXPECT_NEAR((world.disc(ball).x - 0.6) / 0.8, acceleration * 50, 0.01 + 0.2 * acceleration);
    EXPECT_EQ(world.motion(ball).asleep, friction > 0.75);
  }
}

TEST(Bumpers, AWallsOwnRestitutionReplacesTheDiscs) {
  const std::vector<Wall> walls{{10, -5, 10, 5}, {0, -5, 0, 5}};
  World world({}, walls);
  world.set_wall_restitution({0, 0}, 1.5);
  const Handle ball = world.add({5, 0, 1, 4, 0, 1, 0.5});
  bounces_until(world, 2);
  EXPECT_EQ(world.disc(ball).vx, -6);
  bounces_until(world, 3);
  EXPECT_EQ(world.disc(ball).vx, 3);
  EXPECT_TRUE(world.wall_restitution({0, 0}) == 1.5 && !world.wall_restitution({1, 0}));

  // Between two bumpers the flights are a geometric series, whose sum is 8/3 × 3.
  world.set_wall_restitution({1, 0}, 1.5);
  EXPECT_EQ(world.advance_to(100).status, Status::jammed);
  EXPECT_NEAR(world.time(), 1 + 8.0 / 6 + 8, 1e-9);
  EXPECT_NEAR(world.disc(ball).x, 5, 4 + 1e-9);
}

TEST(Pushers, AMalletStopsWhereItHasPressedThePucksToTheRail) {
  for (const double restitution : {0.0, 0.5, 1.0}) {
    for (const int pucks : {1, 2, 3}) {
      World world({.boundary = Boundary::reflect, .width = 20, .height = 10, .stop_pushers = true});
      for (int i = 0; i < pucks; ++i) world.add({3 + 2.5 * i, 5, 1, 0, 0, 1, restitution});
      const Handle mallet = world.add({12, 5, 2, -1, 0, forever});
      EXPECT_LT(bounces_until(world, 12), 5000U);
      EXPECT_NEAR(world.disc(mallet).x, 2 + 2 * pucks, 1e-6);
      for (const Disc& disc : world.discs()) EXPECT_NEAR(disc.vx, 0, 1e-6);
      // A player who goes on pressing gets no further.
      for (int frame = 1; frame <= 5; ++frame) {
        world.set_velocity(mallet, {-1, 0});
        EXPECT_LT(bounces_until(world, 12 + frame), 5000U);
      }
      EXPECT_LT(deepest_overlap(world), 1e-12);
    }
  }
}

TEST(Pushers, APuckThatIsHeldInACornerIsNoJam) {
  World world({.boundary = Boundary::reflect,
               .width = 1,
               .height = 2,
               .jam_bounces = 1000,
               .stop_pushers = true});
  world.add({0.032, 0.032, 0.032});
  const Handle mallet = world.add({0.2, 0.2, 0.05, 0, 0, forever});
  for (int frame = 1; frame <= 200; ++frame) {
    world.set_velocity(mallet, {-1, -1});
    ASSERT_LT(bounces_until(world, frame / 60.0), 1000U);
  }
  EXPECT_NEAR(world.disc(mallet).x, 0.032 + 0.082 * std::sqrt(0.5), 1e-9);
}

TEST(Pushers, APuckThatIsPinchedOutLeavesAtAFewTimesTheMalletsSpeed) {
  for (const double aside : {0.001, 0.0025, 0.005, 0.01, 0.02}) {
    World world({.boundary = Boundary::reflect, .width = 100, .height = 2, .stop_pushers = true});
    const Handle puck = world.add({50 + aside, 0.032, 0.032, 0, 0, 1, 0});
    world.add({50, 0.2, 0.05, 0, -2, forever});
    EXPECT_LT(bounces_until(world, 0.1), 5000U);
    EXPECT_LT(world.disc(puck).vx, 2 * 10);
  }
}

TEST(Sensors, ATangentPassUnderForcesLeavesAsItEnters) {
  for (int back = 1; back <= 40; ++back) {
    World world({.friction = 0.1});
    world.add({.x = 10, .y = 10, .r = 7, .sensor = true});
    world.add({-3.0 * back, 10 - 4.0 * back, 1, 3, 4});
    const auto events = events_until(world, 100);
    ASSERT_EQ(events.size(), 2U);
    for (const Event& event : events) EXPECT_NEAR(event.time, back + 1.2, 1e-6);
  }
}

TEST(Pushers, AMalletStillStrikesAndPushesFreePucks) {
  World world({.stop_pushers = true});
  const Handle mallet = world.add({0, 0, 2, 1, 0, forever});
  const Handle struck = world.add({3, 0, 1});
  const Handle pusher = world.add({0, 20, 2, 1, 0, forever});
  for (int i = 0; i < 5; ++i)
    world.set_deceleration(world.add({4.0 + 2 * i, 20, 1, 0, 0, 1, 0}), 1);
  bounces_until(world, 50);
  EXPECT_EQ(world.disc(struck).vx, 2);
  EXPECT_TRUE(world.disc(mallet).x == 50 && world.disc(pusher).x == 50);
}

}  // namespace
}  // namespace carom::test
