#include <gtest/gtest.h>

#include <cmath>

#include "index/rooms.hpp"
#include "support/seeds.hpp"

namespace carom::test {
namespace {

auto numbers_of(const MovingCircle& c) { return std::tuple(c.x, c.y, c.r, c.vx, c.vy); }

/// Where a point that bounces between `low` and `high` is, if it would be at `x` without them.
double folded(double x, double low, double high) {
  return low + std::abs(std::remainder(x - low, 2 * (high - low)));
}

Index corridor() {
  Index index;
  index.add_solid(Box{-1, -9, 0, 9});
  index.add_solid(Wall{10, -9, 10, 9}, {.layer = 2});
  return index;
}

TEST(Bounce, ItListsEachRicochetAndEndsAtTheTimeGiven) {
  const Bounce flight = corridor().bounce({5, 0, 1, 2, 0.5}, 7);
  EXPECT_EQ(numbers_of(flight.circle), std::tuple(3, 3.5, 1, 2, 0.5));
  EXPECT_EQ(std::tuple(flight.time, flight.stopped), std::tuple(7, false));
  ASSERT_EQ(flight.met.size(), 2U);
  const auto row = [&](std::size_t i) {
    const auto [target, time, position, normal] = flight.met[i];
    return std::tuple(target.index, time, position.x, position.y, normal.x, normal.y);
  };
  EXPECT_EQ(row(0), std::tuple(1, 2, 9, 1, 1, 0));
  EXPECT_EQ(row(1), std::tuple(0, 6, 1, 3, -1, 0));
}

TEST(Bounce, TheOptionsSlowItStopItAndLetItThrough) {
  const Index index = corridor();
  const MovingCircle shot{5, 0, 1, 2, 0.5};
  EXPECT_EQ(numbers_of(index.bounce(shot, 4, {.restitution = 0.5}).circle),
            std::tuple(7, 2, 1, -1, 0.5));
  EXPECT_EQ(numbers_of(index.bounce(shot, 4, {.restitution = 0}).circle),
            std::tuple(9, 2, 1, 0, 0.5));
  const auto end = [&](const BounceOptions& options) {
    const Bounce flight = index.bounce(shot, 7, options);
    return std::tuple(flight.circle.x, flight.time, flight.stopped, flight.met.size());
  };
  EXPECT_EQ(end({.max_bounces = 0}), std::tuple(9, 2, true, 1));
  EXPECT_EQ(end({.max_bounces = 1}), std::tuple(1, 6, true, 2));
  EXPECT_EQ(end({.stop_mask = 2}), std::tuple(9, 2, true, 1));
  EXPECT_EQ(end({.mask = 1}), std::tuple(19, 7, false, 0));
  const std::array wall{Target{Kind::wall, 1}};
  EXPECT_EQ(end({.ignore = wall}), std::tuple(19, 7, false, 0));
}

TEST(Bounce, ItStopsAtACircleThatHasMovedMeanwhileUnlessHeldStill) {
  Index index = corridor();
  // It crosses the x axis at time 5, when the shot is on its way back.
  index.add_circle({1, -50, 1, 0, 10});
  const Bounce flight = index.bounce({5, 0, 1, 2, 0}, 7);
  EXPECT_EQ(numbers_of(flight.circle), std::tuple(3, 0, 1, -2, 0));
  EXPECT_EQ(std::tuple(flight.time, flight.stopped), std::tuple(5, true));
  EXPECT_TRUE(flight.met.back().target == (Target{Kind::circle, 0}));
  EXPECT_FALSE(index.bounce({5, 0, 1, 2, 0}, 7, {.hold_still = true}).stopped);
}

TEST(Bounce, AShotThatStartsInsideASolidStopsThere) {
  const Bounce flight = corridor().bounce({-0.5, 0, 0, 2, 0}, 7);
  EXPECT_EQ(std::tuple(flight.circle.x, flight.time, flight.stopped), std::tuple(-0.5, 0, true));
}

TEST(Bounce, BadInputIsRefused) {
  const Index index = corridor();
  const auto error = [&](const MovingCircle& shot, double until, double restitution) {
    return attempt([&] { (void)index.bounce(shot, until, {.restitution = restitution}); })
        .value()
        .message;
  };
  EXPECT_EQ(error({5, 0, -1}, 1, 1), "shot.r is negative");
  EXPECT_EQ(error({5, 0}, forever, 1), "until is infinite");
  EXPECT_EQ(error({5, 0}, -1, 1), "until is negative");
  EXPECT_EQ(error({5, 0}, 1, 1.5), "restitution is more than 1");
  EXPECT_EQ(error({5, 0, 0, 0, 1e300}, 1e300, 1),
            "until is too large: the shot passes the largest double");
}

TEST(Bounce, InABoxItEndsWhereTheUnfoldedPathDoes) {
  for (const Room& room : closed_rooms()) {
    if (!room.name.starts_with("box")) continue;
    for_each_seed(200, [&](Random& random) {
      const double r = random.one_in(2) ? 0 : random.uniform(0, 2);
      const auto [vx, vy] = random_direction(random);
      const Bounce flight = room.index.bounce({5, 4, r, vx, vy}, 300);
      EXPECT_FALSE(flight.stopped);
      EXPECT_NEAR(flight.circle.x, folded(5 + 300 * vx, r, 10 - r), 1e-9);
      EXPECT_NEAR(flight.circle.y, folded(4 + 300 * vy, r, 10 - r), 1e-9);
    });
  }
}

TEST(Bounce, InARingEveryChordIsTheSame) {
  Index index;
  index.add_solid(Ring{0, 0, 6});
  const Bounce flight = index.bounce({0, 3, 1, 2, 0}, 401);
  ASSERT_EQ(flight.met.size(), 100U);
  for (int i = 0; i < 100; ++i) EXPECT_NEAR(flight.met[i].time, 2 + 4.0 * i, 1e-9);
}

TEST(Bounce, ARayGlancesOffTheSeamOfAFloorWhicheverBoxCameFirst) {
  for (const double x : {-5, 0}) {
    Index index;
    index.add_solid(Box{x, 0, x + 5, 1});
    index.add_solid(Box{-5 - x, 0, -x, 1});
    for (const double side : {-1, 1}) {
      const Bounce flight = index.bounce({side, 2, 0, -side, -1}, 2);
      EXPECT_EQ(flight.met.size(), 1U);
      EXPECT_NEAR(flight.circle.x, -side, 1e-12);
    }
  }
}

TEST(Bounce, AShotThatSkimsARingFollowsItRound) {
  Index index;
  index.add_solid(Ring{0, 0, 1});
  for (const double restitution : {0, 1}) {
    const Bounce flight = index.bounce({0, 0.5, 0.5, 1, 0}, 1, {.restitution = restitution});
    EXPECT_FALSE(flight.stopped);
    EXPECT_NEAR(flight.circle.x, std::sin(2) / 2, 0.005);
    EXPECT_NEAR(flight.circle.y, std::cos(2) / 2, 0.005);
  }
}

// A shot is flown on from where it ends, as a game does on each tick.
TEST(Bounce, ThousandsOfRaysStayInEveryClosedRoomAtFullSpeed) {
  for (const Room& room : closed_rooms()) {
    SCOPED_TRACE(room.name);
    Random random(1);
    std::size_t ricochets = 0;
    const int rays = room.name.ends_with("box") ? 10'000 : 1'000;
    for (int i = 0; i < rays && !HasFailure(); ++i) {
      const auto [vx, vy] = random_direction(random);
      MovingCircle shot{room.middle.x, room.middle.y, i % 4 == 0 ? 0.25 : 0, vx, vy};
      for (int tick = 0; tick < 2; ++tick) {
        const Bounce flight = room.index.bounce(shot, 15);
        EXPECT_FALSE(flight.stopped) << i;
        ricochets += flight.met.size();
        shot = flight.circle;
      }
      EXPECT_GE(room.clearance(shot), 0) << i;
      EXPECT_NEAR(std::hypot(shot.vx, shot.vy), 1, 1e-9) << i;
    }
    EXPECT_GT(ricochets, 2U * rays);
  }
}

TEST(Bounce, NothingLeaksAtACornerOrAlongASide) {
  for (const Room& room : closed_rooms()) {
    SCOPED_TRACE(room.name);
    for_each_seed(100, [&](Random& random) {
      // It is aimed at a corner of one of the rooms, and a dead bounce makes it run along a side.
      const std::array<Vec2, 7> corners{
          {{0, 0}, {10, 10}, {9.7, 2.9}, {-2.5, 9.9}, {5, -30}, {2.4, 2.4}, {0.3 + 3 * 2.1, 4.5}}};
      const Vec2 corner = corners.at(random.between(0, 6));
      const double restitution = std::array{0.0, 0.3, 1.0}.at(random.between(0, 2));
      const auto [x, y] = room.middle;
      MovingCircle shot{x, y, random.one_in(3) ? 0.5 : 0, corner.x - x, corner.y - y};
      for (int tick = 0; tick < 6; ++tick) {
        const double until = random.one_in(2) ? 1 : random.uniform(0, 2);
        shot =
            room.index.bounce(shot, until, {.restitution = restitution, .max_bounces = 50}).circle;
        ASSERT_GE(room.clearance(shot), 0) << tick;
      }
    });
  }
}

TEST(Bounce, OnRandomLevelsItFirstMeetsWhatACastDoesAndEndsInNothing) {
  int met = 0;
  for_each_seed(40, [&](Random& random) {
    const Layout layout{.side = 30, .step = random.one_in(2) ? 1.0 : 0.0};
    const LevelModel level(layout, random, 12, 40);
    const std::vector<Piece> pieces = level.pieces({});
    for (int i = 0; i < 30; ++i) {
      MovingCircle shot = layout.circle(random, 12);
      if (random.one_in(3)) shot.r = 0;
      const auto first = level.index().first_hit(shot, 3);
      if (first && first->time == 0) continue;
      const Bounce flight = level.index().bounce(shot, 3, {.max_bounces = 50});
      met += static_cast<int>(flight.met.size());
      for (const Piece& piece : pieces) {
        if (piece.target.kind == Kind::wall) {
          ASSERT_GE(piece.gap_sign(flight.circle), 0) << i;
        }
      }
      // With a step, a cast often has a graze, which is no ricochet.
      if (layout.step > 0) continue;
      ASSERT_EQ(first.has_value(), !flight.met.empty()) << i;
      if (!first) continue;
      EXPECT_EQ(flight.met[0].time, first->time) << i;
      EXPECT_TRUE(flight.met[0].target == first->target) << i;
    }
  });
  EXPECT_GT(met, 300);
}

}  // namespace
}  // namespace carom::test
