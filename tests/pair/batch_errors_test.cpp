// Bad input to the batch calls. Each must throw before it writes.
#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "pair/bad_input.hpp"
#include "pair/every_call.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

/// Each one's answer against `good_circle` differs from what `out` holds at first.
std::vector<MovingCircle> others(std::size_t count) { return {count, {20, 2, 1, -1, 5}}; }

void expect_error(const BatchResult& result, const std::string& message) {
  EXPECT_EQ(result.error, message);
  EXPECT_TRUE(result.untouched) << message;
}

void expect_refusal(const BatchResult& result) {
  EXPECT_NE(result.error, "no error");
  EXPECT_TRUE(result.untouched) << result.error;
}

TEST(BatchErrors, ABadNumberIsNamedWithItsRowAndNothingIsWritten) {
  // Long enough that a call which worked in blocks would have written some before the last row.
  constexpr std::size_t rows = 2051;
  const std::vector<MovingCircle> good = others(rows);
  for_each_target([&] {
    for (const Call& call : calls()) {
      SCOPED_TRACE(call.name);
      for (const BadCircle& bad : bad_circles(call.moving)) {
        for (const std::size_t row : {std::size_t{3}, rows - 1}) {
          std::vector<MovingCircle> spoilt(rows, good_circle);
          spoilt[row] = bad.circle;
          const std::string index = "[" + std::to_string(row) + "]";
          expect_error(call.batch(spoilt, good, rows, {}), bad.message(call.names[0] + index));
          expect_error(call.batch(good, spoilt, rows, {}), bad.message(call.names[1] + index));
        }
      }
    }
  });
}

TEST(BatchErrors, FloatColumnsAndConstantsAreCheckedToo) {
  const std::vector<float> radii{1, 1, -0x1p-149F};
  const std::vector<float> xs{1, 2, 3};
  for (const Call& call : calls()) {
    SCOPED_TRACE(call.name);
    expect_error(call.batch(Columns{xs, 0.0, radii}, others(3), 3, {}),
                 call.names[0] + "[2].r is negative");
    expect_refusal(call.batch(Columns{xs, forever, 1.0}, others(3), 3, {}));
    expect_refusal(call.batch(others(3), Columns{0.0, 0.0, -1.0}, 3, {}));
  }
}

TEST(BatchErrors, ABadToleranceOrWindowIsNamedEvenWithNoRows) {
  for (const Call& call : calls()) {
    SCOPED_TRACE(call.name);
    for (const auto& [settings, message] : bad_settings(call)) {
      for (const std::size_t rows : {0, 5}) {
        expect_error(call.batch(std::vector(rows, good_circle), others(rows), rows, settings),
                     message);
      }
    }
  }
}

TEST(BatchErrors, LengthsThatDifferAreRefused) {
  const std::vector<MovingCircle> four(4, good_circle);
  const std::vector<double> four_xs(4);
  const std::vector<double> three_ys(3);
  for (const Call& call : calls()) {
    SCOPED_TRACE(call.name);
    expect_refusal(call.batch(four, others(3), 4, {}));
    expect_refusal(call.batch(four, others(5), 4, {}));
    expect_refusal(call.batch(four, others(0), 4, {}));
    expect_refusal(call.batch(four, others(4), 3, {}));
    expect_refusal(call.batch(four, others(4), 5, {}));
    expect_refusal(call.batch(four, others(1), 1, {}));
    expect_refusal(call.batch(Columns{four_xs, three_ys, 1.0}, others(4), 4, {}));
  }
}

TEST(BatchErrors, ViewsWithFiltersAreRefused) {
  const std::vector<MovingCircle> two(2, good_circle);
  const std::vector<std::uint32_t> values{1, 2};
  for (const Call& call : calls()) {
    SCOPED_TRACE(call.name);
    for (const Filters& filters : {Filters{.layer = values}, Filters{.mask = values},
                                   Filters{.group = values}, Filters{.layer = 0U}}) {
      expect_refusal(call.batch({two, filters}, others(2), 2, {}));
      expect_refusal(call.batch(others(2), {two, filters}, 2, {}));
    }
  }
}

}  // namespace
}  // namespace carom::test
