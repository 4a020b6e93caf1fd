// IEEE 754 rounds division and square root correctly, so the processor can judge the oracle.
#include "oracle/surd.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "oracle/random.hpp"

namespace carom::oracle {
namespace {

using Limits = std::numeric_limits<double>;

Integer two_to(long power) { return Integer(1) << power; }

TEST(Surd, QuotientsRoundAsTheProcessorRoundsThem) {
  Random random(1);
  for (int i = 0; i < 50'000; ++i) {
    const double top = random.either_sign(random.magnitude(-1074, 1023));
    const double bottom = random.magnitude(-1074, 1023);
    const Surd x = to_surd(top);
    const Surd y = to_surd(bottom);
    ASSERT_EQ(nearest_double({.p = x.p * y.den, .den = x.den * y.p}), top / bottom);
  }
}

TEST(Surd, SquareRootsRoundAsTheProcessorRoundsThem) {
  Random random(2);
  for (int i = 0; i < 20'000; ++i) {
    const double square = random.magnitude(-1074, 1023);
    const Surd x = to_surd(square);
    ASSERT_EQ(nearest_double({0, -1, x.p * x.den, x.den}), -std::sqrt(square));
  }
}

TEST(Surd, TiesGoToEvenAndTheLeastExcessBreaksThem) {
  const Integer tie = two_to(53) + 1;
  EXPECT_EQ(nearest_double({.p = tie}), 0x1p53);
  EXPECT_EQ(nearest_double({.p = tie + 2}), 0x1p53 + 4);
  const Integer big = two_to(900);
  EXPECT_EQ(nearest_double({tie - big, 1, big * big}), 0x1p53);
  EXPECT_EQ(nearest_double({tie - big, 1, big * big + 1}), 0x1p53 + 2);
  EXPECT_EQ(nearest_double({tie + big, -1, big * big - 1}), 0x1p53 + 2);
  EXPECT_EQ(nearest_double({tie + 2 + big, -1, big * big + 1}), 0x1p53 + 2);
}

TEST(Surd, RoundingHoldsAtBothEndsOfTheRange) {
  EXPECT_EQ(nearest_double({.p = 3, .den = two_to(1075)}), 2 * Limits::denorm_min());
  EXPECT_EQ(nearest_double({.p = 3, .den = two_to(1076)}), Limits::denorm_min());
  const double underflowed = nearest_double({.p = -1, .den = two_to(1075)});
  EXPECT_TRUE(underflowed == 0 && !std::signbit(underflowed));
  const Integer edge = two_to(1024) - two_to(970);
  EXPECT_EQ(nearest_double({.p = edge - 1}), Limits::max());
  EXPECT_EQ(nearest_double({.p = -edge}), -Limits::infinity());
}

TEST(Surd, CancellationCostsNoAccuracy) {
  // √(m² + 1) − m is 1/2m, to a relative 1/4m².
  const Surd x{-two_to(3000), 1, two_to(6000) + 1};
  EXPECT_EQ(sign(x), 1);
  EXPECT_TRUE(abs((approximate(x) << 3001) - 1) < 0x1p-100);
  EXPECT_EQ(sign({6, -2, 9}), 0);
}

}  // namespace
}  // namespace carom::oracle
