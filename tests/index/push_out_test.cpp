#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "index/rooms.hpp"
#include "support/seeds.hpp"

namespace carom::test {
namespace {

using Place = std::optional<std::pair<double, double>>;

Place pushed(const Index& index, const Circle& circle, double within = forever) {
  const std::optional<Vec2> place = index.push_out(circle, within);
  return place ? Place({place->x, place->y}) : std::nullopt;
}

TEST(PushOut, ItLeavesACrateByTheNearestSideAndAFreeCircleStays) {
  Index index;
  index.add_solid(Box{0, 0, 4, 4});
  EXPECT_EQ(pushed(index, {3, 2.5, 0.5}), Place({4.5, 2.5}));
  EXPECT_EQ(pushed(index, {3, 2.5, 0}), Place({4, 2.5}));
  EXPECT_EQ(pushed(index, {4.5, 2.5, 0.5}), Place({4.5, 2.5}));
  EXPECT_EQ(pushed(index, {3, 2.5, 0.5}, 1.5), Place({4.5, 2.5}));
  EXPECT_EQ(pushed(index, {3, 2.5, 0.5}, 1.4), std::nullopt);
}

TEST(PushOut, ADoorThatClosesInACorridorOfItsOwnWidthPushesItAlongTheCorridor) {
  Index index;
  const SolidId map = index.add_solid(Tiles{5, 3, {1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1}});
  index.set_tile(map, 2, 1, true);
  EXPECT_EQ(pushed(index, {2.25, 1.5, 0.5}), Place({1.5, 1.5}));
  EXPECT_EQ(pushed(index, {3.25, 1.5, 0.5}), Place({3.5, 1.5}));
}

TEST(PushOut, APointFindsTheNotchBetweenTwoShapesAtAnyScale) {
  for (const double unit : {1.0, 1e-200, 1e200}) {
    Index index;
    index.add_solid(Box{-9 * unit, -9 * unit, 9 * unit, 3 * unit});
    index.add_circle({0, 0, 5 * unit});
    const auto [x, y] = pushed(index, {unit, 0, 0}).value();
    EXPECT_NEAR(x / unit, 4, 1e-12);
    EXPECT_NEAR(y / unit, 3, 1e-12);
  }
}

TEST(PushOut, ItStaysOnItsSideOfAWall) {
  Index index;
  index.add_solid(Wall{0, -9, 0, 9});
  index.add_circle({2, 0, 2});
  const auto [x, y] = pushed(index, {0.125, 0.125, 0.5}).value();
  EXPECT_NEAR(x, 0.5, 1e-12);
  EXPECT_NEAR(y, 2, 1e-12);
}

TEST(PushOut, ItFindsAPlaceThatIsInSightOnlyThroughASlit) {
  Index index;
  index.add_circle({0, 0, 9.5});
  index.add_solid(Polygon{{{0, 1},
                           {-1, 1},
                           {-1, -1},
                           {2, -1},
                           {2, 1},
                           {1, 1},
                           {1, 2},
                           {3, 2},
                           {3, -2},
                           {-2, -2},
                           {-2, 2},
                           {0, 2}}});
  // The line from the centre past the slit's corner at (1, 2) meets the circle of radius 10 there.
  const auto [x, y] = pushed(index, {0.5, 0, 0.5}).value();
  EXPECT_NEAR(y, 4 * (x - 0.5), 1e-9);
  EXPECT_NEAR(std::hypot(x, y), 10, 1e-9);
}

TEST(PushOut, ARoomThatIsTooSmallHasNoFreePlace) {
  for (const Room& room : closed_rooms()) {
    EXPECT_EQ(pushed(room.index, {room.middle.x, room.middle.y, 7}), std::nullopt) << room.name;
    const auto [x, y] = pushed(room.index, {room.middle.x, room.middle.y + 1.5, 1.9}).value();
    EXPECT_GE(room.clearance({x, y, 1.9}), 0) << room.name;
  }
}

TEST(PushOut, FromTheMiddleOfAStackOfCratesItPassesThroughTheOthers) {
  Index index;
  for (const double x : {0, 1, 2}) {
    for (const double y : {0, 1, 2}) index.add_solid(Box{x, y, x + 1, y + 1});
  }
  EXPECT_EQ(pushed(index, {1.75, 1.5, 0.25}), Place({3.25, 1.5}));
}

TEST(PushOut, ACentreOnASeamIsInsideButOneOnTheSideOfARoomIsNot) {
  Index crates;
  for (const double x : {0, 1, 2, 3}) {
    for (const double y : {0, 1, 2, 3}) crates.add_solid(Box{x, y, x + 1, y + 1});
  }
  EXPECT_EQ(pushed(crates, {2, 2.5, 0.5}), Place({2, 4.5}));
  EXPECT_EQ(pushed(crates, {2, 3, 0.5}), Place({2, 4.5}));
  Index cell;
  cell.add_solid(Tiles{3, 3, {1, 1, 1, 1, 0, 1, 1, 1, 1}});
  EXPECT_EQ(pushed(cell, {1, 1.5, 0.6}), std::nullopt);
  EXPECT_EQ(pushed(cell, {1, 1, 0.6}), std::nullopt);
  EXPECT_EQ(pushed(cell, {1, 1, 0.5}), Place({1.5, 1.5}));
}

TEST(PushOut, NotEvenABuriedCentreCrossesAWall) {
  Index index;
  index.add_solid(Box{-1, -1, 1, 1});
  index.add_solid(Wall{-9, 0.6, 9, 0.6});
  index.add_solid(Wall{-9, -1, 9, -1});
  EXPECT_EQ(pushed(index, {0, 0.5, 0.4}, 1.3), std::nullopt);
}

TEST(PushOut, BadInputIsRefused) {
  const auto error = [](const Circle& circle, double within, double tolerance) {
    return attempt([&] { (void)Index().push_out(circle, within, {.tolerance = tolerance}); })
        .value()
        .message;
  };
  EXPECT_EQ(error({NAN, 0, 1}, 1, 0), "circle.x is NaN");
  EXPECT_EQ(error({0, 0, 1}, -1, 0), "within is negative");
  EXPECT_EQ(error({0, 0, 1}, 1, 1),
            "tolerance is not 0: to keep a margin, push out a larger circle");
}

TEST(PushOut, OnRandomLevelsThePlaceIsExactlyFreeAndNoSampledOneInSightIsNearer) {
  int moved = 0;
  int compared = 0;
  for_each_seed(30, [&](Random& random) {
    const Layout layout{.side = 20,
                        .step = random.one_in(2) ? 1.0 : 0.0,
                        .scale = std::array{1.0, 0.1, 1e-12, 1e12}.at(random.between(0, 3))};
    const LevelModel level(layout, random, 12, 40);
    const Index& index = level.index();
    const std::vector<Piece> pieces = level.pieces({});
    for (int i = 0; i < 15; ++i) {
      const Circle circle = layout.circle(random, 0);
      const std::optional<Vec2> place = index.push_out(circle);
      double distance = 20 * layout.scale;
      if (place) {
        for (const Piece& piece : pieces)
          ASSERT_GE(piece.gap_sign({place->x, place->y, circle.r}), 0) << i;
        distance = std::hypot(place->x - circle.x, place->y - circle.y);
        moved += distance > 0 ? 1 : 0;
      }
      std::vector<Target> found;
      std::vector<CastHit> between;
      for (int sample = 0; sample < 200 && distance > 1e-9 * layout.scale; ++sample) {
        const auto [dx, dy] = random_direction(random);
        const double step = distance * (random.one_in(2) ? 0.999 : random.uniform(0, 0.999));
        index.all_hits({circle.x, circle.y, 0, dx * step, dy * step}, 1, between,
                       {.wall_start = Start::if_approaching});
        if (std::any_of(between.begin(), between.end(),
                        [](const CastHit& hit) { return hit.target.kind == Kind::wall; }))
          continue;
        ++compared;
        index.collisions({circle.x + dx * step, circle.y + dy * step, circle.r}, found);
        ASSERT_FALSE(found.empty()) << i << ": " << step << " against " << distance;
      }
    }
  });
  EXPECT_GT(moved, 100);
  EXPECT_GT(compared, 10'000);
}

}  // namespace
}  // namespace carom::test
