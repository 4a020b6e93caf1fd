// Closed rooms made of each type of solid, with an exact test of whether a point is still in one.
#pragma once

#include <cmath>
#include <functional>
#include <string>

#include "index/level_model.hpp"
#include "oracle/oracle.hpp"
#include "oracle/solid_oracle.hpp"

namespace carom::test {

struct Room {
  std::string name;
  Index index;
  /// The sign of a circle's clearance from the sides, or -1 if its centre is outside.
  std::function<int(const Circle&)> clearance;
  /// A point with room for a circle of radius 1.
  Vec2 middle{};
};

/// Its sides are walls of no thickness.
inline Room room_of_walls(std::string name, const Polygon& floor, Vec2 middle) {
  const std::vector<Wall> walls = oracle::outline_of(floor);
  const auto clearance = [floor, walls](const Circle& circle) {
    if (oracle::locate({circle.x, circle.y}, floor) > 0) return -1;
    int least = 1;
    for (const Wall& wall : walls) least = std::min(least, Piece{{}, wall}.gap_sign(circle));
    return least;
  };
  return {std::move(name), Index({}, walls), clearance, middle};
}

inline std::vector<Room> closed_rooms() {
  const Polygon square = oracle::polygon_of({0, 0, 10, 10});
  const Polygon slanted{{{0.1, 0.3}, {9.7, 2.9}, {7.1, 12.5}, {-2.5, 9.9}}};
  const Polygon spiked{{{0, 4}, {4, 4.1}, {5, -30}, {6, 4.1}, {9, 4}, {9.3, 9}, {5, 8.2}, {0, 9}}};
  std::vector<Room> rooms;
  rooms.push_back(room_of_walls("box", square, {5, 5}));
  rooms.push_back(room_of_walls("slanted box", slanted, {4, 6}));
  rooms.push_back(room_of_walls("sharp corner", spiked, {5, 6}));

  // Boxes that meet only at their corners leave a gap of no width there.
  Room boxes = room_of_walls("boxes", square, {5, 5});
  boxes.index = Index();
  for (const Box& box : {Box{0, -1, 10, 0}, {10, 0, 11, 10}, {0, 10, 10, 11}, {-1, 0, 0, 10}})
    boxes.index.add_solid(box);
  rooms.push_back(std::move(boxes));

  Room triangles = room_of_walls("polygons", slanted, {4, 6});
  triangles.index = Index();
  for (const Wall& side : oracle::outline_of(slanted)) {
    const Vec2 tip{side.x1 + side.x2 - 4, side.y1 + side.y2 - 6};
    triangles.index.add_solid(Polygon{{{side.x1, side.y1}, {side.x2, side.y2}, tip}});
  }
  rooms.push_back(std::move(triangles));

  const auto at = [](int i) { return 0.3 + i * 2.1; };
  Room tiled = room_of_walls("tiles",
                             {{{at(1), at(1)},
                               {at(3), at(1)},
                               {at(3), at(2)},
                               {at(4), at(2)},
                               {at(4), at(4)},
                               {at(1), at(4)}}},
                             {5, 6});
  tiled.index = Index();
  Tiles tiles{5, 5, {}, 2.1, {0.3, 0.3}};
  for (const char tile : std::string(".##.."
                                     "#..#."
                                     "#...#"
                                     "#...#"
                                     ".###."))
    tiles.grid.push_back(tile == '#' ? 1 : 0);
  tiled.index.add_solid(tiles);
  rooms.push_back(std::move(tiled));

  const Ring ring{0.1, 0.7, 6.3};
  Room round{
      "ring",
      Index(),
      [ring](const Circle& circle) {
        const bool is_in = oracle::Truth({circle.x, circle.y}, {ring.x, ring.y, ring.r}).collides();
        return is_in ? oracle::gap_sign(circle, ring) : -1;
      },
      {3, 1}};
  round.index.add_solid(ring);
  rooms.push_back(std::move(round));
  return rooms;
}

inline Vec2 random_direction(Random& random) {
  const double angle = random.uniform(0, 7);
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace carom::test
