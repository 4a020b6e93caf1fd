// Each disc that enters a sensor is reported once, and once more when it leaves.
#include <cmath>
#include <set>

#include "scenes/zoo.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

TEST(Sensors, ReportEnteringAndLeavingWithoutABounce) {
  World world;
  world.add({.x = 10, .r = 2, .sensor = true});
  const Handle ball = world.add({0, 0, 1, 1, 0});
  const auto events = events_until(world, 20);
  ASSERT_EQ(events.size(), 2U);
  EXPECT_TRUE(events[0].type == EventType::enter && events[0].time == 7);
  EXPECT_TRUE(events[1].type == EventType::leave && events[1].time == 13);
  EXPECT_EQ(world.disc(ball).x, 20);
}

TEST(Sensors, AnExactGrazeEntersAndLeaves) {
  World world;
  world.add({.x = 10, .y = 3, .r = 2, .sensor = true});
  world.add({0, 0, 1, 1, 0});
  const auto events = events_until(world, 20);
  ASSERT_EQ(events.size(), 2U);
  EXPECT_TRUE(events[0].time == 10 && events[1].time == 10);
}

TEST(Sensors, NoticeADiscThatIsPutInsideOrTakenOut) {
  World world;
  world.add({.r = 2, .sensor = true});
  const Handle ball = world.add({0, 0, 1});
  EXPECT_EQ(events_until(world, 1).at(0).type, EventType::enter);
  world.set_position(ball, {0.5, 0});
  EXPECT_TRUE(events_until(world, 2).empty());
  world.set_position(ball, {1000, 0});
  EXPECT_EQ(events_until(world, 3).at(0).type, EventType::leave);
}

TEST(Sensors, TheirEventsAlwaysAddUpToWhatIsInside) {
  for (const Boundary boundary : boundaries) {
    World world = scenes::zoo(boundary, 6);
    std::set<std::pair<Handle, Handle>> inside;
    std::size_t entries = 0;
    for (int step = 1; step <= 40; ++step) {
      for (const Event& event : events_until(world, step * 0.3)) {
        if (event.type == EventType::enter) entries += inside.emplace(event.a, event.b).second;
        if (event.type != EventType::leave) continue;
        ASSERT_EQ(inside.erase({event.a, event.b}), 1U);
      }
      std::set<std::pair<Handle, Handle>> expected;
      const auto offset = [&](double by) {
        return boundary == Boundary::wrap ? std::remainder(by, scenes::zoo_side) : by;
      };
      for (const Handle first : world.handles()) {
        const Disc a = world.disc(first);
        if (!a.sensor) continue;
        for (const Handle second : world.handles()) {
          const Disc b = world.disc(second);
          if (!b.sensor && collides({0, 0, a.r}, {offset(b.x - a.x), offset(b.y - a.y), b.r})) {
            expected.insert(std::minmax(first, second));
          }
        }
      }
      ASSERT_TRUE(inside == expected) << "at step " << step;
    }
    EXPECT_GT(entries, 20U);
  }
}

}  // namespace
}  // namespace carom::test
