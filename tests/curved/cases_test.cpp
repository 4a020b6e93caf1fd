// The named cases of curved.csv, and the rules of docs/curved.md one by one.
#include <gtest/gtest.h>

#include <carom/batch.hpp>
#include <carom/curved.hpp>
#include <carom/search.hpp>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "oracle/curved_oracle.hpp"
#include "pair/compare.hpp"

namespace carom::test {
namespace {

struct CurvedCase {
  std::string name;
  Trajectory a;
  Trajectory b;
  /// `forever` for a miss.
  double time = 0;
  double exit = 0;
};

std::vector<CurvedCase> read_curved_cases() {
  std::ifstream file(CAROM_CURVED_CSV);
  std::vector<CurvedCase> cases;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    if (line.ends_with('\r')) line.pop_back();
    std::istringstream cells(line);
    const auto text = [&] {
      std::string cell;
      std::getline(cells, cell, ',');
      return cell;
    };
    const auto next = [&] {
      const std::string cell = text();
      return cell.empty() ? forever : std::strtod(cell.c_str(), nullptr);
    };
    const auto trajectory = [&] {
      return Trajectory{next(), next(), next(), next(), next(), next(), next(), next(), next()};
    };
    cases.push_back({text(), trajectory(), trajectory(), next(), next()});
  }
  return cases;
}

TEST(CurvedCases, EveryCallAndTheOracleGiveEachRowsTimes) {
  const std::vector<CurvedCase> cases = read_curved_cases();
  ASSERT_GE(cases.size(), 18U);
  for (const auto& [name, a, b, time, exit] : cases) {
    SCOPED_TRACE(name);
    const Bits expected = bits(Interval{time, exit});
    const auto times = [](const auto& hit) {
      return bits(hit ? Interval{hit->time, hit->exit} : Interval{forever, forever});
    };
    EXPECT_EQ(times(oracle::CurvedTruth(a, b).first_hit()), expected);
    EXPECT_EQ(times(first_curved_hit(a, b)), expected);
    EXPECT_EQ(times(first_curved_hit(b, a)), expected);

    const std::vector<Interval> contacts = curved_contacts(a, b);
    EXPECT_EQ(bits(contacts.empty() ? Interval{forever, forever} : contacts[0]), expected);
    double row_time = -1;
    batch::first_curved_hit_time(std::span(&a, 1), std::span(&b, 1), {&row_time, 1});
    EXPECT_EQ(row_time, time);
    const std::vector<PairHit> found = find_curved_hits(std::vector{a, b}, 100);
    EXPECT_EQ(found.empty() ? forever : found[0].time, time);
  }
}

constexpr Wall ground{-100, 0, 100, 0};

TEST(CurvedCases, ABallThatRestsUnderGravityIsApproachingTheFloor) {
  const auto hit = first_curved_wall_hit({.y = 1, .r = 1, .ay = -1}, ground, forever,
                                         {.start = Start::if_approaching});
  EXPECT_EQ(bits(hit), bits(Hit{0, 2, {0, 0}, {0, -1}, true, true}));
}

TEST(CurvedCases, AContactThatIsPassedOverDoesNotHideTheLanding) {
  const Trajectory ball{.y = 1, .r = 1, .vx = 1, .vy = 3, .ay = -2};
  EXPECT_EQ(bits(first_curved_wall_hit(ball, ground)), bits(Hit{0, 0, {0, 0}, {0, -1}, true}));
  for (const Start start : {Start::if_approaching, Start::skip}) {
    const Hit hit = first_curved_wall_hit(ball, ground, 3, {.start = start}).value();
    EXPECT_EQ(hit.time, 3);
    EXPECT_TRUE(is_near(hit.point, 3, 0));
    EXPECT_FALSE(hit.started_in_contact);
    EXPECT_FALSE(hit.approaching);
    EXPECT_FALSE(first_curved_wall_hit(ball, ground, std::nextafter(3.0, 0), {.start = start}));
  }
}

TEST(CurvedCases, TwoContactsAreListedAlthoughNoDoubleLiesBetweenThem) {
  // One point turns back at time 1, 2⁻²⁰⁰ beyond the other. So they meet at 1 ∓ 2⁻¹⁰⁰.
  const Trajectory point{.x = -1, .vx = 2, .ax = -2};
  const Trajectory other{.x = -0x1p-200};
  const std::vector<Interval> contacts = curved_contacts(point, other);
  ASSERT_EQ(contacts.size(), 2U);
  for (const Interval& contact : contacts) EXPECT_EQ(bits(contact), bits(Interval{1, 1}));
}

TEST(CurvedCases, AContactThatEntersBeyondTheLargestDoubleIsLeftOut) {
  const Trajectory slow{.r = 1, .vx = 1, .ax = -0x1p-1030};
  const std::vector<Interval> contacts = curved_contacts(slow, {.x = 4, .r = 1});
  ASSERT_EQ(contacts.size(), 1U);
  EXPECT_EQ(bits(contacts[0]), bits(Interval{2, 6}));
}

TEST(CurvedCases, APointThatTurnsBackAtAnotherHasTheNormalOfJustBefore) {
  const Hit hit = first_curved_hit({.vx = 6, .vy = 8, .ax = -3, .ay = -4}, {6, 8}).value();
  EXPECT_EQ(bits(Interval{hit.time, hit.exit}), bits(Interval{2, 2}));
  EXPECT_TRUE(is_near(hit.normal, 0.6, 0.8));
}

TEST(CurvedCases, AHitTooEarlyForANormalDoubleHasThePointAndNormalOfItsTrueTime) {
  const Hit waves = first_curved_hit({.growth = 0x1p1022}, {.x = 1, .growth = 0x1p1022}).value();
  EXPECT_EQ(waves.time, 0x1p-1023);
  EXPECT_TRUE(is_near(waves.point, 0.5, 0));

  // The point dips, and comes back from below at time 2⁻²⁰⁴⁴.
  const Trajectory dipping{.vy = -0x1p-1022, .ay = 0x1p1023};
  const Hit back = first_curved_hit(dipping, {}, forever, {.start = Start::skip}).value();
  EXPECT_EQ(back.time, 0);
  EXPECT_TRUE(is_near(back.normal, 0, 1));
}

}  // namespace
}  // namespace carom::test
