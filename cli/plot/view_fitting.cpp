// Fits a bounding box to the circles, rejecting outliers by their distance from the median centre.
#include "plot/view_fitting.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <vector>

#include "plot/still/periodic_images.hpp"

namespace carom::plot {
namespace {

/// In pixels, and judgements: a flat plot keeps room for labels, and a tall one fits a screen.
constexpr double least_height = 240;
constexpr double most_height = 640;
constexpr double most_shared_height = 440;
constexpr double margin = 28;

/// An outlier lies this many times as far from the middle as 99% of the circles do. It is a
/// judgement: including it would shrink the rest to about 20 pixels.
constexpr double outlier_factor = 30;

/// A quarter of how far the circle reaches from `middle` along an axis, which cannot overflow.
double reach_from(Vec2 middle, const Circle& circle) {
  return std::max(std::abs(circle.x / 4 - middle.x / 4), std::abs(circle.y / 4 - middle.y / 4)) +
         circle.r / 4;
}

/// The nth least of a measure of the circles.
double ranked(const CircleSet& circles, std::size_t n,
              const std::function<double(const Circle&)>& measure) {
  std::vector<double> values;
  circles.for_each([&](std::size_t /*id*/, const Circle& c) { values.push_back(measure(c)); });
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(n);
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

Vec2 median_centre(const CircleSet& circles) {
  return {ranked(circles, circles.live() / 2, &Circle::x),
          ranked(circles, circles.live() / 2, &Circle::y)};
}

/// The bounds of the circles that reach no farther than `limit` from `middle`.
BoundingBox bounds_near(const CircleSet& circles, Vec2 middle, double limit) {
  BoundingBox aabb;
  circles.for_each([&](std::size_t /*id*/, const Circle& circle) {
    if (reach_from(middle, circle) <= limit) aabb.add(circle);
  });
  return aabb;
}

double nth_reach(const CircleSet& circles, Vec2 middle, std::size_t n) {
  return ranked(circles, n, [&](const Circle& circle) { return reach_from(middle, circle); });
}

double longer_half(const BoundingBox& aabb) { return std::max(aabb.half().x, aabb.half().y); }

/// Grows `aabb` to hold the circle, if that leaves it within `factor` times the size of `base`.
void add_if_near(BoundingBox& aabb, const Circle& circle, const BoundingBox& base, double factor) {
  if (!std::isfinite(circle.x) || !std::isfinite(circle.y)) return;
  const double size = longer_half(base);
  if (size == 0 || reach_from(base.centre(), circle) <= size / 4 * factor) aabb.add(circle);
}

void add_container(BoundingBox& aabb, const PlotSpec& spec, const BoundingBox& crowd) {
  if (const auto& box = spec.box) {
    // A box that wraps along one axis has no ends along the other.
    const auto corner = [middle = crowd.centre()](double x, double y) {
      return Circle{std::isinf(x) ? middle.x : x, std::isinf(y) ? middle.y : y, 0};
    };
    add_if_near(aabb, corner(box->x0, box->y0), crowd, outlier_factor);
    add_if_near(aabb, corner(box->x1, box->y1), crowd, outlier_factor);
  }
  if (const auto& rim = spec.rim) add_if_near(aabb, *rim, crowd, outlier_factor);
}

Viewport fit_within(const BoundingBox& aabb, bool y_down, double greatest_height) {
  const Vec2 half = aabb.half();
  const double scale =
      std::max(half.x / (overview_width / 2 - margin), half.y / (greatest_height / 2 - margin));
  const double needed = scale > 0 ? 2 * (half.y / scale + margin) : 0;
  const double height = std::clamp(std::round(needed), least_height, greatest_height);
  return {aabb.centre(), scale, {overview_width, height}, y_down};
}

/// An endless window is drawn to a little past its last ghost or, without one, until the fastest
/// circle has crossed half of the circles' bounds.
double horizon_of(const PlotData& data, const BoundingBox& crowd) {
  const double until = data.spec.until.value_or(0);
  if (until != forever) return until;
  double horizon = data.events.empty() ? 0 : 1.25 * data.ghosted().back().time;
  if (horizon == 0) {
    double fastest = 0;
    data.circles.for_each([&](std::size_t id, const Circle& /*circle*/) {
      const Trajectory path = data.circles.trajectory(id);
      // The last is its mean speed over that distance, if it starts from rest.
      const double acceleration = std::max(std::abs(path.ax), std::abs(path.ay));
      fastest = std::max({fastest, std::abs(path.vx), std::abs(path.vy),
                          std::sqrt(acceleration / 2) * std::sqrt(longer_half(crowd))});
    });
    horizon = fastest > 0 && longer_half(crowd) > 0 ? longer_half(crowd) / fastest : 1;
  }
  return std::min(horizon, std::numeric_limits<double>::max());
}

/// Grows `aabb` to hold as much of a parabola, up to this time, as `add_if_near` allows.
void add_arc(BoundingBox& aabb, const Trajectory& path, double time, const BoundingBox& base,
             double factor) {
  // Between so many points, an arc strays by 1/256 of its height, which the margin covers.
  constexpr int steps = 16;
  for (int i = 1; i <= steps; ++i) {
    const Circle then = at_time(path, std::min(time, path.stop) / steps * i);
    add_if_near(aabb, {then.x, then.y, 0}, base, factor);
  }
}

/// Makes room for each path, as far as a fifth of the bounds' size from its start. An arc
/// gets more, since its shape matters.
void add_paths(BoundingBox& aabb, const CircleSet& circles, double horizon) {
  const BoundingBox base = aabb;
  const double room = longer_half(base) > 0 ? 0.4 * longer_half(base) : forever;
  circles.for_each([&](std::size_t id, const MovingCircle& circle) {
    const Trajectory path = circles.trajectory(id);
    if (accelerates(path)) add_arc(aabb, path, horizon, base, 2);
    if (accelerates(path) || !moves(path)) return;
    const double speed = std::max(std::abs(circle.vx), std::abs(circle.vy));
    const Circle end = at_time(path, horizon);
    const Circle early = at_time(path, std::min(horizon, room / speed));
    add_if_near(aabb, {early.x, early.y, 0}, base, 2);
    add_if_near(aabb, {end.x, end.y, 0}, base, 1.4);
  });
}

}  // namespace

BoundingBox bounds_without_outliers(const CircleSet& circles) {
  const std::size_t count = circles.live();
  if (count <= 2) return bounds_near(circles, {}, forever);
  const Vec2 middle = median_centre(circles);
  const double usual =
      nth_reach(circles, middle, count - 1 - std::max<std::size_t>(1, count / 100));
  return bounds_near(circles, middle, usual > 0 ? outlier_factor * usual : forever);
}

BoundingBox bounds_of_middle(const CircleSet& circles, std::size_t count) {
  // The median of two clusters may lie between them, so start from the circle nearest to it.
  const Vec2 median = median_centre(circles);
  const Vec2 middle = bounds_near(circles, median, nth_reach(circles, median, 0)).centre();
  return bounds_near(circles, middle, nth_reach(circles, middle, count - 1));
}

Viewport fit(const BoundingBox& aabb, bool y_down) { return fit_within(aabb, y_down, most_height); }

View choose_view(const PlotData& data) {
  const CircleSet& circles = data.circles;
  const BoundingBox crowd = bounds_without_outliers(circles);
  const double horizon = horizon_of(data, crowd);
  BoundingBox aabb = crowd;
  add_container(aabb, data.spec, crowd);
  for (const Wall& wall : data.spec.walls) {
    add_if_near(aabb, {wall.x1, wall.y1, wall.r}, crowd, outlier_factor);
    add_if_near(aabb, {wall.x2, wall.y2, wall.r}, crowd, outlier_factor);
  }
  if (circles.live() <= few_circles) {
    for (const Result& event : data.ghosted()) {
      for (const std::size_t id : event.circles()) {
        const Trajectory path = circles.trajectory(id);
        add_if_near(aabb, at_time(path, event.time), crowd, outlier_factor);
        if (accelerates(path)) add_arc(aabb, path, event.time, crowd, outlier_factor);
      }
    }
    for (const PeriodicImage& image : periodic_images(data))
      add_if_near(aabb, image.circle, crowd, outlier_factor);
    if (horizon > 0) add_paths(aabb, circles, horizon);
  }
  return {fit(aabb, data.spec.y_down), horizon};
}

View choose_shared_view(const PlotData& before, const PlotData& after) {
  const BoundingBox crowd = bounds_without_outliers(after.circles);
  BoundingBox aabb = crowd;
  before.circles.for_each([&](std::size_t /*id*/, const Circle& circle) {
    add_if_near(aabb, circle, crowd, outlier_factor);
  });
  add_container(aabb, after.spec, crowd);
  return {fit_within(aabb, after.spec.y_down, most_shared_height)};
}

}  // namespace carom::plot
