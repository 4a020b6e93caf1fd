// Every query against brute force and the oracle, on seeded levels under random edits.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "index/level_model.hpp"
#include "oracle/solid_oracle.hpp"
#include "support/seeds.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

using Figures = std::vector<std::tuple<double, Kind, std::uint32_t>>;

template <class Found>
Figures figures_of(const std::vector<Found>& all, std::size_t most = SIZE_MAX) {
  Figures result;
  for (const auto& [target, figure] : std::span(all).first(std::min(most, all.size())))
    result.emplace_back(figure, target.kind, target.index);
  return result;
}

Figures figures_of(const std::optional<CastHit>& hit) {
  return hit ? figures_of(std::vector{*hit}) : Figures{};
}

const Piece& piece_at(const std::vector<Piece>& pieces, Target target) {
  return pieces.at(std::partition_point(pieces.begin(), pieces.end(),
                                        [&](const Piece& piece) { return piece.target < target; }) -
                   pieces.begin());
}

/// What the seeds reached, so that a test can tell that they reached enough.
struct Tally {
  int inside = 0;
  int touching = 0;
  int later_hits = 0;
};

struct Trial {
  const Index& index;
  const std::vector<Piece>& pieces;
  const QueryOptions& options;
  MovingCircle shot;
  /// How far a rounded length can be off.
  double slack;
  Tally& tally;

  void check_collisions() const {
    std::vector<Target> expected;
    for (const Piece& piece : pieces) {
      if (piece.gap_sign(shot, options.tolerance) <= 0) expected.push_back(piece.target);
    }
    for_each_target([&] {
      std::vector<Target> found(3);
      index.collisions(shot, found, options);
      EXPECT_TRUE(found == expected);
    });
  }

  void check_nearest(std::size_t k) const {
    std::vector<Neighbour> all;
    index.nearest(shot, SIZE_MAX, all, options);
    ASSERT_EQ(all.size(), pieces.size());
    const Figures listed = figures_of(all);
    EXPECT_TRUE(std::adjacent_find(listed.begin(), listed.end(), std::greater_equal()) ==
                listed.end());
    for (const auto& [target, gap] : all) {
      const Piece& piece = piece_at(pieces, target);
      ASSERT_TRUE(piece.target == target);
      EXPECT_EQ((gap > 0) - (gap < 0), piece.gap_sign(shot));
      EXPECT_NEAR(gap, piece.rough_gap(shot), slack);
      if (!piece.edges.empty()) {
        tally.inside += gap < -shot.r ? 1 : 0;
        tally.touching += gap == 0 ? 1 : 0;
      }
    }
    for_each_target([&] {
      std::vector<Neighbour> found(3);
      index.nearest(shot, k, found, options);
      EXPECT_EQ(figures_of(found), figures_of(all, k));
    });
  }

  void check_casts(double until) const {
    std::vector<CastHit> hits;
    double first_touch = forever;
    for (const Piece& piece : pieces) {
      const double time = piece.hit_time(shot, options);
      if (time != forever && time <= until) hits.push_back({piece.target, time});
      first_touch = std::min(first_touch, piece.touch_time(shot, options.tolerance));
    }
    std::stable_sort(hits.begin(), hits.end(), [](auto a, auto b) { return a.time < b.time; });
    // The rules for seams and for the backs of edges must hide no first contact.
    if (first_touch > 0 && first_touch < until) {
      EXPECT_EQ(hits.at(0).time, first_touch);
    }
    for_each_target([&] {
      std::vector<CastHit> found(3);
      index.all_hits(shot, until, found, options);
      EXPECT_EQ(figures_of(found), figures_of(hits));
      EXPECT_EQ(figures_of(index.first_hit(shot, until, options)), figures_of(hits, 1));
      EXPECT_EQ(index.any_hit(shot, until, options), !hits.empty());
      const std::vector shots(9, shot);
      std::vector<std::optional<CastHit>> batch(shots.size());
      index.first_hits(shots, until, batch, options);
      EXPECT_EQ(figures_of(batch.back()), figures_of(hits, 1));
      if (!hits.empty()) {
        EXPECT_EQ(figures_of(index.first_hit(shot, hits[0].time, options)), figures_of(hits, 1));
      }
    });
    for (const CastHit& hit : hits) check_description(hit, hit.time == first_touch);
  }

  void check_description(const CastHit& cast, bool is_first_touch) const {
    const Hit hit = index.describe_cast(shot, cast, options);
    EXPECT_EQ(hit.time, cast.time);
    EXPECT_GE(hit.exit, hit.time);
    EXPECT_NEAR(std::hypot(hit.normal.x, hit.normal.y), 1, 1e-11);
    if (cast.target.kind != Kind::wall || hit.time == 0 || !is_first_touch) return;
    ++tally.later_hits;
    const Piece& piece = piece_at(pieces, cast.target);
    const auto at = [&](double time) {
      return Circle{shot.x + shot.vx * time, shot.y + shot.vy * time, shot.r};
    };
    const Circle then = at(hit.time);
    const double arm = shot.r + options.tolerance / 2;
    EXPECT_NEAR(hit.point.x, then.x + hit.normal.x * arm, slack);
    EXPECT_NEAR(hit.point.y, then.y + hit.normal.y * arm, slack);
    EXPECT_NEAR(piece.rough_gap({hit.point.x, hit.point.y}), options.tolerance / 2, slack);
    EXPECT_NEAR(piece.rough_gap(at(hit.exit)), options.tolerance, slack);
    EXPECT_GE(hit.normal.x * shot.vx + hit.normal.y * shot.vy,
              -1e-11 * std::hypot(shot.vx, shot.vy));
    EXPECT_TRUE(!hit.started_in_contact);
  }
};

Tally expect_brute_force(const Layout& layout, std::uint64_t seeds) {
  Tally tally;
  for_each_seed(seeds, [&](Random& random) {
    LevelModel level(layout, random, random.one_in(3) ? 4 : 30);
    for (int query = 0; query < 25 && !testing::Test::HasFailure(); ++query) {
      SCOPED_TRACE(query);
      for (int edits = random.between(0, 12); edits > 0; --edits) level.edit();
      MovingCircle shot = layout.circle(random, random.one_in(8) ? 0 : random.one_in(2) ? 2 : 12);
      if (random.one_in(3)) shot.r = 0;
      // It ignores something that it would hit, which is often a tile, and a slot.
      const auto first = level.index().first_hit(shot);
      const std::array ignore{first && random.one_in(3) ? first->target : Target{},
                              Target{Kind::wall, random.between(0U, 20U)}};
      const QueryOptions options{random.between(1U, 7U),
                                 random.between(1U, 7U) | (random.one_in(5) ? 0U : 1U),
                                 random.between(0U, 3U),
                                 ignore,
                                 random.one_in(4) ? layout.draw(random, 0, 2) : 0,
                                 static_cast<Start>(random.between(0, 2)),
                                 static_cast<Start>(random.between(0, 2)),
                                 random.one_in(3)};
      const std::vector<Piece> pieces = level.pieces(options);
      const double slack = 1e-9 * layout.scale + 1e-14 * layout.shift;
      const Trial trial{level.index(), pieces, options, shot, slack, tally};
      trial.check_collisions();
      trial.check_nearest(random.between(0, 9));
      trial.check_casts(std::array{0.0, 1.0, 4.0, forever}.at(random.between(0, 3)) / layout.speed);
    }
  });
  return tally;
}

TEST(Solids, QueriesEqualBruteForceUnderRandomEdits) {
  const Tally tally = expect_brute_force({.side = 30}, 8);
  EXPECT_GT(tally.inside, 20);
  EXPECT_GT(tally.later_hits, 20);
}

TEST(Solids, QueriesEqualBruteForceOnTheBoundary) {
  EXPECT_GT(expect_brute_force({.side = 16, .step = 1}, 12).touching, 50);
}

TEST(Solids, QueriesEqualBruteForceWithinRoundingOfTheBoundary) {
  EXPECT_GT(expect_brute_force({.side = 16, .step = 1, .scale = 0.1}, 8).inside, 20);
}

TEST(Solids, QueriesEqualBruteForceAtExtremeScales) {
  for (const Layout& layout : {Layout{.side = 20, .shift = 1e12},
                               {.side = 20, .step = 1, .scale = 1e-300},
                               {.side = 20, .scale = 1e-19},
                               {.side = 20, .scale = 1e305},
                               {.side = 20, .speed = 1e-200},
                               {.side = 20, .speed = 1e40}}) {
    SCOPED_TRACE(testing::Message() << layout.scale << ' ' << layout.shift << ' ' << layout.speed);
    EXPECT_GT(expect_brute_force(layout, 2).inside, 0);
  }
}

TEST(Solids, APolygonIsRefusedJustIfTwoEdgesMeetAndTheErrorNamesThem) {
  int refused = 0;
  int taken = 0;
  for_each_seed(200, [&](Random& random) {
    const Layout layout{.step = 1, .scale = std::array{1.0, 0.1, 1e306}.at(random.between(0, 2))};
    Polygon polygon = random_polygon(layout, random);
    if (random.one_in(3)) std::swap(polygon.corners.front(), polygon.corners[2]);
    const auto crossing = oracle::first_crossing(polygon);
    const auto error = attempt([&] { Index().add_solid(polygon); });
    ++(error ? refused : taken);
    if (!error) return [&] { EXPECT_FALSE(crossing); }();
    if (error->message.find("fewer than 3") != std::string::npos) return;
    ASSERT_TRUE(crossing) << error->message;
    for (const std::string& words : {": edge " + std::to_string(crossing->first) + " (",
                                     "meets edge " + std::to_string(crossing->second) + " ("}) {
      EXPECT_NE(error->message.find(words), std::string::npos) << error->message;
    }
  });
  EXPECT_GT(refused, 40);
  EXPECT_GT(taken, 40);
}

}  // namespace
}  // namespace carom::test
