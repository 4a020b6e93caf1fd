// Bad input to the single calls, and validate().
#include <gtest/gtest.h>

#include <carom/pair.hpp>
#include <carom/validate.hpp>
#include <cstdint>
#include <vector>

#include "pair/bad_input.hpp"
#include "pair/every_call.hpp"

namespace carom::test {
namespace {

TEST(Errors, ABadNumberIsNamedWithItsCircleAndItsCause) {
  // The other circle overlaps, is far off, or is out of any fast stage's range.
  for (const MovingCircle& other : {good_circle, {-99, 2, 0, 4, 5}, {1e300, 1e-300, 1, 1e300, 0}}) {
    for (const Call& call : calls()) {
      SCOPED_TRACE(call.name);
      for (const BadCircle& bad : bad_circles(call.moving)) {
        EXPECT_EQ(error_of([&] { return call.single(bad.circle, other, {}); }),
                  bad.message(call.names[0]));
        EXPECT_EQ(error_of([&] { return call.single(other, bad.circle, {}); }),
                  bad.message(call.names[1]));
      }
    }
  }
}

TEST(Errors, ABadToleranceOrWindowIsNamed) {
  for (const Call& call : calls()) {
    for (const auto& bad : bad_settings(call)) {
      EXPECT_EQ(error_of([&] {
                  return call.single(good_circle, {20, 2, 1, -1, 5}, bad.first);
                }),
                bad.second)
          << call.name;
    }
  }
}

TEST(Errors, ARadiusOfMinusInfinityThrows) {
  for (const Call& call : calls()) {
    EXPECT_THROW(call.single(good_circle, {0, 0, -forever}, {}), InvalidInput) << call.name;
  }
}

TEST(Errors, MinusZeroIsAValidRadiusToleranceAndWindow) {
  for (const Call& call : calls()) {
    EXPECT_EQ(call.single({1, 2, -0.0, 1, 0}, {1, 2, -0.0}, {-0.0, -0.0}),
              call.single({1, 2, 0, 1, 0}, {1, 2, 0}, {0, 0}))
        << call.name;
  }
}

TEST(Validate, NamesTheFieldAndTheCause) {
  for (const BadCircle& bad : bad_circles(true)) {
    const Problem problem = validate(bad.circle).value();
    EXPECT_EQ(std::string(&problem.field.front()), bad.field);
    EXPECT_EQ(std::string(&problem.cause.front()), bad.cause);
  }
}

TEST(Validate, PassesEveryFiniteCircle) {
  constexpr double most = std::numeric_limits<double>::max();
  EXPECT_FALSE(validate(MovingCircle{-most, most, most, -0x1p-1074, most}));
  EXPECT_FALSE(validate(MovingCircle{0, 0, -0.0}));
  EXPECT_FALSE(validate(std::vector<Circle>{}));
}

TEST(Validate, FindsTheFirstBadCircleOfAView) {
  for (const BadCircle& bad : bad_circles(true)) {
    std::vector<MovingCircle> circles(40, good_circle);
    circles[21] = bad.circle;
    circles[22].x = forever;
    const Problem problem = validate(circles).value();
    EXPECT_EQ(problem.index, 21U);
    EXPECT_EQ(problem.field, bad.field);
    EXPECT_EQ(problem.cause, bad.cause);
  }
}

TEST(Validate, SkipsDeadSlots) {
  const std::vector<Circle> circles{{0, 0, 1}, {0, 0, -1}, {0, 0, 1}};
  const std::vector<std::uint32_t> layers{1, 0, 1};
  EXPECT_TRUE(validate(circles));
  EXPECT_FALSE(validate(Circles(circles, {.layer = layers})));
}

}  // namespace
}  // namespace carom::test
