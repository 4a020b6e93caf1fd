// The viewport transform, from world coordinates to a panel's pixels. It works for any finite
// doubles.
#pragma once

#include <carom/shapes.hpp>
#include <optional>

namespace carom::plot {

/// An axis-aligned bounding box (AABB) that grows to hold circles. It saturates at the largest
/// double.
class BoundingBox {
 public:
  void add(const Circle& circle);

  /// The centre, or the origin if the box is empty.
  [[nodiscard]] Vec2 centre() const;

  /// Half of each side, since a whole one may overflow.
  [[nodiscard]] Vec2 half() const;

 private:
  Vec2 low_{forever, forever};
  Vec2 high_{-forever, -forever};
  /// Kept because x + r may round to x far from the origin.
  double largest_radius_ = 0;
};

/// Both axes have one scale. Pixels count from the top left, and may be infinite.
class Viewport {
 public:
  Viewport(Vec2 centre, double units_per_pixel, Vec2 size, bool y_down);

  [[nodiscard]] Vec2 centre() const { return centre_; }
  [[nodiscard]] Vec2 size() const { return size_; }
  [[nodiscard]] double units_per_pixel() const { return units_per_pixel_; }

  [[nodiscard]] double pixels(double length) const { return length / units_per_pixel_; }
  [[nodiscard]] Vec2 place(Vec2 point) const;
  [[nodiscard]] Circle place_circle(const Circle& circle) const;

  /// Converts a direction in world coordinates to one on the page.
  [[nodiscard]] Vec2 turn(Vec2 direction) const {
    return {direction.x, y_down_ ? direction.y : -direction.y};
  }

  [[nodiscard]] bool holds(Vec2 pixel) const {
    return pixel.x >= 0 && pixel.x <= size_.x && pixel.y >= 0 && pixel.y <= size_.y;
  }

  /// Whether any of the circle is in the panel. It may say so of a huge one that just misses.
  [[nodiscard]] bool sees(const Circle& circle) const;

 private:
  Vec2 centre_;
  double units_per_pixel_;
  Vec2 size_;
  bool y_down_;
};

struct Line {
  Vec2 from;
  Vec2 to;
};

/// An interval along a ray, in multiples of its direction.
struct RayInterval {
  double from = 0;
  double to = 0;
};

/// Clips a ray of this length to the rectangle from the origin to `size`, by the slab method.
std::optional<RayInterval> clip_ray(Vec2 start, Vec2 direction, double length, Vec2 size);

/// Past this radius in pixels a circle is huge: renderers bend it visibly out of true, and its
/// centre in pixels says too little about where its outline runs. The value is a judgement, and
/// must be above `panel_reach`.
inline constexpr double huge_radius = 2000;

/// No pixel of a panel is this far from its middle: half the diagonal of the largest, 780 by 640,
/// is 505.
inline constexpr double panel_reach = 600;

}  // namespace carom::plot
