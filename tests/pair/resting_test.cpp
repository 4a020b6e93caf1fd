// The calls about the present, on pairs whose answers are known in closed form.
#include <gtest/gtest.h>

#include <carom/pair.hpp>
#include <cmath>
#include <limits>

#include "pair/compare.hpp"

namespace carom::test {
namespace {

using Limits = std::numeric_limits<double>;

TEST(Contact, ThePointIsInTheMiddleOfTheOverlapOrOfTheGap) {
  const Contact overlap = contact({0, 0, 4}, {3, 4, 3});
  EXPECT_NEAR(overlap.gap, -2, bound);
  EXPECT_TRUE(is_near(overlap.point, 1.8, 2.4));
  EXPECT_TRUE(is_near(overlap.normal, 0.6, 0.8));
  const Contact apart = contact({0, 0, 1}, {-3, 4, 2});
  EXPECT_NEAR(apart.gap, 2, bound);
  EXPECT_TRUE(is_near(apart.point, -1.2, 1.6));
}

TEST(Contact, ACircleInsideAnotherOverlapsItAtItsOwnCentre) {
  EXPECT_EQ(relation({0, 0, 9}, {3, 4, 1}), Relation::overlapping);
  EXPECT_TRUE(is_near(contact({0, 0, 9}, {3, 4, 1}).point, 3, 4));
  EXPECT_TRUE(is_near(contact({3, 4, 1}, {0, 0, 9}).point, 3, 4));
}

TEST(Contact, AGapTooSmallForADoubleKeepsItsSign) {
  EXPECT_EQ(contact({0, 0, 1}, {2, 0x1p-600, 1}).gap, Limits::denorm_min());
  // dx is the smallest subnormal short of R, and dy makes up all but 2^−12 of that.
  const Circle a{Limits::denorm_min(), 0, 0};
  const Circle b{0x1p-972, 0x1.6ap-1023, 0x1p-972};
  EXPECT_EQ(contact(a, b).gap, -Limits::denorm_min());
}

TEST(Contact, AGapTooLargeForADoubleIsInfinite) {
  const Contact far = contact({-Limits::max(), 0, 0}, {Limits::max(), 0, 0});
  EXPECT_EQ(far.gap, forever);
  EXPECT_TRUE(is_near(far.normal, 1, 0));
  EXPECT_EQ(contact({0, 0, Limits::max()}, {0, 0, Limits::max()}).gap, -forever);
}

TEST(Tolerance, AGapOfExactlyTheToleranceTouchesOnEitherSide) {
  const double less = std::nextafter(0.5, 0);
  EXPECT_EQ(relation({0, 0, 2}, {3, 4, 2.5}, {.tolerance = 0.5}), Relation::touching);
  EXPECT_EQ(relation({0, 0, 2}, {3, 4, 2.5}, {.tolerance = less}), Relation::separate);
  EXPECT_EQ(relation({0, 0, 2}, {3, 4, 3.5}, {.tolerance = 0.5}), Relation::touching);
  EXPECT_EQ(relation({0, 0, 2}, {3, 4, 3.5}, {.tolerance = less}), Relation::overlapping);
}

TEST(Tolerance, LeavesTheGapAsItIs) {
  EXPECT_NEAR(contact({0, 0, 2}, {3, 4, 2.5}, {.tolerance = 1}).gap, 0.5, bound);
}

TEST(Tolerance, NothingOverlapsIfItExceedsBothRadii) {
  EXPECT_EQ(relation({0, 0, 1}, {0, 0, 1}, {.tolerance = 3}), Relation::touching);
}

TEST(Tolerance, ThereIsNoneUnlessAskedFor) {
  EXPECT_EQ(relation({0, 0, 0.1}, {0.3, 0, 0.2}), Relation::overlapping);
  EXPECT_EQ(relation({0, 0, 0.1}, {0.3, 0, 0.2}, {.tolerance = 1e-9}), Relation::touching);
  EXPECT_FALSE(collides({0, 0, 0}, {Limits::denorm_min(), 0, 0}));
}

TEST(Contains, TouchingFromInsideCounts) {
  EXPECT_TRUE(contains({0, 0, 7}, {3, 4, 2}));
  EXPECT_FALSE(contains({0, 0, 7}, {3, 4, std::nextafter(2.0, 3)}));
  EXPECT_TRUE(contains({1, 2, 3}, {1, 2, 3}));
}

TEST(Contains, TheLargerCircleIsInsideOnlyByTheTolerance) {
  EXPECT_FALSE(contains({0, 0, 2}, {3, 4, 7}));
  EXPECT_TRUE(contains({0, 0, 2}, {3, 4, 7}, {.tolerance = 10}));
  EXPECT_FALSE(contains({0, 0, 2}, {3, 4, 7}, {.tolerance = std::nextafter(10.0, 0)}));
}

TEST(Crossings, TheFirstOfTwoIsOnTheSideOfMinusDyDx) {
  const Crossings both = crossings({1, 1, 5}, {7, 1, 5});
  ASSERT_EQ(both.count, 2);
  EXPECT_TRUE(is_near(both.points[0], 4, 5));
  EXPECT_TRUE(is_near(both.points[1], 4, -3));
  EXPECT_TRUE(is_near(crossings({7, 1, 5}, {1, 1, 5}).points[0], 4, -3));
}

TEST(Crossings, TangentOutlinesMeetOnce) {
  const Crossings outside = crossings({0, 0, 5}, {6, 8, 5});
  EXPECT_EQ(outside.count, 1);
  EXPECT_TRUE(is_near(outside.points[0], 3, 4));
  const Crossings inside = crossings({0, 0, 10}, {3, 4, 5});
  EXPECT_EQ(inside.count, 1);
  EXPECT_TRUE(is_near(inside.points[0], 6, 8));
}

TEST(Crossings, OutlinesApartOrNestedDoNotMeet) {
  for (const Circle& other : {Circle{9, 0, 1}, Circle{1, 0, 1}, Circle{0, 0, 4}}) {
    const Crossings none = crossings({0, 0, 5}, other);
    EXPECT_EQ(none.count, 0);
    EXPECT_FALSE(none.everywhere);
  }
}

TEST(Crossings, TheSameCircleMeetsItselfEverywhereUnlessItIsAPoint) {
  EXPECT_EQ(bits(crossings({1, 2, 3}, {1, 2, 3})), bits(Crossings{.everywhere = true}));
  const Crossings point = crossings({1, 2, 0}, {1, 2, 0});
  EXPECT_EQ(point.count, 1);
  EXPECT_FALSE(point.everywhere);
  EXPECT_TRUE(is_near(point.points[0], 1, 2));
}

TEST(Crossings, OutlinesWithinTheToleranceOfTangentMeetOnce) {
  const Crossings outside = crossings({0, 0, 2}, {5, 0, 2}, {.tolerance = 1});
  EXPECT_EQ(outside.count, 1);
  EXPECT_TRUE(is_near(outside.points[0], 2.5, 0));
  const Crossings inside = crossings({0, 0, 8}, {0, 4, 3}, {.tolerance = 1});
  EXPECT_EQ(inside.count, 1);
  EXPECT_TRUE(is_near(inside.points[0], 0, 7));
}

TEST(Crossings, OutlinesWithinTheToleranceAllRoundMeetEverywhere) {
  EXPECT_TRUE(crossings({0, 0, 8}, {1, 0, 7}, {.tolerance = 2}).everywhere);
  EXPECT_EQ(crossings({0, 0, 8}, {1, 0, 7}, {.tolerance = std::nextafter(2.0, 0)}).count, 1);
}

}  // namespace
}  // namespace carom::test
