#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "index/arena.hpp"

namespace carom::test {
namespace {

constexpr double skin = 0.01;
const std::vector<Circle> no_circles;

Circle as_floats(Circle c) {
  const volatile auto x = static_cast<float>(c.x);
  const volatile auto y = static_cast<float>(c.y);
  return {x, y, c.r};
}

Circle slid(const Index& index, Circle c, Vec2 move, double with_skin = skin) {
  const Vec2 end = index.slide(c, move, with_skin).position;
  return {end.x, end.y, c.r};
}

/// Axes turned by a random angle about a random origin.
struct Axes {
  explicit Axes(Random& random)
      : origin{random.uniform(-100, 100), random.uniform(-100, 100)}, angle(random.uniform(0, 7)) {}

  [[nodiscard]] Vec2 vector(double x, double y) const {
    return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
  }
  [[nodiscard]] Circle circle(double x, double y, double r) const {
    return {origin.x + vector(x, y).x, origin.y + vector(x, y).y, r};
  }
  [[nodiscard]] Wall wall(double x1, double y1, double x2, double y2, double r = 0) const {
    return {circle(x1, y1, 0).x, circle(x1, y1, 0).y, circle(x2, y2, 0).x, circle(x2, y2, 0).y, r};
  }
  [[nodiscard]] double along(const Circle& c) const {
    return (c.x - origin.x) * std::cos(angle) + (c.y - origin.y) * std::sin(angle);
  }

  Vec2 origin;
  double angle;
};

bool newly_overlaps(const Arena& arena, const Circle& before, const Circle& after) {
  const auto is_new = [](const Contact& then, const Contact& now) {
    return now.gap < 0 && then.gap >= 0;
  };
  return std::any_of(arena.circles.begin(), arena.circles.end(),
                     [&](const Circle& c) {
                       return collides(after, c) && is_new(contact(before, c), contact(after, c));
                     }) ||
         std::any_of(arena.walls.begin(), arena.walls.end(), [&](const Wall& w) {
           return is_new(wall_contact(before, w), wall_contact(after, w));
         });
}

TEST(Slide, ItCrossesTheSeamOfAFloorThatItTouches) {
  const std::vector<Wall> floor{{-5, 0, 0, 0}, {0, 0, 5, 0}};
  const Index index(no_circles, floor);
  for (const double down : {0, -3}) {
    const Slide slide = index.slide({-2, 1, 1}, {4, down}, skin);
    EXPECT_EQ(std::tuple(slide.position.x, slide.position.y, slide.count),
              std::tuple(2.0, 1.0, down == 0 ? 0U : 1U));
  }
}

TEST(Slide, ItMeetsBothWallsOfACornerAndStaysThereLessTheSkin) {
  const std::vector<Wall> corner{{2, 6, 10, 0}, {10, 0, 2, -6}};
  const Index index(no_circles, corner);
  for (const double with_skin : {0.0, skin}) {
    const Slide slide = index.slide({0, 0, 3}, {10, 0}, with_skin);
    EXPECT_NEAR(slide.position.x, 5 - with_skin / 0.6, 1e-12);
    EXPECT_NEAR(slide.position.y, 0, 1e-12);
    ASSERT_EQ(slide.count, 2U);
    EXPECT_NE(slide.met[0].target.index, slide.met[1].target.index);
    EXPECT_DOUBLE_EQ(slide.met[0].normal.x, 0.6);
  }
}

TEST(Slide, ItStopsASkinShortAndSpendsTheRestAlongTheObstacle) {
  const std::vector<Wall> floor{{-50, 0, 50, 0, 0.5}};
  const Circle end = slid(Index(no_circles, floor), {0, 4, 1}, {6, -8});
  EXPECT_NEAR(end.x, 6, 1e-12);
  EXPECT_NEAR(end.y, 1.5 + skin, 1e-12);

  const std::vector<Circle> post{{8, 3, 4}};  // Met at (4, 0), with the normal (0.8, 0.6).
  const Circle past = slid(Index(post), {0, 0, 1}, {9, 0}, 0);
  EXPECT_NEAR(past.x, 4 + 5 * 0.36, 1e-9);
  EXPECT_NEAR(past.y, -5 * 0.48, 1e-9);
}

TEST(Slide, ItNeverEndsInANewOverlapNorDoesAsFloats) {
  Random random(1);
  int blocked = 0;
  for (int scene = 0; scene < 60; ++scene) {
    const Layout layout{
        .side = 25, .step = scene % 3 == 0 ? 0.5 : 0, .shift = scene % 2 == 0 ? 0 : 5000.0};
    const Arena arena = layout.arena(random, 15, 25);
    const Index index(arena.circles, arena.walls);
    const bool floats = scene % 4 != 3;
    Circle at = as_floats(layout.circle(random, 0));
    for (int step = 0; step < 500; ++step) {
      const MovingCircle aim = layout.circle(random, 0);
      const double share = std::array{1.0, 0.1, 0.001}.at(step % 3);
      const Slide slide =
          index.slide(at, {(aim.x - at.x) * share, (aim.y - at.y) * share}, floats ? skin : 0);
      blocked += slide.count > 0 ? 1 : 0;
      const Circle end{slide.position.x, slide.position.y, at.r};
      ASSERT_FALSE(newly_overlaps(arena, at, end));
      ASSERT_FALSE(floats && newly_overlaps(arena, at, as_floats(end)));
      at = floats ? as_floats(end) : end;
    }
  }
  EXPECT_GT(blocked, 10'000);
}

TEST(Slide, SlidingInsideOneWallUpToAnotherIsSafeAsFloats) {
  Random random(5);
  for (int trial = 0; trial < 2000; ++trial) {
    const Axes axes(random);
    Arena arena;
    arena.walls = {axes.wall(-9, 0, 9, 0), axes.wall(1, -9, 1, 9)};
    const Circle at = as_floats(axes.circle(0, 0.2, 0.5));
    const Circle end =
        slid(Index(no_circles, arena.walls), at, axes.vector(0.5 - axes.along(at) - 1e-7, -1));
    ASSERT_FALSE(newly_overlaps(arena, at, as_floats(end))) << trial;
  }
}

TEST(Slide, ItDoesNotSnagOnSlantedSeamsEvenFromATouch) {
  Random random(2);
  for (int trial = 0; trial < 900; ++trial) {
    const Axes axes(random);
    Arena arena;
    for (int k = -2; k < 12; ++k)
      arena.walls.push_back(axes.wall(k, 0, k + 1, 0, trial % 2 * 0.25));
    const Index index(no_circles, arena.walls);
    const bool floats = trial % 5 == 0;
    Circle at = axes.circle(0, 0.5 + arena.walls[0].r + (trial % 3 == 0 ? 0.1 : 0), 0.5);
    // Rounding the start can sink it by 1.1e-5, which tilts the next wall's end by 6.6e-3.
    // With a skin, an end in touch may shift to floats nearby, which are 1.5e-5 apart here.
    const double own_skin = trial % 5 == 1 ? 0 : skin;
    if (floats) at = as_floats(at);
    const Vec2 move = axes.vector(0.4, trial % 7 == 0 ? 0 : -random.uniform(0, 1));
    for (int tick = 0; tick < 20; ++tick) {
      const Circle end =
          floats ? as_floats(slid(index, at, move)) : slid(index, at, move, own_skin);
      ASSERT_FALSE(newly_overlaps(arena, at, end)) << trial;
      ASSERT_NEAR(axes.along(end) - axes.along(at), 0.4,
                  floats         ? 7e-3
                  : own_skin > 0 ? 4e-5
                                 : 1e-6)
          << trial << ' ' << tick;
      at = end;
    }
  }
}

TEST(Slide, ItComesToRestInCornersFromOneTo120Degrees) {
  Random random(3);
  for (int trial = 0; trial < 900; ++trial) {
    const Axes axes(random);
    const double half = (1 + trial % 120) * std::numbers::pi / 360;
    const std::vector<Wall> walls{axes.wall(0, 0, -200 * std::cos(half), 200 * std::sin(half)),
                                  axes.wall(0, 0, -200 * std::cos(half), -200 * std::sin(half))};
    const Index index(no_circles, walls);
    const double seat = -0.5 / std::sin(half);
    const double bearing = random.uniform(-0.8, 0.8) * (std::numbers::pi / 2 - half);
    const Vec2 move = axes.vector(0.5 * std::cos(bearing), 0.5 * std::sin(bearing));
    const auto tick = [&](Circle c) {
      return trial % 2 == 0 ? slid(index, c, move) : as_floats(slid(index, c, move));
    };
    Circle at = axes.circle(seat - 3, 0, 0.5);
    for (int i = 0; i < 150; ++i) at = tick(at);
    ASSERT_EQ(std::pair(tick(at).x, tick(at).y), std::pair(at.x, at.y)) << trial;
    ASSERT_GT(axes.along(at), seat - 1.1 * skin / std::sin(half)) << trial;
  }
}

TEST(Slide, ItComesToRestBetweenRoundObstaclesAtAnySpeed) {
  Random random(7);
  for (int trial = 0; trial < 900; ++trial) {
    const Axes axes(random);
    const double aside = random.uniform(0.6, 1.4);
    const std::vector posts{axes.circle(0, aside, 1), axes.circle(0, -aside, 1)};
    const Index index(posts);
    const double speed = std::array{0.05, 0.5, 20.0}.at(trial % 3);
    const Vec2 move = axes.vector(speed, speed * random.uniform(-0.02, 0.02));
    const auto tick = [&](Circle c) {
      return trial % 2 == 0 ? slid(index, c, move) : as_floats(slid(index, c, move));
    };
    Circle at = axes.circle(-1.6, 0, 0.5);
    for (int i = 0; i < 60; ++i) at = tick(at);
    ASSERT_EQ(std::pair(tick(at).x, tick(at).y), std::pair(at.x, at.y)) << trial;
    for (const Circle& post : posts) ASSERT_LT(contact(at, post).gap, 2 * skin) << trial;
  }
}

TEST(Slide, ItPassesACorridorOfExactlyItsWidth) {
  const std::vector<Wall> walls{{0, 1, 10, 1, 0.25}, {0, -1, 10, -1, 0.25}};
  const Index index(no_circles, walls);
  EXPECT_EQ(slid(index, {-3, 0, 0.75}, {16.1, 0}).x, -3 + 16.1);
  const Circle pressed = slid(index, {1, 0, 0.75}, {8, 3});
  EXPECT_EQ(std::pair(pressed.x, pressed.y), std::pair(9.0, 0.0));
  EXPECT_LT(slid(index, {-3, 0, std::nextafter(0.75, 1)}, {16, 0}).x, 0);
}

TEST(Slide, ItPassesASlantedCorridorWithAHairOfSlack) {
  Random random(4);
  for (int trial = 0; trial < 900; ++trial) {
    const Axes axes(random);
    const std::vector<Wall> walls{axes.wall(-1, 0.5 + 1e-9, 11, 0.5 + 1e-9),
                                  axes.wall(-1, -0.5 - 1e-9, 11, -0.5 - 1e-9)};
    const Index index(no_circles, walls);
    Circle at = axes.circle(0, 0, 0.5);
    for (int tick = 0; tick < 10; ++tick)
      at = slid(index, at, axes.vector(1, trial % 2 * random.uniform(-1, 1)));
    ASSERT_NEAR(axes.along(at), 10, 1e-2) << trial;
  }
}

TEST(Slide, AnOffCentreCircleEntersADoorwayNarrowerThanItsSkins) {
  const std::vector<Wall> walls{{0, 0.502, 1, 0.502}, {0, -0.502, 1, -0.502}};
  const Index index(no_circles, walls);
  Circle at{-1, 0.1, 0.5};
  for (int tick = 0; tick < 100; ++tick) at = slid(index, at, {0.1, 0}, 0.005);
  // Going round the jamb from the angle φ takes a move of r·atanh(sin φ), and gains r·sin φ.
  const double sine = std::sqrt(1 - std::pow(0.402 / 0.5, 2));
  EXPECT_NEAR(at.x, 9 - 0.5 * (std::atanh(sine) - sine), 0.02);
}

TEST(Slide, ADoorwayInASlantedWallIsNoCorner) {
  const std::vector<Wall> walls{{-5, -2.5, -2, 1.5}, {-1.397, 2.304, 0.403, 4.704}};
  const Index index(no_circles, walls);
  Circle at{-2.8, 2.3, 0.5};
  for (int tick = 0; tick < 100; ++tick) at = slid(index, at, {0.09, -0.04}, 0.005);
  EXPECT_GT(at.x, 5);
}

TEST(Slide, ItNeverTurnsBackInAShallowCornerOrOnACurve) {
  Random random(11);
  for (int trial = 0; trial < 200; ++trial) {
    const Axes axes(random);
    const double slope = std::pow(10, random.uniform(-2.5, -0.5));
    std::vector<Wall> walls{axes.wall(-9, 9 * slope, 0, 0), axes.wall(0, 0, 9, 9 * slope)};
    if (trial % 2 == 0) {
      walls.clear();
      for (int k = -20; k < 20; ++k) {  // A parabola.
        const double x = k * slope;
        walls.push_back(axes.wall(x, x * x / 4, x + slope, (x + slope) * (x + slope) / 4));
      }
    }
    const Index index(no_circles, walls);
    const Vec2 move = axes.vector(0, -random.uniform(0.01, 0.3));
    Circle at = axes.circle(random.uniform(0.002, 0.02), 0.7, 0.5);
    for (int tick = 0; tick < 100; ++tick) {
      const Circle end = slid(index, at, move);
      ASSERT_LE(axes.along(end), axes.along(at) + 1e-4) << trial << ' ' << tick;
      at = end;
    }
  }
}

TEST(Slide, WallsThatCrossAreACornerAtAnyScale) {
  for (const double unit : {0x1p-900, 1.0, 0x1p900}) {
    const std::vector<Wall> walls{{-10 * unit, 15 * unit, 30 * unit, -15 * unit},
                                  {-10 * unit, -15 * unit, 30 * unit, 15 * unit}};
    const Circle end =
        slid(Index(no_circles, walls), {0, 0, 3 * unit}, {10 * unit, 0}, skin * unit);
    EXPECT_NEAR(end.x / unit, 5 - skin / 0.6, 1e-12) << unit;
  }
}

TEST(Slide, ItPassesEveryDoorwayWithSlackAboveRoundingAndNoneWithout) {
  Random random(8);
  for (int trial = 0; trial < 2000; ++trial) {
    const Axes axes(random);
    const bool fits = trial % 7 != 0;
    // Doubles are 1.4e-14 apart here.
    const double half = 0.5 + (fits ? 1 : -1) * std::pow(10, random.uniform(-12, -1));
    Arena arena;
    for (const double side : {-1, 1}) {
      const int shape = trial % 5 == 0 ? 1 : random.between(0, 3);  // 1 and 1 are collinear.
      const double y = side * half;
      if (shape == 0) arena.circles.emplace_back(axes.circle(0, y + side, 1));
      if (shape == 1) arena.walls.push_back(axes.wall(0, y, 0, y + 9 * side));
      if (shape == 2) arena.walls.push_back(axes.wall(-3, y + side, 0, y));
      if (shape >= 2) arena.walls.push_back(axes.wall(0, y, 1, y));
    }
    const Index index(arena.circles, arena.walls);
    const double own_skin = std::array{0.0, 0.005, 0.08}.at(trial % 3);
    const int ticks = std::array{1, 8, 80, 400}.at(trial % 4);
    Circle at = axes.circle(-2, random.uniform(-0.3, 0.3), 0.5);
    for (int tick = 0; tick < ticks; ++tick) {
      const Circle end = slid(index, at, axes.vector(8.0 / ticks, 0), own_skin);
      ASSERT_FALSE(newly_overlaps(arena, at, end)) << trial;
      at = end;
    }
    ASSERT_TRUE(fits ? axes.along(at) > 1.5 : axes.along(at) < 1)
        << trial << ": " << axes.along(at) << " with " << half - 0.5;
  }
}

// Round a circle of radius R, the angle θ from the move's own direction falls at the rate
// |move|·sin θ / R. So tan(θ/2) shrinks by the factor exp(-|move| / R).
TEST(Slide, ItSpendsItsWholeMoveAlongAFineCurve) {
  const Vec2 move{8, -1};
  const double heading = std::atan2(move.y, move.x);
  const double radius = 10 - 0.5 - 0.005;
  const double first = heading + std::numbers::pi / 2;
  const double last = 2 * std::atan(std::tan(first / 2) * std::exp(-std::hypot(8, 1) / radius));
  for (const int sides : {256, 4096, 65'536}) {
    std::vector<Wall> walls;
    for (int k = 0; k < sides; ++k) {
      const double from = 2 * std::numbers::pi * k / sides;
      const double to = 2 * std::numbers::pi * (k + 1) / sides;
      walls.push_back(
          {10 * std::cos(from), 10 * std::sin(from), 10 * std::cos(to), 10 * std::sin(to)});
    }
    const Slide slide = Index(no_circles, walls).slide({0, -9.49, 0.5}, move, 0.005);
    EXPECT_NEAR(slide.position.x, radius * std::cos(heading - last), 0.05) << sides;
    EXPECT_NEAR(slide.position.y, radius * std::sin(heading - last), 0.05) << sides;
    EXPECT_EQ(slide.count, slide.met.size());
  }
}

TEST(Slide, ItGoesAlongAWallHoweverSlowlyAndStaysIfPushedStraightAtIt) {
  Random random(9);
  for (const double along : {0.004, 1e-6, 0.0}) {
    const Axes axes(random);
    const std::vector<Wall> wall{axes.wall(-9, 1, 9, 1)};
    const Index index(no_circles, wall);
    Circle at = axes.circle(0, 0.42, 0.5);
    const Circle start = at;
    for (int tick = 0; tick < 1000; ++tick) at = slid(index, at, axes.vector(along, 0.1), 0.08);
    EXPECT_NEAR(axes.along(at), 1000 * along, 1e-9);
    EXPECT_EQ(at.x == start.x && at.y == start.y, along == 0);
  }
}

TEST(Slide, WithNoSkinItGoesRightUpToASlantedWall) {
  Random random(10);
  for (int trial = 0; trial < 300; ++trial) {
    const Axes axes(random);
    const std::vector<Wall> wall{axes.wall(-9, 3, 9, 3)};
    const Circle end = slid(Index(no_circles, wall), axes.circle(0, 0, 0.5), axes.vector(1, 5), 0);
    ASSERT_NEAR(wall_contact(end, wall[0]).gap, 0, 1e-10) << trial;
    ASSERT_NEAR(axes.along(end), 1, 1e-10) << trial;
  }
}

TEST(Slide, ItMayLeaveWhatItStartsInsideAndGoNoDeeper) {
  const std::vector<Circle> post{{0, 0, 2}};
  const std::vector<Wall> wall{{-9, 0, 9, 0, 2}};
  for (const Index& index : {Index(post), Index(no_circles, wall)}) {
    EXPECT_EQ(slid(index, {0, 1, 1}, {0, 5}).y, 6);
    EXPECT_EQ(slid(index, {0, 1, 1}, {0, -5}).y, 1);
    EXPECT_EQ(slid(index, {0, 1, 1}, {3, -5}).x, 3);
    for (const double way : {-5, 5}) EXPECT_EQ(slid(index, {0, 0, 1}, {0, way}).y, way);
  }
}

TEST(Slide, ItLeavesASlantedWallFromAnyDepth) {
  Random random(6);
  for (int trial = 0; trial < 900; ++trial) {
    const Axes axes(random);
    const std::vector<Wall> wall{axes.wall(-9, 0, 9, 0, 0.25)};
    const Circle at = axes.circle(0, random.uniform(0.01, 0.75), 0.5);
    const Vec2 move = axes.vector(random.uniform(-3, 3), random.uniform(1, 2));
    const Circle end = slid(Index(no_circles, wall), at, move);
    ASSERT_EQ(std::pair(end.x, end.y), std::pair(at.x + move.x, at.y + move.y)) << trial;
  }
}

TEST(Slide, NoSpeedTunnelsAndFiltersApply) {
  const std::vector<Wall> wall{{5, -9, 5, 9}};
  const std::vector<Circle> self{{0, 0, 1}};
  const Index index({self, {.group = 3}}, {wall, {.layer = 2}});
  const double x = index.slide(self[0], {1e300, 0}, skin, {.group = 3}).position.x;
  EXPECT_NEAR(x, 4 - skin, 1e-9);
  EXPECT_EQ(index.slide({-3, 0, 1}, {20, 0}, skin, {.mask = 1, .group = 3}).position.x, 17);
}

}  // namespace
}  // namespace carom::test
