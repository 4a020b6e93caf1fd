// The curved oracle, against the straight one and against cases worked by hand, and its families.
#include "oracle/curved_oracle.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "oracle/curved_families.hpp"
#include "oracle/wall_families.hpp"
#include "oracle/wall_oracle.hpp"

namespace carom::oracle {
namespace {

Trajectory falling(const MovingCircle& c, double gravity) {
  return {c.x, c.y, c.r, c.vx, c.vy, 0, gravity};
}

TEST(CurvedOracle, AgreesWithTheStraightOneOnPairsThatFallAlike) {
  for (std::uint64_t i = 0; i < 6000; ++i) {
    const HardPair p = hard_pair(i);
    const Truth straight(p.a, p.b, p.tolerance);
    const CurvedTruth curved(falling(p.a, -9.81), falling(p.b, -9.81), p.tolerance);
    const auto start = static_cast<Start>(i % 3);
    ASSERT_EQ(curved.first_hit(p.until, start), straight.first_hit(p.until, start)) << describe(p);
    ASSERT_EQ(curved.closest_approach(p.until), straight.closest_approach(p.until)) << describe(p);
  }
}

TEST(CurvedOracle, AgreesWithTheStraightOneOnWalls) {
  for (std::uint64_t i = 0; i < 4000; ++i) {
    const HardWall w = hard_wall(i);
    const auto start = static_cast<Start>(i % 3);
    ASSERT_EQ(CurvedTruth(falling(w.circle, 0), w.wall, w.tolerance).first_hit(w.until, start),
              WallTruth(w.circle, w.wall, w.tolerance).first_hit(w.until, start))
        << describe(w);
  }
}

// The ball is at height 10·t − t², which is 9 at times 1 and 9, and 16 at times 2 and 8.
constexpr Trajectory ball{.r = 1, .vy = 10, .ay = -2};
constexpr Trajectory hoop{.y = 12.5, .r = 2.5};

TEST(CurvedOracle, ComplainsOfAWrongContact) {
  const CurvedTruth truth(ball, hoop);
  using Contacts = std::vector<Interval>;
  EXPECT_EQ(truth.check(Contacts{{1, 2}, {8, 9}}, forever), "");
  EXPECT_EQ(truth.check(Contacts{{1, 2}}, 7), "");
  EXPECT_NE(truth.check(Contacts{{1, 2}}, 8), "");
  EXPECT_NE(truth.check(Contacts{{1, 2}, {8, std::nextafter(9.0, 0)}}, forever), "");
}

TEST(CurvedOracle, ComplainsOfEachWrongFieldOfAHit) {
  const Hit right{1, 2, {0, 10}, {0, 1}, false, true};
  const auto expect_complaints = [&](const CurvedTruth& truth) {
    EXPECT_EQ(truth.check(right, forever, Start::report), "");
    EXPECT_NE(truth.check(std::nullopt, forever, Start::report), "");
    std::vector<Hit> wrong(8, right);
    wrong[0].time = std::nextafter(1.0, 0);
    wrong[1].exit = std::nextafter(2.0, 3);
    wrong[2].point.x = 1e-10;
    wrong[3].point.y += 1e-10;
    wrong[4].normal.x = -0.0;
    wrong[5].normal.y -= 1e-11;
    wrong[6].started_in_contact = true;
    wrong[7].approaching = false;
    for (const Hit& hit : wrong) EXPECT_NE(truth.check(hit, forever, Start::report), "");
  };
  expect_complaints(CurvedTruth(ball, hoop));
  expect_complaints(CurvedTruth(ball, Wall{-3, 12.5, 4, 12.5, 2.5}));
}

TEST(CurvedOracle, TakesTheEarlierOfTwoClosestApproaches) {
  // The ball is level with this one at 5 ∓ √5, and 3 to its side.
  const CurvedTruth truth(ball, Trajectory{3, 20, 1});
  const double time = 2.7639320225002103;
  EXPECT_EQ(truth.check(Approach{time, 1, Relation::separate}, forever), "");
  EXPECT_NE(truth.check(Approach{10 - time, 1, Relation::separate}, forever), "");
  EXPECT_NE(truth.check(Approach{time, 1 + 1e-11, Relation::separate}, forever), "");
  EXPECT_NE(truth.check(Approach{time, 1, Relation::touching}, forever), "");
}

struct Counts {
  int hits = 0;
  int instants = 0;
  int several = 0;
  int endless = 0;
  int at_start = 0;

  void add(const std::vector<Interval>& contacts) {
    if (contacts.empty()) return;
    ++hits;
    several += contacts.size() > 1 ? 1 : 0;
    instants += contacts[0].enter == contacts[0].exit ? 1 : 0;
    endless += contacts.back().exit == forever ? 1 : 0;
    at_start += contacts[0].enter == 0 ? 1 : 0;
  }
};

constexpr int per_family = 200;

TEST(CurvedFamilies, PairsHaveTheTiesThatTheirNamesPromise) {
  std::map<std::string_view, Counts> counts;
  for (std::uint64_t i = 0; i < per_family * curved_family_count; ++i) {
    const CurvedPair p = curved_pair(i);
    counts[p.family].add(CurvedTruth(p.a, p.b, p.tolerance).contacts());
  }
  ASSERT_EQ(counts.size(), curved_family_count);
  for (const auto& [family, count] : counts) EXPECT_GT(count.hits, per_family / 10) << family;
  for (const char* family : {"double roots", "fourfold roots", "points and rays", "tiny target"}) {
    EXPECT_GT(counts.at(family).instants, per_family / 5) << family;
  }
  for (const char* family : {"nudged roots", "rounded grazes", "rest near touch"}) {
    EXPECT_LT(counts.at(family).hits, per_family * 9 / 10) << family;
  }
  EXPECT_GT(counts.at("rest in touch").endless, per_family * 9 / 10);
  EXPECT_GT(counts.at("start in touch").at_start, per_family * 9 / 10);
  EXPECT_GT(counts.at("start in touch").several, per_family / 20);
}

TEST(CurvedFamilies, WallsHaveTheTiesThatTheirNamesPromise) {
  std::map<std::string_view, Counts> counts;
  for (std::uint64_t i = 0; i < per_family * curved_wall_family_count; ++i) {
    const CurvedWall w = curved_wall(i);
    counts[w.family].add(CurvedTruth(w.circle, w.wall, w.tolerance).contacts());
  }
  ASSERT_EQ(counts.size(), curved_wall_family_count);
  for (const auto& [family, count] : counts) EXPECT_GT(count.hits, per_family / 10) << family;
  for (const char* family : {"face", "junction", "no thickness", "no length"}) {
    EXPECT_GT(counts.at(family).instants, per_family / 20) << family;
  }
  EXPECT_GT(counts.at("rest in touch").endless, per_family * 9 / 10);
  EXPECT_GT(counts.at("start in touch").at_start, per_family * 9 / 10);
}

}  // namespace
}  // namespace carom::oracle
