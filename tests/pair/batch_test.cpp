// Each batch call gives the bits of the single call, however the circles are laid out.
#include <gtest/gtest.h>

#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "oracle/families.hpp"
#include "pair/every_call.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

using oracle::Family;
using oracle::HardPair;

struct Rows {
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
};

Rows rows_of(const std::vector<HardPair>& pairs) {
  Rows rows;
  for (const HardPair& pair : pairs) {
    rows.a.push_back(pair.a);
    rows.b.push_back(pair.b);
  }
  return rows;
}

/// The views must hold the circles of `rows`.
void expect_single_answers(const Circles& a, const Circles& b, const Rows& rows,
                           const Settings& settings = {}) {
  for (const Call& call : calls()) {
    const BatchResult result = call.batch(a, b, rows.a.size(), settings);
    ASSERT_EQ(result.error, "no error") << call.name;
    for (std::size_t i = 0; i < rows.a.size(); ++i) {
      ASSERT_EQ(result.rows[i], call.single(rows.a[i], rows.b[i], settings))
          << call.name << ", row " << i << " of " << rows.a.size() << ", "
          << describe(HardPair{rows.a[i], rows.b[i], settings.tolerance, settings.until});
    }
  }
}

TEST(Batch, EqualsTheSingleCallsOnHardPairs) {
  const Rows rows = rows_of(oracle::hard_pairs(10'001));
  for (const Settings& settings :
       {Settings{}, Settings{1, 2, Start::if_approaching}, Settings{0x1p-30, 0.5, Start::skip}}) {
    expect_single_answers(rows.a, rows.b, rows, settings);
  }
}

/// Whole blocks of structs or columns of doubles are read in place, until a row is near a tie.
TEST(Batch, EqualsTheSingleCallsOnOrdinaryPairsWithAFewHardOnes) {
  std::vector<HardPair> pairs(40 * 128 + 5);
  for (std::size_t i = 0; i < pairs.size(); ++i)
    pairs[i] = i % 257 == 0 ? oracle::hard_pair(i) : hard_pair(Family::ordinary, i);
  const Rows rows = rows_of(pairs);
  std::array<std::vector<double>, 10> columns;
  for (const auto& [a, b, tolerance, until, family] : pairs) {
    const std::array numbers{a.x, a.y, a.r, a.vx, a.vy, b.x, b.y, b.r, b.vx, b.vy};
    for (std::size_t k = 0; k < numbers.size(); ++k) columns[k].push_back(numbers[k]);
  }
  const Columns a{columns[0], columns[1], columns[2], columns[3], columns[4]};
  const Columns b{columns[5], columns[6], columns[7], columns[8], columns[9]};
  for (const Settings& settings : {Settings{}, Settings{0.125, 2, Start::skip}}) {
    expect_single_answers(rows.a, rows.b, rows, settings);
    expect_single_answers(a, b, rows, settings);
  }

  // Every value of a row that is read in place is still checked.
  std::vector<double> times(pairs.size(), -1);
  for (std::size_t k = 0; k < columns.size(); ++k) {
    for (const double bad : {forever, -forever, std::nan(""), k % 5 == 2 ? -1e-320 : forever}) {
      const double good = std::exchange(columns[k][130 + k], bad);
      for_each_target([&] { EXPECT_THROW(batch::first_hit_time(a, b, times, 1), InvalidInput); });
      columns[k][130 + k] = good;
    }
  }
  EXPECT_EQ(times, std::vector<double>(pairs.size(), -1));
}

TEST(Batch, EveryLengthUpToSeveralVectorsIsAnswered) {
  for (std::size_t count = 0; count <= 40; ++count) {
    const Rows rows = rows_of(oracle::hard_pairs(count, count));
    expect_single_answers(rows.a, rows.b, rows);
  }
}

TEST(Batch, ReadsColumnsOfFloatsAndOfDoubles) {
  std::vector<HardPair> pairs(1001);
  for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = hard_pair(Family::float32, i);
  pairs[7].a = {0x1p-149, -0x1p-140, 0x1p-148, 0x1p127, -0.0};
  const Rows rows = rows_of(pairs);
  std::array<std::vector<float>, 5> a;
  std::array<std::vector<double>, 5> b;
  constexpr std::array members{&MovingCircle::x, &MovingCircle::y, &MovingCircle::r,
                               &MovingCircle::vx, &MovingCircle::vy};
  for (std::size_t field = 0; field < members.size(); ++field) {
    for (const HardPair& pair : pairs) {
      a[field].push_back(static_cast<float>(pair.a.*members[field]));
      b[field].push_back(pair.b.*members[field]);
    }
  }
  const Columns floats{a[0], a[1], a[2], a[3], a[4]};
  const Columns doubles{b[0], b[1], b[2], b[3], b[4]};
  expect_single_answers(floats, doubles, rows);
  expect_single_answers(doubles, floats, {rows.b, rows.a});
}

TEST(Batch, ReadsMembersOfTheCallersStructsAndConstants) {
  struct Player {
    char team;
    double y;
    float speed;
    double x;
  };
  Rows rows = rows_of(oracle::hard_pairs(1001));
  std::vector<Player> players;
  for (MovingCircle& a : rows.a) {
    const auto speed = static_cast<float>(players.size() % 7) - 3.1F;
    players.push_back({'a', a.y, speed, a.x});
    a = {a.x, a.y, 0.5, speed, 0};
  }
  const Columns columns{.x = {players, &Player::x},
                        .y = {players, &Player::y},
                        .r = 0.5,
                        .vx = {players, &Player::speed}};
  expect_single_answers(columns, rows.b, rows);
}

TEST(Batch, ReadsBackwardsWithANegativeStride) {
  const Rows rows = rows_of(oracle::hard_pairs(101));
  const std::vector<MovingCircle> reversed(rows.a.rbegin(), rows.a.rend());
  const auto backwards = [&](const double& last) {
    return Column<double>(&last, reversed.size(),
                          -static_cast<std::ptrdiff_t>(sizeof(MovingCircle)));
  };
  const MovingCircle& last = reversed.back();
  expect_single_answers(Columns{backwards(last.x), backwards(last.y), backwards(last.r),
                                backwards(last.vx), backwards(last.vy)},
                        rows.b, rows);
}

TEST(Batch, TakesCirclesToBeAtRest) {
  Rows rows = rows_of(oracle::hard_pairs(1001));
  const std::vector<Circle> resting(rows.b.begin(), rows.b.end());
  rows.b.assign(resting.begin(), resting.end());
  expect_single_answers(rows.a, resting, rows);
}

TEST(Batch, OneCircleStandsAgainstEveryRowOnEitherSide) {
  const MovingCircle one{1, -2, 3, 0.5, 0.25};
  for (const std::size_t count : {0, 1, 1001}) {
    const std::vector<MovingCircle> many = rows_of(oracle::hard_pairs(count)).b;
    const std::vector<MovingCircle> copies(count, one);
    expect_single_answers(std::span(&one, 1), many, {copies, many});
    expect_single_answers(many, Columns{one.x, one.y, one.r, one.vx, one.vy}, {many, copies});
  }
}

}  // namespace
}  // namespace carom::test
