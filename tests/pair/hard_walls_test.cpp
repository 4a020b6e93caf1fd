// The wall calls against the oracle: verdicts and times to the bit, figures within their bounds.
// For a longer run, set CAROM_WALL_CASES and CAROM_WALL_SEED in the environment.
#include <gtest/gtest.h>

#include <carom/wall.hpp>
#include <cmath>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "oracle/wall_families.hpp"
#include "oracle/wall_oracle.hpp"
#include "pair/compare.hpp"
#include "pair/every_call.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

using oracle::Complaint;
using oracle::HardWall;
using oracle::WallTruth;

std::uint64_t setting(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text ? std::stoull(text) : otherwise;
}

/// Shows the first failure of each family, since one cause tends to fail thousands of cases.
void expect_no_complaint(Complaint (*check)(const HardWall&, const WallTruth&)) {
  const std::uint64_t count = setting("CAROM_WALL_CASES", 25'000);
  const std::uint64_t seed = setting("CAROM_WALL_SEED", oracle::default_seed);
  std::map<std::string_view, int> failures;
  for (std::uint64_t i = 0; i < count; ++i) {
    const HardWall hard = oracle::hard_wall(i, seed);
    const Complaint complaint = check(hard, WallTruth(hard.circle, hard.wall, hard.tolerance));
    if (!complaint.empty() && ++failures[hard.family] == 1) {
      ADD_FAILURE() << "case " << i << ": " << complaint << '\n' << describe(hard);
    }
  }
  EXPECT_EQ(failures, decltype(failures){});
}

std::optional<Hit> hit_of(const HardWall& h, double until, Start start = Start::report) {
  return first_wall_hit(h.circle, h.wall, until, {h.tolerance, start});
}

Contact contact_of(const HardWall& h) { return wall_contact(h.circle, h.wall, {h.tolerance}); }

TEST(HardWalls, ContactIsExactInSignAndWithinItsBounds) {
  expect_no_complaint([](const HardWall& h, const WallTruth& truth) -> Complaint {
    if (validate_walls(std::span(&h.wall, 1))) return "the wall is refused";
    return truth.check(contact_of(h));
  });
}

TEST(HardWalls, FirstHitIsRightUnderEachStart) {
  expect_no_complaint([](const HardWall& h, const WallTruth& truth) -> Complaint {
    const auto reported = hit_of(h, h.until);
    for (const Start start : {Start::if_approaching, Start::skip}) {
      const auto hit = hit_of(h, h.until, start);
      Complaint complaint = truth.check_verdict(hit, h.until, start);
      if (!complaint.empty()) return complaint;
      if (hit && bits(hit) != bits(reported)) return "the hit's figures depend on Start";
    }
    if (reported && reported->started_in_contact) {
      const Contact now = contact_of(h);
      if (bits(reported->point) != bits(now.point) || bits(reported->normal) != bits(now.normal)) {
        return "the point or the normal is not that of wall_contact";
      }
    }
    return truth.check(reported, h.until, Start::report);
  });
}

TEST(HardWalls, AWindowThatEndsAtTheHitHasItAndOneAnUlpShorterDoesNot) {
  expect_no_complaint([](const HardWall& h, const WallTruth& truth) -> Complaint {
    const auto right = truth.first_hit();
    if (!right) return hit_of(h, forever) ? "a hit that never happens" : "";
    if (right->time > 0 && hit_of(h, std::nextafter(right->time, 0))) return "an early hit";
    return truth.check_verdict(hit_of(h, right->time), right->time, Start::report);
  });
}

TEST(HardWalls, EveryTargetGivesTheSameBits) {
  std::vector<HardWall> cases;
  std::vector<std::array<Bits, 2>> expected;
  const auto answers = [&](std::size_t i) {
    const HardWall& h = cases[i];
    return std::array{bits(contact_of(h)), bits(hit_of(h, h.until, starts[i % starts.size()]))};
  };
  for (std::size_t i = 0; i < 10'000; ++i) {
    cases.push_back(oracle::hard_wall(i, 3));
    expected.push_back(answers(i));
  }
  for_each_target([&] {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      ASSERT_EQ(answers(i), expected[i]) << describe(cases[i]);
    }
  });
}

// Without this, the tests above might be checking little but misses.
TEST(HardWalls, EachKindOfOutcomeIsCommon) {
  constexpr int count = 10'000;
  std::map<std::string_view, int> seen;
  for (int i = 0; i < count; ++i) {
    const HardWall h = oracle::hard_wall(i);
    const WallTruth truth(h.circle, h.wall, h.tolerance);
    const auto hit = truth.first_hit();
    if (!hit) {
      ++seen["miss"];
    } else if (hit->started_in_contact) {
      ++seen[truth.relation() == Relation::touching ? "touching" : "overlapping"];
    } else {
      ++seen[truth.enters_by_face() ? "face" : "end"];
      if (hit->time == hit->exit) ++seen["graze"];
    }
  }
  for (const char* outcome : {"miss", "touching", "overlapping", "face", "end", "graze"}) {
    EXPECT_GT(seen[outcome], count / 50) << outcome;
  }
}

}  // namespace
}  // namespace carom::test
