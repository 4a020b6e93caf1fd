// What an Index holds: its circles and its walls, each in a bounding volume hierarchy (BVH).
#pragma once

#include <carom/index.hpp>
#include <string>
#include <vector>

#include "index/bvh/bvh.hpp"
#include "input/collision_filter.hpp"

namespace carom {
namespace index {

/// The circles, or the walls.
template <class Shape>
struct ShapeSet {
  struct Item {
    Shape shape;
    input::CollisionFilter filter;
  };

  /// Throws InvalidInput if the slot is dead or out of range.
  [[nodiscard]] const Shape& live_shape(std::size_t slot) const {
    if (slot < items.size() && items[slot].filter.layer != 0) return items[slot].shape;
    throw InvalidInput((std::is_same_v<Shape, Wall> ? "walls[" : "circles[") +
                       std::to_string(slot) +
                       (slot < items.size() ? "] is a dead slot" : "] is not in the index"));
  }

  /// By slot. A dead slot has layer 0, and is not in the BVH.
  std::vector<Item> items;
  Bvh bvh;
};

struct Contents {
  /// If either throws, it has changed nothing. The walls are set first, and only once.
  void set_walls(const Walls& given);
  void set_circles(const Circles& given);
  /// The slot is live and the circle valid. It does not allocate.
  void set_circle(std::size_t slot, const MovingCircle& circle);

  [[nodiscard]] const Bvh& bvh_of(Kind kind) const {
    return kind == Kind::wall ? walls.bvh : circles.bvh;
  }

  ShapeSet<Wall> walls;
  ShapeSet<MovingCircle> circles;
  /// The walls' slabs, numbered as the nodes of their BVH are. Only nodes that hold slots have any.
  std::vector<Slabs> slabs;
};

}  // namespace index

struct Index::State : index::Contents {};

}  // namespace carom
