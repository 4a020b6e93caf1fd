// A check that passed everything would prove nothing, so each is shown a wrong answer.
#include "oracle/oracle.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "oracle/exact_pair.hpp"

namespace carom::oracle {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

TEST(Oracle, AGapPassesWithinItsBoundAndNoFurther) {
  const Truth truth({0, 0, 1}, {4, 0, 2});
  const auto passes = [&](double gap) {
    return truth.check(Contact{Relation::separate, gap, {1.5, 0}, {1, 0}}).empty();
  };
  EXPECT_TRUE(passes(1) && passes(1 + 0x1p-40) && passes(1 - 0x1p-40));
  for (const double gap : {1 + 0x1p-38, 1 - 0x1p-38, -1.0, forever, not_a_number}) {
    EXPECT_FALSE(passes(gap)) << gap;
  }
}

TEST(Oracle, AWrongContactIsRefused) {
  const Truth truth({0, 0, 1}, {3, 0, 2});
  EXPECT_EQ(truth.check(Contact{Relation::touching, 0, {1, 0}, {1, 0}}), "");
  for (const Contact& wrong : {Contact{Relation::overlapping, 0, {1, 0}, {1, 0}},
                               Contact{Relation::touching, -0.0, {1, 0}, {1, 0}},
                               Contact{Relation::touching, 0x1p-1074, {1, 0}, {1, 0}},
                               Contact{Relation::touching, 0, {1, 0x1p-38}, {1, 0}},
                               Contact{Relation::touching, 0, {1, -0.0}, {1, 0}},
                               Contact{Relation::touching, 0, {1, 0}, {1, 0x1p-38}},
                               Contact{Relation::touching, 0, {1, 0}, {not_a_number, 0}}}) {
    EXPECT_NE(truth.check(wrong), "");
  }
}

TEST(Oracle, AWrongHitIsRefused) {
  const Truth truth({0, 0, 1, 1, 0}, {10, 0, 1, -1, 0});
  EXPECT_EQ(truth.check(Hit{4, 6, {5, 0}, {1, 0}, false, true}, 4, Start::report), "");
  EXPECT_NE(truth.check(Hit{4, 6, {5, 0}, {1, 0}, false, true}, 3, Start::report), "");
  EXPECT_NE(truth.check(std::nullopt, 4, Start::report), "");
  for (const Hit& wrong :
       {Hit{std::nextafter(4.0, 0), 6, {5, 0}, {1, 0}, false, true},
        Hit{4, std::nextafter(6.0, 7), {5, 0}, {1, 0}, false, true},
        Hit{4, 6, {5 + 0x1p-35, 0}, {1, 0}, false, true}, Hit{4, 6, {5, 0}, {-1, 0}, false, true},
        Hit{4, 6, {5, 0}, {1, 0}, true, true}, Hit{4, 6, {5, 0}, {1, 0}, false, false}}) {
    EXPECT_NE(truth.check(wrong, 4, Start::report), "");
  }
}

TEST(Oracle, CrossingsInTheWrongOrderAreRefused) {
  const Truth truth({0, 0, 5}, {6, 0, 5});
  EXPECT_EQ(truth.check(Crossings{2, false, {{{3, 4}, {3, -4}}}}), "");
  EXPECT_NE(truth.check(Crossings{2, false, {{{3, -4}, {3, 4}}}}), "");
  EXPECT_NE(truth.check(Crossings{1, false, {{{3, 4}, {3, -4}}}}), "");
}

TEST(Oracle, AWrongApproachIsRefused) {
  const Truth truth({0, 0, 1}, {-4, 3, 1, 1, 0});
  EXPECT_EQ(truth.check(Approach{4, 1, Relation::separate}, forever), "");
  EXPECT_NE(truth.check(Approach{4, 1, Relation::separate}, 3), "");
  EXPECT_NE(truth.check(Approach{4, 1 + 0x1p-38, Relation::separate}, forever), "");
  EXPECT_NE(truth.check(Approach{4, 1, Relation::touching}, forever), "");
}

TEST(Oracle, DecimalsAreExactToo) {
  const ExactPair tenths({.a = {0, 0, 1, 0, 0}, .b = {3, 0, 2, -7, 0}, .den = 10});
  EXPECT_EQ(tenths.relation(), Relation::touching);
  EXPECT_EQ(nearest_double(tenths.point()[0]), 0.1);
  EXPECT_EQ(nearest_double(tenths.roots().value().exit), 6.0 / 7);
}

}  // namespace
}  // namespace carom::oracle
