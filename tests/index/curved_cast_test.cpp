// Casts of trajectories against brute force, on seeded levels.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "index/level_model.hpp"
#include "support/seeds.hpp"

namespace carom::test {
namespace {

using Times = std::map<Target, double>;

Times times_of(const std::vector<CastHit>& hits) {
  Times times;
  for (const auto& [target, time] : hits) EXPECT_TRUE(times.emplace(target, time).second);
  return times;
}

Circle circle_at(const Trajectory& path, double time) {
  const double t = std::min(time, path.stop);
  return {path.x + (path.vx + path.ax * t / 2) * t, path.y + (path.vy + path.ay * t / 2) * t,
          std::max(path.r + path.growth * t, 0.0)};
}

Trajectory random_shot(const Layout& layout, Random& random) {
  const MovingCircle c = layout.circle(random, random.one_in(6) ? 0 : 12);
  Trajectory shot{c.x,
                  c.y,
                  random.one_in(3) ? 0 : c.r,
                  c.vx,
                  c.vy,
                  layout.draw(random, -6, 6),
                  layout.draw(random, -6, 6)};
  if (random.one_in(4)) shot.growth = layout.draw(random, 0, 2);
  if (random.one_in(3)) shot.stop = random.between(0, 12) / 4.0;
  return shot;
}

struct CurvedTrial {
  const Index& index;
  Trajectory shot;
  double until;
  QueryOptions options;
  double slack;

  [[nodiscard]] double within(const std::optional<Hit>& hit) const {
    return hit && hit->time <= until ? hit->time : forever;
  }

  /// Of all the piece's edges, from either side.
  [[nodiscard]] double first_on_edges(const Piece& piece) const {
    double first = forever;
    for (const auto& [edge, whole] : piece.edges)
      first =
          std::min(first, within(first_curved_wall_hit(shot, edge, until, {options.tolerance})));
    return first;
  }

  /// No closed form is at hand for a ring, so it samples the flight.
  void check_ring(const Piece& piece, double time) const {
    const double end = std::min({time, until, 20.0});
    for (int i = 0; i < 40; ++i)
      EXPECT_GT(piece.rough_gap(circle_at(shot, end * i / 40)), options.tolerance - slack);
  }

  void check_piece(const Piece& piece, double time, bool is_first_tile) const {
    if (const auto* circle = std::get_if<MovingCircle>(&piece.shape)) {
      const Trajectory other{circle->x, circle->y, circle->r, circle->vx, circle->vy};
      EXPECT_EQ(time,
                within(first_curved_hit(shot, other, until, {options.tolerance, options.start})));
    } else if (const auto* wall = std::get_if<Wall>(&piece.shape)) {
      EXPECT_EQ(time, within(first_curved_wall_hit(shot, *wall, until,
                                                   {options.tolerance, options.wall_start})));
    } else if (piece.gap_sign(circle_at(shot, 0), options.tolerance) <= 0) {
      EXPECT_TRUE(options.wall_start != Start::report || time == 0);
    } else if (std::holds_alternative<Ring>(piece.shape)) {
      check_ring(piece, time);
    } else if (std::holds_alternative<Polygon>(piece.shape) || is_first_tile) {
      EXPECT_EQ(time, first_on_edges(piece));
    } else {
      EXPECT_GE(time, first_on_edges(piece));
    }
  }

  void check_description(const Piece& piece, double time) const {
    const Hit hit = index.describe_curved_cast(shot, {piece.target, time}, options);
    EXPECT_EQ(hit.time, time);
    EXPECT_GE(hit.exit, time);
    EXPECT_NEAR(std::hypot(hit.normal.x, hit.normal.y), 1, 1e-11);
    if (piece.target.kind != Kind::wall ||
        piece.gap_sign(circle_at(shot, 0), options.tolerance) <= 0)
      return;
    const Circle then = circle_at(shot, time);
    EXPECT_NEAR(hit.point.x, then.x + hit.normal.x * (then.r + options.tolerance / 2), slack);
    EXPECT_LE(piece.rough_gap({hit.point.x, hit.point.y}), options.tolerance / 2 + slack);
    if (hit.exit != forever) {
      EXPECT_NEAR(piece.rough_gap(circle_at(shot, hit.exit)), options.tolerance,
                  slack * (1 + hit.exit * hit.exit));
    } else {
      EXPECT_LE(piece.rough_gap(circle_at(shot, 1e4)), options.tolerance + slack);
    }
  }

  /// Returns how many hits there were.
  [[nodiscard]] std::size_t check(const std::vector<Piece>& pieces) const {
    std::vector<CastHit> hits(3);
    index.all_curved_hits(shot, until, hits, options);
    const auto first = index.first_curved_hit(shot, until, options);
    EXPECT_EQ(first.has_value(), !hits.empty());
    EXPECT_TRUE(!first || (first->target == hits.at(0).target && first->time == hits[0].time));
    Times times = times_of(hits);

    // From the open, the first tile that is touched at all must be hit, unless another ties.
    double first_tile = forever;
    int ties = 0;
    for (const Piece& piece : pieces) {
      if (!std::holds_alternative<Box>(piece.shape)) continue;
      const double time =
          piece.gap_sign(circle_at(shot, 0), options.tolerance) <= 0 ? 0 : first_on_edges(piece);
      ties = time < first_tile ? 0 : ties + (time == first_tile ? 1 : 0);
      first_tile = std::min(first_tile, time);
    }
    if (first_tile > 0 && first_tile != forever) {
      EXPECT_LE(first.value().time, first_tile);
    }
    for (const Piece& piece : pieces) {
      const auto found = times.extract(piece.target);
      check_piece(piece, found ? found.mapped() : forever,
                  ties == 0 && first_on_edges(piece) == first_tile);
      if (found) check_description(piece, found.mapped());
    }
    EXPECT_TRUE(times.empty());
    return hits.size();
  }
};

QueryOptions random_options(const Layout& layout, Random& random) {
  return {.mask = random.between(1U, 7U) | 1U,
          .tolerance = random.one_in(4) ? layout.draw(random, 0, 1) : 0,
          .start = static_cast<Start>(random.between(0, 2)),
          .wall_start = static_cast<Start>(random.between(0, 2)),
          .hold_still = random.one_in(3)};
}

TEST(CurvedCast, ItEqualsBruteForceOnRandomLevels) {
  std::size_t hits = 0;
  for_each_seed(12, [&](Random& random) {
    const Layout layout{.side = 30, .step = random.one_in(3) ? 1.0 : 0.0};
    const LevelModel level(layout, random, random.one_in(3) ? 3 : 20, 30);
    for (int i = 0; i < 15 && !HasFailure(); ++i) {
      SCOPED_TRACE(i);
      const CurvedTrial trial{level.index(), random_shot(layout, random),
                              std::array{0.0, 1.0, 4.0, 1e9, forever}.at(random.between(0, 4)),
                              random_options(layout, random), 1e-7};
      hits += trial.check(level.pieces(trial.options));
    }
  });
  EXPECT_GT(hits, 500U);
}

// A stop makes it take the curved code, but comes too late to matter.
TEST(CurvedCast, AShotThatIsStraightForLongEnoughHitsWhatAStraightCastDoes) {
  std::size_t hits = 0;
  for_each_seed(20, [&](Random& random) {
    const Layout layout{.side = 30};
    const LevelModel level(layout, random, 20, 30);
    for (int i = 0; i < 30 && !HasFailure(); ++i) {
      MovingCircle c = layout.circle(random, 12);
      if (random.one_in(3)) c.r = 0;
      const QueryOptions options = random_options(layout, random);
      const Trajectory shot{.x = c.x, .y = c.y, .r = c.r, .vx = c.vx, .vy = c.vy, .stop = 1e6};
      std::vector<CastHit> straight;
      std::vector<CastHit> curved;
      level.index().all_hits(c, 3, straight, options);
      level.index().all_curved_hits(shot, 3, curved, options);
      ASSERT_TRUE(times_of(curved) == times_of(straight)) << i;
      for (const CastHit& hit : curved) {
        EXPECT_EQ(level.index().describe_curved_cast(shot, hit, options).exit,
                  level.index().describe_cast(c, hit, options).exit)
            << i;
      }
      hits += straight.size();
    }
  });
  EXPECT_GT(hits, 1000U);
}

TEST(CurvedCast, ABallThatLeavesTheFloorLandsOnAnotherTile) {
  Index index;
  index.add_solid(Tiles{20, 1, std::vector<std::uint8_t>(20, 1)});
  const Trajectory ball{.x = 0.5, .y = 1.5, .r = 0.5, .vx = 3, .vy = 10, .ay = -10};
  const QueryOptions options{.wall_start = Start::if_approaching};
  const CastHit landing = index.first_curved_hit(ball, forever, options).value();
  EXPECT_EQ(std::tuple(landing.time, index.solid_of(landing.target).column), std::tuple(2, 6));
  const Hit hit = index.describe_curved_cast(ball, landing, options);
  EXPECT_EQ(std::tuple(hit.point.x, hit.point.y, hit.normal.x, hit.normal.y),
            std::tuple(6.5, 1, 0, -1));
  EXPECT_THROW((void)index.describe_curved_cast(ball, {landing.target, 1}, options), InvalidInput);

  // At rest on the floor, it presses on it.
  const Trajectory resting{.x = 0.5, .y = 1.5, .r = 0.5, .ay = -10};
  EXPECT_EQ(index.first_curved_hit(resting, forever, options).value().time, 0);
}

TEST(CurvedCast, AShotThatStartsInTouchApproachesOnlyIfItsClearanceFalls) {
  Index index;
  index.add_solid(Box{0, 0, 4, 4});
  const auto approaches = [&](const Trajectory& shot) {
    return index.describe_curved_cast(shot, index.first_curved_hit(shot).value()).approaching;
  };
  EXPECT_TRUE(approaches({.x = -1, .y = 2, .r = 1, .ax = 1}));
  EXPECT_TRUE(approaches({.x = -1, .y = 2, .r = 1, .vx = -1, .growth = 2}));
  EXPECT_FALSE(approaches({.x = -1, .y = 2, .r = 1, .vx = 1, .stop = 0}));
  EXPECT_FALSE(approaches({.x = -1, .y = 2, .r = 1, .vx = 1, .growth = -2, .stop = 0.5}));
}

TEST(CurvedCast, ARingIsMetByADropAndByABlastFromInside) {
  Index index;
  index.add_solid(Ring{0, 0, 6});
  const auto hit_of = [&](const Trajectory& shot, Start start = Start::report) {
    const QueryOptions options{.wall_start = start};
    const Hit hit = index.describe_curved_cast(
        shot, index.first_curved_hit(shot, forever, options).value(), options);
    return std::tuple(hit.time, hit.normal.x, hit.normal.y);
  };
  EXPECT_EQ(hit_of({.y = 4, .r = 1, .ay = -2}), std::tuple(3, 0, -1));
  EXPECT_EQ(hit_of({.y = 5, .r = 1, .ay = -5}, Start::if_approaching), std::tuple(2, 0, -1));
  EXPECT_EQ(hit_of({.x = 2, .growth = 2}), std::tuple(2, 1, 0));
  EXPECT_EQ(hit_of({.y = 16, .r = 1, .ay = -2}), std::tuple(3, 0, -1));
}

TEST(CurvedCast, HugeAndTinyNumbersLoseNoHit) {
  for (const double unit : {1e-300, 1e-30, 1e30, 1e300}) {
    for (const double tick : {1e-3, 1.0, 1e3}) {
      const Wall floor{-9 * unit, 0, 9 * unit, 0};
      Index index;
      index.add_solid(Box{floor.x1, -unit, floor.x2, 0});
      const Trajectory ball{0, 5 * unit, unit, unit / tick, 0, 0, -2 * unit / tick / tick};
      EXPECT_EQ(index.first_curved_hit(ball).value().time,
                first_curved_wall_hit(ball, floor).value().time);
    }
  }
}

}  // namespace
}  // namespace carom::test
