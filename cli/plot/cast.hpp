// The circles of both sets under one numbering: the first set's rows, then the second's.
#pragma once

#include <cstddef>
#include <string>

#include "plot.hpp"

namespace carom::plot {

class Cast {
 public:
  explicit Cast(const Scene& scene) : scene_(scene) {}

  /// Dead ones included.
  [[nodiscard]] std::size_t slots() const;
  [[nodiscard]] std::size_t live() const;

  [[nodiscard]] std::size_t slot(std::size_t row, Side side) const {
    return side == Side::second && scene_.second ? scene_.first.circles.size() + row : row;
  }

  [[nodiscard]] bool in_second(std::size_t slot) const {
    return slot >= scene_.first.circles.size();
  }

  [[nodiscard]] const MovingCircle& operator[](std::size_t slot) const {
    return set_of(slot).circles[row_of(slot)];
  }

  /// Readable, and short enough for a label.
  [[nodiscard]] std::string name(std::size_t slot) const;

  /// Calls `visit(slot, circle)` for each live slot.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t slot = 0, end = slots(); slot < end; ++slot) {
      const auto layers = set_of(slot).layers;
      if (layers.empty() || layers[row_of(slot)] != 0) visit(slot, (*this)[slot]);
    }
  }

 private:
  [[nodiscard]] const Set& set_of(std::size_t slot) const {
    return in_second(slot) ? *scene_.second : scene_.first;
  }

  [[nodiscard]] std::size_t row_of(std::size_t slot) const {
    return in_second(slot) ? slot - scene_.first.circles.size() : slot;
  }

  const Scene& scene_;
};

/// As the command line prints it.
inline std::string wall_name(std::size_t wall) { return "wall:" + std::to_string(wall); }

inline bool moves(const MovingCircle& circle) { return circle.vx != 0 || circle.vy != 0; }

/// The centre may overflow to infinity.
inline MovingCircle at_time(const MovingCircle& circle, double time) {
  // In halves, since a step may overflow though its end does not.
  const auto advanced = [time](double from, double speed) {
    return 2 * (from / 2 + speed / 2 * time);
  };
  return {advanced(circle.x, circle.vx), advanced(circle.y, circle.vy), circle.r, circle.vx,
          circle.vy};
}

}  // namespace carom::plot
