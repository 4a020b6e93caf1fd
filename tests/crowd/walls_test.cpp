// A fuzz of crowds that are pressed into tight levels. Rationals judge every step.
//
// A slide turns, so the straight line between a step's ends may cut a corner and proves nothing.
// Instead each level is closed, with open space beyond its walls. Whoever crosses one is then found
// on the wrong side of it.
#include <gmpxx.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <carom/crowd.hpp>
#include <cmath>
#include <numbers>

#include "oracle/wall_oracle.hpp"
#include "support/seeds.hpp"

namespace carom::test {
namespace {

using oracle::Random;

/// The level for the library, and the same again for the judge.
struct Maze {
  void add_loop(const std::vector<Vec2>& corners, double thickness = 0) {
    std::vector<Wall>& loop = loops.emplace_back();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vec2 next = corners[(i + 1) % corners.size()];
      loop.push_back({corners[i].x, corners[i].y, next.x, next.y, thickness});
    }
  }
  void add_fence(const std::vector<Vec2>& corners, double thickness) {
    add_loop(corners, thickness);
    for (const Wall& wall : loops.back()) index.add_solid(wall);
  }
  void add_outline(const Box& b) {
    add_loop({{b.x0, b.y0}, {b.x1, b.y0}, {b.x1, b.y1}, {b.x0, b.y1}});
  }
  void add_ring(const Ring& ring) {
    rings.push_back(ring);
    index.add_solid(ring);
  }

  Index index;
  std::vector<std::vector<Wall>> loops;
  std::vector<Ring> rings;
};

/// Whether the centre is inside each loop and each ring. None if the circle overlaps one.
std::optional<std::vector<bool>> sides_of(const Maze& maze, const Circle& c) {
  using Q = mpq_class;
  std::vector<bool> sides;
  for (const std::vector<Wall>& loop : maze.loops) {
    bool inside = false;
    for (const Wall& w : loop) {
      // Doubles dismiss only what is far from any tie.
      const double reach = c.r + w.r + 0.01;
      const double length = std::hypot(w.x2 - w.x1, w.y2 - w.y1);
      const double left = ((w.x2 - w.x1) * (c.y - w.y1) - (w.y2 - w.y1) * (c.x - w.x1)) / length;
      const double along = ((w.x2 - w.x1) * (c.x - w.x1) + (w.y2 - w.y1) * (c.y - w.y1)) / length;
      if (std::abs(left) < reach && along > -reach && along < length + reach &&
          oracle::WallTruth({c.x, c.y, c.r}, w).relation() == Relation::overlapping) {
        return std::nullopt;
      }
      // A wall that is level with the centre and does not overlap is a radius to one side.
      if ((w.y1 > c.y) != (w.y2 > c.y) && (left > 0) == (w.y2 > w.y1)) inside = !inside;
    }
    sides.push_back(inside);
  }
  for (const Ring& ring : maze.rings) {
    const Q x = Q(c.x) - ring.x;
    const Q y = Q(c.y) - ring.y;
    const Q squared = x * x + y * y;
    const Q inner = Q(ring.r) - c.r;
    const Q outer = Q(ring.r) + c.r;
    const bool inside = inner >= 0 && squared <= inner * inner;
    if (!inside && squared < outer * outer) return std::nullopt;
    sides.push_back(inside);
  }
  return sides;
}

Vec2 polar(double distance, double angle) {
  return {distance * std::cos(angle), distance * std::sin(angle)};
}

/// Its spikes are a few degrees wide.
std::vector<Vec2> star(Random& random, double inner, double outer) {
  const int corners = 2 * random.between(3, 7);
  const double turn = random.uniform(0, 1);
  std::vector<Vec2> all;
  for (int i = 0; i < corners; ++i) {
    const double distance = (i % 2 == 0 ? inner : outer) * random.uniform(0.7, 1);
    all.push_back(polar(distance, turn + 2 * std::numbers::pi * i / corners));
  }
  return all;
}

Maze sharp_corners(Random& random) {
  Maze maze;
  maze.add_fence(star(random, 2, 14), random.one_in(2) ? 0 : 0.05);
  return maze;
}

/// Slanted corridors side by side, some of which only just hold a circle, or taper.
Maze corridors(Random& random) {
  Maze maze;
  const Vec2 way = random.one_in(3) ? Vec2{1, 0} : polar(1, random.uniform(0, 7));
  const auto at = [way](double x, double y) {
    return Vec2{x * way.x - y * way.y, x * way.y + y * way.x};
  };
  for (double low = -4; low < 4;) {
    const double high = low + (random.one_in(2) ? 1.01 : random.uniform(1, 2));
    const double tapered = random.one_in(2) ? high : low + 0.3;
    maze.add_fence({at(-6, low), at(6, low), at(6, tapered), at(-6, high)}, 0);
    low = high;
  }
  return maze;
}

Maze rings(Random& random) {
  Maze maze;
  maze.add_ring({0, 0, 5});
  maze.add_ring({random.uniform(0, 1.2), 0, 3.8});
  maze.add_ring({0, random.uniform(0, 3), random.uniform(0.2, 2)});
  maze.add_fence({{-9, random.uniform(-4, 4)}, {9, random.uniform(-4, 4)}, {0, 20}}, 0);
  return maze;
}

Maze tiles(Random& random) {
  Maze maze;
  Tiles map{.columns = 8, .rows = 8, .grid = {}, .size = 1.125, .origin = {-4.5, -4.5}};
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      map.grid.push_back(random.one_in(3) ? 1 : 0);
      const Vec2 low{-4.5 + 1.125 * column, -4.5 + 1.125 * row};
      if (map.grid.back() != 0) maze.add_outline({low.x, low.y, low.x + 1.125, low.y + 1.125});
    }
  }
  maze.index.add_solid(map);
  maze.add_ring({0, 0, 5.5});
  return maze;
}

/// A spiky polygon, in a room that slivers of boxes cut into four.
Maze solids(Random& random) {
  Maze maze;
  const std::vector<Vec2> corners = star(random, 0.7, 6);
  maze.add_loop(corners);
  maze.index.add_solid(Polygon{corners});
  for (const Box box : {Box{-1e3, 1, 1e3, 1.001}, Box{-2.001, -1e3, -2, 1e3}}) {
    maze.add_outline(box);
    maze.index.add_solid(box);
  }
  maze.add_fence({{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}, 0);
  // These walls lie within the slivers, and tell the judge which quarter a circle is in.
  maze.add_loop({{-9e2, 1.0005}, {9e2, 1.0005}, {0, 9e2}});
  maze.add_loop({{-2.0005, -9e2}, {-2.0005, 9e2}, {-9e2, 0}});
  return maze;
}

/// Far more circles than fit, of all masses, are driven at points beyond the walls.
void press_into(const Maze& maze, Random& random, std::size_t& wall_contacts) {
  std::vector<Circle> circles;
  std::vector<std::vector<bool>> homes;
  std::vector<double> masses;
  std::vector<Target> met;
  while (circles.size() < 60) {
    const Circle circle{random.uniform(-4.5, 4.5), random.uniform(-4.5, 4.5),
                        random.one_in(2) ? 0.5 : random.uniform(0.01, 0.6)};
    const auto sides = sides_of(maze, circle);
    maze.index.collisions(circle, met);
    if (!sides || !met.empty()) continue;
    circles.push_back(circle);
    homes.push_back(*sides);
    masses.push_back(random.one_in(8) ? forever : random.magnitude(-8, 8));
  }

  const CrowdOptions options{.mass = masses,
                             .passes = random.one_in(2) ? 8 : random.between(1U, 4U),
                             .skin = random.one_in(3) ? 0 : 0.01};
  Crowd crowd;
  std::vector<Vec2> moves(circles.size());
  Vec2 goal;
  double speed = 0;
  for (int tick = 0; tick < 30; ++tick) {
    if (tick % 10 == 0) {
      goal = polar(16, random.uniform(0, 7));
      speed = random.magnitude(-4, 2);
    }
    for (std::size_t i = 0; i < circles.size(); ++i) {
      const double heading = std::atan2(goal.y - circles[i].y, goal.x - circles[i].x);
      moves[i] = polar(speed, heading + (i % 7 == 0 ? random.uniform(0, 7) : 0));
    }
    crowd.step(circles, moves, maze.index, moves, options);
    for (std::size_t i = 0; i < circles.size(); ++i) {
      circles[i] = {moves[i].x, moves[i].y, circles[i].r};
      const auto sides = sides_of(maze, circles[i]);
      ASSERT_TRUE(sides) << "circle " << i << " overlaps a wall at tick " << tick;
      ASSERT_EQ(*sides, homes[i]) << "circle " << i << " crossed a wall at tick " << tick;
    }
    for (const CrowdContact& contact : crowd.contacts())
      wall_contacts += contact.other.kind == Kind::wall ? 1 : 0;
  }
}

void fuzz(Maze (*make)(Random&)) {
  std::size_t wall_contacts = 0;
  for_each_seed(20, [&](Random& random) { press_into(make(random), random, wall_contacts); });
  EXPECT_GT(wall_contacts, 2000U);
}

TEST(CrowdWalls, NobodyIsSqueezedThroughASharpCorner) { fuzz(sharp_corners); }
TEST(CrowdWalls, NobodyIsSqueezedOutOfACorridor) { fuzz(corridors); }
TEST(CrowdWalls, NobodyCrossesARing) { fuzz(rings); }
TEST(CrowdWalls, NobodyEntersATile) { fuzz(tiles); }
TEST(CrowdWalls, NobodyEntersAPolygonOrCrossesAThinBox) { fuzz(solids); }

}  // namespace
}  // namespace carom::test
