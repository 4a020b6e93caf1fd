// The curved batch gives the bits of the single call, and both the same on every instruction set.
#include "support/targets.hpp"
// After Highway's settings.
#include <gtest/gtest.h>

#include <carom/batch.hpp>
#include <vector>

#include "oracle/curved_families.hpp"
#include "pair/bits.hpp"
#include "pair/every_call.hpp"

namespace carom::test {
namespace {

using oracle::CurvedPair;
using Rows = std::vector<Trajectory>;

/// Compares both batch calls, on every target, with the single call on the best.
void expect_single_calls(const Rows& a, const Rows& b, double until, HitOptions options) {
  const std::size_t count = a.size() == 1 ? b.size() : a.size();
  const auto row = [&](std::size_t i) {
    return CurvedPair{a[i % a.size()], b[i % b.size()], options.tolerance, until};
  };
  std::vector<std::optional<Hit>> single(count);
  for (std::size_t i = 0; i < count; ++i) {
    single[i] = first_curved_hit(row(i).a, row(i).b, until, options);
  }
  for_each_target([&] {
    std::vector<std::optional<Hit>> hits(count, Hit{-1, -1, {}, {}});
    std::vector<double> times(count, -1);
    batch::first_curved_hit(a, b, hits, until, options);
    batch::first_curved_hit_time(a, b, times, until, options);
    for (std::size_t i = 0; i < count; ++i) {
      ASSERT_EQ(bits(hits[i]), bits(single[i])) << describe(row(i));
      ASSERT_EQ(bits(times[i]), bits(single[i] ? single[i]->time : forever)) << describe(row(i));
    }
  });
}

/// Every `step`th of the hard pairs. A step of `curved_family_count` gives only ordinary ones.
std::pair<Rows, Rows> some_rows(std::size_t count, std::size_t step, std::uint64_t seed) {
  std::pair<Rows, Rows> rows;
  for (std::size_t i = 0; i < count; ++i) {
    const CurvedPair pair = oracle::curved_pair(i * step, seed);
    rows.first.push_back(pair.a);
    rows.second.push_back(pair.b);
  }
  return rows;
}

TEST(CurvedBatch, HardRowsEqualSingleCallsOnEachTarget) {
  for (const Start start : starts) {
    const auto [a, b] = some_rows(561, 1, 3 + static_cast<std::uint64_t>(start));
    expect_single_calls(a, b, forever, {.start = start});
  }
}

TEST(CurvedBatch, OrdinaryRowsEqualSingleCallsWithAWindowAndATolerance) {
  const auto [a, b] = some_rows(2051, oracle::curved_family_count, 6);
  for (const Start start : starts) expect_single_calls(a, b, 2.5, {0.25, start});
  expect_single_calls(a, b, 0, {});
}

// A batch has one tolerance and one window, and a pair is hard only with its own. So each pair gets
// a batch of its own, among easy rows, and in each lane by turns.
TEST(CurvedBatch, TiesWithTheToleranceAndTheWindowAreKeptInEachLane) {
  constexpr std::size_t count = 9;
  for (std::size_t i = 0; i < 3000 && !HasFailure(); ++i) {
    const CurvedPair pair = oracle::curved_pair(i, 7);
    if (pair.tolerance == 0 && pair.until == forever) continue;
    Rows a(count, {0, 0, 1});
    Rows b(count, {7, 1, 1, 1, 3, 1, 1});
    a[i % count] = pair.a;
    b[i % count] = pair.b;
    expect_single_calls(a, b, pair.until, {pair.tolerance, starts[i / count % starts.size()]});
  }
}

TEST(CurvedBatch, EveryShortLengthWorksAndOneRowStandsAgainstAll) {
  const Rows one{{0, 0, 3, 1, 0, -0.5, 0.25, 0.5, 4}};
  for (std::size_t count = 0; count < 35; ++count) {
    const auto [a, b] = some_rows(count, oracle::curved_family_count, count);
    expect_single_calls(a, b, forever, {});
    expect_single_calls(one, b, forever, {});
    expect_single_calls(a, one, forever, {});
  }
}

TEST(CurvedTargets, ContactsApproachesAndWallsAreTheSameBitsOnEach) {
  const auto answers = [](std::size_t i) {
    const CurvedPair p = oracle::curved_pair(i, 8);
    const oracle::CurvedWall w = oracle::curved_wall(i, 8);
    std::vector<Bits> all{bits(first_curved_wall_hit(w.circle, w.wall, w.until, {w.tolerance}))};
    if (!p.grows()) all.push_back(bits(closest_curved_approach(p.a, p.b, p.until, {p.tolerance})));
    for (const Interval& contact : curved_contacts(p.a, p.b, p.until, {p.tolerance})) {
      all.push_back(bits(contact));
    }
    return all;
  };
  std::vector<std::vector<Bits>> expected(500);
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = answers(i);
  for_each_target([&] {
    for (std::size_t i = 0; i < expected.size(); ++i) ASSERT_EQ(answers(i), expected[i]) << i;
  });
}

}  // namespace
}  // namespace carom::test
