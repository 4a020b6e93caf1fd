// Shots from tick to tick, and what an Index makes of bad input.
#include <gtest/gtest.h>

#include <cmath>

#include "index/arena.hpp"
#include "pair/compare.hpp"

namespace carom::test {
namespace {

/// Where the shot is after `time`, as a game that keeps floats would have it.
MovingCircle advanced(const MovingCircle& shot, double time) {
  const volatile auto x = static_cast<float>(shot.x + shot.vx * time);
  const volatile auto y = static_cast<float>(shot.y + shot.vy * time);
  return {x, y, shot.r, shot.vx, shot.vy};
}

TEST(Shots, OneThatIgnoresItsLastTargetGoesOnToTheNext) {
  const std::vector<Circle> players{{100, 100, 0.5}, {103, 100, 1}};
  const Index index(players);
  Random random(1);
  int hit_again = 0;
  for (int i = 0; i < 1000; ++i) {
    const MovingCircle shot{random.uniform(90, 95), random.uniform(99.6, 100.4), 0.05, 20, 0};
    const CastHit hit = index.first_hit(shot, 1).value();
    const std::array later{advanced(shot, hit.time)};
    hit_again += index.first_hit(later[0], 1, {.start = Start::skip})->target == hit.target ? 1 : 0;
    std::array<std::optional<CastHit>, 1> next;
    index.first_hits(later, 1, next, {}, {&hit.target, 1});
    ASSERT_TRUE(next[0].value().target == (Target{Kind::circle, 1}));
  }
  EXPECT_GT(hit_again, 300);  // So no start policy would do instead.
}

TEST(Shots, ARicochetLeavesItsWallEvenAtASeam) {
  const std::vector<Wall> walls{{70, 60, 100, 100, 0.1}, {100, 100, 130, 140, 0.1}};
  const Index index({}, walls);
  Random random(2);
  int still_colliding = 0;
  for (int i = 0; i < 1000; ++i) {
    const Vec2 v{random.uniform(-30, -20), random.uniform(0, 20)};
    const MovingCircle shot{100.12 - v.x / 2, 99.91 - v.y / 2, 0.05, v.x, v.y};
    const CastHit hit = index.first_hit(shot, 1).value();
    const Vec2 n = index.describe(shot, hit).normal;
    MovingCircle bounced = advanced(shot, hit.time);
    bounced.vx -= 2 * (v.x * n.x + v.y * n.y) * n.x;
    bounced.vy -= 2 * (v.x * n.x + v.y * n.y) * n.y;
    still_colliding += index.any_hit(bounced, 1) ? 1 : 0;
    ASSERT_FALSE(index.any_hit(bounced, 1, {.wall_start = Start::if_approaching}));
  }
  EXPECT_GT(still_colliding, 0);
}

TEST(Shots, PointBlankHitsEvenPastTheTargetsCentreButSparesTheShooter) {
  const std::vector<Circle> players{{0, 0, 1}, {0.5, 0, 1}};
  const std::array<unsigned, 2> owners{1, 2};
  const Index index({players, {.group = owners}});
  const MovingCircle shot{0.9, 0, 0.05, 30, 0};
  const CastHit hit =
      index.first_hit(shot, 1, {.group = 1, .wall_start = Start::if_approaching}).value();
  EXPECT_EQ(hit.target.index, 1U);
  EXPECT_TRUE(index.describe(shot, hit).started_in_contact);
}

TEST(Shots, ATargetThatWalksIntoThePathIsHit) {
  const std::vector<MovingCircle> walker{{10, 5, 1, 0, -5}};
  const Index index(walker);
  const MovingCircle shot{0, 0, 0, 9, 0};
  const Hit hit = index.describe(shot, index.first_hit(shot, 1).value());
  EXPECT_EQ(std::tuple(hit.time, hit.point.x, hit.point.y, hit.normal.x),
            std::tuple(1.0, 9.0, 0.0, 1.0));
}

TEST(IndexErrors, EachNamesItsPlaceAndLeavesTheIndexAsItWas) {
  const std::vector<Circle> good{{0, 0, 1}, {5, 0, 1}};
  const std::vector<Circle> bad{{9, 9, 1}, {0, NAN, 1}};
  const std::vector<Wall> walls{{}, {0, 0, 1, 1, -1}};
  const std::array layers{1, 0};
  Index index({good, {.layer = layers}});
  std::vector<std::optional<CastHit>> out(2, CastHit{{}, 7});
  const std::vector<Target> three(3);

  EXPECT_EQ(error_of([&] { const Index other(good, walls); }), "walls[1].r is negative");
  EXPECT_EQ(error_of([&] { index.set_circles(bad); }), "circles[1].y is NaN");
  EXPECT_EQ(error_of([&] { index.set_circle(0, bad[1]); }), "circle.y is NaN");
  EXPECT_EQ(error_of([&] { index.set_circle(1, good[0]); }), "circles[1] is a dead slot");
  EXPECT_EQ(error_of([&] { index.set_circle(2, good[0]); }), "circles[2] is not in the index");
  EXPECT_EQ(error_of([&] { (void)index.first_hit(bad[1]); }), "shot.y is NaN");
  EXPECT_EQ(error_of([&] { (void)index.any_hit({}, -1); }), "until is negative");
  EXPECT_EQ(error_of([&] { index.first_hits(bad, 1, out); }), "shots[1].y is NaN");
  EXPECT_EQ(error_of([&] { index.first_hits(good, 1, {}); }), "out has 0 elements for 2 shots");
  EXPECT_EQ(error_of([&] { index.first_hits(good, 1, out, {}, three); }),
            "already_hit has 3 elements for 2 shots: give each as many");
  EXPECT_EQ(error_of([&] {
              (void)index.describe({}, {{Kind::circle, 0}, 3});
            }),
            "hit is not one of this shot, with this tolerance, in this index");
  EXPECT_EQ(error_of([&] { (void)index.slide({}, {0, INFINITY}, 0); }), "move.y is infinite");
  EXPECT_EQ(error_of([&] { (void)index.slide({}, {}, -1); }), "skin is negative");
  EXPECT_EQ(out[0]->time, 7);
  EXPECT_TRUE(index.any_hit({0, 0, 0}));
  EXPECT_FALSE(Index().any_hit({0, 0, 0}));
}

}  // namespace
}  // namespace carom::test
