// `brake` and `intercept`.
#include <gtest/gtest.h>

#include <carom/curved.hpp>
#include <cmath>

#include "oracle/curved_families.hpp"
#include "oracle/curved_oracle.hpp"
#include "oracle/random.hpp"
#include "pair/compare.hpp"

namespace carom::test {
namespace {

Bits motion(const Trajectory& c) { return pack(c.vx, c.vy, c.ax, c.ay, c.growth, c.stop); }

TEST(Brake, SlowsAlongTheLineUntilItRests) {
  const Trajectory puck = brake({1, 2, 3, 6, -8}, 5);
  EXPECT_EQ(pack(puck.x, puck.y, puck.r), pack(1.0, 2.0, 3.0));
  EXPECT_EQ(motion(puck), motion({0, 0, 0, 6, -8, -3, 4, 0, 2}));
  EXPECT_EQ(motion(brake({0, 0, 1, 4, 0}, 1)), motion({0, 0, 0, 4, 0, -1, 0, 0, 4}));
}

TEST(Brake, ACircleAtRestStaysThereAndNoDecelerationNeverStops) {
  const Trajectory resting = brake({0, 0, 1}, 2);
  EXPECT_EQ(pack(resting.ax, resting.ay), pack(0.0, 0.0));
  EXPECT_FALSE(validate_trajectories(std::span(&resting, 1)));
  EXPECT_EQ(motion(brake({0, 0, 1, 3, 4}, 0)), motion({0, 0, 0, 3, 4}));
}

TEST(Brake, IsRightToAFewUlpsWhereTheSpeedsSquareOverflowsOrUnderflows) {
  oracle::Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const int power = random.between(-1000, 1000);
    const Vec2 v{random.uniform(-1, 1), random.uniform(-1, 1)};
    const double rate = random.uniform(0.1, 9);
    const Trajectory puck =
        brake({0, 0, 1, std::ldexp(v.x, power), std::ldexp(v.y, power)}, std::ldexp(rate, power));
    const double speed = std::hypot(v.x, v.y);
    ASSERT_DOUBLE_EQ(puck.stop, speed / rate) << power;
    ASSERT_NEAR(std::ldexp(puck.ax, -power), -rate * v.x / speed, 1e-15 * rate) << power;
    ASSERT_NEAR(std::ldexp(puck.ay, -power), -rate * v.y / speed, 1e-15 * rate) << power;
  }
}

TEST(Intercept, LeadsARunnerAndGivesUpOnOneThatIsAsFast) {
  const Intercept aim = intercept({0, 0, 0}, 5, {.x = 4, .vy = 3}).value();
  EXPECT_EQ(aim.time, 1);
  EXPECT_TRUE(is_near(aim.velocity, 4, 3));
  EXPECT_TRUE(intercept({0, 0, 0}, 5, {.x = 4, .vy = 3}, 1));
  EXPECT_FALSE(intercept({0, 0, 0}, 5, {.x = 4, .vy = 3}, std::nextafter(1.0, 0)));
  EXPECT_FALSE(intercept({0, 0, 0}, 3, {.x = 4, .vy = 3}));
}

TEST(Intercept, IsTheFirstHitOfACircleThatGrowsFromTheShot) {
  int hits = 0;
  for (std::uint64_t i = 0; i < 6000; ++i) {
    oracle::CurvedPair p = oracle::curved_pair(i, 9);
    const double speed = std::abs(p.a.growth != 0 ? p.a.growth : p.a.vx);
    p.a = {.x = p.a.x, .y = p.a.y, .r = p.a.r, .growth = speed};
    const auto aim = intercept({p.a.x, p.a.y, p.a.r}, speed, p.b, p.until);
    ASSERT_EQ(bits(aim ? aim->time : forever),
              bits(oracle::CurvedTruth(p.a, p.b).first_hit_time(p.until)))
        << describe(p);
    if (!aim) continue;
    ++hits;
    const Vec2 normal = first_curved_hit(p.a, p.b).value().normal;
    ASSERT_EQ(bits(aim->velocity), pack(speed * normal.x + 0.0, speed * normal.y + 0.0))
        << describe(p);
  }
  EXPECT_GT(hits, 2000);
}

TEST(Intercept, TheShotThatIsFiredMeetsTheTargetOnTime) {
  oracle::Random random(2);
  const auto draw = [&](double size) { return random.uniform(-size, size); };
  for (int trial = 0; trial < 1000; ++trial) {
    const Trajectory target{30 + draw(9), draw(9), 0.5, draw(3), draw(3), draw(1), draw(1), 0, 9};
    const Intercept aim = intercept({1, 2, 0.25}, 20, target).value();
    const Trajectory shot{1, 2, 0.25, aim.velocity.x, aim.velocity.y};
    ASSERT_NEAR(first_curved_hit(shot, target).value().time, aim.time, 1e-10);
  }
}

}  // namespace
}  // namespace carom::test
