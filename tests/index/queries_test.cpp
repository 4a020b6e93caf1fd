// Every query against brute force, on every target.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "index/arena.hpp"
#include "scenes/random_crowd.hpp"
#include "support/seeds.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

using Rows = std::vector<std::tuple<Kind, std::uint32_t, double>>;

template <class Found>
Rows rows(const std::vector<Found>& all, std::size_t most = SIZE_MAX) {
  Rows result;
  for (const auto& [target, figure] : std::span(all).first(std::min(most, all.size()))) {
    result.emplace_back(target.kind, target.index, figure);
  }
  return result;
}

Rows rows(const std::optional<CastHit>& hit) { return hit ? rows(std::vector{*hit}) : Rows{}; }

/// Asks every query about one shot. Returns how many hits there were.
std::size_t expect_brute_force(const Index& index, const Arena& arena, const MovingCircle& shot,
                               double until, double tolerance, Random& random) {
  const std::array ignore{Target{Kind::circle, random.between(0U, 20U)},
                          Target{Kind::wall, random.between(0U, 20U)}};
  const QueryOptions options{random.between(1U, 7U),
                             random.between(1U, 7U),
                             random.between(0U, 3U),
                             ignore,
                             tolerance,
                             static_cast<Start>(random.between(0, 2)),
                             static_cast<Start>(random.between(0, 2))};
  const std::size_t k = random.between(0, 9);
  const auto covering = arena.collisions(shot, options);
  const auto nearest = arena.by_gap(shot, options);
  const auto hits = arena.hits(shot, until, options);
  for_each_target([&] {
    std::vector<Target> found_covering(3);
    std::vector<Neighbour> found_nearest(3);
    std::vector<CastHit> found_hits(3);
    index.collisions(shot, found_covering, options);
    index.nearest(shot, k, found_nearest, options);
    index.all_hits(shot, until, found_hits, options);
    EXPECT_TRUE(found_covering == covering);
    EXPECT_EQ(rows(found_nearest), rows(nearest, k));
    EXPECT_EQ(rows(found_hits), rows(hits));
    EXPECT_EQ(rows(index.first_hit(shot, until, options)), rows(hits, 1));
    EXPECT_EQ(index.any_hit(shot, until, options), !hits.empty());
    std::optional<CastHit> batched;
    index.first_hits(std::span(&shot, 1), until, {&batched, 1}, options);
    EXPECT_EQ(rows(batched), rows(hits, 1));
    if (!hits.empty()) {
      EXPECT_EQ(rows(index.first_hit(shot, hits[0].time, options)), rows(hits, 1));
    }
  });
  return hits.size();
}

std::size_t expect_brute_force(const Index& index, const Arena& arena, const Layout& layout,
                               Random& random, int queries) {
  std::size_t total = 0;
  for (int query = 0; query < queries && !testing::Test::HasFailure(); ++query) {
    MovingCircle shot = layout.circle(random, random.one_in(8) ? 0 : 12);
    if (random.one_in(3)) shot.r = 0;
    const double until =
        std::array{0.0, 1.0, 1.0, 4.0, forever}.at(random.between(0, 4)) / layout.speed;
    const double tolerance = random.one_in(4) ? layout.draw(random, 0, 2) : 0;
    total += expect_brute_force(index, arena, shot, until, tolerance, random);
  }
  return total;
}

std::size_t expect_brute_force(const Layout& layout, std::size_t circles, std::size_t walls,
                               int queries) {
  Random random(circles + walls);
  Arena arena = layout.arena(random, circles, walls);
  const std::size_t hits = expect_brute_force(arena.index(), arena, layout, random, queries / 2);
  // Circles that all rest are walked in another way.
  for (MovingCircle& circle : arena.circles) circle = Circle(circle);
  return hits + expect_brute_force(arena.index(), arena, layout, random, queries / 2);
}

TEST(Index, QueriesEqualBruteForceAtEverySizeOfTree) {
  for (const std::size_t count : {0, 1, 2, 16, 17, 19, 256, 300})
    expect_brute_force({.side = 20}, count, count / 2, 40);
  EXPECT_GT(expect_brute_force({.side = 200}, 5000, 0, 100), 100U);
  EXPECT_GT(expect_brute_force({.side = 200}, 0, 5000, 100), 100U);
}

TEST(Index, QueriesEqualBruteForceWhereTiesAbound) {
  EXPECT_GT(expect_brute_force({.side = 30, .step = 1}, 200, 80, 800), 1000U);
  EXPECT_GT(expect_brute_force({.side = 30, .step = 1, .scale = 0.1}, 200, 80, 500), 1000U);
}

TEST(Index, QueriesEqualBruteForceAtExtremeScales) {
  for (const Layout& layout : {Layout{.shift = 1e12},
                               {.step = 1, .scale = 1e-300},
                               {.scale = 1e-19},
                               {.scale = 1e16},
                               {.scale = 1e306},
                               {.speed = 1e-200},
                               {.speed = 1e-19},
                               {.speed = 1e40}}) {
    EXPECT_GT(expect_brute_force(layout, 100, 40, 40), 10U);
  }
}

/// Some of the crowd become walls, each from its own centre to another's, or along its velocity.
Arena arena_of(const scenes::Crowd& crowd, Random& random) {
  Arena arena;
  const int walls_in_ten = random.between(0, 5);
  const bool resting = random.one_in(3);
  for (std::size_t i = 0; i < crowd.circles.size(); ++i) {
    const auto [c, layer, mask, group] = crowd[i];
    if (random.between(0, 9) >= walls_in_ten) {
      arena.circles.push_back(resting ? MovingCircle(Circle(c)) : c);
      arena.circle_tags.add(layer, mask, group);
      continue;
    }
    Circle end{c.x + c.vx, c.y + c.vy};
    if (validate(end) || random.one_in(50)) end = crowd.circles[i / 2];
    arena.walls.push_back({c.x, c.y, end.x, end.y, random.one_in(2) ? 0 : c.r});
    arena.wall_tags.add(layer, mask, group);
  }
  return arena;
}

TEST(Differential, QueriesAmongRandomCrowdsEqualBruteForce) {
  std::size_t hits = 0;
  for_each_seed(20, [&](Random& random) {
    const scenes::Crowd crowd = scenes::random_crowd(random, random.between(1000, 3000));
    const auto any_circle = [&] { return crowd.circles[random.bits() % crowd.circles.size()]; };
    Arena arena = arena_of(crowd, random);
    Index index = arena.index();
    for (int query = 0; query < 4; ++query) {
      MovingCircle shot = any_circle();
      if (random.one_in(3)) shot.r = 0;
      const Circle aim = any_circle();
      const bool aimed = random.one_in(2);
      if (aimed) shot = {shot.x, shot.y, shot.r, aim.x / 2 - shot.x / 2, aim.y / 2 - shot.y / 2};
      const double tolerance = random.one_in(4) ? aim.r : 0;
      hits += expect_brute_force(index, arena, shot, aimed ? 2 : crowd.until, tolerance, random);

      const std::size_t slot = random.bits() % arena.circles.size();
      if (arena.circle_tags.layers[slot] != 0) index.set_circle(slot, arena.circles[slot] = shot);
    }
  });
  EXPECT_GT(hits, 1000U);
}

TEST(Index, RestingCirclesFarFromTheWallsEqualBruteForce) {
  Random random(1);
  const Layout layout{.side = 30, .step = 1, .shift = 3e7};
  Arena arena = layout.arena(random, 300, 0);
  for (MovingCircle& circle : arena.circles) circle = Circle(circle);
  arena.walls.push_back({0.3, 0.7, 1, 1, 0});
  arena.wall_tags.add();
  EXPECT_GT(expect_brute_force(arena.index(), arena, layout, random, 200), 100U);
}

TEST(Index, ReplacedCirclesAreFoundAndACopyKeepsTheOldOnes) {
  Random random(2);
  const Layout layout;
  Arena old = layout.arena(random, 400, 50);
  for (MovingCircle& circle : old.circles) circle = Circle(circle);
  Index index = old.index();
  const Index copy = index;

  Arena now = old;
  for (std::size_t i = 0; i < 400; i += 3) {
    if (now.circle_tags.layers[i] != 0)
      index.set_circle(i, now.circles[i] = layout.circle(random, 5));
  }
  expect_brute_force(index, now, layout, random, 100);
  const Arena fewer = layout.arena(random, 90, 0);
  now.circles = fewer.circles;
  now.circle_tags = fewer.circle_tags;
  index.set_circles({now.circles, now.circle_tags.filters()});
  expect_brute_force(index, now, layout, random, 100);
  expect_brute_force(copy, old, layout, random, 100);
}

// The sizes are those at which a BVH is full, or its top-level index moves to another level.
TEST(Index, QueriesEqualBruteForceThroughManyEdits) {
  for (const std::size_t count : {1, 16, 17, 64, 65, 256, 1024, 4096}) {
    SCOPED_TRACE(count);
    Random random(count);
    const Layout layout{.side = 4 * std::sqrt(static_cast<double>(count))};
    Arena arena = layout.arena(random, count, 0);
    for (std::uint32_t& layer : arena.circle_tags.layers) layer = random.between(1U, 7U);
    arena.circle_tags.masks.assign(count, 7);
    Index index = arena.index();
    std::size_t hits = 0;
    for (std::size_t round = 0; round < 24; ++round) {
      for (std::size_t edit = 0; edit < count / 2 + 20; ++edit) {
        const std::size_t slot = random.bits() % count;
        const MovingCircle old = arena.circles[slot];
        MovingCircle circle = layout.circle(random, round < 12 ? 0 : 5);
        if (round % 4 == 0) circle = {old.x + layout.draw(random, -1, 1), old.y, circle.r};
        if (round % 4 == 1) circle = {circle.x / 16, circle.y / 16, circle.r};  // Empties nodes.
        if (round % 8 == 2 && random.one_in(9)) circle.y *= random.one_in(2) ? -1e9 : 1e200;
        if (round % 8 == 6 && random.one_in(99)) circle.r = random.one_in(2) ? 1e9 : 1e200;
        index.set_circle(slot, arena.circles[slot] = circle);
      }
      // A query that covers everything shows that no circle is lost or listed twice.
      std::vector<Target> all;
      index.collisions({0, 0, 1e300}, all);
      ASSERT_TRUE(all == arena.collisions({0, 0, 1e300}, {}));
      for (std::uint32_t slot = 0; slot < count; slot += 7) {
        const MovingCircle& circle = arena.circles[slot];
        index.collisions({circle.x, circle.y, 0}, all);
        ASSERT_TRUE(std::binary_search(all.begin(), all.end(), Target{Kind::circle, slot}));
      }
      hits += expect_brute_force(index, arena, layout, random, 4);
    }
    EXPECT_GT(hits, count / 16);
  }
}

TEST(Index, WhatIsReadBackMakesAnEqualIndex) {
  Random random(5);
  const Layout layout;
  Arena arena = layout.arena(random, 200, 50);
  arena.circle_tags.layers[7] = 1;
  Index index = arena.index();
  index.set_circle(7, arena.circles[7] = {30, 30, 9, 1, 2});

  const ShapeList<MovingCircle> circles = index.circles();
  const ShapeList<Wall> walls = index.walls();
  EXPECT_EQ(circles.layers, arena.circle_tags.layers);
  EXPECT_EQ(walls.groups, arena.wall_tags.groups);
  const Index again({circles.shapes, circles.filters()}, {walls.shapes, walls.filters()});
  EXPECT_GT(expect_brute_force(again, arena, layout, random, 100), 100U);
  EXPECT_TRUE(Index().circles().shapes.empty());
}

TEST(Index, TheBatchGivesEachShotItsOwnFirstHit) {
  Random random(3);
  const Layout layout{.step = 0.5};
  const Arena arena = layout.arena(random, 300, 100);
  const Index index = arena.index();
  Arena shots = layout.arena(random, 700, 0);
  std::vector<Target> already_hit;
  std::vector<Rows> expected;
  for (std::size_t i = 0; i < 700; ++i) {
    const TagColumns& tags = shots.circle_tags;
    QueryOptions own{.layer = tags.layers[i],
                     .mask = tags.masks[i],
                     .group = tags.groups[i],
                     .wall_start = Start::skip};
    const auto hits = arena.hits(shots.circles[i], 5, own);
    already_hit.insert(already_hit.end(),
                       {Target{}, i % 2 == 0 && !hits.empty() ? hits[0].target : Target{}});
    own.ignore = std::span(already_hit).last(2);
    expected.push_back(rows(arena.hits(shots.circles[i], 5, own), 1));
    if (own.layer == 0) shots.circles[i].r = NAN;
  }
  for_each_target([&] {
    std::vector<std::optional<CastHit>> out(700, CastHit{});
    index.first_hits({shots.circles, shots.circle_tags.filters()}, 5, out,
                     {.wall_start = Start::skip}, already_hit);
    for (std::size_t i = 0; i < 700; ++i) ASSERT_EQ(rows(out[i]), expected[i]) << i;
  });
}

TEST(Index, InABatchATargetMayMeetEachMaskByADifferentLayer) {
  const std::vector<Circle> post{{5, 0, 1}};
  const std::vector<MovingCircle> shot{{0, 0, 0, 8, 0}};
  const Index index({post, {.layer = 3}});
  std::optional<CastHit> hit;
  index.first_hits({shot, {.mask = 1}}, 1, {&hit, 1}, {.mask = 2});
  EXPECT_EQ(rows(hit), (Rows{{Kind::circle, 0, 0.5}}));
  index.first_hits({shot, {.mask = 1}}, 1, {&hit, 1}, {.mask = 4});
  EXPECT_FALSE(hit);
}

TEST(Threads, ManyMayQueryOneIndex) {
  Random random(4);
  const Layout layout;
  const Arena arena = layout.arena(random, 300, 100);
  const Index index = arena.index();
  const auto ask = [&](int seed) {
    Random own(seed);
    const Index alone = arena.index();
    std::vector<Target> covering;
    std::vector<Neighbour> nearest;
    std::vector<CastHit> all;
    std::optional<CastHit> batched;
    for (int i = 0; i < 100; ++i) {
      const MovingCircle shot = layout.circle(own, 9);
      const std::vector<CastHit> hits = arena.hits(shot, 1, {});
      index.collisions(shot, covering);
      index.nearest(shot, 3, nearest);
      index.all_hits(shot, 1, all);
      index.first_hits(std::span(&shot, 1), 1, {&batched, 1});
      EXPECT_TRUE(covering == arena.collisions(shot, {}));
      EXPECT_EQ(rows(nearest), rows(arena.by_gap(shot, {}), 3));
      EXPECT_EQ(rows(all), rows(hits));
      EXPECT_EQ(rows(batched), rows(hits, 1));
      EXPECT_EQ(rows(index.first_hit(shot, 1)), rows(hits, 1));
      EXPECT_EQ(index.any_hit(shot, 1), !hits.empty());
      EXPECT_EQ(index.slide(shot, {shot.vx, shot.vy}, 0.01).position.x,
                alone.slide(shot, {shot.vx, shot.vy}, 0.01).position.x);
    }
  };
  std::vector<std::thread> threads;
  for (const int seed : {1, 2, 3}) threads.emplace_back(ask, seed);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace carom::test
