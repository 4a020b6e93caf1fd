#include "support/ldexp.hpp"

#include <gtest/gtest.h>

#include <climits>

#include "exact/bits.hpp"
#include "oracle/random.hpp"
#include "support/math.hpp"

namespace carom {
namespace {

constexpr double least = math::least_subnormal;

TEST(Ldexp, ASubnormalIsRoundedOnceToTheNearestEven) {
  EXPECT_EQ(math::ldexp(0.75, -1074), least);
  EXPECT_EQ(math::ldexp(0.5, -1074), 0);
  EXPECT_EQ(math::ldexp(0x1.0000000000001p-1, -1074), least);
  EXPECT_EQ(math::ldexp(1.5, -1074), 2 * least);
  EXPECT_EQ(math::ldexp(-2.5, -1074), -2 * least);
  EXPECT_EQ(math::ldexp(0x1.7FFFFFFFFFFFFp1000, -2074), least);
  EXPECT_EQ(math::ldexp(3 * least, -1), 2 * least);
}

TEST(Ldexp, AnyExponentIsTaken) {
  EXPECT_EQ(math::ldexp(least, 2097), 0x1p1023);
  EXPECT_EQ(math::ldexp(0x1.FFFFFFFFFFFFFp-1, 1024), math::largest);
  EXPECT_GT(math::ldexp(1, 1024), math::largest);
  EXPECT_GT(math::ldexp(math::largest, INT_MAX), math::largest);
  EXPECT_EQ(exact::bits_of(math::ldexp(-least, INT_MIN)), exact::sign_bit);
  EXPECT_EQ(math::ldexp(0, INT_MAX), 0);
}

#ifdef __GLIBC__
TEST(Ldexp, ItAgreesWithGlibcWhichRoundsCorrectly) {
  oracle::Random random(1);
  for (int i = 0; i < 200'000; ++i) {
    const double value = exact::from_bits(random.bits());
    if (math::is_nan(value)) continue;
    const int exponent = random.between(-2200, 2200);
    ASSERT_EQ(exact::bits_of(math::ldexp(value, exponent)),
              exact::bits_of(std::ldexp(value, exponent)))
        << value << ' ' << exponent;
  }
}
#endif

}  // namespace
}  // namespace carom
