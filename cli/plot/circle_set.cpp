// Counts, names and moves the circles of a plot.
#include "plot/circle_set.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "plot/svg/text.hpp"

namespace carom::plot {

std::size_t CircleSet::size() const {
  return spec_.first.circles.size() + (spec_.second ? spec_.second->circles.size() : 0);
}

std::size_t CircleSet::live() const {
  std::size_t count = 0;
  for_each([&](std::size_t /*id*/, const MovingCircle& /*circle*/) { ++count; });
  return count;
}

Trajectory CircleSet::trajectory(std::size_t id) const {
  const auto trajectories = series_of(id).trajectories;
  if (!trajectories.empty()) return trajectories[row_of(id)];
  const MovingCircle& circle = (*this)[id];
  return {circle.x, circle.y, circle.r, circle.vx, circle.vy};
}

Circle CircleSet::at(std::size_t id, double time) const { return at_time(trajectory(id), time); }

Vec2 CircleSet::shift_toward(std::size_t id, double time, Vec2 point) const {
  if (!spec_.wraps()) return {};
  const auto whole_periods = [](double offset, double period) {
    const double shift = period == 0 ? 0 : std::round(offset / period) * period;
    return std::isfinite(shift) ? shift : 0;
  };
  const Circle circle = at(id, time);
  return {whole_periods(point.x - circle.x, spec_.period.x),
          whole_periods(point.y - circle.y, spec_.period.y)};
}

std::string CircleSet::name(std::size_t id) const {
  const Series& series = series_of(id);
  return series.name ? readable(series.name(row_of(id)), longest_name) : std::to_string(row_of(id));
}

Circle at_time(const Trajectory& path, double time) {
  const double elapsed = std::min({time, path.stop, std::numeric_limits<double>::max()});
  // In halves, since a step may overflow though its end does not.
  const auto advanced = [elapsed](double from, double speed, double acceleration) {
    return 2 * (from / 2 + (speed / 2 + acceleration / 4 * elapsed) * elapsed);
  };
  return {advanced(path.x, path.vx, path.ax), advanced(path.y, path.vy, path.ay),
          std::clamp(path.r + path.growth * elapsed, 0.0, std::numeric_limits<double>::max())};
}

}  // namespace carom::plot
