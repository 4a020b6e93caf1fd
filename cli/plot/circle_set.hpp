// The circles of both series under one numbering. A circle's id is its row in the first series, or
// the size of the first plus its row in the second.
#pragma once

#include <cstddef>
#include <string>

#include "plot/plot.hpp"

namespace carom::plot {

class CircleSet {
 public:
  explicit CircleSet(const PlotSpec& spec) : spec_(spec) {}

  /// `size` counts all the circles, and `live` only those that are not on layer 0.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t live() const;

  [[nodiscard]] std::size_t id_of(std::size_t row, Side side) const {
    return side == Side::second && spec_.second ? spec_.first.circles.size() + row : row;
  }

  [[nodiscard]] bool in_second(std::size_t id) const { return id >= spec_.first.circles.size(); }

  [[nodiscard]] const MovingCircle& operator[](std::size_t id) const {
    return series_of(id).circles[row_of(id)];
  }

  [[nodiscard]] Trajectory trajectory(std::size_t id) const;

  /// The circle at this time. Its centre may overflow to infinity.
  [[nodiscard]] Circle at(std::size_t id, double time) const;

  /// The offset from the circle at this time to its periodic image that is nearest the point. It
  /// is 0 unless the box wraps around.
  [[nodiscard]] Vec2 shift_toward(std::size_t id, double time, Vec2 point) const;

  /// The circle's name, made readable and short enough for a label.
  [[nodiscard]] std::string name(std::size_t id) const;

  /// Calls `visit(id, circle)` for each circle that is not on layer 0.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t id = 0, end = size(); id < end; ++id) {
      const auto layers = series_of(id).layers;
      if (layers.empty() || layers[row_of(id)] != 0) visit(id, (*this)[id]);
    }
  }

 private:
  [[nodiscard]] const Series& series_of(std::size_t id) const {
    return in_second(id) ? *spec_.second : spec_.first;
  }

  [[nodiscard]] std::size_t row_of(std::size_t id) const {
    return in_second(id) ? id - spec_.first.circles.size() : id;
  }

  const PlotSpec& spec_;
};

inline Circle shifted(const Circle& circle, Vec2 shift) {
  return {circle.x + shift.x, circle.y + shift.y, circle.r};
}

/// As the command line prints it.
inline std::string wall_name(std::size_t wall) { return "wall:" + std::to_string(wall); }

inline bool moves(const MovingCircle& circle) { return circle.vx != 0 || circle.vy != 0; }

inline bool accelerates(const Trajectory& path) {
  return path.stop > 0 && (path.ax != 0 || path.ay != 0);
}

inline bool moves(const Trajectory& path) {
  return accelerates(path) || (path.stop > 0 && (path.vx != 0 || path.vy != 0));
}

inline bool changes_size(const Trajectory& path) { return path.stop > 0 && path.growth != 0; }

/// The circle at this time. Its centre may overflow to infinity, but its radius stays finite.
Circle at_time(const Trajectory& path, double time);

}  // namespace carom::plot
