// How well a large crowd behaves: its overlaps, its stillness, and whether it gets anywhere.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "crowd/chase.hpp"

namespace carom::test {
namespace {

using scenes::Horde;
using scenes::Overlaps;

/// The worst that is seen in so many ticks, at every 25th.
Overlaps worst_overlaps(Chase& chase, int ticks) {
  Overlaps worst;
  for (int tick = 0; tick < ticks; tick += 25) {
    chase.run(25);
    const Overlaps now = scenes::overlaps_among(chase.horde.circles);
    worst = {std::max(worst.mean, now.mean), std::max(worst.deepest, now.deepest)};
  }
  return worst;
}

double jitter_of(Chase& chase) {
  const std::vector<Circle> first = chase.horde.circles;
  chase.run(1);
  const std::vector<Circle> second = chase.horde.circles;
  chase.run(1);
  return scenes::jitter(first, second, chase.horde.circles);
}

double farthest_from_goal(const Horde& horde) {
  double farthest = 0;
  for (const Circle& circle : horde.circles)
    farthest = std::max(farthest, std::hypot(circle.x - horde.goal.x, circle.y - horde.goal.y));
  return farthest;
}

/// Of a disc that so many circles of diameter 1 would cover to 75%.
double loose_radius(double count) { return std::sqrt(count / 0.75) / 2; }

TEST(Horde, FiveThousandPackTightlyAndComeToRest) {
  Chase chase(scenes::horde_in_a_room(5000));
  const Overlaps worst = worst_overlaps(chase, chase.horde.ticks);
  EXPECT_LT(worst.deepest, 0.3);
  EXPECT_LT(worst.mean, 0.03);
  EXPECT_LT(jitter_of(chase), 0.001);
  EXPECT_LT(farthest_from_goal(chase.horde), 1.1 * loose_radius(5000));
}

TEST(Horde, MixedSizesAmongPillarsDoNearlyAsWell) {
  Chase chase(scenes::horde_among_pillars(5000));
  ASSERT_EQ(chase.horde.circles.size(), 5000U);
  const Overlaps worst = worst_overlaps(chase, chase.horde.ticks);
  EXPECT_LT(worst.deepest, 0.5);
  EXPECT_LT(worst.mean, 0.05);
  EXPECT_LT(jitter_of(chase), 0.003);
  EXPECT_LT(farthest_from_goal(chase.horde), 1.2 * loose_radius(5000));
}

TEST(Horde, APileFollowsAGoalThatMovesAtHalfItsSpeed) {
  Chase chase(scenes::horde_in_a_room(1000));
  chase.index = Index();
  chase.run(chase.horde.ticks);
  for (int tick = 1; tick <= 1000; ++tick) {
    chase.horde.goal.x += Horde::speed / 2;
    chase.run(1);
    if (tick % 100 == 0) {
      EXPECT_LT(scenes::overlaps_among(chase.horde.circles).deepest, 0.3);
    }
  }
  // The goal has gone three times the pile's radius, and is still within the pile.
  double mean_x = 0;
  for (const Circle& circle : chase.horde.circles) mean_x += circle.x / 1000;
  EXPECT_NEAR(mean_x, chase.horde.goal.x, loose_radius(1000));
}

TEST(Horde, EveryoneGetsThroughADoor) {
  // Single file at full speed would take 1,600 ticks.
  for (const auto& [width, ticks] : {std::pair(4.0, 1200), {2.0, 2400}, {1.5, 6000}}) {
    SCOPED_TRACE(width);
    Chase chase(scenes::horde_at_a_door(200, width));
    const double door = chase.horde.walls.back().x1;
    EXPECT_LT(worst_overlaps(chase, ticks).deepest, width < 2 ? 0.8 : 0.3);
    EXPECT_EQ(std::count_if(chase.horde.circles.begin(), chase.horde.circles.end(),
                            [door](const Circle& circle) { return circle.x < door; }),
              0);
  }
}

TEST(Horde, APileClosesOverThoseWhoDieInIt) {
  Chase chase(scenes::horde_in_a_room(2000));
  chase.run(chase.horde.ticks);
  std::vector<Circle>& circles = chase.horde.circles;
  for (int tick = 0; tick < 100; ++tick) {
    circles.resize(circles.size() - 5);
    chase.run(1);
    ASSERT_LT(scenes::overlaps_among(circles).deepest, 0.5) << tick;
  }
  chase.run(200);
  EXPECT_LT(farthest_from_goal(chase.horde), 1.1 * loose_radius(1500));
}

TEST(Horde, CirclesThatSpawnOnOneSpotSpreadIntoAHeap) {
  for (const std::size_t count : {2U, 3U, 20U, 400U}) {
    SCOPED_TRACE(count);
    Horde horde;
    horde.circles.assign(count, {0, 0, 0.5});
    const std::vector<Vec2> still(count);
    std::vector<Vec2> ends(count);
    Crowd crowd;
    for (int tick = 0; tick < 60; ++tick) {
      crowd.step(horde.circles, still, Index(), ends);
      horde.place(ends);
    }
    EXPECT_LT(scenes::overlaps_among(horde.circles).deepest, 0.001);
    EXPECT_LT(farthest_from_goal(horde), 1.5 * loose_radius(static_cast<double>(count)));
  }
}

TEST(Horde, ItPacksAsWellFarFromTheOrigin) {
  Horde horde = scenes::horde_in_a_room(300);
  Chase at_origin(horde);
  at_origin.run(horde.ticks);
  horde.goal = {1e12, -1e12};
  for (Circle& circle : horde.circles) circle = {circle.x + 1e12, circle.y - 1e12, circle.r};
  Chase chase(horde);
  const Overlaps worst = worst_overlaps(chase, horde.ticks);
  EXPECT_LT(worst.deepest, 0.3);
  EXPECT_LT(worst.mean, 0.03);
  EXPECT_NEAR(farthest_from_goal(chase.horde), farthest_from_goal(at_origin.horde), 0.5);
}

}  // namespace
}  // namespace carom::test
