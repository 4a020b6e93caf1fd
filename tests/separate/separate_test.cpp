// `separate`: its results are checked in GMP's rationals, and its movement against closed forms.
#include <gmpxx.h>
#include <gtest/gtest.h>

#include <bit>
#include <carom/carom.hpp>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "oracle/random.hpp"

namespace carom {
namespace {

using Layout = std::vector<Circle>;
using oracle::Random;

bool keeps_gap(const Circle& a, const Circle& b, double gap) {
  if (std::abs(a.x - b.x) / 2 > a.r + b.r + gap + 1e-300) return true;
  if (std::abs(a.y - b.y) / 2 > a.r + b.r + gap + 1e-300) return true;
  const mpq_class dx = mpq_class(a.x) - b.x;
  const mpq_class dy = mpq_class(a.y) - b.y;
  const mpq_class reach = mpq_class(a.r) + b.r + gap;
  return dx * dx + dy * dy >= reach * reach;
}

bool is_inside(const Circle& circle, const SeparateOptions& options) {
  const mpq_class x = circle.x;
  const mpq_class y = circle.y;
  if (const auto& box = options.inside) {
    if (x - circle.r < box->x0 || x + circle.r > box->x1) return false;
    if (y - circle.r < box->y0 || y + circle.r > box->y1) return false;
  }
  const auto& rim = options.inside_circle;
  if (!rim) return true;
  const mpq_class room = mpq_class(rim->r) - circle.r;
  return room >= 0 && (x - rim->x) * (x - rim->x) + (y - rim->y) * (y - rim->y) <= room * room;
}

Layout moved(Layout layout, const Separation& result) {
  for (std::size_t i = 0; i < layout.size(); ++i) {
    layout[i] = {result.positions.at(i).x, result.positions.at(i).y, layout[i].r};
  }
  return layout;
}

bool is_separated(const Layout& layout, const SeparateOptions& options) {
  for (std::size_t i = 0; i < layout.size(); ++i) {
    if (!is_inside(layout[i], options)) return false;
    for (std::size_t j = 0; j < i; ++j) {
      if (!keeps_gap(layout[i], layout[j], options.gap)) return false;
    }
  }
  return true;
}

Layout expect_separated(const Layout& layout, const SeparateOptions& options = {}) {
  const Separation result = separate(layout, options);
  Layout after = moved(layout, result);
  EXPECT_TRUE(result.separated);
  EXPECT_TRUE(!validate(after) && is_separated(after, options));
  return after;
}

double distance(const Circle& a, const Circle& b) { return std::hypot(a.x - b.x, a.y - b.y); }

double mean_move(const Layout& before, const Layout& after) {
  double sum = 0;
  for (std::size_t i = 0; i < before.size(); ++i) sum += distance(before[i], after[i]);
  return sum / static_cast<double>(before.size());
}

bool same_bits(const Circle& a, const Circle& b) {
  const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
  return bits(a.x) == bits(b.x) && bits(a.y) == bits(b.y);
}

Layout scatter(Random& random, std::size_t count, double side, double least_r, double most_r) {
  Layout layout(count);
  for (Circle& circle : layout) {
    circle = {random.uniform(0, side), random.uniform(0, side), random.uniform(least_r, most_r)};
  }
  return layout;
}

TEST(Separate, TwoCirclesShareTheMoveInverselyToTheirRadii) {
  for (const double r : {1.0, 3.0, 50.0}) {
    for (const double depth : {1e-9, 0.01, 1.5}) {
      const Layout before{{0, 7, 1}, {1 + r + 0.25 - depth, 7, r}};
      const Layout after = expect_separated(before, {.gap = 0.25});
      const double slack = 0.02 * depth + 1e-8 * r;
      EXPECT_NEAR(after[1].x - after[0].x, 1 + r + 0.25, 0.001 * depth + 1e-8 * r);
      EXPECT_NEAR(after[0].x, -depth * r / (1 + r), slack);
      EXPECT_NEAR(after[1].x - before[1].x, depth / (1 + r), slack);
      EXPECT_EQ(after[0].y, 7);
      EXPECT_EQ(after[1].y, 7);
    }
  }
}

TEST(Separate, ThreeCirclesOnOneSpotMakeAnEquilateralTriangle) {
  const Layout before(3, {5, 5, 1});
  for (const Circle& circle : expect_separated(before)) {
    EXPECT_NEAR(distance(circle, before[0]), 2 / std::numbers::sqrt3, 0.005);
  }
}

TEST(Separate, ThreeCirclesInALineStepAsideWhereThatIsShorter) {
  // Along the line the squared moves add up to 2 × 1.5² = 4.5. In a triangle the ends move by
  // (0.5, √3 / 3) and the middle by 2√3 / 3, which makes 2.5.
  const Layout before{{-0.5, 0, 1}, {0, 0, 1}, {0.5, 0, 1}};
  const Layout after = expect_separated(before);
  double squares = 0;
  for (std::size_t i = 0; i < 3; ++i) squares += std::pow(distance(before[i], after[i]), 2);
  EXPECT_NEAR(squares, 2.5, 0.02);
}

TEST(Separate, APileBecomesADenseDisc) {
  // A hexagonal packing covers 0.9069 of a disc, whose points are 2/3 of its radius out on average.
  const Layout before(1500, {0, 0, 1});
  const double least = 2.0 / 3 * std::sqrt(1500 / 0.9069);
  EXPECT_LT(mean_move(before, expect_separated(before)), 1.07 * least);
}

TEST(Separate, ABeeswarmGrowsSideways) {
  // Eight to a unit of length fill a band at least this wide, and move a quarter of that.
  const double width = 8 * std::numbers::pi / 0.9069;
  Layout before(6000);
  for (unsigned i = 0; i < before.size(); ++i) before[i] = {i / 8.0, 0, 1};
  EXPECT_LT(mean_move(before, expect_separated(before)), 1.15 * width / 4);
}

TEST(Separate, ALayoutWithoutOverlapComesBackToTheBit) {
  Layout before{{-0.0, -9, 0.1}, {1e300, 0, 1}, {1e300, 2, 1}, {0, -20, 0}, {0, -20, 0}};
  for (int row = 0; row < 30; ++row) {
    for (int column = 0; column < 30; ++column) before.push_back({2.0 * column, 2.0 * row, 1});
  }
  const Separation result = separate(before);
  EXPECT_TRUE(result.separated);
  EXPECT_EQ(result.iterations, 0U);
  const Layout after = moved(before, result);
  for (std::size_t i = 0; i < before.size(); ++i) EXPECT_TRUE(same_bits(before[i], after[i])) << i;
  EXPECT_TRUE(separate({}).separated);
}

TEST(Separate, CirclesThatNothingPushesStay) {
  const Layout before{{0, 0, 1}, {1, 0, 1}, {10.1, 0.3, 1}, {20, 0, 1}, {22, 0, 1}, {1e300, 0, 1}};
  const Layout after = expect_separated(before);
  EXPECT_NEAR(after[0].x, -0.5, 0.002);
  for (std::size_t i = 2; i < before.size(); ++i) EXPECT_TRUE(same_bits(before[i], after[i])) << i;
}

TEST(Separate, RandomLayoutsAreSeparatedWithAGapAndInContainers) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto count = random.between<std::size_t>(2, 150);
    const double side = 3 + 3 * std::sqrt(static_cast<double>(count));
    Layout layout = scatter(random, count, side * random.uniform(0, 1.5), 0, 1.5);
    if (random.one_in(3)) {
      for (Circle& circle : layout) circle.y = 0;
    }
    SeparateOptions options{.gap = random.one_in(2) ? 0.3 : 0};
    if (random.one_in(2)) options.inside = Box{0.1, 0.2, side, side};
    if (random.one_in(2)) options.inside_circle = Circle{side / 2, side / 2, 0.55 * side};
    const Layout after = expect_separated(layout, options);
    EXPECT_EQ(separate(after, options).iterations, 0U);
  }
}

TEST(Separate, VeryMixedSizesAreSeparated) {
  Random random(1);
  Layout layout = scatter(random, 400, 3, 1, 1);
  for (Circle& circle : layout) circle.r = random.magnitude(-30, 0);
  expect_separated(layout);
}

TEST(Separate, ANarrowBoxTakesASingleFile) {
  expect_separated(Layout(300, {0, 100, 1}), {.inside = Box{0, 0, 2, 700}});
}

TEST(Separate, FourCirclesCanFillASquareExactly) {
  expect_separated({{1, 1, 1}, {2, 1, 1}, {1, 2, 1}, {2, 2, 1}}, {.inside = Box{0, 0, 4, 4}});
}

TEST(Separate, ACircleOutsideGoesToTheNearestPlaceInside) {
  const Layout in_box = expect_separated({{-9, 3, 1}}, {.inside = Box{0, 0, 8, 8}});
  EXPECT_TRUE(same_bits(in_box[0], {1, 3, 1}));
  const Layout in_rim = expect_separated({{30, 40, 1}}, {.inside_circle = Circle{0, 0, 6}});
  EXPECT_LT(distance(in_rim[0], {3, 4, 1}), 1e-14);
}

TEST(Separate, SaysWhenThereIsNoRoom) {
  // Five unit circles need a square of side 2 + 2√2, though their area fits in one of side 4.
  for (const double side : {1.0, 3.0, 4.8}) {
    const Layout before(5, {1, 1, 1});
    const Separation result = separate(before, {.inside = Box{0, 0, side, side}});
    EXPECT_FALSE(result.separated);
    EXPECT_LT(result.iterations, SeparateOptions{}.max_iterations);
    EXPECT_FALSE(validate(moved(before, result)));
  }
  expect_separated(Layout(5, {1, 1, 1}), {.inside = Box{0, 0, 4.85, 4.85}});
  EXPECT_FALSE(separate(Layout(1, {0, 0, 2}), {.inside_circle = Circle{0, 0, 0}}).separated);
}

TEST(Separate, StopsAtTheLimitOnIterations) {
  for (const std::uint32_t limit : {0U, 1U, 3U}) {
    const Separation result = separate(Layout(200, {0, 0, 1}), {.max_iterations = limit});
    EXPECT_FALSE(result.separated);
    EXPECT_EQ(result.iterations, limit);
  }
}

TEST(Separate, HonoursFiltersAndDeadSlots) {
  const Layout before{{0, 0, 1}, {1, 0, 1},  {NAN, 0, -1}, {9, 0, 1},
                      {9, 0, 1}, {20, 0, 1}, {21, 0, 1}};
  const std::vector<unsigned> layers{1, 2, 0, 1, 1, 1, 2};
  const std::vector<unsigned> masks{1, 3, 3, 3, 3, 3, 3};
  const std::vector<unsigned> groups{0, 0, 0, 7, 7, 7, 0};
  const Separation result = separate({before, {layers, masks, groups}});
  EXPECT_TRUE(result.separated);
  const Layout after = moved(before, result);
  for (const std::size_t i : {0U, 1U, 3U, 4U}) EXPECT_TRUE(same_bits(before[i], after[i])) << i;
  EXPECT_TRUE(same_bits(after[2], {0, 0, 0}));
  EXPECT_TRUE(keeps_gap(after[5], after[6], 0));
}

TEST(Separate, APileThatFiltersHideIsSpreadToo) {
  const Layout before(2000, {0, 0, 1});
  std::vector<unsigned> layers(before.size());
  for (unsigned i = 0; i < before.size(); ++i) layers[i] = 2 * i + 1;
  const Separation result = separate({before, {.layer = layers}});
  EXPECT_TRUE(result.separated);
  EXPECT_TRUE(is_separated(moved(before, result), {}));
}

TEST(Separate, PointsLeaveADiscButMayShareASpot) {
  Layout before(20'000, {0.5, 0, 0});
  before[0] = {0, 0, 1};
  const Separation result = separate(before);
  EXPECT_TRUE(result.separated);
  const Layout after = moved(before, result);
  for (std::size_t i = 1; i < after.size(); ++i) ASSERT_TRUE(keeps_gap(after[0], after[i], 0));
  EXPECT_NEAR(mean_move(before, after), 0.5, 0.01);
}

TEST(Separate, WorksAtEveryScale) {
  for (const Circle circle : {Circle{0, 0, 5e-324}, Circle{1e-300, 0, 1e-310}, Circle{1, 1, 1e-20},
                              Circle{1e15, -1e15, 1}, Circle{1.797e308, -1.797e308, 1e306}}) {
    SCOPED_TRACE(circle.r);
    expect_separated(Layout(20, circle));
  }
  expect_separated(Layout(4, {0, 0, 1e308}));
  EXPECT_FALSE(separate(Layout(20, {0, 0, 1e308})).separated);
}

TEST(Separate, ItsVerdictIsExactForWildNumbers) {
  int successes = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int spread = random.one_in(2) ? 3 : random.between(0, 2000);
    const int least = random.between(-1074, 1021 - spread);
    const auto length = [&] {
      return random.one_in(6) ? 0 : random.magnitude(least, least + spread);
    };
    Layout before(random.between<std::size_t>(1, 8));
    for (Circle& circle : before) circle = {length(), -length(), length()};
    SeparateOptions options{.gap = random.one_in(2) ? length() : 0, .max_iterations = 1000};
    if (random.one_in(4)) options.inside_circle = Circle{length(), 0, 2 * length()};
    if (const double half = 2 * length(); half > 0 && random.one_in(4)) {
      options.inside = Box{-half, -half, half, half};
    }
    const Separation result = separate(before, options);
    const Layout after = moved(before, result);
    ASSERT_FALSE(validate(after));
    EXPECT_EQ(result.separated, is_separated(after, options));
    if (!options.inside && !options.inside_circle) successes += result.separated ? 1 : -1000;
  }
  EXPECT_GT(successes, 100);
}

TEST(Separate, BadInputIsNamed) {
  const auto message = [](const Layout& layout, const SeparateOptions& options) {
    const auto error = attempt([&] { (void)separate(layout, options); });
    return error ? std::string(error->message) : "";
  };
  EXPECT_EQ(message({{0, 0, 1}, {0, 0, -1}}, {}), "circles[1].r is negative");
  EXPECT_EQ(message({}, {.gap = -1}), "gap is negative");
  EXPECT_EQ(message({}, {.inside = Box{0, NAN, 1, 1}}), "inside.y0 is NaN");
  EXPECT_EQ(message({}, {.inside = Box{1, 0, 1, 1}}), "inside.x1 is not greater than inside.x0");
  EXPECT_EQ(message({}, {.inside_circle = Circle{0, 0, -1}}), "inside_circle.r is negative");
}

}  // namespace
}  // namespace carom
