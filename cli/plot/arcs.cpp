// Halves the time until each piece of a parabola is either out of view or of a size to draw.
#include "plot/arcs.hpp"

#include <algorithm>
#include <cmath>

#include "plot/circle_set.hpp"

namespace carom::plot {
namespace {

/// In pixels. A head shows where a path ends, so a path is cut only this far outside the panel.
constexpr double cut_margin = 40;

/// It bounds the work where rounding or overflow keeps the pieces from shrinking. The range of
/// doubles allows 2,100 halvings, and each makes two pieces.
constexpr int most_pieces = 5000;

Arc arc_between(const Trajectory& path, Interval times, const Viewport& viewport) {
  const auto place = [&](double time) {
    const Circle circle = at_time(path, time);
    return viewport.place({circle.x, circle.y});
  };
  const Vec2 from = place(times.enter);
  const Vec2 middle = place(times.enter / 2 + times.exit / 2);
  const Vec2 to = place(times.exit);
  return {from, {2 * middle.x - (from.x + to.x) / 2, 2 * middle.y - (from.y + to.y) / 2}, to};
}

bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// The longer side of the box around the arc's three points, which holds all of the arc.
double size_of(const Arc& arc) {
  if (!is_finite(arc.control)) return forever;
  const auto [left, right] = std::minmax({arc.from.x, arc.control.x, arc.to.x});
  const auto [top, bottom] = std::minmax({arc.from.y, arc.control.y, arc.to.y});
  return std::max(right - left, bottom - top);
}

bool misses_panel(const Arc& arc, Vec2 size) {
  // An arc that overflows is halved again, unless it starts out of range too.
  if (!is_finite(arc.control)) return !is_finite({4 * arc.from.x, 4 * arc.from.y});
  const auto [left, right] = std::minmax({arc.from.x, arc.control.x, arc.to.x});
  const auto [top, bottom] = std::minmax({arc.from.y, arc.control.y, arc.to.y});
  return right < -cut_margin || left > size.x + cut_margin || bottom < -cut_margin ||
         top > size.y + cut_margin;
}

std::vector<Interval> visible_times(const Trajectory& path, double end, const Viewport& viewport) {
  std::vector<Interval> visible;
  std::vector<Interval> pending{{0, end}};
  for (int pieces = 0; pieces < most_pieces && !pending.empty(); ++pieces) {
    const Interval times = pending.back();
    pending.pop_back();
    const Arc arc = arc_between(path, times, viewport);
    if (misses_panel(arc, viewport.size())) continue;
    if (size_of(arc) > panel_reach) {
      const double middle = times.enter / 2 + times.exit / 2;
      pending.push_back({middle, times.exit});
      pending.push_back({times.enter, middle});
    } else if (!visible.empty() && visible.back().exit == times.enter) {
      visible.back().exit = times.exit;
    } else {
      visible.push_back(times);
    }
  }
  return visible;
}

}  // namespace

Vec2 Arc::at(double fraction) const {
  const auto blend = [fraction](double p, double q, double r) {
    return std::lerp(std::lerp(p, q, fraction), std::lerp(q, r, fraction), fraction);
  };
  return {blend(from.x, control.x, to.x), blend(from.y, control.y, to.y)};
}

std::vector<Arc> visible_arcs(const Trajectory& path, double end, const Viewport& viewport) {
  std::vector<Arc> arcs;
  for (const Interval& times : visible_times(path, end, viewport)) {
    Arc arc = arc_between(path, times, viewport);
    if (size_of(arc) < 1) continue;
    // A circle that comes to rest has gone straight. Its control point is then at its end, where
    // rounding could turn the arrow's head any way.
    if (std::abs(arc.control.x - arc.to.x) + std::abs(arc.control.y - arc.to.y) < 1) {
      arc.control = {(arc.from.x + arc.to.x) / 2, (arc.from.y + arc.to.y) / 2};
    }
    arcs.push_back(arc);
  }
  return arcs;
}

}  // namespace carom::plot
