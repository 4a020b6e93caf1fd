#include <gtest/gtest.h>

#include <cmath>

#include "index/rooms.hpp"
#include "support/seeds.hpp"

namespace carom::test {
namespace {

Circle after_slide(const Index& index, const Circle& circle, Vec2 move, double skin) {
  const Vec2 end = index.slide(circle, move, skin).position;
  return {end.x, end.y, circle.r};
}

TEST(SlideAmongSolids, ItDoesNotSnagOnTheSeamsOfTilesOrBoxes) {
  Index tiles;
  const SolidId map = tiles.add_solid(Tiles{200, 1, std::vector<std::uint8_t>(200, 1), 0.1});
  Index boxes;
  for (int i = 0; i < 200; ++i) boxes.add_solid(Box{i * 0.1, 0, (i + 1) * 0.1, 0.1});
  for (const Index* index : {&tiles, &boxes}) {
    for (const double skin : {0.0, 0.001}) {
      Circle circle{1, 0.4, 0.25};
      for (int tick = 0; tick < 100; ++tick)
        circle = after_slide(*index, circle, {0.125, -0.2}, skin);
      EXPECT_NEAR(circle.x, 13.5, 1e-9);
      EXPECT_NEAR(circle.y, 0.35 + skin, 1e-9);
    }
  }
  const Slide slide = tiles.slide({7.05, 1, 0.25}, {0, -5}, 0.001);
  ASSERT_EQ(slide.count, 1U);
  const SolidPart part = tiles.solid_of(slide.met[0].target);
  EXPECT_EQ(std::tuple(part.solid, part.is_tile, part.column), std::tuple(map, true, 70));
  EXPECT_EQ(slide.met[0].normal.y, -1);
}

TEST(SlideAmongSolids, ItPassesADoorOfItsOwnWidthOnlyWhileThatIsOpen) {
  Index index;
  const SolidId map = index.add_solid(Tiles{3, 1, {1, 1, 1}});
  const Circle circle{1.5, -1, 0.5};
  EXPECT_NEAR(after_slide(index, circle, {0, 3}, 0.01).y, -0.51, 1e-12);
  index.set_tile(map, 1, 0, false);
  EXPECT_EQ(after_slide(index, circle, {0, 3}, 0.01).y, 2);
}

TEST(SlideAmongSolids, ItRunsRoundTheInsideOfARingAtItsSpeedAlongIt) {
  Index index;
  index.add_solid(Ring{0, 0, 10});
  Circle circle{8.99, 0, 1};
  for (int tick = 0; tick < 100; ++tick) {
    // It pushes outwards as hard as it pushes along.
    const double scale = 0.1 / std::hypot(circle.x, circle.y);
    circle = after_slide(index, circle,
                         {(circle.x - circle.y) * scale, (circle.y + circle.x) * scale}, 0.01);
  }
  EXPECT_NEAR(std::hypot(circle.x, circle.y), 8.99, 0.01);
  EXPECT_NEAR(std::atan2(circle.y, circle.x), 10 / 8.99, 0.03);
}

TEST(SlideAmongSolids, ItCanLeaveASolidThatItStartsIn) {
  Index index;
  index.add_solid(Box{0, 0, 4, 4});
  EXPECT_EQ(after_slide(index, {2, 2, 0.5}, {5, 0}, 0.01).x, 7);
  EXPECT_EQ(after_slide(index, {4.25, 2, 0.5}, {5, 0}, 0.01).x, 9.25);
  EXPECT_EQ(after_slide(index, {4.25, 2, 0.5}, {-5, 0}, 0.01).x, 4.25);
}

TEST(SlideAmongSolids, NoMoveLeavesAClosedRoom) {
  for (const Room& room : closed_rooms()) {
    SCOPED_TRACE(room.name);
    const bool has_thin_walls = room.index.walls().layers.front() != 0;
    int blocked = 0;
    for_each_seed(20, [&](Random& random) {
      const double least = has_thin_walls ? 1e-9 : 0;
      Circle circle{room.middle.x, room.middle.y, random.one_in(3) ? least : random.uniform(0, 1)};
      const double skin = random.one_in(2) ? 0 : 0.01;
      Vec2 move;
      for (int tick = 0; tick < 60; ++tick) {
        if (tick % 10 == 0) {
          const double speed = random.magnitude(-2, 8);
          move = random_direction(random);
          move = {move.x * speed, move.y * speed};
        }
        const Slide slide = room.index.slide(circle, move, skin);
        circle = {slide.position.x, slide.position.y, circle.r};
        blocked += slide.count > 0 ? 1 : 0;
        ASSERT_GE(room.clearance(circle), 0) << tick;
      }
    });
    EXPECT_GT(blocked, 500);
  }
}

TEST(SlideAmongSolids, OnRandomLevelsItEndsOverlappingNothingNew) {
  int blocked = 0;
  for_each_seed(30, [&](Random& random) {
    const Layout layout{.side = 25,
                        .step = random.one_in(2) ? 1.0 : 0.0,
                        .scale = std::array{1.0, 0.1, 1e-200, 1e200}.at(random.between(0, 3))};
    const LevelModel level(layout, random, 12, 40);
    const std::vector<Piece> pieces = level.pieces({});
    for (int i = 0; i < 30; ++i) {
      const MovingCircle mover = layout.circle(random, 12);
      const double skin = random.one_in(2) ? 0 : 0.01 * layout.scale;
      const Slide slide = level.index().slide(mover, {mover.vx, mover.vy}, skin);
      const Circle end{slide.position.x, slide.position.y, mover.r};
      blocked += slide.count > 0 ? 1 : 0;
      // A circle that starts in one tile of a map may move within that map.
      std::vector<SolidId> started_in;
      const auto owner = [&](const Piece& piece) {
        return piece.target.kind == Kind::wall ? level.index().solid_of(piece.target).solid
                                               : SolidId{piece.target.index, 0xFFFFFFFF};
      };
      for (const Piece& piece : pieces) {
        const bool is_on_seam = mover.r == 0 && std::holds_alternative<Box>(piece.shape);
        if (piece.gap_sign(mover) < (is_on_seam ? 1 : 0)) started_in.push_back(owner(piece));
      }
      for (const Piece& piece : pieces) {
        if (piece.gap_sign(end) < 0) {
          ASSERT_GT(std::count(started_in.begin(), started_in.end(), owner(piece)), 0) << i;
        }
      }
    }
  });
  EXPECT_GT(blocked, 200);
}

}  // namespace
}  // namespace carom::test
