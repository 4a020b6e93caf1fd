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

/// It is a judgement: 32 ulps, which is several times the error of a crossing.
constexpr double rounding_margin = 0x1p-47;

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
  bool is_sight_line = false;

  [[nodiscard]] bool is_round() const { return size_of(normal) == 0; }
  [[nodiscard]] Point low() const {
    return {math::min(point.x, end.x) - radius, math::min(point.y, end.y) - radius};
  }
  [[nodiscard]] Point high() const {
    return {math::max(point.x, end.x) + radius, math::max(point.y, end.y) + radius};
  }

  /// For a point of a segment's line: whether it is between the ends, with room for rounding.
  [[nodiscard]] bool spans(Point at) const {
    const double room = 0x1p-20 * (size_of(point) + size_of(end));
    return at.x >= low().x - room && at.x <= high().x + room && at.y >= low().y - room &&
           at.y <= high().y + room;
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

  /// Adds the edges of the obstacle's shadow, as seen from the centre. A circle casts none.
  void add_shadow(const Primitive& obstacle) {
    const Wall& wall = obstacle.wall;
    const Point first = local({wall.x1, wall.y1});
    if (obstacle.form == Primitive::Form::ring) {
      const double radius = wall.r / unit_;
      const double tangent_squared = dot(first, first) - square(radius);
      if (!(tangent_squared > 0)) return;
      const Point ahead = first * std::sqrt(tangent_squared);
      add_sight_lines(ahead + perpendicular(first) * radius);
      add_sight_lines(ahead - perpendicular(first) * radius);
    } else if (obstacle.form != Primitive::Form::circle) {
      add_sight_lines(local({wall.x2, wall.y2}));
      if (obstacle.form == Primitive::Form::capsule) add_sight_lines(first);
    }
  }

  /// Finds the pairs that may cross by sweep and prune, and returns how far the curves reach.
  /// Among shadows, it offers only the crossings of a sight line with another kind of curve.
  double offer_places(bool among_shadows) {
    std::vector<std::uint32_t> order;
    double extent = 0;
    for (std::uint32_t i = 0; i < curves_.size(); ++i) {
      const OffsetCurve& curve = curves_[i];
      const bool is_usable = is_finite(curve.low()) && is_finite(curve.high());
      extent =
          is_usable ? math::max(extent, size_of(curve.low()) + size_of(curve.high())) : forever;
      if (!is_usable) continue;
      order.push_back(i);
      if (!among_shadows) offer_on(curve, curve, nearest_point_of(curve));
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
        if (among_shadows && a.is_sight_line == b.is_sight_line) continue;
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

  /// Adds two lines from the centre, a hair to either side of the direction. The hair is an angle
  /// that outweighs the rounding of a place, if that is at least 1/16 of the unit away.
  void add_sight_lines(Point direction) {
    const Point scaled = direction / size_of(direction);
    const Point ahead = scaled / length(scaled);
    const double hair = 0x1p-46 * (1 + size_of(centre_) / unit_);
    for (const double side : {-hair, hair}) {
      const Point end = ahead + perpendicular(ahead) * side;
      curves_.push_back({{}, end, 0, perpendicular(end) / length(end)});
      curves_.back().is_sight_line = true;
    }
  }

  static Point nearest_point_of(const OffsetCurve& curve) {
    if (!curve.is_round()) return curve.normal * dot(curve.normal, curve.point);
    if (size_of(curve.point) == 0) return {curve.radius, 0};
    const Point toward = curve.point / size_of(curve.point);
    return curve.point - toward / length(toward) * curve.radius;
  }

  void offer_on(const OffsetCurve& a, const OffsetCurve& b, Point at) const {
    if ((!a.is_round() && !a.spans(at)) || (!b.is_round() && !b.spans(at))) return;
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
  for (const double margin : {0.0, rounding_margin}) {
    OffsetCurves curves(circle, unit, offer);
    for (const Primitive& obstacle : obstacles) curves.add(obstacle, margin);
    extent = curves.offer_places(false);
  }
  return extent;
}

void each_place_by_a_shadow(const Circle& circle, std::span<const Primitive> obstacles, double unit,
                            FunctionRef<void(Point)> offer) {
  OffsetCurves curves(circle, unit, offer);
  for (const Primitive& obstacle : obstacles) {
    curves.add(obstacle, rounding_margin);
    curves.add_shadow(obstacle);
  }
  curves.offer_places(true);
}

}  // namespace carom::index
