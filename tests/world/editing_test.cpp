// Handles, edits and bad input.
#include <limits>

#include "pair/compare.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();

TEST(Editing, AStaleHandleNamesNothingThoughItsSlotIsReused) {
  World world;
  const Handle old = world.add({0, 0, 1});
  world.remove(old);
  const Handle fresh = world.add({5, 0, 1});
  EXPECT_EQ(fresh.index, old.index);
  EXPECT_TRUE(world.contains(fresh) && !world.contains(old) && !world.contains({}));
  EXPECT_EQ(error_of([&] { world.remove(old); }),
            "handle 0 of generation 0 names no disc: was it removed?");
  EXPECT_EQ(world.size(), 1U);
}

TEST(Editing, AnEditCancelsABounceThatWasPredicted) {
  World start;
  start.add({0, 0, 1, 1, 0});
  const Handle target = start.add({2.5, 0, 1});
  events_until(start, 0.25);
  std::vector<World> worlds(4, start);
  worlds[0].remove(target);
  worlds[1].set_position(target, {2.5, 9});
  worlds[2].set_velocity(target, {1, 0});
  for (std::size_t i = 0; i < 4; ++i) EXPECT_EQ(events_until(worlds[i], 9).size(), i / 3);
}

TEST(Editing, NewDiscsMayBeEditedBeforeTheWorldNextAdvances) {
  World world;
  const Handle mover = world.add({0, 0, 1});
  world.set_velocity(mover, {1, 0});
  world.remove(world.add({3, 0, 1}));
  const Handle first = world.add({5, 9, 1});  // It reuses that slot.
  const Handle second = world.add({9, 9, 1});
  world.set_position(second, {6, 0});
  const Handle third = world.add({12, 0, 1});
  const std::vector<Event> events = World(world).advance_to(100).events;
  ASSERT_EQ(events.size(), 2U);
  EXPECT_TRUE(events[0].time == 4 && events[0].a == mover && events[0].b == second);
  EXPECT_TRUE(events[1].time == 8 && events[1].a == second && events[1].b == third);
  EXPECT_EQ(world.disc(first).x, 5);
}

TEST(Editing, AListenerMayChangeTheWorld) {
  World world;
  world.add({0, 0, 1, 1, 0});
  for (const double x : {4, 8, 12}) world.add({x, 0, 1});
  const auto smash = [&](const Event& event) {
    world.remove(event.b);
    world.set_velocity(event.a, {1, 0});
  };
  EXPECT_EQ(world.advance_to(20, {.on_event = smash}).status, Status::reached);
  EXPECT_EQ(world.size(), 1U);
  EXPECT_EQ(world.disc(world.handles()[0]).x, 20);
}

TEST(Editing, AnEmptyWorldKeepsTime) {
  World world;
  EXPECT_TRUE(events_until(world, 3).empty());
  EXPECT_EQ(World::load(world.save()).time(), 3);
}

TEST(Editing, BadInputNamesItsFieldAndChangesNothing) {
  World world(box(Boundary::reflect, 10, 10));
  const Handle ball = world.add({5, 5, 1});
  events_until(world, 1);
  const std::uint64_t before = world.hash();
  const std::vector<std::pair<Disc, std::string>> discs{
      {{nan, 5, 1}, "disc.x is NaN"},
      {{5, 11, 1}, "disc.y is outside the box"},
      {{5, 5, -1}, "disc.r is negative"},
      {{5, 5, 6}, "disc.r is more than half a side of the box"},
      {{5, 5, 1, forever}, "disc.vx is infinite"},
      {{5, 5, 1, 0, 1e60}, "disc.vy is beyond 1e50, the most that a world takes"},
      {{5, 5, 1, 0, 0, 0}, "disc.mass is 0"},
      {{5, 5, 1, 0, 0, 1, 1.5}, "disc.restitution is more than 1"}};
  for (const auto& each : discs) {
    EXPECT_EQ(error_of([&] { world.add(each.first); }), each.second);
  }
  EXPECT_EQ(error_of([&] { world.set_position(ball, {-1, 5}); }), "position.x is outside the box");
  EXPECT_EQ(error_of([&] { world.set_velocity(ball, {0, nan}); }), "velocity.y is NaN");
  EXPECT_EQ(error_of([&] { return world.advance_to(forever); }), "time is infinite");
  EXPECT_EQ(error_of([&] { return world.advance_to(0.5); }),
            "time is in the past: the clock cannot go back");
  EXPECT_EQ(world.hash(), before);
}

TEST(Editing, BadOptionsAndWallsAreNamed) {
  EXPECT_EQ(error_of([] { return World(box(Boundary::wrap, 10, 0)); }), "height is 0");
  EXPECT_EQ(error_of([] { return World(box(Boundary::open, 10, 10)); }),
            "boundary is open, but the box has a size: choose reflect or wrap");
  const std::vector<Wall> walls{{0, 0, 1, 1}, {0, 0, nan, 1}};
  EXPECT_EQ(error_of([&] { return World({}, walls); }), "walls[1].x2 is NaN");
}

}  // namespace
}  // namespace carom::test
