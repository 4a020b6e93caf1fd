// What blocks a slide, against the casts. On a lattice this small, a path that overlaps anything
// does so by more than 1e-5, so a slightly thinner circle hits exactly what blocks.
#include "pair/circle_sweep.hpp"

#include <gtest/gtest.h>

#include "index/arena.hpp"

namespace carom::test {
namespace {

TEST(SweepTest, APathIsBlockedExactlyIfItComesToOverlapAndWhereItFirstTouches) {
  Random random(1);
  const Layout lattice{.step = 1};
  const auto place = [&] { return lattice.draw(random, -6, 6); };
  int blocked = 0;
  int grazed = 0;
  for (int trial = 0; trial < 40'000; ++trial) {
    const MovingCircle mover{place(), place(), lattice.draw(random, 1, 3), place(), place()};
    Wall wall{place(), place(), place(), place(), lattice.draw(random, 0, 2)};
    const bool round = trial % 3 == 0;
    if (round) wall = {wall.x1, wall.y1, wall.x1, wall.y1, wall.r};
    if (wall_contact(mover, wall).relation == Relation::overlapping) continue;

    const pair::Path path(mover, {mover.x + mover.vx, mover.y + mover.vy});
    const std::optional<pair::SweepHit> block =
        round ? pair::sweep_test(path, Circle{wall.x1, wall.y1, wall.r})
              : pair::sweep_test(path, wall);
    MovingCircle thinner = mover;
    thinner.r -= 1e-7;
    ASSERT_EQ(block.has_value(), first_wall_hit(thinner, wall, 1).has_value()) << trial;
    const std::optional<Hit> touch = first_wall_hit(mover, wall, 1);
    grazed += touch && !block ? 1 : 0;
    if (!block) continue;
    ++blocked;
    ASSERT_NEAR(block->time, touch.value().time, 1e-14) << trial;
    ASSERT_NEAR(block->normal.x, touch->normal.x, 1e-14) << trial;
    ASSERT_NEAR(block->normal.y, touch->normal.y, 1e-14) << trial;
  }
  EXPECT_GT(blocked, 3000);
  EXPECT_GT(grazed, 500);
}

}  // namespace
}  // namespace carom::test
