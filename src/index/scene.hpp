// What an Index holds: its circles and walls, each in a tree.
#pragma once

#include <carom/index.hpp>

#include "index/tree.hpp"
#include "input/tags.hpp"

namespace carom::indexing {

template <class Shape>
struct Stock {
  static constexpr Kind kind = std::is_same_v<Shape, Wall> ? Kind::wall : Kind::circle;

  struct Item {
    Shape shape;
    input::Tags tags;
  };

  /// By slot. A dead one has layer 0.
  std::vector<Item> items;
  Tree tree;
};

/// Which targets a query sees.
struct Sieve {
  input::Tags tags;
  std::span<const Target> ignored;
  /// A shot's own, in a batch.
  input::Tags more_tags = tags;
  std::span<const Target> more_ignored{};

  [[nodiscard]] bool passes(Target target, input::Tags its) const {
    return may_meet(tags, its) && may_meet(more_tags, its) &&
           std::find(ignored.begin(), ignored.end(), target) == ignored.end() &&
           std::find(more_ignored.begin(), more_ignored.end(), target) == more_ignored.end();
  }

  /// A visitor for a walk, which calls `take(target, shape)` for what passes.
  template <class Shape, class Take>
  auto over(const Stock<Shape>& stock, const Take& take) const {
    return [this, &stock, &take](std::uint32_t slot) {
      const Target target{Stock<Shape>::kind, slot};
      if (passes(target, stock.items[slot].tags)) take(target, stock.items[slot].shape);
    };
  }
};

struct Scene {
  /// Both throw InvalidInput before they change anything. The walls come first, and only once.
  void set_walls(const Walls& given);
  void set_circles(const Circles& given);

  /// Calls `visit(stock)` for the walls, which hide most from a cast, then for the circles.
  template <class Visit>
  void each_stock(const Visit& visit) const {
    visit(walls);
    visit(circles);
  }

  Stock<Wall> walls;
  Stock<MovingCircle> circles;
  /// Outlines are measured from here, where floats are finest.
  Vec2 origin;
};

}  // namespace carom::indexing
