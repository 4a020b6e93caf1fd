// Walls whose answers can be worked out by hand, and bad input to the wall calls.
#include <gtest/gtest.h>

#include <carom/wall.hpp>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "oracle/wall_oracle.hpp"
#include "pair/bad_input.hpp"
#include "pair/compare.hpp"

namespace carom::test {
namespace {

constexpr Wall thick{0, 0, 10, 0, 1};
constexpr Wall thin{0, 0, 10, 0, 0};

/// The oracle must agree with the hand too.
void expect_hit(const MovingCircle& circle, const Wall& wall, const Hit& right,
                double tolerance = 0) {
  const auto hit = first_wall_hit(circle, wall, forever, {tolerance});
  ASSERT_TRUE(hit);
  EXPECT_EQ(pack(hit->time, hit->exit, hit->started_in_contact, hit->approaching),
            pack(right.time, right.exit, right.started_in_contact, right.approaching));
  EXPECT_TRUE(is_near(hit->point, right.point.x, right.point.y));
  EXPECT_TRUE(is_near(hit->normal, right.normal.x, right.normal.y));
  EXPECT_EQ(oracle::WallTruth(circle, wall, tolerance).check(right, forever, Start::report), "");
}

void expect_contact(const Circle& circle, const Wall& wall, const Contact& right) {
  const Contact got = wall_contact(circle, wall);
  EXPECT_EQ(got.relation, right.relation);
  EXPECT_NEAR(got.gap, right.gap, bound);
  EXPECT_TRUE(is_near(got.point, right.point.x, right.point.y));
  EXPECT_TRUE(is_near(got.normal, right.normal.x, right.normal.y));
  EXPECT_EQ(oracle::WallTruth(circle, wall).check(right), "");
}

TEST(WallContact, IsWithTheNearestPart) {
  expect_contact({4, 5, 2}, thick, {Relation::separate, 2, {4, 2}, {0, -1}});
  expect_contact({4, -3, 2}, thick, {Relation::touching, 0, {4, -1}, {0, 1}});
  expect_contact({4, 2, 2}, thick, {Relation::overlapping, -1, {4, 0.5}, {0, -1}});
  expect_contact({13, 4, 4}, thick, {Relation::touching, 0, {10.6, 0.8}, {-0.6, -0.8}});
  expect_contact({-5, 0, 2}, thick, {Relation::separate, 2, {-2, 0}, {1, 0}});
}

TEST(WallContact, ACentreOnTheSegmentHasTheNormalToItsLeft) {
  expect_contact({3, 4, 1}, {0, 0, 6, 8, 1}, {Relation::overlapping, -2, {3, 4}, {-0.8, 0.6}});
  expect_contact({3, 4, 0}, {6, 8, 0, 0, 0}, {Relation::touching, 0, {3, 4}, {0.8, -0.6}});
}

TEST(WallContact, ACentreOnAnEndHasTheNormalOfCirclesThatShareACentre) {
  expect_contact({10, 0, 1}, thick, {Relation::overlapping, -2, {10, 0}, {1, 0}});
}

TEST(WallHit, EntersAndLeavesByTheFaces) {
  expect_hit({4, 7, 2, 0, -2}, thick, {2, 5, {4, 1}, {0, -1}, false, true});
  expect_hit({-5, 10, 5, 4, -3}, {0, 0, 6, 8, 0}, {1, 3, {3, 4}, {0.8, -0.6}, false, true});
}

TEST(WallHit, AToleranceBringsItForwardWithThePointInTheGap) {
  expect_hit({4, 7, 2, 0, -2}, thick, {1.5, 5.5, {4, 1.5}, {0, -1}, false, true}, 1);
}

TEST(WallHit, AlongTheAxisItLeavesByTheFarEnd) {
  expect_hit({-5, 0, 2, 1, 0}, thick, {2, 18, {-1, 0}, {1, 0}, false, true});
  expect_hit({-5, 0, 0, 1, 0}, thin, {5, 15, {0, 0}, {1, 0}, false, true});
}

TEST(WallHit, ACircleThatSlidesInTouchHitsWhereItFirstTouches) {
  expect_hit({-5, 3, 2, 1, 0}, thick, {5, 15, {0, 1}, {0, -1}, false, true});
  expect_hit({4, 3, 2, 1, 0}, thick, {0, 6, {4, 1}, {0, -1}, true, false});
  EXPECT_FALSE(first_wall_hit({-5, std::nextafter(3, 4), 2, 1, 0}, thick));
}

TEST(WallHit, AnExactGrazeOfAnEndIsAHit) {
  expect_hit({13, 4, 2, 0, -1}, thick, {4, 4, {11, 0}, {-1, 0}, false, true});
  EXPECT_FALSE(first_wall_hit({std::nextafter(13, 14), 4, 2, 0, -1}, thick));
}

TEST(WallHit, ARayMeetsAWallOfNoThicknessForAnInstant) {
  expect_hit({1, 3, 0, 1, -1}, thin, {3, 3, {4, 0}, {0, -1}, false, true});
  EXPECT_TRUE(first_wall_hit({7, 3, 0, 1, -1}, thin));
  EXPECT_FALSE(first_wall_hit({std::nextafter(7, 8), 3, 0, 1, -1}, thin));
}

TEST(WallHit, ACircleAtRestInContactNeverLeaves) {
  expect_hit({4, 3, 2}, thick, {0, forever, {4, 1}, {0, -1}, true, false});
}

TEST(WallHit, StartDecidesWhatAContactAtTimeZeroGives) {
  for (const double vy : {-1.0, 0.0, 1.0}) {
    const MovingCircle circle{4, 3, 2, 1, vy};
    EXPECT_TRUE(first_wall_hit(circle, thick, 0));
    EXPECT_EQ(first_wall_hit(circle, thick, 0, {.start = Start::if_approaching}).has_value(),
              vy < 0);
    EXPECT_FALSE(first_wall_hit(circle, thick, forever, {.start = Start::skip}));
  }
}

TEST(WallOracle, RefusesAnAnswerWithAnyOneThingWrong) {
  const oracle::WallTruth truth({4, 7, 2, 0, -2}, thick);
  for (const Hit& wrong : std::vector<Hit>{{std::nextafter(2, 3), 5, {4, 1}, {0, -1}, false, true},
                                           {2, std::nextafter(5, 4), {4, 1}, {0, -1}, false, true},
                                           {2, 5, {4, 1 + 1e-10}, {0, -1}, false, true},
                                           {2, 5, {std::nan(""), 1}, {0, -1}, false, true},
                                           {2, 5, {4, 1}, {1e-11, -1}, false, true},
                                           {2, 5, {4, 1}, {-0.0, -1}, false, true},
                                           {2, 5, {4, 1}, {0, -1}, true, true},
                                           {2, 5, {4, 1}, {0, -1}, false, false}}) {
    EXPECT_NE(truth.check(wrong, forever, Start::report), "");
  }
  EXPECT_NE(truth.check(std::nullopt, forever, Start::report), "");
}

struct BadWall {
  Wall wall;
  std::string field;
  std::string cause;
};

std::vector<BadWall> bad_walls() {
  std::vector<BadWall> result;
  const auto spoil = [&](double Wall::*member, const std::string& field) {
    for (const auto& [value, cause] : bad_values(field != "r")) {
      result.push_back({thick, field, cause});
      result.back().wall.*member = value;
    }
  };
  spoil(&Wall::x1, "x1");
  spoil(&Wall::y1, "y1");
  spoil(&Wall::x2, "x2");
  spoil(&Wall::y2, "y2");
  spoil(&Wall::r, "r");
  return result;
}

TEST(WallErrors, ABadNumberOfTheWallIsNamedWithItsCause) {
  // The circle overlaps, is far off, or is out of any fast stage's range.
  for (const MovingCircle& circle : {good_circle, {-99, 2, 0, -4, 5}, {1e300, 0, 1, 1e300, 0}}) {
    for (const BadWall& bad : bad_walls()) {
      const std::string message = "wall." + bad.field + " " + bad.cause;
      EXPECT_EQ(error_of([&] { return wall_contact(circle, bad.wall); }), message);
      EXPECT_EQ(error_of([&] { return first_wall_hit(circle, bad.wall); }), message);
    }
  }
}

TEST(WallErrors, ABadNumberOfTheCircleIsNamedWithItsCause) {
  for (const Wall& wall : {thick, Wall{}}) {
    for (const BadCircle& bad : bad_circles(false)) {
      EXPECT_EQ(error_of([&] { return wall_contact(bad.circle, wall); }), bad.message("circle"));
    }
    for (const BadCircle& bad : bad_circles(true)) {
      EXPECT_EQ(error_of([&] { return first_wall_hit(bad.circle, wall); }), bad.message("circle"));
    }
  }
}

TEST(WallErrors, ABadToleranceOrWindowIsNamed) {
  for (const auto& bad : bad_values(false)) {
    const double value = bad.first;
    EXPECT_EQ(error_of([&] { return wall_contact(good_circle, thick, {value}); }),
              "tolerance " + bad.second);
    EXPECT_EQ(error_of([&] { return first_wall_hit(good_circle, thick, 1, {value}); }),
              "tolerance " + bad.second);
    EXPECT_EQ(error_of([&] { return first_wall_hit(good_circle, thick, value); }),
              value == forever ? "no error" : "until " + bad.second);
  }
}

TEST(ValidateWalls, FindsTheFirstBadWallWithItsFieldAndCause) {
  for (const BadWall& bad : bad_walls()) {
    std::vector<Wall> walls(40, thick);
    walls[21] = bad.wall;
    walls[22].x1 = forever;
    const Problem problem = validate_walls(walls).value();
    EXPECT_EQ(problem.index, 21U);
    EXPECT_EQ(std::string(&problem.field.front()), bad.field);
    EXPECT_EQ(std::string(&problem.cause.front()), bad.cause);
  }
}

TEST(ValidateWalls, PassesNoWallsAndSkipsDeadSlots) {
  EXPECT_FALSE(validate_walls({}));
  const std::vector<Wall> walls{thick, {0, 0, 1, 1, -1}, thin};
  const std::vector<std::uint32_t> layers{1, 0, 1};
  EXPECT_TRUE(validate_walls(walls));
  EXPECT_FALSE(validate_walls({walls, {.layer = layers}}));
}

TEST(ValidateWalls, NamesAFilterOfAnotherLength) {
  const std::vector<Wall> walls(3, thick);
  const std::vector<std::uint32_t> two{1, 1};
  EXPECT_EQ(validate_walls({walls, {.layer = two}}).value().field, "layer");
  EXPECT_EQ(validate_walls({walls, {.mask = two}}).value().field, "mask");
  EXPECT_EQ(validate_walls({walls, {.group = two}}).value().field, "group");
}

}  // namespace
}  // namespace carom::test
