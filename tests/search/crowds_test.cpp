// The searches against brute force, on every target.
#include <cmath>
#include <limits>

#include "oracle/families.hpp"
#include "scenes/dice.hpp"
#include "search/brute_force.hpp"

namespace carom::test {
namespace {

Crowd scaled(Crowd crowd, double length, double speed) {
  for (MovingCircle& c : crowd.circles) {
    c = {c.x * length, c.y * length, c.r * length, c.vx * speed, c.vy * speed};
  }
  crowd.until *= length / speed;
  return crowd;
}

TEST(Search, EveryStandardSceneEqualsBruteForce) {
  for (const scenes::Scene& scene : scenes::standard()) {
    for (const std::size_t count : {100, 2000}) {
      SCOPED_TRACE(scene.name);
      EXPECT_GT(expect_brute_force(scene.make(count)), 0U);
    }
  }
}

TEST(Search, EveryAwkwardSceneEqualsBruteForce) {
  for (const scenes::Scene& scene : scenes::awkward()) {
    SCOPED_TRACE(scene.name);
    expect_brute_force(scene.make(2500));
  }
}

TEST(Search, BetweenTwoPartsOfEverySceneEqualsBruteForce) {
  for (const auto list : {scenes::standard(), scenes::awkward()}) {
    for (const scenes::Scene& scene : list) {
      SCOPED_TRACE(scene.name);
      const Crowd crowd = scene.make(1500, 2);
      for (const std::size_t cut : {7, 400, 1200}) {
        const Crowd second = slice(crowd, cut, 1500);
        expect_brute_force(slice(crowd, 0, cut), &second);
      }
    }
  }
}

TEST(Search, EveryCountAroundTheVectorAndBlockSizesEqualsBruteForce) {
  const Crowd crowd = scenes::named("heap").make(300);
  for (const std::size_t count : {0, 1, 2, 15, 16, 17, 127, 128, 129, 160, 161, 162, 256, 257}) {
    const Crowd rest = slice(crowd, count, 300);
    expect_brute_force(slice(crowd, 0, count));
    expect_brute_force(slice(crowd, 0, count), &rest);
  }
}

TEST(Search, CrowdsAtExtremeScalesEqualBruteForce) {
  const Crowd crowd = scenes::named("uniform").make(200);
  for (const auto& [length, speed] : {std::pair(1e12, 1e12),
                                      {1e-300, 1e-300},
                                      {1e306, 1e306},
                                      {1e-320, 1e-320},
                                      {1e-300, 1e20},
                                      {1e300, 1e-7}}) {
    SCOPED_TRACE(length);
    EXPECT_GT(expect_brute_force(scaled(crowd, length, speed)), 100U);
  }
}

TEST(Search, ACrowdWhoseExtentOverflowsEqualsBruteForce) {
  Crowd crowd = scaled(scenes::named("uniform").make(200), 1e306, 1e306);
  for (std::size_t i = 0; i < 200; ++i) crowd.circles[i].x += i % 2 == 0 ? 1.5e308 : -1.7e308;
  EXPECT_GT(expect_brute_force(crowd), 20U);
}

TEST(Search, CirclesWhoseDiametersOverflowAllCollide) {
  std::vector<Circle> circles(162);
  for (int i = 0; i < 162; ++i) circles[i] = {1.0 * i, 0, 1e308};
  EXPECT_EQ(find_collisions(circles).size(), 162U * 161 / 2);
}

TEST(Search, CirclesThatReachBeyondTheLargestDoubleEqualBruteForce) {
  for (const double radius : {1e306, 1e307, 1e308}) {
    // Most are near the origin, and so is the grid's. The rest lie along the edge of the range.
    scenes::Dice dice(1);
    Crowd crowd;
    for (int i = 0; i < 200; ++i) {
      const double along = radius * dice();
      const double out = (i % 2 == 0 ? 1 : -1) * (std::numeric_limits<double>::max() - along);
      const bool is_far = i % 5 == 0;
      crowd.circles.push_back({is_far && i % 3 == 0 ? out : along,
                               is_far && i % 3 != 0 ? out : radius * dice(),
                               radius * (0.5 + dice() / 2)});
    }
    SCOPED_TRACE(radius);
    EXPECT_GT(expect_brute_force(crowd), 1000U);
  }
}

// The grid's coordinates wrap around many times along such a path.
TEST(Search, AVeryLongSweepHitsEachCircleInItsRowOnce) {
  std::vector<MovingCircle> circles{{0, 0, 1, 50'000, 0}};
  for (int row = 0; row < 40; ++row) {
    for (int column = 0; column < 50; ++column)
      circles.push_back({10.0 + 4 * column, 4.0 * row, 1});
  }
  std::vector<PairHit> expected(50);
  for (std::uint32_t k = 0; k < 50; ++k) expected[k] = {0, k + 1, (8.0 + 4 * k) / 50'000};
  EXPECT_TRUE(same(find_hits(circles, 1), expected));
}

TEST(Search, AnEndlessWindowEqualsBruteForce) {
  for (const char* name : {"shooter", "lattice", "clustered", "convoy", "fast-many", "lanes"}) {
    for (const double until : {1e4, forever}) {
      SCOPED_TRACE(name);
      Crowd crowd = scenes::named(name).make(1200);
      crowd.until = until;
      EXPECT_GT(expect_brute_force(crowd), 0U);
    }
  }
}

TEST(Search, ToleranceAndStartPoliciesEqualBruteForce) {
  for (const Start start : {Start::report, Start::if_approaching, Start::skip}) {
    for (const double tolerance : {0.0, 1.0}) {
      EXPECT_GT(expect_brute_force(scenes::named("hot-gas").make(700), nullptr, {tolerance, start}),
                0U);
      expect_brute_force(scenes::named("closing-lattice").make(400), nullptr, {tolerance, start});
    }
  }
}

TEST(Search, HardPairsThrownTogetherEqualBruteForce) {
  Crowd crowd;
  for (const oracle::HardPair& pair : oracle::hard_pairs(95)) {
    crowd.circles.insert(crowd.circles.end(), {pair.a, pair.b});
  }
  for (const double until : {1.0, forever}) {
    crowd.until = until;
    EXPECT_GT(expect_brute_force(crowd), 1000U);
  }
}

// Boxes that only touch are the ones that a missing rounding allowance would drop.
TEST(Search, PairsThatMeetExactlyAtTheEndOfTheWindowAreFound) {
  scenes::Dice dice(3);
  for (int round = 0; round < 300; ++round) {
    Crowd crowd = scenes::named("uniform").make(round % 2 == 0 ? 3 : 170, round);
    const double x = 1000 * dice();
    crowd.circles[1] = {x, -50, dice(), dice(), 0};
    crowd.circles[2] = {x + 2 + dice(), -50, dice(), -dice(), 0};
    crowd.until = first_hit(crowd.circles[1], crowd.circles[2])->time;
    const auto hits = find_hits(crowd.view(), crowd.until);
    ASSERT_TRUE(same(hits, brute_force(crowd, nullptr, crowd.until)));
    ASSERT_EQ(hits.back().time, crowd.until);
  }
}

TEST(Search, RandomFiltersEqualBruteForce) {
  scenes::Dice dice(4);
  for (const double kinds : {2, 4, 16}) {
    Crowd crowd = scenes::named("heap").make(1500);
    for (auto* tags : {&crowd.layers, &crowd.masks, &crowd.groups}) {
      for (int i = 0; i < 1500; ++i) tags->push_back(static_cast<std::uint32_t>(dice() * kinds));
    }
    const Crowd second = slice(crowd, 500, 1500);
    EXPECT_GT(expect_brute_force(crowd), 0U);
    EXPECT_GT(expect_brute_force(slice(crowd, 0, 500), &second), 0U);
  }
}

// Counted by a separate grid search, on the same scenes as Python makes them.
TEST(Search, AHundredThousandCirclesGiveTheKnownCounts) {
  const Crowd uniform = scenes::named("uniform").make(100'000);
  EXPECT_EQ(find_collisions(uniform.view()).size(), 59'816U);
  EXPECT_EQ(find_hits(uniform.view(), 1).size(), 73'560U);
  const Crowd shooter = scenes::named("shooter").make(100'000);
  EXPECT_EQ(find_collisions(shooter.view()).size(), 1'256U);
  EXPECT_EQ(find_hits(shooter.view(), 1).size(), 19'840U);
}

}  // namespace
}  // namespace carom::test
