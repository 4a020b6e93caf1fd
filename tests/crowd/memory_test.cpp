// What a Crowd asks of the allocator, and what it does when that fails.
#include <gtest/gtest.h>

#include <new>

#include "crowd/chase.hpp"
#include "support/allocations.hpp"

namespace carom::test {
namespace {

Chase pressed_on_a_pillar(int ticks) {
  Chase chase(scenes::horde_among_pillars(200));
  chase.horde.goal = {5, 5};
  chase.run(ticks);
  chase.horde.aim(chase.moves);
  return chase;
}

/// Returns whether the call ran out of memory, when it had only so many allocations.
template <class Call>
bool runs_out(std::size_t spared, const Call& call) {
  try {
    const Shortage shortage(spared, true);
    call();
    return false;
  } catch (const std::bad_alloc&) {
    return true;
  }
}

TEST(CrowdMemory, AStepThatRunsOutChangesNothingAndCanBeTriedAgain) {
  const Chase before = pressed_on_a_pillar(60);
  Chase after = before;
  after.run(1);
  std::size_t spared = 0;
  for (;; ++spared) {
    Chase chase = before;
    std::vector<Vec2> out(chase.moves.size(), {7, 7});
    const auto step = [&] { chase.crowd.step(chase.horde.circles, chase.moves, chase.index, out); };
    if (!runs_out(spared, step)) break;
    ASSERT_EQ(chase.crowd.save(), before.crowd.save()) << spared;
    for (const Vec2 end : out) ASSERT_EQ(end.x, 7) << spared;
    chase.run(1);
    ASSERT_EQ(chase.places(), after.places()) << spared;
  }
  EXPECT_GT(spared, 10U);
}

TEST(CrowdMemory, AnAssignmentThatRunsOutChangesNothing) {
  const Crowd large = pressed_on_a_pillar(60).crowd;
  const Crowd small = pressed_on_a_pillar(3).crowd;
  std::size_t spared = 0;
  for (;; ++spared) {
    Crowd crowd = small;
    const bool failed = runs_out(spared, [&] { crowd = large; });
    ASSERT_EQ(crowd.save(), (failed ? small : large).save()) << spared;
    if (!failed) break;
  }
  EXPECT_GT(spared, 1U);
}

TEST(CrowdMemory, ASettledCrowdStepsAndRollsBackWithoutAllocating) {
  Chase chase = pressed_on_a_pillar(400);
  Crowd snapshot = chase.crowd;
  const std::size_t calls = allocations().calls;
  chase.run(20);
  chase.crowd = snapshot;
  snapshot = chase.crowd;
  chase.run(20);
  EXPECT_EQ(allocations().calls, calls);
}

}  // namespace
}  // namespace carom::test
