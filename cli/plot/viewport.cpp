// Transforms, culls and clips, in forms that cannot overflow.
#include "plot/viewport.hpp"

#include <algorithm>
#include <carom/pair.hpp>
#include <cmath>
#include <limits>

namespace carom::plot {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

/// In units per pixel. This subnormal still has eight digits, and a much smaller one has too few to
/// place things with.
constexpr double finest_scale = 1e-315;

double saturated(double value) { return std::clamp(value, -largest, largest); }

}  // namespace

void BoundingBox::add(const Circle& circle) {
  low_.x = std::min(low_.x, saturated(circle.x - circle.r));
  low_.y = std::min(low_.y, saturated(circle.y - circle.r));
  high_.x = std::max(high_.x, saturated(circle.x + circle.r));
  high_.y = std::max(high_.y, saturated(circle.y + circle.r));
  largest_radius_ = std::max(largest_radius_, circle.r);
}

Vec2 BoundingBox::centre() const {
  if (low_.x > high_.x) return {};
  return {low_.x / 2 + high_.x / 2, low_.y / 2 + high_.y / 2};
}

Vec2 BoundingBox::half() const {
  return {std::max(high_.x / 2 - low_.x / 2, largest_radius_),
          std::max(high_.y / 2 - low_.y / 2, largest_radius_)};
}

Viewport::Viewport(Vec2 centre, double units_per_pixel, Vec2 size, bool y_down)
    : centre_(centre),
      // A plot of a single point has no scale, so any will do.
      units_per_pixel_(units_per_pixel == 0 ? 0.01 : std::max(units_per_pixel, finest_scale)),
      size_(size),
      y_down_(y_down) {}

Vec2 Viewport::place(Vec2 point) const {
  // Halving first keeps the difference finite.
  const Vec2 half = turn({point.x / 2 - centre_.x / 2, point.y / 2 - centre_.y / 2});
  return {size_.x / 2 + 2 * pixels(half.x), size_.y / 2 + 2 * pixels(half.y)};
}

Circle Viewport::place_circle(const Circle& circle) const {
  const Vec2 at = place({circle.x, circle.y});
  return {at.x, at.y, pixels(circle.r)};
}

bool Viewport::sees(const Circle& circle) const {
  if (!std::isfinite(circle.x) || !std::isfinite(circle.y)) return false;
  const Circle placed = place_circle(circle);
  if (placed.r > huge_radius) {
    return pixels(contact({centre_.x, centre_.y, 0}, circle).gap) < panel_reach;
  }
  const double dx = placed.x - std::clamp(placed.x, 0.0, size_.x);
  const double dy = placed.y - std::clamp(placed.y, 0.0, size_.y);
  return dx * dx + dy * dy <= placed.r * placed.r;
}

std::optional<RayInterval> clip_ray(Vec2 start, Vec2 direction, double length, Vec2 size) {
  // From farther off, rounding would decide where the ray enters. At 1e12, an ulp is 1e-4 pixels.
  const bool in_range = std::abs(start.x) < 1e12 && std::abs(start.y) < 1e12;
  if (!in_range) return std::nullopt;
  RayInterval interval{0, length};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    if (direction.*axis == 0) {
      if (start.*axis < 0 || start.*axis > size.*axis) return std::nullopt;
      continue;
    }
    const double low = -(start.*axis) / direction.*axis;
    const double high = (size.*axis - start.*axis) / direction.*axis;
    interval.from = std::max(interval.from, std::min(low, high));
    interval.to = std::min(interval.to, std::max(low, high));
  }
  return interval.from < interval.to ? std::optional(interval) : std::nullopt;
}

}  // namespace carom::plot
