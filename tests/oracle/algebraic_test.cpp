// The oracle's roots, against polynomials that are built from their roots.
#include "oracle/algebraic.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "oracle/random.hpp"

namespace carom::oracle {
namespace {

TEST(Algebraic, RationalRootsOfAnyOrderAreFoundOnceAndRoundedAsDivisionRounds) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    Polynomial p({random.either_sign(1)});
    if (random.one_in(4)) p = p * Polynomial({random.between(1, 9), 0, 1});
    std::map<double, int> orders;
    while (p.degree() < 4) {
      const int top = random.between(-2, 6);
      const int bottom = random.between(1, 3);
      p = p * Polynomial({-top, bottom});
      if (top > 0) ++orders[static_cast<double>(top) / bottom];
    }
    const std::vector<Root> roots = positive_roots(p);
    ASSERT_EQ(roots.size(), orders.size());
    int sign = p.sign_after_zero();
    auto root = roots.begin();
    for (const auto& [value, order] : orders) {
      if (order % 2 == 1) sign = -sign;
      ASSERT_EQ(root->at.rounded(), value);
      ASSERT_EQ(root->sign_after, sign);
      ASSERT_EQ(root++->at.sign_of(p), 0);
    }
  }
}

TEST(Algebraic, SquareRootsAreRoundedAsSqrtRounds) {
  Random random(2);
  for (int trial = 0; trial < 1000; ++trial) {
    const double square = random.magnitude(60, 1000);
    const auto roots = positive_roots(Polynomial({Integer(-square), 0, 1}) * Polynomial({3, 1, 1}));
    ASSERT_EQ(roots.size(), 1U);
    ASSERT_EQ(roots[0].at.rounded(), std::sqrt(square));
  }
}

TEST(Algebraic, RootsThatAgreeInThousandsOfBitsAreToldApart) {
  const Integer big = Integer(1) << 3000;
  const Polynomial two({-2, 0, 1});
  const auto roots = positive_roots(two * Polynomial({-2 * big - 1, 0, big}));
  const Algebraic root_two = positive_roots(two).at(0).at;
  ASSERT_EQ(roots.size(), 2U);
  EXPECT_EQ(compare(roots[0].at, root_two), 0);
  EXPECT_EQ(compare(roots[1].at, root_two), 1);
  EXPECT_EQ(compare(roots[0].at, roots[1].at), -1);
}

TEST(Algebraic, ValuesAtDifferentRootsTieOnlyIfTheyAreEqual) {
  // At √2 and at √8, t·2^200 and t·2^199 are equal.
  const Algebraic x = positive_roots(Polynomial({-2, 0, 1})).at(0).at;
  const Algebraic y = positive_roots(Polynomial({-8, 0, 1})).at(0).at;
  const Integer big = Integer(1) << 199;
  for (const int extra : {-1, 0, 1}) {
    EXPECT_EQ(compare_values(Polynomial({extra, 2 * big}), x, Polynomial({0, big}), y), extra);
  }
}

}  // namespace
}  // namespace carom::oracle
