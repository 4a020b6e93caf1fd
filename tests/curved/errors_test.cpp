// Bad input to the curved calls. Each error names the argument, the field and the cause.
#include <gtest/gtest.h>

#include <carom/batch.hpp>
#include <carom/curved.hpp>
#include <carom/search.hpp>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "pair/bad_input.hpp"
#include "pair/compare.hpp"

namespace carom::test {
namespace {

constexpr Trajectory good{1, 2, 3, 4, 5, 6, 7, 8, 9};
constexpr Trajectory rigid{1, 2, 3, 4, 5, 6, 7};
constexpr Wall good_wall{0, 0, 1, 1};

struct BadTrajectory {
  Trajectory trajectory;
  std::string field;
  std::string cause;

  std::string message(const std::string& name) const { return name + "." + field + " " + cause; }
};

std::vector<BadTrajectory> bad_trajectories() {
  using T = Trajectory;
  const std::vector<std::pair<double T::*, std::string>> fields{
      {&T::x, "x"},   {&T::y, "y"},   {&T::r, "r"},           {&T::vx, "vx"},    {&T::vy, "vy"},
      {&T::ax, "ax"}, {&T::ay, "ay"}, {&T::growth, "growth"}, {&T::stop, "stop"}};
  std::vector<BadTrajectory> result;
  for (const auto& [member, field] : fields) {
    for (const auto& [value, cause] : bad_values(field != "r" && field != "stop")) {
      if (field == "stop" && value == forever) continue;
      result.push_back({rigid, field, cause});
      result.back().trajectory.*member = value;
    }
  }
  return result;
}

TEST(CurvedErrors, SingleCallsNameABadNumber) {
  for (const BadTrajectory& bad : bad_trajectories()) {
    const Trajectory& c = bad.trajectory;
    EXPECT_EQ(error_of([&] { return first_curved_hit(c, good); }), bad.message("a"));
    EXPECT_EQ(error_of([&] { return first_curved_hit(good, c); }), bad.message("b"));
    EXPECT_EQ(error_of([&] { return curved_contacts(c, good); }), bad.message("a"));
    EXPECT_EQ(error_of([&] { return curved_contacts(good, c); }), bad.message("b"));
    EXPECT_EQ(error_of([&] { return closest_curved_approach(c, rigid); }), bad.message("a"));
    EXPECT_EQ(error_of([&] { return closest_curved_approach(rigid, c); }), bad.message("b"));
    EXPECT_EQ(error_of([&] { return first_curved_wall_hit(c, good_wall); }), bad.message("circle"));
    EXPECT_EQ(error_of([&] { return intercept({}, 1, c); }), bad.message("target"));
  }
  EXPECT_EQ(error_of([] {
              return first_curved_wall_hit(good, {0, 0, 1, forever});
            }),
            "wall.y2 is infinite");
}

TEST(CurvedErrors, CallsForManyNameTheRowAndWriteNothing) {
  // Long enough that a call which worked in blocks would have written some before the last row.
  constexpr std::size_t count = 2051;
  const std::vector<Trajectory> fine(count, good);
  for (const BadTrajectory& bad : bad_trajectories()) {
    std::vector<Trajectory> rows = fine;
    rows.back() = bad.trajectory;
    const Problem problem = validate_trajectories(rows).value();
    EXPECT_EQ(problem.index, count - 1);
    EXPECT_EQ(problem.field, bad.field);
    EXPECT_EQ(problem.cause, bad.cause);

    const auto expect_error = [&](const std::string& name, const auto& call) {
      EXPECT_EQ(error_of(call), bad.message(name + "[2050]"));
    };
    std::vector<double> times(count, -1);
    std::vector<std::optional<Hit>> hits(count);
    expect_error("a", [&] { batch::first_curved_hit_time(rows, fine, times); });
    expect_error("b", [&] { batch::first_curved_hit_time(fine, rows, times); });
    expect_error("a", [&] { batch::first_curved_hit(rows, fine, hits); });
    expect_error("b", [&] { batch::first_curved_hit(fine, rows, hits); });
    EXPECT_EQ(times, std::vector<double>(count, -1));
    EXPECT_FALSE(hits.front());
    expect_error("trajectories", [&] { return find_curved_hits(rows, 1); });
    expect_error("first", [&] { return find_curved_hits_between(rows, fine, 1); });
    expect_error("second", [&] { return find_curved_hits_between(fine, rows, 1); });
  }
}

TEST(CurvedErrors, ARadiusMayFallToZeroButNotAnUlpFurther) {
  const auto is_valid = [](double r, double growth, double stop) {
    const std::vector<Trajectory> one{{.r = r, .growth = growth, .stop = stop}};
    const bool valid = !validate_trajectories(one);
    EXPECT_EQ(error_of([&] { return first_curved_hit(one[0], good, 0); }) == "no error", valid);
    double time = 0;
    EXPECT_EQ(error_of([&] {
                batch::first_curved_hit_time(one, one, {&time, 1});
              }) == "no error",
              valid);
    EXPECT_EQ(error_of([&] { return find_curved_hits(one, 0); }) == "no error", valid);
    return valid;
  };
  EXPECT_TRUE(is_valid(6, -2, 3));
  EXPECT_FALSE(is_valid(6, -2, std::nextafter(3.0, 4)));
  EXPECT_FALSE(is_valid(6, -0x1p-1074, forever));
  EXPECT_TRUE(is_valid(0, -1, 0));
  EXPECT_TRUE(is_valid(0, -0.0, forever));
  // Both products round to 1. The double 0.1 is above a tenth, and 1.0 / 3 is below a third.
  EXPECT_FALSE(is_valid(1, -10, 0.1));
  EXPECT_TRUE(is_valid(1, -3, 1.0 / 3));
  // These products underflow and overflow.
  EXPECT_FALSE(is_valid(0, -0x1p-1074, 0x1p-1074));
  EXPECT_FALSE(is_valid(1e308, -1e300, 1e300));
}

TEST(CurvedErrors, ABadToleranceOrWindowIsNamed) {
  const std::vector<Trajectory> rows{rigid};
  double time = 0;
  std::optional<Hit> hit;
  const std::vector<std::function<void(double, double)>> every_call{
      [](double until, double tolerance) {
        static_cast<void>(first_curved_hit(rigid, rigid, until, {tolerance}));
      },
      [](double until, double tolerance) {
        static_cast<void>(first_curved_wall_hit(rigid, good_wall, until, {tolerance}));
      },
      [](double until, double tolerance) {
        static_cast<void>(curved_contacts(rigid, rigid, until, {tolerance}));
      },
      [](double until, double tolerance) {
        static_cast<void>(closest_curved_approach(rigid, rigid, until, {tolerance}));
      },
      [&](double until, double tolerance) {
        batch::first_curved_hit(rows, rows, {&hit, 1}, until, {tolerance});
      },
      [&](double until, double tolerance) {
        batch::first_curved_hit_time(rows, rows, {&time, 1}, until, {tolerance});
      },
      [&](double until, double tolerance) {
        static_cast<void>(find_curved_hits(rows, until, {tolerance}));
      },
      [&](double until, double tolerance) {
        static_cast<void>(find_curved_hits_between(rows, rows, until, {tolerance}));
      }};
  for (const auto& entry : bad_values(false)) {
    const double value = entry.first;
    for (const auto& call : every_call) {
      EXPECT_EQ(error_of([&] { call(1, value); }), "tolerance " + entry.second);
      EXPECT_EQ(error_of([&] { call(value, 0); }),
                value == forever ? "no error" : "until " + entry.second);
    }
  }
}

TEST(CurvedErrors, TheHelpersNameTheirBadArguments) {
  for (const auto& entry : bad_values(false)) {
    const double value = entry.first;
    EXPECT_EQ(error_of([&] { return brake(good_circle, value); }), "deceleration " + entry.second);
    EXPECT_EQ(error_of([&] { return intercept({}, value, good); }), "speed " + entry.second);
  }
  for (const BadCircle& bad : bad_circles(true)) {
    EXPECT_EQ(error_of([&] { return brake(bad.circle, 1); }), bad.message("circle"));
  }
  for (const BadCircle& bad : bad_circles(false)) {
    EXPECT_EQ(error_of([&] { return intercept(bad.circle, 1, good); }), bad.message("shot"));
  }
  EXPECT_EQ(error_of([] { return intercept({}, 1, good, -1); }), "until is negative");
}

TEST(CurvedErrors, TheClosestApproachRefusesGrowth) {
  EXPECT_TRUE(
      error_of([] { return closest_curved_approach(good, rigid); }).starts_with("a.growth"));
  EXPECT_TRUE(
      error_of([] { return closest_curved_approach(rigid, good); }).starts_with("b.growth"));
}

TEST(CurvedErrors, LengthsMustAgreeAndABatchTakesNoFilters) {
  const std::vector<Trajectory> two(2, good);
  const std::vector<Trajectory> three(3, good);
  const std::vector<std::uint32_t> layers{1, 0};
  std::vector<double> times(2, -1);
  EXPECT_THROW(batch::first_curved_hit_time(two, three, times), InvalidInput);
  EXPECT_THROW(batch::first_curved_hit_time(three, three, times), InvalidInput);
  EXPECT_THROW(batch::first_curved_hit_time({two, {layers}}, two, times), InvalidInput);
  EXPECT_EQ(times, std::vector<double>(2, -1));
  EXPECT_THROW(static_cast<void>(find_curved_hits({three, {layers}}, 1)), InvalidInput);
  EXPECT_EQ(validate_trajectories({three, {layers}}).value().field, "layer");
}

}  // namespace
}  // namespace carom::test
