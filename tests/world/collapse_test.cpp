// Inelastic collapse ends without giving back energy, in any units.
#include <cmath>
#include <numbers>

#include "scenes/gas.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

/// The default rule, and the same without its elastic bounces.
constexpr std::array collapse_times{WorldOptions{}.collapse_time, 0.0};

TEST(Collapse, ADiscStopsInAWedge) {
  const std::vector<Wall> walls{{0, 0, -40, 2}, {0, 0, -40, -2}};
  for (const double collapse_time : collapse_times) {
    World world({.collapse_time = collapse_time}, walls);
    const Handle ball = world.add({-15, 0, 0.5, 1, 0, 1, 0});
    EXPECT_LT(bounces_until(world, 100), 5000U);
    EXPECT_NEAR(world.disc(ball).x, -0.5 * std::sqrt(401.0), 1e-9);
    EXPECT_EQ(world.awake(), 0U);
    EXPECT_EQ(world.totals().slow_bounces, 0U);
  }
}

TEST(Collapse, TheNarrowestWedgeStopsADiscAsSoon) {
  for (const double restitution : {0.0, 0.9}) {
    for (const double slope : {1e-2, 1e-4, 1e-7}) {
      const std::vector<Wall> walls{{0, 1, -40, 1 + 40 * slope}, {0, -1, -40, -1 - 40 * slope}};
      World world({}, walls);
      const Handle ball = world.add({-15, 0, 1 + 10 * slope, 1, 0, 1, restitution});
      ASSERT_EQ(world.advance_to(100, {.max_events = 5000}).status, Status::reached);
      EXPECT_NEAR(world.disc(ball).x, -10, 0.01);
      EXPECT_EQ(world.awake(), 0U);
    }
  }
}

// The heaviest takes longer than a jam would, which must not be reported.
TEST(Collapse, AHeavyDiscStopsAgainstALightOneAtTheSide) {
  for (const double collapse_time : collapse_times) {
    for (const double mass : {100.0, 1000.0}) {
      World world({Boundary::reflect, 10, 10, 0, collapse_time, 1000});
      const Handle heavy = world.add({1, 5, 1, 1, 0, mass, 0});
      const Handle light = world.add({5, 5, 1, 0, 0, 1, 0});
      bounces_until(world, 100);
      EXPECT_NEAR(world.disc(heavy).x, 7, 1e-9);
      EXPECT_NEAR(world.disc(light).x, 9, 1e-9);
      EXPECT_EQ(world.awake(), 0U);
    }
  }
}

TEST(Collapse, ADiscThatFillsItsCorridorSlidesOn) {
  World world(box(Boundary::reflect, 99, 2));
  const Handle ball = world.add({2, 1, 1, 1, 1, 1, 0.9});
  bounces_until(world, 10);
  EXPECT_TRUE(world.disc(ball).x == 12 && world.disc(ball).vy == 0);
}

// The first disc creeps up the side, and nudges the second along the top by less than is
// negligible. If that were stopped each time, the two would wedge.
TEST(Collapse, ADiscThatIsStoppedDoesNotWedgeAnother) {
  World world(box(Boundary::reflect, 10, 6));
  world.add({0.5, 5.5 - 6e-6, 0.5, 0, 1e-5, 1, 0});
  world.add({0.5 + std::sqrt(1 - 36e-12), 5.5, 0.5, -1, 0, 1, 0});
  EXPECT_LT(bounces_until(world, 10), 50'000U);
}

World struck_chain(int length, double restitution, WorldOptions options = {}) {
  World world(options);
  world.add({-3, 0, 0.5, 1, 0, 1, restitution});
  for (int i = 1; i < length; ++i) world.add({i - 1.0, 0, 0.5, 0, 0, 1, restitution});
  return world;
}

// In the order of their indices, these bounces would number more than 2^30.
TEST(Collapse, AStruckChainMovesOffAsOne) {
  for (const auto& [length, within] :
       {std::pair(3, 1e-7), std::pair(6, 1e-4), std::pair(30, 0.01)}) {
    World world = struck_chain(length, 0);
    EXPECT_LT(bounces_until(world, 3), 20'000U);
    for (const Disc& disc : world.discs()) EXPECT_NEAR(disc.vx, 1.0 / length, within);
    EXPECT_NEAR(scenes::momentum(world).x, 1, 1e-13);
    EXPECT_GT(world.totals().slow_bounces, 0U);
  }
}

TEST(Collapse, IsSavedAsFormat2OnlyWhileItLasts) {
  World whole = struck_chain(8, 0);
  World pieces = whole;
  bounces_until(whole, 3);
  int in_format_2 = 0;
  while (pieces.advance_to(3, {.max_events = 7}).status == Status::paused) {
    in_format_2 += format_of(pieces) == 2 ? 1 : 0;
    pieces = World::load(pieces.save());
  }
  EXPECT_GT(in_format_2, 20);
  EXPECT_EQ(pieces.hash(), whole.hash());
  EXPECT_EQ(format_of(whole), 1);
}

TEST(Collapse, AnyOtherCollapseTimeChoosesTheTcModel) {
  World world({Boundary::reflect, 10, 10, 0, 1e-3});
  const Handle heavy = world.add({1, 5, 1, 1, 0, 100, 0});
  world.add({5, 5, 1, 0, 0, 1, 0});
  bounces_until(world, 7);
  // It has given up 1/101 of its speed a dozen times when the bounces turn elastic.
  EXPECT_NEAR(world.disc(heavy).vx, -std::pow(100.0 / 101, 13), 0.015);
  EXPECT_GT(world.totals().slow_bounces, 10U);
}

/// A gas whose lengths and speeds are multiplied by these.
World scaled_gas(std::size_t rows, double cover, double restitution, double length, double speed,
                 Boundary boundary) {
  scenes::Gas gas = scenes::gas(rows, cover);
  gas.side *= length;
  for (Disc& disc : gas.discs) {
    disc = {disc.x * length, disc.y * length, disc.r * length, disc.vx * speed, disc.vy * speed, 1,
            restitution};
  }
  return gas.in_box(boundary);
}

TEST(Collapse, DoesNotDependOnTheUnits) {
  World plain = scaled_gas(8, 0.4, 0.1, 1, 1, Boundary::reflect);
  bounces_until(plain, 40);
  ASSERT_GT(plain.totals().slow_bounces, 100U);
  for (const auto& [length, speed] : {std::pair(0x1p-20, 0x1p10), std::pair(0x1p30, 0x1p-7)}) {
    World scaled = scaled_gas(8, 0.4, 0.1, length, speed, Boundary::reflect);
    EXPECT_EQ(bounces_until(scaled, 40 * length / speed), plain.totals().bounces);
    for (const Handle handle : plain.handles()) {
      EXPECT_EQ(scaled.disc(handle).x, plain.disc(handle).x * length);
      EXPECT_EQ(scaled.disc(handle).vy, plain.disc(handle).vy * speed);
    }
  }
}

// Haff, Journal of Fluid Mechanics 134, 401 (1983). The rate of bounces is Enskog's, with
// Henderson's value of the pair correlation at contact.
TEST(Collapse, GrainsInSiUnitsCoolByHaffsLaw) {
  const double cover = 0.25;
  const double restitution = 0.99;
  const double diameter = 1e-4;
  World world = scaled_gas(40, cover, restitution, diameter, 1, Boundary::wrap);
  const double energy = scenes::kinetic_energy(world);
  const double contact = (1 - 7 * cover / 16) / ((1 - cover) * (1 - cover));
  const double rate = 8 * cover * contact / (diameter * std::sqrt(std::numbers::pi));
  const double cooling_time = 4 / ((1 - restitution * restitution) * rate);
  for (const double elapsed : {0.5, 1.0, 3.0}) {
    bounces_until(world, elapsed * cooling_time);
    EXPECT_NEAR(scenes::kinetic_energy(world) / energy * (1 + elapsed) * (1 + elapsed), 1, 0.03);
  }
  EXPECT_EQ(world.totals().slow_bounces, 0U);
}

}  // namespace
}  // namespace carom::test
