// Many discs in one call, running totals, and what a removal reports.
#include "pair/compare.hpp"
#include "scenes/gas.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

TEST(ManyDiscs, OneCallEqualsALoopOrChangesNothing) {
  scenes::Gas gas = scenes::gas(5, 0.2);
  World looped = gas.in_box(Boundary::reflect);
  World world(looped.options());
  const std::vector<Handle> handles = world.add_discs(gas.discs);
  std::vector<Vec2> places;
  for (const Disc& disc : world.discs()) places.push_back({disc.y, disc.x});
  world.set_positions(handles, places);
  world.set_velocities(handles, places);
  for (const Handle handle : handles) looped.set_position(handle, places[handle.index]);
  for (const Handle handle : handles) looped.set_velocity(handle, places[handle.index]);
  EXPECT_EQ(world.hash(), looped.hash());

  gas.discs[7].mass = 0;
  places[3].y = forever;
  EXPECT_EQ(error_of([&] { return world.add_discs(gas.discs); }), "discs[7].mass is 0");
  EXPECT_EQ(error_of([&] { world.set_positions(handles, places); }), "positions[3].y is infinite");
  EXPECT_EQ(error_of([&] { world.set_velocities(handles, {}); }),
            "velocities has 0 elements, but handles has 25");
  EXPECT_EQ(world.hash(), looped.hash());
}

TEST(Totals, AreTheSumsOverTheEvents) {
  for (const double gravity : {0, -1}) {
    World world = scenes::gas(8, 0.3).in_box(Boundary::reflect);
    world.set_gravity({0, gravity});
    World quiet = world;
    WorldTotals expected;
    for (const Event& event : events_until(world, 20)) {
      ++expected.bounces;
      (event.party == Party::disc ? expected.virial : expected.wall_impulse) += event.impulse;
    }
    EXPECT_TRUE(quiet.advance_to(20, {.keep_events = false}).events.empty());
    EXPECT_EQ(quiet.totals().bounces, expected.bounces);
    EXPECT_EQ(quiet.totals().virial, expected.virial);
    EXPECT_EQ(quiet.totals().wall_impulse, expected.wall_impulse);
  }
}

TEST(Totals, AndUnwrappedPositionsAreSavedOnlyOnRequest) {
  for (const bool save_totals : {false, true}) {
    World world(
        {.boundary = Boundary::wrap, .width = 10, .height = 10, .save_totals = save_totals});
    const Handle runner = world.add({-15, 2, 1, 4, 0});
    world.add({2, 6, 1, 1, 0});
    world.add({6, 6, 1});
    bounces_until(world, 8);
    EXPECT_TRUE(world.disc(runner).x == 7 && world.motion(runner).unwrapped.x == 17);
    const World loaded = World::load(world.save());
    EXPECT_EQ(format_of(world), save_totals ? 2 : 1);
    EXPECT_EQ(loaded.motion(runner).unwrapped.x, save_totals ? 17 : 7);
    EXPECT_EQ(loaded.totals().bounces, save_totals ? 2U : 0U);
  }
}

TEST(Sensors, ARemovalReportsALeaveOnRequest) {
  for (const bool removes_sensor : {false, true}) {
    World world({.leave_on_remove = true});
    const Handle pocket = world.add({.x = 5, .r = 1, .sensor = true});
    const Handle ball = world.add({0, 0, 1, 1, 0});
    EXPECT_EQ(events_until(world, 4).size(), 1U);
    world.remove(removes_sensor ? pocket : ball);
    world = World::load(world.save());
    const auto events = events_until(world, 99);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_TRUE(events[0].type == EventType::leave && events[0].time == 4);
    EXPECT_TRUE(events[0].a == pocket && events[0].b == ball);
  }
}

}  // namespace
}  // namespace carom::test
