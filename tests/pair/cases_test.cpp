// The named cases: those of pairs.csv, and the table of cases in docs/api.md, row by row.
#include <gtest/gtest.h>

#include <carom/pair.hpp>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "oracle/oracle.hpp"
#include "pair/compare.hpp"

namespace carom::test {
namespace {

struct Case {
  std::string name;
  MovingCircle a;
  MovingCircle b;
  std::string relation;
  std::optional<Interval> times;
  std::optional<double> time;
};

Case parse(const std::string& line) {
  std::istringstream cells(line);
  const auto text = [&] {
    std::string cell;
    std::getline(cells, cell, ',');
    return cell;
  };
  const auto number = [&]() -> std::optional<double> {
    const std::string cell = text();
    if (cell.empty()) return std::nullopt;
    return std::strtod(cell.c_str(), nullptr);
  };
  const auto circle = [&] {
    return MovingCircle{number().value(), number().value(), number().value(), number().value(),
                        number().value()};
  };
  const auto interval = [&]() -> std::optional<Interval> {
    const auto enter = number();
    const auto exit = number();
    if (!enter) return std::nullopt;
    return Interval{*enter, exit.value()};
  };
  return {text(), circle(), circle(), text(), interval(), number()};
}

std::vector<Case> read_cases() {
  std::ifstream file(CAROM_PAIRS_CSV);
  std::vector<Case> cases;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    if (line.ends_with('\r')) line.pop_back();
    cases.push_back(parse(line));
  }
  EXPECT_GE(cases.size(), 24U);
  return cases;
}

template <class AnyHit>
void expect_answers(const Case& row, Relation now, const std::optional<Interval>& times,
                    const std::optional<AnyHit>& hit) {
  constexpr std::array<const char*, 3> words{"separate", "touching", "overlapping"};
  SCOPED_TRACE(row.name);
  EXPECT_EQ(words.at(static_cast<std::size_t>(now)), row.relation);
  EXPECT_EQ(bits(times), bits(row.times));
  EXPECT_EQ(bits(hit ? std::optional(hit->time) : std::nullopt), bits(row.time));
}

TEST(Cases, EveryRowOfTheFileHoldsEitherWayRound) {
  for (const Case& row : read_cases()) {
    for (const auto& [a, b] : {std::pair(row.a, row.b), std::pair(row.b, row.a)}) {
      expect_answers(row, relation(a, b), contact_times(a, b), first_hit(a, b));
    }
  }
}

TEST(Cases, TheOracleAgreesWithEveryRowOfTheFile) {
  for (const Case& row : read_cases()) {
    const oracle::Truth truth(row.a, row.b);
    expect_answers(row, truth.relation(), truth.contact_times(), truth.first_hit());
  }
}

TEST(Cases, CirclesWithTheSameCentreOverlapAndPointsTouch) {
  const Contact circles = contact({2, 3, 1}, {2, 3, 0});
  EXPECT_EQ(circles.relation, Relation::overlapping);
  EXPECT_EQ(bits(circles.normal), pack(1.0, 0.0));
  const Contact points = contact({2, 3, 0}, {2, 3, 0});
  EXPECT_EQ(points.relation, Relation::touching);
  EXPECT_EQ(bits(points.normal), pack(1.0, 0.0));
}

TEST(Cases, AMovingPointIsARay) {
  const Hit hit = first_hit({-10, 3, 0, 2, 0}, {0, 0, 5}).value();
  EXPECT_EQ(hit.time, 3);
  EXPECT_EQ(hit.exit, 7);
  EXPECT_TRUE(is_near(hit.point, -4, 3));
  EXPECT_TRUE(is_near(hit.normal, 0.8, -0.6));
}

TEST(Cases, TwoPointsThatMeetHaveTheNormalAgainstTheirMotion) {
  const Hit hit = first_hit({1, 1, 0}, {-5, 9, 0, 3, -4}).value();
  EXPECT_EQ(hit.time, 2);
  EXPECT_TRUE(is_near(hit.point, 1, 1));
  EXPECT_TRUE(is_near(hit.normal, -0.6, 0.8));
}

TEST(Cases, WithoutRelativeMotionContactIsAlwaysOrNever) {
  EXPECT_EQ(bits(contact_times({0, 0, 1, 3, 4}, {2, 0, 1, 3, 4})), pack(-forever, forever));
  EXPECT_EQ(first_hit({0, 0, 1, 3, 4}, {2, 0, 1, 3, 4}).value().exit, forever);
  EXPECT_FALSE(contact_times({0, 0, 1, 3, 4}, {3, 0, 1, 3, 4}));
}

TEST(Cases, ExactGrazeIsAHit) {
  const Hit hit = first_hit({0, 0, 1}, {-5, 2, 1, 1, 0}).value();
  EXPECT_EQ(hit.time, 5);
  EXPECT_EQ(hit.exit, 5);
  EXPECT_FALSE(first_hit({0, 0, 1}, {-5, std::nextafter(2.0, 3), 1, 1, 0}));
}

TEST(Cases, AMeetingInThePastHasTimesButIsNoHit) {
  EXPECT_EQ(bits(contact_times({0, 0, 1}, {5, 0, 1, 1, 0})), pack(-7.0, -3.0));
  EXPECT_FALSE(first_hit({0, 0, 1}, {5, 0, 1, 1, 0}));
}

TEST(Cases, CollidingAtTimeZeroIsAFlaggedHit) {
  const Hit hit = first_hit({0, 0, 1}, {1, 0, 1, 1, 0}, 0).value();
  EXPECT_EQ(pack(hit.time, hit.exit), pack(0.0, 1.0));
  EXPECT_TRUE(hit.started_in_contact);
}

TEST(Cases, TheEndOfTheWindowIsComparedWithTheRoundedTime) {
  // They meet at exactly 1/3, which is later than the double nearest to it.
  const MovingCircle b{3, 0, 1, -3, 0};
  EXPECT_EQ(first_hit({0, 0, 1}, b, 1.0 / 3).value().time, 1.0 / 3);
  EXPECT_FALSE(first_hit({0, 0, 1}, b, std::nextafter(1.0 / 3, 0)));
}

TEST(Cases, AnEnterThatRoundsToInfinityIsNoHit) {
  EXPECT_EQ(first_hit({0, 0, 1}, {3, 0, 1, -0x1p-1023, 0}).value().time, 0x1p1023);
  EXPECT_FALSE(first_hit({0, 0, 1}, {3, 0, 1, -0x1p-1024, 0}));
  EXPECT_EQ(bits(contact_times({0, 0, 1}, {3, 0, 1, -0x1p-1024, 0})), pack(forever, forever));
}

TEST(Cases, AHitsPointAndNormalAreThoseOfTheTrueTime) {
  // They meet at 2^70 − 4, which rounds to 2^70. By then the point is straight above the centre.
  const Hit hit = first_hit({0, 0, 5}, {-0x1p70, 3, 0, 1, 0}).value();
  EXPECT_EQ(hit.time, 0x1p70);
  EXPECT_TRUE(is_near(hit.point, -4, 3));
  EXPECT_TRUE(is_near(hit.normal, -0.8, 0.6));
}

}  // namespace
}  // namespace carom::test
