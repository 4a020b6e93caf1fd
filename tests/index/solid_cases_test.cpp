// Solids and edits, in cases that can be worked by hand.
#include <gtest/gtest.h>

#include <carom/carom.hpp>
#include <cmath>

namespace carom::test {
namespace {

Index index_with(const Solid& solid) {
  Index index;
  index.add_solid(solid);
  return index;
}

std::size_t collision_count(const Index& index, const Circle& circle) {
  std::vector<Target> found;
  index.collisions(circle, found);
  return found.size();
}

auto first_hit_of(const Index& index, const MovingCircle& shot, const QueryOptions& options = {}) {
  const Hit hit =
      index.describe_cast(shot, index.first_hit(shot, forever, options).value(), options);
  return std::tuple(hit.time, hit.exit, hit.point.x, hit.point.y, hit.normal.x, hit.normal.y);
}

template <class Call>
std::string error_of(const Call& call) {
  const std::optional<CallError> error = attempt(call);
  return error ? error->message : "no error";
}

TEST(Solids, ARingIsMetFromInsideAndFromOutside) {
  const Index index = index_with(Ring{0, 0, 6});
  const MovingCircle shot{0, 3, 1, 2, 0};
  const Hit hit = index.describe(shot, index.first_hit(shot).value());
  EXPECT_EQ(hit.time, 2);
  EXPECT_EQ(hit.exit, std::sqrt(10.0));
  EXPECT_NEAR(hit.point.x, 4.8, 1e-12);
  EXPECT_NEAR(hit.normal.y, 0.6, 1e-12);
  EXPECT_EQ(first_hit_of(index, {-9, 0, 1, 1, 0}), std::tuple(2, 16, -6, 0, 1, 0));
  // A contact that is passed over does not hide the far side.
  EXPECT_EQ(first_hit_of(index, {-5, 0, 1, 1, 0}, {.wall_start = Start::if_approaching}),
            std::tuple(10, 12, 6, 0, 1, 0));
  EXPECT_EQ(collision_count(index, {0, 0, 1}), 0U);
  EXPECT_EQ(collision_count(index, {0, 5, 1}), 1U);
  EXPECT_EQ(collision_count(index, {0, std::nextafter(5.0, 0), 1}), 0U);
}

TEST(Solids, ACircleInsideOneCollidesWithItAndTheNormalPointsInwards) {
  for (const Solid& solid :
       {Solid(Box{0, 0, 8, 8}), Solid(Polygon{{{0, 8}, {8, 8}, {8, 0}, {0, 0}}}),
        Solid(Tiles{1, 1, {1}, 8})}) {
    const Index index = index_with(solid);
    std::vector<Neighbour> nearest;
    index.nearest({2, 4, 1}, 1, nearest);
    EXPECT_EQ(nearest.at(0).gap, -3);
    EXPECT_EQ(first_hit_of(index, {2, 4, 1, 1, 0}), std::tuple(0, 7, 2, 4, 1, 0));
    EXPECT_EQ(first_hit_of(index, {2, 4, 1}), std::tuple(0, forever, 2, 4, 1, 0));
    EXPECT_EQ(first_hit_of(index, {9, 4, 1, -1, 0}), std::tuple(0, 10, 8, 4, -1, 0));
    EXPECT_FALSE(index.any_hit({2, 4, 1, 1, 0}, forever, {.wall_start = Start::skip}));
  }
}

TEST(Solids, APointOnTheOutlineIsNotInside) {
  const Index index = index_with(Polygon{{{2, 0}, {0, 2}, {-2, 0}, {0, -2}}});
  for (const Vec2 at : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {2, 0}, {0, -2}}) {
    EXPECT_EQ(collision_count(index, {at.x, at.y}), 1U);
    EXPECT_TRUE(index.push_out({at.x, at.y}, 0));
    EXPECT_FALSE(index.bounce({at.x, at.y, 0, at.x, at.y}, 1).stopped);
  }
}

TEST(Solids, AMapHasNoSeams) {
  const Index index = index_with(Tiles{4, 1, {1, 1, 1, 1}});
  EXPECT_FALSE(
      index.any_hit({0.5, 1.5, 0.5, 1, 0}, forever, {.wall_start = Start::if_approaching}));
  EXPECT_EQ(first_hit_of(index, {1, 2, 0, 1, -1}), std::tuple(1, 1, 2, 1, 0, -1));
}

TEST(Solids, ARayCannotPassBetweenTilesThatMeetAtACorner) {
  const Index index = index_with(Tiles{2, 2, {0, 1, 1, 0}});
  EXPECT_EQ(index.first_hit({0.5, 0.5, 0, 1, 1}).value().time, 0.5);
}

TEST(Solids, AHitNamesItsTileAmongSeveralMaps) {
  Index index;
  const SolidId first = index.add_solid(Tiles{3, 2, std::vector<std::uint8_t>(6)});
  const SolidId second = index.add_solid(Tiles{3, 2, {0, 0, 0, 0, 0, 1}, 2, {10, 0}});
  const Target target = index.first_hit({0, 3, 0, 1, 0}).value().target;
  index.remove_solid(first);
  index.add_solid(Tiles{9, 9, std::vector<std::uint8_t>(81)});
  const SolidPart part = index.solid_of(target);
  EXPECT_EQ(std::tuple(part.solid, part.is_tile, part.column, part.row),
            std::tuple(second, true, 2, 1));
}

TEST(Solids, TheConstructorsWallsHaveIdsAndAnIdDoesNotOutliveItsSolid) {
  const std::vector<Wall> walls{{0, 0, 1, 0}, {0, 5, 1, 5}};
  Index index({}, walls);
  index.move_solid({1}, {0, 1});
  EXPECT_EQ(index.walls().shapes.at(1).y1, 6);
  index.remove_solid({0});
  EXPECT_EQ(index.add_solid(Box{0, 0, 1, 1}), (SolidId{0, 1}));
  EXPECT_EQ(index.walls().layers.at(0), 0U);
  EXPECT_EQ(error_of([&] { index.enable_solid({0}, false); }), "solid 0 has been removed");
  EXPECT_EQ(error_of([&] { index.remove_solid({2}); }), "solid 2 is not in the index");
  EXPECT_EQ(collision_count(index, {0.5, 0.5}), 1U);
}

TEST(Solids, ABadSolidIsRefusedAndTakesNoSlot) {
  Index index;
  const auto error = [&](const Solid& solid) { return error_of([&] { index.add_solid(solid); }); };
  EXPECT_EQ(error(Box{0, 0, 0, 1}), "box.x1 is not greater than box.x0");
  EXPECT_EQ(error(Box{0, NAN, 1, 1}), "box.y0 is NaN");
  EXPECT_EQ(error(Ring{0, 0, -1}), "ring.r is negative");
  EXPECT_EQ(error(Wall{0, 0, forever, 0}), "wall.x2 is infinite");
  EXPECT_EQ(error(Polygon{{{0, 0}, {1, 1}}}), "polygon has fewer than 3 different corners");
  EXPECT_EQ(error(Polygon{}), "polygon has fewer than 3 different corners");
  EXPECT_EQ(error(Polygon{{{0, 0}, {1, NAN}, {1, 0}}}), "polygon.corners[1].y is NaN");
  EXPECT_EQ(
      error(Polygon{{{0, 0}, {1, 1}, {1, 0}, {0, 1}}}),
      "polygon crosses or touches itself: edge 0 (corners 0 to 1) meets edge 2 (corners 2 to 3)");
  EXPECT_EQ(error(Tiles{2, 2, {1}}), "tiles.grid has 1 tiles for 2 columns and 2 rows");
  EXPECT_EQ(error(Tiles{1, 1, {1}, 0}), "tiles.size is 0");
  EXPECT_EQ(error(Tiles{1, 1, {1}, 1, {1e17, 0}}),
            "tiles.size is too small for doubles so far from (0, 0)");
  EXPECT_EQ(error_of([&] { index.add_solid(Ring{}, {.layer = 0}); }),
            "layer is 0, which marks a dead slot");
  EXPECT_TRUE(index.solids().empty());
}

TEST(Solids, ABadEditIsRefusedAndChangesNothing) {
  Index index;
  const SolidId box = index.add_solid(Box{0, 0, 1, 1});
  const SolidId map = index.add_solid(Tiles{2, 1, {1, 0}});
  EXPECT_EQ(error_of([&] { index.set_tile(box, 0, 0, true); }), "solid 0 is not a map of tiles");
  EXPECT_EQ(error_of([&] { index.set_tile(map, 2, 0, true); }),
            "column is 2, but the map has 2 columns");
  EXPECT_EQ(error_of([&] {
              index.move_solid(box, {1e17, 0});
            }),
            "once it is moved by offset, box.x1 is not greater than box.x0");
  EXPECT_THROW(index.move_solid(map, {1e17, 0}), InvalidInput);
  std::vector<SolidSlot> slots = index.solids();
  slots.push_back(slots[1]);
  EXPECT_EQ(error_of([&] { index.set_solids(slots); }),
            "solids[2]: first_tile is out of range, or among the targets of another map");
  EXPECT_EQ(collision_count(index, {0.5, 0.5}), 2U);
}

TEST(Index, ACastCanHoldTheCirclesStill) {
  const Index index(std::vector<MovingCircle>{{5, 0, 1, 0, 100}});
  const MovingCircle ray{0, 0, 0, 1, 0};
  EXPECT_FALSE(index.any_hit(ray));
  EXPECT_EQ(first_hit_of(index, ray, {.hold_still = true}), std::tuple(4, 6, 4, 0, 1, 0));
}

TEST(Index, CirclesAddedOneByOneInAnyOrderAreAllFound) {
  // A row that grows at one end is the worst order for a tree.
  Index index;
  constexpr unsigned count = 20'000;
  for (unsigned i = 0; i < count; ++i) ASSERT_EQ(index.add_circle({3.0 * i, 0, 1}), i);
  for (unsigned i = 0; i < count; i += 2) index.remove_circle(i);
  for (unsigned i = 0; i < count; ++i) ASSERT_EQ(collision_count(index, {3.0 * i, 1}), i % 2);
  EXPECT_EQ(index.add_circle({0, 0, 1}), 0U);
}

}  // namespace
}  // namespace carom::test
