// Seeded circles and walls, and the answers of an Index found by trying them all.
#pragma once

#include <carom/carom.hpp>
#include <vector>

#include "oracle/random.hpp"

namespace carom::test {

using oracle::Random;

struct TagColumns {
  std::vector<std::uint32_t> layers, masks, groups;

  [[nodiscard]] Filters filters() const { return {layers, masks, groups}; }
  void add(std::uint32_t layer = 1, std::uint32_t mask = 7, std::uint32_t group = 0);
  [[nodiscard]] bool seen(Target target, const QueryOptions& options) const;
};

struct Arena {
  std::vector<MovingCircle> circles;
  std::vector<Wall> walls;
  TagColumns circle_tags, wall_tags;

  [[nodiscard]] Index index() const {
    return Index({circles, circle_tags.filters()}, {walls, wall_tags.filters()});
  }

  [[nodiscard]] std::vector<Target> collisions(const Circle& circle,
                                               const QueryOptions& options) const;
  [[nodiscard]] std::vector<Neighbour> by_gap(const Circle& circle,
                                              const QueryOptions& options) const;
  [[nodiscard]] std::vector<CastHit> hits(const MovingCircle& shot, double until,
                                          const QueryOptions& options) const;
};

/// How to draw numbers: in a square of `side`, as multiples of `step` if that is not 0, where ties
/// abound, and then times `scale` plus `shift`.
struct Layout {
  double side = 60;
  double step = 0;
  double scale = 1;
  double shift = 0;
  double speed = 1;

  double draw(Random& random, double low, double high) const;
  MovingCircle circle(Random& random, double top_speed) const;
  Arena arena(Random& random, std::size_t circles, std::size_t walls) const;
};

}  // namespace carom::test
