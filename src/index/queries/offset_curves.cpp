// All of this is rounded arithmetic, measured from the circle's centre. It only proposes places. An
// overflow makes a NaN or an infinity, which the caller turns down.
#include "index/queries/offset_curves.hpp"

#include <cmath>
#include <vector>

#include "pair/orientation.hpp"
#include "support/sort.hpp"

namespace carom::index {
namespace {

using exact::square;

/// A whole circle around `point`, or a segment from `point` to `end`.
struct OffsetCurve {
  Point point;
  Point end;
  double radius = 0;
  /// It is 0 for a circle.
  Point normal{};
  /// For a segment along an axis, its other coordinate in the caller's own numbers, and else NaN.
  /// With this a circle fits a corridor of exactly its own width.
  Point fixed{math::nan, math::nan};

  [[nodiscard]] bool is_round() const { return size_of(normal) == 0; }
  [[nodiscard]] Point low() const {
    return {math::min(point.x, end.x) - radius, math::min(point.y, end.y) - radius};
  }
  [[nodiscard]] Point high() const {
    return {math::max(point.x, end.x) + radius, math::max(point.y, end.y) + radius};
  }
};

class OffsetCurves {
 public:
  OffsetCurves(const Circle& circle, double unit, FunctionRef<void(Point)> offer)
      : centre_{circle.x, circle.y}, radius_(circle.r), unit_(unit), offer_(offer) {}

  /// `margin` is a share of the size of the numbers involved.
  void add(const Primitive& obstacle, double margin) {
    const Wall& wall = obstacle.wall;
    const Point first{wall.x1, wall.y1};
    const Point second{wall.x2, wall.y2};
    const double size = math::max(math::max(size_of(first), size_of(second)),
                                  math::max(size_of(centre_), math::max(wall.r, radius_)));
    const double room = radius_ + (margin > 0 ? margin * size + 8 * math::least_subnormal : 0);
    const double reach = wall.r + room;
    add_circle(second, reach);
    if (obstacle.form == Primitive::Form::ring && wall.r >= room) add_circle(first, wall.r - room);
    if (size_of(second - first) == 0) return;
    const auto [x, y] = pair::left_normal(wall);
    add_segment(first, second, {-x, -y}, reach);
    // The first end of an edge is the second end of another.
    if (obstacle.form == Primitive::Form::edge) return;
    add_segment(first, second, {x, y}, reach);
    add_circle(first, reach);
  }

  /// Finds the pairs that may cross by sweep and prune, and returns how far the curves reach.
  double offer_places() {
    std::vector<std::uint32_t> order;
    double extent = 0;
    for (std::uint32_t i = 0; i < curves_.size(); ++i) {
      const OffsetCurve& curve = curves_[i];
      const bool is_usable = is_finite(curve.low()) && is_finite(curve.high());
      extent =
          is_usable ? math::max(extent, size_of(curve.low()) + size_of(curve.high())) : forever;
      if (!is_usable) continue;
      order.push_back(i);
      offer_on(curve, curve, nearest_point_of(curve));
    }
    compact_sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
      const double difference = curves_[a].low().x - curves_[b].low().x;
      return difference != 0 ? difference < 0 : a < b;
    });
    for (std::size_t i = 0; i < order.size(); ++i) {
      const OffsetCurve& a = curves_[order[i]];
      for (std::size_t k = i + 1; k < order.size() && curves_[order[k]].low().x <= a.high().x;
           ++k) {
        const OffsetCurve& b = curves_[order[k]];
        if (b.low().y <= a.high().y && a.low().y <= b.high().y) offer_crossings(a, b);
      }
    }
    return extent;
  }

 private:
  [[nodiscard]] Point local(Point place) const { return (place - centre_) / unit_; }

  void add_circle(Point middle, double radius) {
    curves_.push_back({local(middle), local(middle), radius / unit_});
  }

  void add_segment(Point first, Point second, Point normal, double reach) {
    const Point shift = normal * (reach / unit_);
    const Point moved = first + normal * reach;
    curves_.push_back(
        {local(first) + shift,
         local(second) + shift,
         0,
         normal,
         {first.x == second.x ? moved.x : math::nan, first.y == second.y ? moved.y : math::nan}});
  }

  static Point nearest_point_of(const OffsetCurve& curve) {
    if (!curve.is_round()) return curve.normal * dot(curve.normal, curve.point);
    if (size_of(curve.point) == 0) return {curve.radius, 0};
    const Point toward = curve.point / size_of(curve.point);
    return curve.point - toward / length(toward) * curve.radius;
  }

  void offer_on(const OffsetCurve& a, const OffsetCurve& b, Point at) const {
    Point place = centre_ + at * unit_;
    for (const Point fixed : {a.fixed, b.fixed}) {
      if (!math::is_nan(fixed.x)) place.x = fixed.x;
      if (!math::is_nan(fixed.y)) place.y = fixed.y;
    }
    offer_(place);
  }

  void offer_crossings(const OffsetCurve& a, const OffsetCurve& b) const {
    if (!a.is_round() && !b.is_round()) {
      const double sine = cross(a.normal, b.normal);
      if (sine == 0) return;
      const Point foot = nearest_point_of(a);
      return offer_on(a, b,
                      foot + perpendicular(a.normal) * (dot(b.point - foot, b.normal) / sine));
    }
    // Both crossings lie on a chord of the smaller circle, at a height along a normal.
    const bool is_in_a = a.is_round() && (!b.is_round() || a.radius <= b.radius);
    const OffsetCurve& round = is_in_a ? a : b;
    const OffsetCurve& other = is_in_a ? b : a;
    const Point offset = other.point - round.point;
    Point normal = other.normal;
    double height = dot(offset, normal);
    if (other.is_round()) {
      const double distance = length(offset);
      if (distance == 0) return;
      normal = offset / distance;
      height = ((distance - other.radius) * (distance + other.radius) + square(round.radius)) /
               (2 * distance);
    }
    const double half_chord_squared = (round.radius - height) * (round.radius + height);
    if (!(half_chord_squared >= 0)) return;
    const Point aside = perpendicular(normal) * std::sqrt(half_chord_squared);
    offer_on(a, b, round.point + normal * height + aside);
    offer_on(a, b, round.point + normal * height - aside);
  }

  Point centre_;
  double radius_;
  double unit_;
  FunctionRef<void(Point)> offer_;
  std::vector<OffsetCurve> curves_;
};

}  // namespace

double each_touching_place(const Circle& circle, std::span<const Primitive> obstacles, double unit,
                           FunctionRef<void(Point)> offer) {
  double extent = 0;
  // The margin is a judgement: 32 ulps, which is several times the error of a crossing.
  for (const double margin : {0.0, 0x1p-47}) {
    OffsetCurves curves(circle, unit, offer);
    for (const Primitive& obstacle : obstacles) curves.add(obstacle, margin);
    extent = curves.offer_places();
  }
  return extent;
}

}  // namespace carom::index
