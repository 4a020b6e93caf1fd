// The calls about motion, on pairs whose answers are known in closed form.
#include <gtest/gtest.h>

#include <carom/pair.hpp>
#include <cmath>

#include "pair/compare.hpp"
#include "pair/every_call.hpp"

namespace carom::test {
namespace {

constexpr Circle unit{0, 0, 1};

TEST(FirstHit, HeadOnCirclesMeetBetweenThem) {
  const Hit hit = first_hit({0, 0, 1, 1, 0}, {10, 0, 1, -1, 0}).value();
  EXPECT_EQ(pack(hit.time, hit.exit, hit.started_in_contact, hit.approaching),
            pack(4.0, 6.0, false, true));
  EXPECT_TRUE(is_near(hit.point, 5, 0));
  EXPECT_TRUE(is_near(hit.normal, 1, 0));
}

TEST(FirstHit, TheExitIsGivenEvenAfterTheWindow) {
  EXPECT_EQ(first_hit(unit, {5, 0, 1, -1, 0}, 3).value().exit, 7);
}

TEST(FirstHit, ATimeHalfwayBetweenDoublesGoesToTheEvenOne) {
  const auto time = [](double from, double dy) {
    return first_hit({-2, 0, 1}, {from, dy, 0, -1, 0}).value().time;
  };
  EXPECT_EQ(time(0x1p53, 0), 0x1p53);
  EXPECT_EQ(time(0x1p53 + 2, 0), 0x1p53 + 4);
  // Off the axis by the least amount, they meet about 2^−2149 later, which breaks the tie.
  EXPECT_EQ(time(0x1p53, 0x1p-1074), 0x1p53 + 2);
}

TEST(FirstHit, ATimeThatRoundsToZeroIsNoStartInContact) {
  const MovingCircle b{0x1p-1074, 0, 0, -8, 0};
  const Hit hit = first_hit({0, 0, 0}, b, 0, {.start = Start::skip}).value();
  EXPECT_EQ(pack(hit.time, hit.started_in_contact), pack(0.0, false));
}

TEST(FirstHit, APastTimeThatRoundsToZeroIsNoHit) {
  const MovingCircle b{0x1p-1074, 0, 0, 8, 0};
  EXPECT_EQ(bits(contact_times({0, 0, 0}, b)), pack(0.0, 0.0));
  EXPECT_FALSE(first_hit({0, 0, 0}, b));
}

TEST(Tolerance, ContactStartsAtThatGapAndThePointIsInItsMiddle) {
  const Hit hit = first_hit(unit, {10, 0, 2, -1, 0}, forever, {.tolerance = 1}).value();
  EXPECT_EQ(pack(hit.time, hit.exit), pack(6.0, 14.0));
  EXPECT_TRUE(is_near(hit.point, 1.5, 0));
}

TEST(Tolerance, TurnsANearMissIntoAGraze) {
  const MovingCircle b{-5, 2.5, 1, 1, 0};
  EXPECT_EQ(bits(contact_times(unit, b, {.tolerance = 0.5})), pack(5.0, 5.0));
  EXPECT_FALSE(contact_times(unit, b, {.tolerance = std::nextafter(0.5, 0)}));
}

TEST(Start, ChoosesAmongCirclesThatCollideAtTimeZero) {
  // Overlapping, touching, and touching by the tolerance.
  for (const double x : {1.0, 2.0, 2.25}) {
    for (const Vec2 v : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{0, 0}, Vec2{-0x1p-1074, 9}}) {
      const auto hit = [&](Start start) {
        return first_hit(unit, {x, 0, 1, v.x, v.y}, forever, {x > 2 ? 0.5 : 0, start});
      };
      const Hit reported = hit(Start::report).value();
      EXPECT_EQ(pack(reported.time, reported.started_in_contact, reported.approaching),
                pack(0.0, true, v.x < 0));
      EXPECT_EQ(hit(Start::if_approaching).has_value(), v.x < 0);
      EXPECT_FALSE(hit(Start::skip));
    }
  }
}

TEST(Start, HasNoBearingOnCirclesThatStartApart) {
  for (const Start start : starts) {
    EXPECT_EQ(first_hit(unit, {5, 0, 1, -1, 0}, forever, {.start = start}).value().time, 3);
  }
}

void expect_approach(const Approach& got, double time, double gap, Relation relation) {
  EXPECT_EQ(pack(got.time, got.relation), pack(time, relation));
  EXPECT_NEAR(got.gap, gap, bound);
}

TEST(ClosestApproach, IsWhereThePathPassesTheCentre) {
  expect_approach(closest_approach(unit, {-8, 3, 1, 2, 0}), 4, 1, Relation::separate);
  expect_approach(closest_approach(unit, {-8, 3, 1, 2, 0}, forever, {.tolerance = 1}), 4, 1,
                  Relation::touching);
}

TEST(ClosestApproach, IsTheEndOfAWindowThatEndsSooner) {
  expect_approach(closest_approach(unit, {-8, 3, 1, 2, 0}, 2), 2, 3, Relation::separate);
}

TEST(ClosestApproach, IsNowForCirclesThatPartOrKeepTheirDistance) {
  expect_approach(closest_approach(unit, {4, 3, 1, 2, 0}), 0, 3, Relation::separate);
  expect_approach(closest_approach({0, 0, 1, 2, 7}, {4, 3, 1, 2, 7}), 0, 3, Relation::separate);
}

TEST(ClosestApproach, LetsCirclesPassThroughEachOther) {
  expect_approach(closest_approach(unit, {-8, 0, 2, 2, 0}), 4, -3, Relation::overlapping);
}

TEST(ClosestApproach, HasTheGapOfTheTrueTime) {
  // The graze is at 1/3, which no double is.
  EXPECT_EQ(bits(closest_approach(unit, {-1, 2, 1, 3, 0})), pack(1.0 / 3, 0.0, Relation::touching));
}

}  // namespace
}  // namespace carom::test
