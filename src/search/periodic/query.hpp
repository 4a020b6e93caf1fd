// What a periodic search is asked, and the terms that its parts share.
#pragma once

#include <array>

#include "search/task.hpp"

namespace carom::search {

struct PeriodicQuery {
  /// The caller's circles, and the whole window.
  Query given;
  /// For x and for y.
  std::array<double, 2> period{};
  Start start = Start::report;
  /// Paths are measured in a frame that has this velocity, so that a crowd may flow at any speed.
  std::array<double, 2> drift{};

  /// 1 within one set, and 2 between two.
  [[nodiscard]] std::size_t sets() const { return given.is_between() ? 2 : 1; }
  [[nodiscard]] const input::View& set(std::size_t k) const {
    return k == 0 ? *given.first : *given.second;
  }
  [[nodiscard]] Vec2 box() const { return {period[0], period[1]}; }
};

/// Which image of the second circle is meant: -1, 0 or 1 periods along x and along y.
using ImageShift = std::array<int, 2>;

/// A circle is *small* if each side of its swept AABB is at most this many periods. Two small
/// circles can meet at only one image, which is the nearest one throughout the window.
inline constexpr double small_side = 0.24;

/// A window's times are rounded, so the true ones may lie a little outside it. That matters only to
/// the very shortest, which are taken to last this long.
inline constexpr double shortest_window = 0x1p-900;

/// Makes a view read its circles from elsewhere, and keep its filters and its name.
inline void read_from(input::View& view, const Circles& circles) {
  input::View other(circles, view.fields, view.name);
  other.layer = view.layer;
  other.mask = view.mask;
  other.group = view.group;
  view = other;
}

/// A radius that is wider by at least `padding`, and never the same.
inline double padded_radius(double radius, double padding) {
  return (radius + padding + math::least_normal) * (1 + 0x1p-50);
}

}  // namespace carom::search
