// Where rounding could put a disc on the wrong side of a wall, or of a sensor's rim.
#include <algorithm>
#include <array>
#include <vector>

#include "world/worlds.hpp"

namespace carom::test {
namespace {

using Types = std::vector<EventType>;
const Types one_visit{EventType::enter, EventType::leave};

/// The events of a disc that is aimed through a sensor, and has its velocity scaled at each.
Types visit(int aim, double on_enter, double on_leave) {
  World world;
  world.add({.x = 0.3, .y = 0.1, .r = 1.7, .sensor = true});
  const Handle disc = world.add({.x = -5.1, .y = 0.013 * aim, .r = 0.3, .vx = 1.1, .vy = -0.07});
  Types types;
  const auto scale = [&](const Event& event) {
    types.push_back(event.type);
    const double factor = event.type == EventType::enter ? on_enter : on_leave;
    world.set_velocity(disc, {world.disc(disc).vx * factor, world.disc(disc).vy * factor});
  };
  (void)world.advance_to(100, {.on_event = scale, .max_events = 10});
  return types;
}

TEST(SensorRim, ASlowZoneIsEnteredOnceAndLeftOnce) {
  for (int aim = 0; aim < 100; ++aim) ASSERT_EQ(visit(aim, 0.5, 2), one_visit) << aim;
}

TEST(SensorRim, ADiscThatIsStoppedThereStaysOnItsSide) {
  for (int aim = 0; aim < 100; ++aim) {
    ASSERT_EQ(visit(aim, 0, 1), Types{EventType::enter}) << aim;
    ASSERT_EQ(visit(aim, 1, 0), one_visit) << aim;
  }
}

TEST(SensorRim, ADiscThatIsTurnedBackThereCrossesAgain) {
  for (int aim = 0; aim < 100; ++aim) {
    ASSERT_EQ(visit(aim, -1, 1), one_visit) << aim;
    const Types types = visit(aim, 1, -1);
    ASSERT_EQ(types.size(), 10U) << aim;
    for (std::size_t i = 0; i < types.size(); ++i) ASSERT_EQ(types[i], one_visit[i % 2]) << aim;
  }
}

TEST(SensorRim, LeavingAtASeamIsReportedOnce) {
  World world(box(Boundary::wrap, 10, 10));
  world.add({.x = 8, .y = 5, .r = 1, .sensor = true});
  world.add({.x = 4, .y = 5, .r = 1, .vx = 1});
  Types types;
  for (const Event& event : events_until(world, 8)) types.push_back(event.type);
  EXPECT_EQ(types, (Types{EventType::enter, EventType::leave, EventType::wrap}));
}

constexpr std::array<Wall, 3> triangle{{{-1, -1, 3, 0}, {3, 0, 0, 2}, {0, 2, -1, -1}}};

bool is_in_triangle(const Disc& disc) {
  return std::ranges::all_of(triangle, [&](const Wall& wall) {
    return (wall.x2 - wall.x1) * (disc.y - wall.y1) - (wall.y2 - wall.y1) * (disc.x - wall.x1) >
           -1e-9;
  });
}

TEST(ThinWalls, HoldAPointThatIsAimedAtACorner) {
  for (const double r : {0.0, 1e-20}) {
    for (const double restitution : {1.0, 0.5, 0.0}) {
      for (int start = 0; start < 60; ++start) {
        World world({}, triangle);
        const Wall& wall = triangle[start % 3];
        const double x = 0.01 * start;
        const Handle point = world.add(
            {.x = x, .r = r, .vx = wall.x1 - x, .vy = wall.y1, .restitution = restitution});
        (void)events_until(world, 20);
        ASSERT_TRUE(is_in_triangle(world.disc(point))) << r << " " << restitution << " " << start;
      }
    }
  }
}

TEST(ThinWalls, HoldAPointThatIsSlowedAtEachBounce) {
  World world({}, triangle);
  const Handle point = world.add({.vx = 1, .vy = 0.37});
  const auto slow = [&](const Event&) {
    world.set_velocity(point, {world.disc(point).vx * 0.999, world.disc(point).vy * 0.999});
  };
  EXPECT_EQ(world.advance_to(500, {.on_event = slow}).status, Status::reached);
  EXPECT_TRUE(is_in_triangle(world.disc(point)));
}

TEST(ThinWalls, AVeryLongOneIsNoThicker) {
  const std::array<Wall, 1> floor{{{-1e40, 0, 1e40, 0}}};
  World world({}, floor);
  world.add({.y = 1, .vx = 1, .vy = -1});
  const auto events = events_until(world, 2);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_NEAR(events[0].time, 1, 1e-9);
}

}  // namespace
}  // namespace carom::test
