// What an Index holds: its circles and walls, each in a tree.
#pragma once

#include <carom/index.hpp>

#include "index/tree.hpp"
#include "input/collision_filter.hpp"

namespace carom::index {

template <class Shape>
struct Stock {
  static constexpr Kind kind = std::is_same_v<Shape, Wall> ? Kind::wall : Kind::circle;

  struct Item {
    Shape shape;
    input::CollisionFilter filter;
  };

  /// By slot. A dead one has layer 0.
  std::vector<Item> items;
  Tree tree;
};

struct Scene {
  /// Both throw InvalidInput before they change anything. The walls come first, and only once.
  void set_walls(const Walls& given);
  void set_circles(const Circles& given);

  [[nodiscard]] const Tree& tree_of(Kind kind) const {
    return kind == Kind::wall ? walls.tree : circles.tree;
  }

  Stock<Wall> walls;
  Stock<MovingCircle> circles;
  /// For each node of the walls' tree.
  std::vector<Strips> strips;
  /// Outlines are measured from here, where floats are finest.
  Vec2 origin;
};

/// Which targets a query sees.
struct Sieve {
  input::CollisionFilter filter;
  std::span<const Target> ignored;
  /// For a shot in a batch, the sieve of the whole batch.
  const Sieve* outer = nullptr;

  [[nodiscard]] bool passes(Target target, input::CollisionFilter its) const {
    for (const Sieve* sieve = this; sieve; sieve = sieve->outer) {
      if (!may_meet(sieve->filter, its)) return false;
      for (const Target& other : sieve->ignored) {
        if (other == target) return false;
      }
    }
    return true;
  }

  /// A visitor for a walk, which calls `take(target, shape)` for what passes.
  template <class Take>
  auto over(const Scene& scene, Take take) const {
    return [this, &scene, take](Target target) {
      const auto offer = [&](const auto& item) {
        if (passes(target, item.filter)) take(target, item.shape);
      };
      target.kind == Kind::wall ? offer(scene.walls.items[target.index])
                                : offer(scene.circles.items[target.index]);
    };
  }
};

}  // namespace carom::index
