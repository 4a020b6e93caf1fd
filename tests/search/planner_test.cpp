// Crowds that call for one of the planner's strategies: it must be chosen, and lose no pair.
#include "scenes/dice.hpp"
#include "search/brute_force.hpp"
#include "search/engine.hpp"

namespace carom::test {
namespace {

using search::Strategy;

/// Whether the search for hits uses the strategy. It must also equal brute force.
bool uses(Strategy strategy, const Crowd& first, const Crowd* second = nullptr) {
  EXPECT_GT(expect_brute_force(first, second), 100U);
  search::Engine engine;
  std::vector<PairHit> hits;
  const Circles others = second != nullptr ? second->view() : Circles();
  engine.find(first.view(), second != nullptr ? &others : nullptr, first.until, {}, hits);
  return engine.strategies()[static_cast<std::size_t>(strategy)];
}

/// Twenty stacks of circles in a row, each of one group, among a few circles of none.
Crowd stacks(double spacing) {
  scenes::Dice dice(1);
  Crowd crowd;
  for (std::uint32_t i = 0; i < 2000; ++i) {
    const std::uint32_t stack = i % 20;
    const bool is_stray = i % 97 == 0;
    const Vec2 velocity = dice.heading(dice() / 8);
    const double x = spacing * (is_stray ? 20 * dice() : stack) + dice() / 8;
    crowd.circles.push_back({x, dice() / 8, 0.5, velocity.x, velocity.y});
    // The last five stacks have groups that are 144 apart, some of which share a bucket.
    crowd.groups.push_back(is_stray ? 0 : stack < 15 ? stack + 1 : 144 * stack);
  }
  return crowd;
}

TEST(Planner, GroupsThatMeetOnlyTheirNeighboursAreSplitAtOnce) {
  // At the first spacing neighbours overlap, at the second they only meet later.
  for (const double spacing : {1.05, 1.15, 5.0}) {
    EXPECT_TRUE(uses(Strategy::group_buckets, stacks(spacing))) << spacing;
  }
}

TEST(Planner, GroupsWhoseBoundsAllOverlapAreHalved) {
  Crowd crowd = stacks(5);
  for (std::size_t i = 0; i < 40; ++i) crowd.circles[i].x = (i < 20 ? -10 : 200);
  EXPECT_TRUE(uses(Strategy::split_by_group, crowd));
}

TEST(Planner, TheGridTurnsToFollowEitherOfTwoOpposingStreams) {
  const Crowd both = scenes::named("streams").make(3000);
  Crowd forth;
  Crowd back;
  for (const MovingCircle& circle : both.circles) {
    (circle.vx > 0 ? forth : back).circles.push_back(circle);
  }
  EXPECT_TRUE(uses(Strategy::turned_grid, forth, &back));
  // Too many to be streamed, the two are dealt into bins, in a frame that moves with one of them.
  const Crowd lanes = scenes::named("slanted-lanes").make(70'000);
  search::Engine engine;
  std::vector<PairHit> hits;
  engine.find(lanes.view(), nullptr, 1, {}, hits);
  EXPECT_TRUE(engine.strategies()[static_cast<std::size_t>(Strategy::turned_grid)]);
  EXPECT_EQ(hits.size(), find_hits(scenes::named("lanes").make(70'000).view(), 1).size());
}

}  // namespace
}  // namespace carom::test
