// Encounters of tracks with walls and solids.
#include <gtest/gtest.h>

#include <carom/carom.hpp>

#include "oracle/random.hpp"
#include "support/seeds.hpp"
#include "tracks/track_oracle.hpp"

namespace carom {
namespace {

using oracle::Random;
using oracle::TrackRows;
using Encounters = std::vector<Encounter>;

Encounters against(const Solid& solid, const TrackRows& rows, const TrackOptions& options = {}) {
  Index level;
  level.add_solid(solid);
  return find_wall_encounters(oracle::view_of(rows), level, options);
}

/// One track along x at unit speed, from 0 to 10.
TrackRows along(double y, double r) { return {{0, 0, 0, y, r}, {0, 10, 10, y, r}}; }

TEST(WallEncounters, ARobotCrossesEachKindOfSolid) {
  constexpr Relation overlapping = Relation::overlapping;
  EXPECT_EQ(against(Wall{5, -3, 5, 3, 0.5}, along(0, 1)),
            (Encounters{{0, 0, 3.5, 6.5, 5, -1.5, overlapping}}));
  EXPECT_EQ(against(Box{2, -3, 8, 3}, along(0, 1)), (Encounters{{0, 0, 1, 9, 2, -1, overlapping}}));
  EXPECT_EQ(against(Ring{5, 0, 3}, along(0, 1)),
            (Encounters{{0, 0, 1, 3, 2, -1, overlapping}, {0, 0, 7, 9, 8, -1, overlapping}}));
  EXPECT_EQ(against(Wall{2, 1, 7, 1}, along(0, 1)),
            (Encounters{{0, 0, 2, 7, 2, 0, Relation::touching}}));
  EXPECT_EQ(against(Wall{2, 3, 2, 3}, along(0, 5)), (Encounters{{0, 0, 0, 6, 2, -2, overlapping}}));
}

TEST(WallEncounters, APointOnTheSeamOfTwoBlockedCellsIsInside) {
  const Tiles map{3, 2, {0, 1, 1, 0, 1, 0}};
  const Encounters found = against(map, along(1, 0));
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0], (Encounter{0, found[0].b, 1, 3, 1, 0, Relation::overlapping}));
  EXPECT_EQ(against(map, along(0, 0)).at(0).relation, Relation::touching);
  EXPECT_EQ(against(map, along(1, 0), {.tolerance = 0.5}).at(0).relation, Relation::touching);
}

TEST(WallEncounters, ARobotThatWaitsInABlockedCellNamesIt) {
  Index level;
  level.add_solid(Tiles{4, 4, std::vector<std::uint8_t>(16, 1)});
  const TrackRows robot{{9, 3, 2.5, 1.5, 0.25}};
  const Encounters found = find_wall_encounters(oracle::view_of(robot), level, {.hold = true});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0],
            (Encounter{9, found[0].b, -forever, forever, -forever, -0.25, Relation::overlapping}));
  const SolidPart cell = level.solid_of({Kind::wall, found[0].b});
  EXPECT_EQ(std::pair(cell.column, cell.row), std::pair(2U, 1U));
}

TEST(WallEncounters, TheTileIsChosenBeforeTheCentreIsRounded) {
  Index level;
  level.add_solid(Tiles{2, 1, {1, 1}});
  for (const std::uint32_t column : {0, 1}) {
    const TrackRows point{{0, 0, 1, -1, 0}, {0, 4, column == 0 ? 1 - 0x1p-53 : 1 + 0x1p-52, 3, 0}};
    const Encounters found = find_wall_encounters(oracle::view_of(point), level);
    EXPECT_EQ(level.solid_of({Kind::wall, found.at(0).b}).column, column);
  }
}

TEST(WallEncounters, APointThroughASliverIsInsideIt) {
  // The sliver is too thin for a rounded place to tell.
  const Polygon sliver{{{5, -1}, {5 + 0x1p-50, 1}, {5, 1}}};
  EXPECT_EQ(against(sliver, along(0, 0)), (Encounters{{0, 0, 5, 5, 5, 0, Relation::overlapping}}));
  const Polygon notch{{{4, -1}, {6, -1}, {6, 1}, {5 + 0x1p-50, 1}, {5, -0.5}, {5, 1}, {4, 1}}};
  EXPECT_EQ(against(notch, along(0, 0)).size(), 2U);
}

TEST(WallEncounters, OnlyEnabledSolidsInTheMaskCount) {
  Index level(std::vector<Circle>{{5, 0, 1}});
  level.add_solid(Box{1, -1, 2, 1}, {.layer = 1});
  level.enable_solid(level.add_solid(Box{3, -1, 4, 1}, {.layer = 2}), false);
  const SolidId seen = level.add_solid(Box{6, -1, 7, 1}, {.layer = 2});
  EXPECT_EQ(find_wall_encounters(oracle::view_of(along(0, 0.5)), level, {.mask = 3}).size(), 2U);
  EXPECT_EQ(find_wall_encounters(oracle::view_of(along(0, 0.5)), level, {.mask = 2}),
            (Encounters{{0, seen.index, 5.5, 7.5, 6, -0.5, Relation::overlapping}}));
}

TEST(WallEncounters, AReachThatOverflowsStillFindsEachSolid) {
  const TrackRows giant{{0, 0, -1.7e308, 0, 1.7e308}, {0, 1, -1.6e308, 0, 1.7e308}};
  for (const Solid& solid : {Solid(Box{1e308, 0, 1.1e308, 1}), Solid(Ring{1e308, 0, 1}),
                             Solid(Tiles{1, 1, {1}, 1e300, {1e308, 0}})}) {
    EXPECT_EQ(against(solid, giant, {.tolerance = 1.7e308}).size(), 1U);
  }
}

/// Coordinates are multiples of half of `unit`, so that paths run through corners and along edges.
Solid random_solid(Random& random, double unit) {
  const auto at = [&](int low, int high) { return random.between(low, high) * unit; };
  switch (random.between(0, 5)) {
    case 0:
      return Wall{at(0, 6), at(0, 6), at(0, 6), at(0, 6), at(0, 1)};
    case 1:
      return Ring{at(2, 4), at(2, 4), at(1, 3)};
    case 2:
      return Box{at(0, 2), at(0, 2), at(3, 6), at(3, 6)};
    case 3: {
      // A comb, which has a BVH of its own if its teeth are many.
      Polygon comb{{{6 * unit, 0}, {0, 0}}};
      const int teeth = random.one_in(2) ? 6 : 24;
      for (int k = 0; k <= teeth; ++k) comb.corners.push_back({6.0 * k / teeth * unit, at(1, 6)});
      return comb;
    }
    default:
      Tiles map{5, 5, {}, unit};
      while (map.grid.size() < 25) map.grid.push_back(map.grid.empty() || !random.one_in(3));
      return map;
  }
}

/// The doubles on either side of each reported time, and many others, must agree with the oracle.
void check_track(const TrackRows& track, const Solid& solid, double tolerance, double unit,
                 const Encounters& found) {
  const auto state = [&](double time) {
    return oracle::solid_state(track, time, solid, tolerance);
  };
  const double end = track.back().t;
  std::vector<double> times;
  for (int k = 0; k <= 8 * end; ++k) times.push_back(k / 8.0);
  for (const Encounter& e : found) {
    for (const double time : {e.enter, e.exit})
      times.insert(times.end(), {std::nextafter(time, -1.0), std::nextafter(time, forever)});
    EXPECT_NEAR(state(e.time).gap, e.gap, 1e-12 * unit) << e;
  }
  for (const double time : times) {
    if (time < 0 || time > end) continue;
    const auto last = std::find_if(found.rbegin(), found.rend(),
                                   [&](const Encounter& e) { return e.enter <= time; });
    const bool is_listed = last != found.rend() && time <= last->exit;
    if (is_listed && (time == last->enter || time == last->exit)) continue;
    const auto [relation, gap] = state(time);
    ASSERT_EQ(is_listed, relation != Relation::separate) << "at " << time;
    if (!is_listed) continue;
    EXPECT_GE(gap, last->gap - 1e-12 * unit) << *last;
    // A time well before the least gap's cannot have that gap too.
    EXPECT_FALSE(time < last->time - 0.01 && gap < last->gap + 1e-14 * unit && unit == 1) << *last;
    EXPECT_TRUE(relation == Relation::touching || last->relation == relation) << *last;
  }
  // Two encounters that share an exact instant should have been one.
  for (std::size_t k = 1; k < found.size() && unit == 1; ++k)
    EXPECT_LT(found[k - 1].exit, found[k].enter);
}

TEST(WallEncountersDifferential, EveryTimeAgreesWithTheOracle) {
  int touches = 0;
  int overlaps = 0;
  test::for_each_seed(150, [&](Random& random) {
    const double unit = std::array{1.0, 1.0, 1.0, 0.1, 0x1p-500, 0x1p520}[random.between(0U, 5U)];
    const Solid solid = random_solid(random, unit);
    const auto half = [&](int low, int high) { return random.between(low, high) * unit / 2; };
    const double r = half(0, 2);
    const double tolerance = random.one_in(3) ? half(1, 2) : 0;
    TrackRows track{{0, 0, half(-2, 14), half(-2, 14), r}};
    for (int legs = random.between(0, 4); legs > 0; --legs) {
      const oracle::TrackRow last = track.back();
      track.push_back({0, last.t + random.between(1, 3), random.one_in(3) ? last.x : half(-2, 14),
                       random.one_in(3) ? last.y : half(-2, 14), r});
    }
    const Encounters found = against(solid, track, {.tolerance = tolerance});
    check_track(track, solid, tolerance, unit, found);
    for (const Encounter& e : found) ++(e.relation == Relation::touching ? touches : overlaps);
  });
  EXPECT_GT(std::min(touches, overlaps), 15);
}

}  // namespace
}  // namespace carom
