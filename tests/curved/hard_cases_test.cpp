// The curved calls against the oracle, and against the straight calls where nothing curves.
#include <gtest/gtest.h>

#include <carom/curved.hpp>
#include <cmath>
#include <map>

#include "oracle/curved_families.hpp"
#include "oracle/curved_oracle.hpp"
#include "oracle/wall_families.hpp"
#include "pair/compare.hpp"
#include "pair/every_call.hpp"

namespace carom::test {
namespace {

using oracle::Complaint;
using oracle::CurvedPair;
using oracle::CurvedTruth;
using oracle::CurvedWall;

/// Shows the first failure of each family, since one cause tends to fail thousands of cases.
template <class Case, class Check>
void expect_all_right(Case (*make)(std::uint64_t, std::uint64_t), std::uint64_t first,
                      std::uint64_t count, const Check& check) {
  std::map<std::string_view, int> failures;
  for (std::uint64_t i = first; i < first + count; ++i) {
    const Case hard = make(i, oracle::default_seed);
    const Complaint complaint = check(hard, i);
    if (!complaint.empty() && ++failures[hard.family] == 1) {
      ADD_FAILURE() << "case " << i << ": " << complaint << '\n' << describe(hard);
    }
  }
  EXPECT_EQ(failures, decltype(failures){});
}

/// `call(until, start)` must be right under each Start, and in windows that end at the hit and an
/// ulp before it.
template <class Call>
Complaint check_hits(const CurvedTruth& truth, double until, const Call& call) {
  std::optional<Bits> checked;
  for (const Start start : starts) {
    const std::optional<Hit> hit = call(until, start);
    const bool is_new = bits(hit) != checked;
    Complaint complaint =
        is_new ? truth.check(hit, until, start) : truth.check_verdict(hit, until, start);
    if (complaint.empty() && hit && is_new) {
      if (bits(call(hit->time, start)) != bits(hit)) complaint = "another hit by its own time";
      if (hit->time > 0 && call(std::nextafter(hit->time, 0), start)) complaint = "an early hit";
    }
    if (!complaint.empty()) return complaint + " start " + std::to_string(static_cast<int>(start));
    checked = bits(hit);
  }
  return {};
}

/// Each test takes its own part of the cases, so that they can run side by side.
class HardCurved : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Quarters, HardCurved, testing::Range<std::uint64_t>(0, 4));

// Every case has its verdict and times checked under one Start. One in this many, which shares no
// factor with the numbers of families, gets every check.
constexpr std::uint64_t thorough_period = 11;

TEST_P(HardCurved, PairsHaveTheRightContactsAndHits) {
  constexpr std::uint64_t count = 25'000;
  const auto check = [](const CurvedPair& p, std::uint64_t i) {
    const CurvedTruth truth(p.a, p.b, p.tolerance);
    const auto call = [&](double until, Start start) {
      return first_curved_hit(p.a, p.b, until, {p.tolerance, start});
    };
    const Start start = starts[i % starts.size()];
    if (i % thorough_period != 0) return truth.check_verdict(call(p.until, start), p.until, start);
    return truth.check(curved_contacts(p.a, p.b, p.until, {p.tolerance}), p.until) +
           check_hits(truth, p.until, call);
  };
  expect_all_right(oracle::curved_pair, GetParam() * count, count, check);
}

TEST_P(HardCurved, ClosestApproachIsCorrectlyRoundedAndExactInSign) {
  constexpr std::uint64_t count = 3'500;
  expect_all_right(oracle::curved_pair, GetParam() * count, count, [](CurvedPair p, std::uint64_t) {
    p.a.growth = p.b.growth = 0;
    return CurvedTruth(p.a, p.b, p.tolerance)
        .check(closest_curved_approach(p.a, p.b, p.until, {p.tolerance}), p.until);
  });
}

TEST_P(HardCurved, WallsHaveTheRightHits) {
  constexpr std::uint64_t count = 2'500;
  const auto check = [](const CurvedWall& w, std::uint64_t i) {
    const CurvedTruth truth(w.circle, w.wall, w.tolerance);
    const auto call = [&](double until, Start start) {
      return first_curved_wall_hit(w.circle, w.wall, until, {w.tolerance, start});
    };
    const Start start = starts[i / oracle::curved_wall_family_count % starts.size()];
    return i % thorough_period == 0 ? check_hits(truth, w.until, call)
                                    : truth.check(call(w.until, start), w.until, start);
  };
  expect_all_right(oracle::curved_wall, GetParam() * count, count, check);
}

Trajectory unbent(const MovingCircle& c) { return {c.x, c.y, c.r, c.vx, c.vy}; }

TEST(StraightTrajectories, PairsGiveTheBitsOfTheStraightCalls) {
  for (std::uint64_t i = 0; i < 8'000; ++i) {
    const oracle::HardPair p = oracle::hard_pair(i);
    const Trajectory a = unbent(p.a);
    const Trajectory b = unbent(p.b);
    const HitOptions options{p.tolerance, starts[i % starts.size()]};
    ASSERT_EQ(bits(first_curved_hit(a, b, p.until, options)),
              bits(first_hit(p.a, p.b, p.until, options)))
        << describe(p);
    ASSERT_EQ(bits(closest_curved_approach(a, b, p.until, {p.tolerance})),
              bits(closest_approach(p.a, p.b, p.until, {p.tolerance})))
        << describe(p);
    const auto hit = first_hit(p.a, p.b, p.until, {p.tolerance});
    const std::vector<Interval> contacts = curved_contacts(a, b, p.until, {p.tolerance});
    ASSERT_EQ(contacts.size(), hit ? 1U : 0U) << describe(p);
    if (!hit) continue;
    ASSERT_EQ(bits(contacts[0]), bits(Interval{hit->time, hit->exit})) << describe(p);
  }
}

TEST(StraightTrajectories, WallsGiveTheBitsOfTheStraightCall) {
  for (std::uint64_t i = 0; i < 10'000; ++i) {
    const oracle::HardWall w = oracle::hard_wall(i);
    const HitOptions options{w.tolerance, starts[i % starts.size()]};
    ASSERT_EQ(bits(first_curved_wall_hit(unbent(w.circle), w.wall, w.until, options)),
              bits(first_wall_hit(w.circle, w.wall, w.until, options)))
        << describe(w);
  }
}

}  // namespace
}  // namespace carom::test
