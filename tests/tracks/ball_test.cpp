// Ball arithmetic, against GMP's fractions.
#include "exact/ball.hpp"

#include <gtest/gtest.h>

#include "oracle/surd.hpp"
#include "support/seeds.hpp"

namespace carom::exact {
namespace {

struct Tracked {
  Ball ball;
  mpq_class truth;
};

bool is_finite(const Ball& a) { return std::isfinite(a.head + a.tail + a.radius); }
mpq_class low_end(const Ball& a) {
  return mpq_class(a.head) + a.tail - mpq_class(a.radius) * (1 + 0x1p-41);
}
mpq_class high_end(const Ball& a) { return -low_end(-a); }

/// A random formula, with cancellation, and sometimes with products that underflow.
Tracked random_formula(oracle::Random& random, int depth, int exponent) {
  if (depth == 0) {
    const double value = random.one_in(4) ? random.between(-2, 2) : random.magnitude(-3, 3);
    return {{std::ldexp(value, exponent)}, std::ldexp(value, exponent)};
  }
  const Tracked a = random_formula(random, depth - 1, exponent);
  const Tracked b = random_formula(random, random.between(0, depth - 1), exponent);
  if (random.one_in(2)) return {a.ball * b.ball, a.truth * b.truth};
  if (random.one_in(4)) return {a.ball - Ball{a.ball.head}, a.truth - a.ball.head};
  return {a.ball - b.ball, a.truth - b.truth};
}

TEST(Ball, HoldsTheTrueResultOfEveryOperation) {
  int roots = 0;
  int roundings = 0;
  test::for_each_seed(3000, [&](oracle::Random& random) {
    const int exponent = random.one_in(4) ? random.between(-520, -100) : 0;
    const Tracked a = random_formula(random, 4, exponent);
    const Tracked b = random_formula(random, 3, exponent);
    EXPECT_TRUE(low_end(a.ball) <= a.truth && a.truth <= high_end(a.ball));
    if (b.truth <= 0) return;
    if (const Ball root = square_root(b.ball); is_finite(root)) {
      ++roots;
      EXPECT_TRUE(low_end(root) <= 0 || low_end(root) * low_end(root) <= b.truth);
      EXPECT_TRUE(b.truth <= high_end(root) * high_end(root));
    }
    const Ball quotient = a.ball / b.ball;
    const mpq_class truth = a.truth / b.truth;
    EXPECT_TRUE(!is_finite(quotient) ||
                (low_end(quotient) <= truth && truth <= high_end(quotient)));
    if (const auto nearest = nearest_double(quotient)) {
      ++roundings;
      EXPECT_EQ(*nearest, oracle::nearest_double({truth.get_num(), 0, 0, truth.get_den()}));
    }
  });
  EXPECT_GT(std::min(roots, roundings), 500);
}

TEST(Ball, ATieIsNotRounded) {
  EXPECT_EQ(nearest_double({1, 0x1p-54, 0x1p-60}), 1);
  EXPECT_EQ(nearest_double({1, 0x1p-53, 0x1p-120}), std::nullopt);
  EXPECT_EQ(nearest_double({1, -0x1p-54, 0x1p-120}), std::nullopt);
}

}  // namespace
}  // namespace carom::exact
