// Which stage decides what, and that the stages agree.
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "oracle/families.hpp"
#include "oracle/random.hpp"
#include "pair/kernels.hpp"
#include "pair/time_of_impact.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

enum Decider { filter, error_free, big };

/// Puts the question to all three stages, expects those without doubt to agree, and names the
/// first.
template <class Question>
Decider decider(const Question& question) {
  exact::FilterStage<> first;
  exact::ErrorFreeStage second;
  exact::BigStage last;
  const auto truth = question(last);
  const bool second_agrees = question(second) == truth;
  const bool first_agrees = question(first) == truth;
  EXPECT_TRUE(first.in_doubt() || first_agrees);
  EXPECT_TRUE(second.in_doubt() || second_agrees);
  if (!first.in_doubt()) return filter;
  return second.in_doubt() ? big : error_free;
}

Decider relation_decider(Circle a, Circle b, double tolerance = 0) {
  return decider([&](auto& stage) { return pair::relation(stage, a, b, tolerance); });
}

Decider time_decider(MovingCircle a, MovingCircle b, double tolerance = 0) {
  return decider([&](auto& stage) {
    return pair::hit_time(stage, pair::motion(stage, a, b, tolerance), forever, Start::report);
  });
}

TEST(Stages, TheFilterDecidesOrdinaryPairs) {
  EXPECT_EQ(relation_decider({3, 3, 2}, {6, 5, 3}), filter);
  EXPECT_EQ(time_decider({0, 0, 1}, {-5, 3, 1, 1, 0}), filter);
}

TEST(Stages, OrdinaryTiesAndGrazesNeedNoBigIntegers) {
  EXPECT_EQ(relation_decider({0, 0, 2}, {3, 4, 3}), error_free);
  EXPECT_EQ(relation_decider({0, 0, 0.1}, {0.3, 0, 0.2}), error_free);
  EXPECT_EQ(time_decider({0, 0, 1}, {-5, 2, 1, 1, 0}), error_free);
  EXPECT_EQ(time_decider({0, 0, 0.1}, {-5.3, 0.8, 0.7000001, 1.1, 0}), error_free);
}

TEST(Stages, SquaresOutOfRangeNeedBigIntegers) {
  EXPECT_EQ(relation_decider({0, 0, 1e200}, {3e200, 0, 1e200}), big);
  EXPECT_EQ(relation_decider({0, 0, 1e-200}, {3e-200, 0, 1e-200}), big);
}

TEST(Stages, TheHardPairsReachEachStageAndTheStagesAgree) {
  std::array<int, 3> relations{};
  std::array<int, 3> times{};
  for (const oracle::HardPair& hard : oracle::hard_pairs(20'000)) {
    ++relations.at(relation_decider(hard.a, hard.b, hard.tolerance));
    ++times.at(time_decider(hard.a, hard.b, hard.tolerance));
    ASSERT_FALSE(HasFailure()) << describe(hard);
  }
  for (const Decider stage : {filter, error_free, big}) {
    EXPECT_GT(relations.at(stage), 1000);
    EXPECT_GT(times.at(stage), 1000);
  }
}

/// How many of a block of the family's pairs the vector code leaves to the scalar stages.
std::size_t left_open(oracle::Family family, bool moving) {
  input::Block a;
  input::Block b;
  for (std::size_t i = 0; i < input::Block::capacity; ++i) {
    const oracle::HardPair hard = oracle::hard_pair(family, i);
    for (const auto& [block, c] : {std::pair(&a, hard.a), std::pair(&b, hard.b)}) {
      std::tie(block->x[i], block->y[i], block->r[i], block->vx[i], block->vy[i]) =
          std::tuple(c.x, c.y, c.r, c.vx, c.vy);
    }
  }
  alignas(64) double times[input::Block::capacity];
  return moving ? pair::hit_times(a, b, input::Block::capacity, forever, {}, times)
                : pair::collision_times(a, b, input::Block::capacity, 0, times);
}

TEST(Stages, TheVectorCodeSettlesOrdinaryRootsAndTiesAndLeavesGrazes) {
  for_each_target([] {
    EXPECT_EQ(left_open(oracle::Family::ordinary, true), 0U);
    EXPECT_EQ(left_open(oracle::Family::float32, true), 0U);
    EXPECT_EQ(left_open(oracle::Family::small_integers, false), 0U);
    EXPECT_GT(left_open(oracle::Family::exact_grazes, true), 0U);
    EXPECT_GT(left_open(oracle::Family::midpoint_roots, true), 0U);
    EXPECT_GT(left_open(oracle::Family::huge, false), 0U);
  });
}

template <class Stage, int Degree>
constexpr bool takes_degree = requires(Stage stage) {
  stage.sign(exact::Bounded<Degree>());
};

static_assert(takes_degree<exact::FilterStage<>, 8> && !takes_degree<exact::FilterStage<>, 9>);
static_assert(takes_degree<exact::FilterStage<12>, 12>);

// With the range for degree 8, x^12 would underflow to 0 with an error of 0, and seem a sure tie.
TEST(Stages, AHigherDegreeNarrowsTheFiltersRange) {
  const auto sign_of_power = [](double gap_below_one, int exponent) {
    return exact::solve<12>([&](auto& stage) {
      const auto x =
          stage.lift(std::ldexp(1, exponent)) - stage.lift(std::ldexp(1 - gap_below_one, exponent));
      return stage.sign(exact::square(exact::square(x * x * x)));
    });
  };
  for (int exponent = -70; exponent <= 70; ++exponent) {
    EXPECT_EQ(sign_of_power(0x1p-53, exponent), 1) << exponent;
    EXPECT_EQ(sign_of_power(0, exponent), 0) << exponent;
  }
}

// IEEE division is correctly rounded, so the processor knows the answer.
TEST(Rounding, AnyGuessLeadsToTheNearestDoubleInFewComparisons) {
  oracle::Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const double top = random.either_sign(random.magnitude(-1070, 1023));
    const double bottom = trial % 2 == 0 ? random.magnitude(-60, 60) : std::ldexp(1, trial % 60);
    const double nearest = top / bottom + 0.0;
    const double off = std::nextafter(nearest, random.either_sign(forever));
    for (const double guess : {nearest, off, nearest * (1 + 0x1p-26), -nearest, 0.0, -forever}) {
      exact::BigStage stage;
      int comparisons = 0;
      const double found = exact::round_correctly(stage, guess, [&](const exact::Big& midpoint) {
        ++comparisons;
        return (exact::Big(top) - exact::Big(bottom) * midpoint).sign();
      });
      ASSERT_EQ(exact::bits_of(found), exact::bits_of(nearest)) << top << " / " << bottom;
      ASSERT_LE(comparisons, guess == nearest ? 2 : guess == off ? 3 : 130);
    }
  }
}

TEST(Expansion, AResultOfTooManyTermsIsLostAndNotWrong) {
  exact::Expansion sum;
  for (int k = 0; k < 10; ++k) sum = sum + exact::Expansion(std::ldexp(1, 800 - 100 * k));
  EXPECT_FALSE(sum.lost());
  EXPECT_EQ((sum - exact::Expansion(0x1p800)).leading(), 0x1p700);
  for (int k = 10; k < 16; ++k) sum = sum + exact::Expansion(std::ldexp(1, 800 - 100 * k));
  EXPECT_TRUE(sum.lost());
  EXPECT_TRUE((sum * exact::Expansion(0)).lost());
}

}  // namespace
}  // namespace carom::test
