// Every pair call against the oracle: verdicts and times to the bit, figures within their bounds.
#include <gtest/gtest.h>

#include <array>
#include <carom/pair.hpp>
#include <cmath>

#include "oracle/families.hpp"
#include "oracle/oracle.hpp"
#include "oracle/textbook.hpp"
#include "pair/compare.hpp"
#include "pair/every_call.hpp"

namespace carom::test {
namespace {

using oracle::Complaint;
using oracle::Family;
using oracle::HardPair;
using oracle::Truth;

constexpr std::size_t pair_count = 200'000;

/// Shows the first failure of each family, since one cause tends to fail thousands of pairs.
void expect_no_complaint(Complaint (*check)(const HardPair&, const Truth&)) {
  std::array<int, oracle::family_count> failures{};
  for (std::size_t i = 0; i < pair_count; ++i) {
    const HardPair pair = oracle::hard_pair(i);
    const Complaint complaint = check(pair, Truth(pair.a, pair.b, pair.tolerance));
    if (!complaint.empty() && ++failures.at(static_cast<std::size_t>(pair.family)) == 1) {
      ADD_FAILURE() << "pair " << i << ": " << complaint << '\n' << describe(pair);
    }
  }
  EXPECT_EQ(failures, decltype(failures){});
}

TEST(HardPairs, CollidesRelationAndContainsAreExact) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) -> Complaint {
    if (collides(p.a, p.b, {p.tolerance}) != truth.collides()) return "collides is wrong";
    if (relation(p.a, p.b, {p.tolerance}) != truth.relation()) return "relation is wrong";
    return contains(p.a, p.b, {p.tolerance}) == truth.contains() ? "" : "contains is wrong";
  });
}

TEST(HardPairs, ContactIsExactInSignAndWithinItsBounds) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) {
    return truth.check(contact(p.a, p.b, {p.tolerance}));
  });
}

TEST(HardPairs, CrossingsAreExactInCountAndWithinTheirBounds) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) {
    return truth.check(crossings(p.a, p.b, {p.tolerance}));
  });
}

TEST(HardPairs, ContactTimesAreCorrectlyRounded) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) {
    return truth.check(contact_times(p.a, p.b, {p.tolerance}));
  });
}

TEST(HardPairs, FirstHitIsRightUnderEachStart) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) -> Complaint {
    const auto reported = first_hit(p.a, p.b, p.until, {p.tolerance});
    for (const Start start : {Start::if_approaching, Start::skip}) {
      const auto hit = first_hit(p.a, p.b, p.until, {p.tolerance, start});
      Complaint complaint = truth.check_verdict(hit, p.until, start);
      if (!complaint.empty()) return complaint;
      if (hit && bits(hit) != bits(reported)) return "the hit's figures depend on Start";
    }
    if (reported && reported->started_in_contact) {
      const Contact now = contact(p.a, p.b, {p.tolerance});
      if (bits(reported->point) != bits(now.point) || bits(reported->normal) != bits(now.normal)) {
        return "the point or the normal is not that of contact";
      }
    }
    return truth.check(reported, p.until, Start::report);
  });
}

TEST(HardPairs, AWindowThatEndsAtTheHitHasItAndOneAnUlpShorterDoesNot) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) -> Complaint {
    const double time = truth.first_hit_time();
    if (time == forever) return {};
    if (!first_hit(p.a, p.b, time, {p.tolerance})) return "no hit by its own time";
    const bool early = time > 0 && first_hit(p.a, p.b, std::nextafter(time, 0), {p.tolerance});
    return early ? "a hit before its time" : "";
  });
}

TEST(HardPairs, ClosestApproachIsCorrectlyRoundedAndExactInSign) {
  expect_no_complaint([](const HardPair& p, const Truth& truth) {
    return truth.check(closest_approach(p.a, p.b, p.until, {p.tolerance}), p.until);
  });
}

TEST(HardPairs, TheTextbookFormulaGetsThemWrong) {
  for (std::size_t number = 0; number < oracle::family_count; ++number) {
    const auto family = static_cast<Family>(number);
    int verdicts = 0;
    int times = 0;
    for (int i = 0; i < 2000; ++i) {
      const HardPair pair = hard_pair(family, i);
      const auto mistake = textbook_mistake(pair, Truth(pair.a, pair.b, pair.tolerance));
      if (mistake == oracle::Mistake::verdict) ++verdicts;
      if (mistake == oracle::Mistake::time) ++times;
    }
    SCOPED_TRACE(name(family));
    EXPECT_GT(verdicts + times, 0);
    // That it is right about easy pairs shows that it is no straw man.
    if (family == Family::ordinary || family == Family::small_integers) {
      EXPECT_EQ(verdicts, 0);
    } else if (family != Family::float32 && family != Family::far_from_origin) {
      EXPECT_GT(verdicts, 0);
    }
  }
}

}  // namespace
}  // namespace carom::test
