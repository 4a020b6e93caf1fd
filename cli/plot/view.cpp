#include "view.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <vector>

namespace carom::plot {
namespace {

constexpr double least_height = 240;
constexpr double most_height = 640;
constexpr double margin = 28;

/// A stray lies this many times as far from the middle as 99% of the circles do.
constexpr double stray_factor = 30;

/// A quarter of how far the circle reaches from `middle` along an axis, which cannot overflow.
double reach_from(Vec2 middle, const Circle& circle) {
  return std::max(std::abs(circle.x / 4 - middle.x / 4), std::abs(circle.y / 4 - middle.y / 4)) +
         circle.r / 4;
}

/// The nth least of a measure of the circles.
double ranked(const Cast& cast, std::size_t n,
              const std::function<double(const Circle&)>& measure) {
  std::vector<double> values;
  cast.for_each([&](std::size_t /*slot*/, const Circle& c) { values.push_back(measure(c)); });
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(n);
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

Vec2 median_centre(const Cast& cast) {
  return {ranked(cast, cast.live() / 2, &Circle::x), ranked(cast, cast.live() / 2, &Circle::y)};
}

/// Of the circles that reach no farther than `limit`.
Extent extent_near(const Cast& cast, Vec2 middle, double limit) {
  Extent extent;
  cast.for_each([&](std::size_t /*slot*/, const Circle& circle) {
    if (reach_from(middle, circle) <= limit) extent.add(circle);
  });
  return extent;
}

double nth_reach(const Cast& cast, Vec2 middle, std::size_t n) {
  return ranked(cast, n, [&](const Circle& circle) { return reach_from(middle, circle); });
}

double longer_half(const Extent& extent) { return std::max(extent.half().x, extent.half().y); }

/// Grows `extent` to hold the circle, if that leaves it within `factor` times the size of `base`.
void add_if_near(Extent& extent, const Circle& circle, const Extent& base, double factor) {
  if (!std::isfinite(circle.x) || !std::isfinite(circle.y)) return;
  const double size = longer_half(base);
  if (size == 0 || reach_from(base.centre(), circle) <= size / 4 * factor) extent.add(circle);
}

/// An endless window is drawn to a little past its last ghost or, without one, until the fastest
/// circle has crossed half of the scene.
double horizon_of(const Subject& subject, const Extent& crowd) {
  const double until = subject.scene.until.value_or(0);
  if (until != forever) return until;
  double horizon = subject.meetings.empty() ? 0 : 1.25 * subject.ghosted().back().time;
  if (horizon == 0) {
    double fastest = 0;
    subject.cast.for_each([&](std::size_t /*slot*/, const MovingCircle& circle) {
      fastest = std::max({fastest, std::abs(circle.vx), std::abs(circle.vy)});
    });
    horizon = fastest > 0 && longer_half(crowd) > 0 ? longer_half(crowd) / fastest : 1;
  }
  return std::min(horizon, std::numeric_limits<double>::max());
}

/// Makes room for each path, as far as a fifth of the scene's size from its start.
void add_paths(Extent& extent, const Cast& cast, double horizon) {
  const Extent base = extent;
  const double room = longer_half(base) > 0 ? 0.4 * longer_half(base) : forever;
  cast.for_each([&](std::size_t /*slot*/, const MovingCircle& circle) {
    if (!moves(circle)) return;
    const double speed = std::max(std::abs(circle.vx), std::abs(circle.vy));
    const MovingCircle end = at_time(circle, horizon);
    const MovingCircle early = at_time(circle, std::min(horizon, room / speed));
    add_if_near(extent, {early.x, early.y, 0}, base, 2);
    add_if_near(extent, {end.x, end.y, 0}, base, 1.4);
  });
}

}  // namespace

Extent crowd_of(const Cast& cast) {
  const std::size_t count = cast.live();
  if (count <= 2) return extent_near(cast, {}, forever);
  const Vec2 middle = median_centre(cast);
  const double usual = nth_reach(cast, middle, count - 1 - std::max<std::size_t>(1, count / 100));
  return extent_near(cast, middle, usual > 0 ? stray_factor * usual : forever);
}

Extent middle_of(const Cast& cast, std::size_t count) {
  // The median of two clusters may lie between them, so start from the circle nearest to it.
  const Vec2 median = median_centre(cast);
  const Vec2 middle = extent_near(cast, median, nth_reach(cast, median, 0)).centre();
  return extent_near(cast, middle, nth_reach(cast, middle, count - 1));
}

Frame fit(const Extent& extent, bool y_down) {
  const Vec2 half = extent.half();
  const double scale =
      std::max(half.x / (overview_width / 2 - margin), half.y / (most_height / 2 - margin));
  const double needed = scale > 0 ? 2 * (half.y / scale + margin) : 0;
  const double height = std::clamp(std::round(needed), least_height, most_height);
  return {extent.centre(), scale, {overview_width, height}, y_down};
}

View choose_view(const Subject& subject) {
  const Cast& cast = subject.cast;
  const Extent crowd = crowd_of(cast);
  const double horizon = horizon_of(subject, crowd);
  Extent extent = crowd;
  if (const auto& box = subject.scene.box) {
    add_if_near(extent, {box->x0, box->y0, 0}, crowd, stray_factor);
    add_if_near(extent, {box->x1, box->y1, 0}, crowd, stray_factor);
  }
  if (const auto& rim = subject.scene.rim) add_if_near(extent, *rim, crowd, stray_factor);
  for (const Wall& wall : subject.scene.walls) {
    add_if_near(extent, {wall.x1, wall.y1, wall.r}, crowd, stray_factor);
    add_if_near(extent, {wall.x2, wall.y2, wall.r}, crowd, stray_factor);
  }
  if (cast.live() <= few_circles) {
    for (const Finding& meeting : subject.ghosted()) {
      add_if_near(extent, at_time(cast[meeting.a], meeting.time), crowd, stray_factor);
      add_if_near(extent, at_time(cast[meeting.b], meeting.time), crowd, stray_factor);
    }
    if (horizon > 0) add_paths(extent, cast, horizon);
  }
  return {fit(extent, subject.scene.y_down), horizon};
}

}  // namespace carom::plot
