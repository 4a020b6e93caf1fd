// A circle against a wall, which is a capsule: two round ends and the face between them. A question
// first finds the feature that matters, by its Voronoi region. An end is then a circle, and the
// face a line. Each question is written once, as a function of a stage of exact/stages.hpp.
#pragma once

#include <carom/wall.hpp>

#include "pair/time_of_impact.hpp"
#include "support/math.hpp"

namespace carom::pair {

enum class Feature { first_end, second_end, face };

inline Circle end_of(const Wall& wall, Feature end) {
  return end == Feature::first_end ? Circle{wall.x1, wall.y1, wall.r}
                                   : Circle{wall.x2, wall.y2, wall.r};
}

/// A circle as the wall's first end sees it.
template <class Number>
struct RelativeToCapsule {
  /// From the wall's first end to its second.
  Vector<Number> along;
  /// From the first end to the circle's centre.
  Vector<Number> offset;
  Number reach;

  [[nodiscard]] auto length_squared() const { return dot(along, along); }
  /// The centre's distance from the wall's line, with a sign, times the wall's length.
  [[nodiscard]] auto height() const { return cross(along, offset); }
  /// Positive at a height that is out of reach of the line.
  [[nodiscard]] auto clearance(const auto& at) const {
    return square(at) - square(reach) * length_squared();
  }
};

/// The reach includes the tolerance.
template <class Stage, class Shape>
RelativeToCapsule<typename Stage::Number> relative_to_capsule(Stage& stage, const Shape& circle,
                                                              const Wall& wall,
                                                              double tolerance = 0) {
  const auto first = centre(stage, end_of(wall, Feature::first_end));
  const auto reach = stage.lift(circle.r) + stage.lift(wall.r);
  return {centre(stage, end_of(wall, Feature::second_end)) - first, centre(stage, circle) - first,
          tolerance == 0 ? reach : reach + stage.lift(tolerance)};
}

template <class Stage, class Number>
Feature nearest_feature(Stage& stage, const RelativeToCapsule<Number>& pair) {
  if (stage.sign(dot(pair.offset, pair.along)) <= 0) return Feature::first_end;
  return stage.sign(dot(pair.offset - pair.along, pair.along)) >= 0 ? Feature::second_end
                                                                    : Feature::face;
}

/// The unit vector to the face from the side where the height has this sign.
template <class Stage, class Number>
Vector<typename Stage::Real> face_normal(Stage& stage, const RelativeToCapsule<Number>& pair,
                                         int side) {
  return perpendicular(direction(stage, pair.along)) * typename Stage::Real(side > 0 ? -1 : 1);
}

template <class Stage>
Relation wall_relation(Stage& stage, const Circle& circle, const Wall& wall, double tolerance) {
  const auto pair = relative_to_capsule(stage, circle, wall);
  const Feature nearest = nearest_feature(stage, pair);
  if (nearest != Feature::face) return relation(stage, circle, end_of(wall, nearest), tolerance);
  return classify(stage, pair.reach, stage.lift(tolerance), [&](const auto& length) {
    return compare_distance(stage, square(pair.height()), pair.length_squared(), length);
  });
}

template <class Stage>
Contact wall_contact(Stage& stage, const Circle& circle, const Wall& wall, double tolerance) {
  using Real = typename Stage::Real;
  using math::abs;
  using std::sqrt;
  const auto pair = relative_to_capsule(stage, circle, wall);
  const Feature nearest = nearest_feature(stage, pair);
  if (nearest != Feature::face) return contact(stage, circle, end_of(wall, nearest), tolerance);

  const auto height = pair.height();
  const auto excess = pair.clearance(height);
  const int gap_sign = stage.sign(excess);
  const Real length_squared = stage.real(pair.length_squared());
  const Real distance = abs(stage.real(height)) / sqrt(length_squared);
  const Real gap = gap_sign == 0
                       ? Real(0)
                       : stage.real(excess) / length_squared / (distance + stage.real(pair.reach));
  const auto normal = face_normal(stage, pair, stage.sign(height));
  const Real depth =
      math::clamp(stage.real(stage.lift(circle.r)) + gap * Real(0.5), Real(0), distance);
  return {wall_relation(stage, circle, wall, tolerance), exact::signed_figure(gap, gap_sign),
          figures(reals(stage, centre(stage, circle)) + normal * depth), figures(normal)};
}

template <class Stage, class Shape>
bool is_approaching_wall(Stage& stage, const Shape& circle, const Wall& wall) {
  const auto pair = relative_to_capsule(stage, circle, wall);
  const Feature nearest = nearest_feature(stage, pair);
  if (nearest != Feature::face) {
    return is_approaching(stage, motion(stage, circle, Shape(end_of(wall, nearest)), 0.0));
  }
  return stage.sign(pair.height()) * stage.sign(cross(pair.along, velocity(stage, circle))) < 0;
}

/// The sign of p·√n + q, for n > 0.
template <class Stage>
int sign_with_root(Stage& stage, const auto& p, const auto& n, const auto& q) {
  const int first = stage.sign(p);
  const int second = stage.sign(q);
  if (first * second >= 0) return first != 0 ? first : second;
  return first * stage.sign(square(p) * n - square(q));
}

/// Where the circle's whole line of travel enters or leaves the wall, if it does so at all.
///
/// Let e be `along`, q the offset and L = e·e. The centre crosses an edge of the strip that is in
/// reach of the wall's line when e×q + (e×v)·t = ±R√L. How far along the wall that is, times |e×v|,
/// comes to L·sign(e×v)·(q×v) ± (e·v)·R√L. If that is past an end, only that end can be met.
template <class Stage, class Number>
Feature feature_crossed(Stage& stage, const RelativeToCapsule<Number>& pair,
                        const Vector<Number>& v, Root which) {
  const auto ahead = which == Root::upper ? dot(pair.along, v) : -dot(pair.along, v);
  const int rising = stage.sign(cross(pair.along, v));
  if (rising == 0) return stage.sign(ahead) > 0 ? Feature::second_end : Feature::first_end;
  const auto lead = ahead * pair.reach;
  const auto past = [&](const Vector<Number>& offset) {
    return sign_with_root(stage, rising > 0 ? cross(offset, v) : cross(v, offset),
                          pair.length_squared(), lead);
  };
  if (past(pair.offset) < 0) return Feature::first_end;
  return past(pair.offset - pair.along) > 0 ? Feature::second_end : Feature::face;
}

/// The clearance of the wall's line as a function of time.
template <class Number>
auto face_clearance_in_time(const RelativeToCapsule<Number>& pair, const Vector<Number>& v) {
  const auto rise = cross(pair.along, v);
  return exact::Quadratic<decltype(square(rise))>{
      square(rise), rise * pair.height(), pair.clearance(pair.height()),
      square(rise * pair.reach) * pair.length_squared()};
}

struct FirstFeature {
  /// The one part of the wall that the circle could meet first. None if it surely misses.
  std::optional<Feature> feature;
  /// It is at the face already. Otherwise, if the feature is the face, it will meet that.
  bool on_face = false;
};

template <class Stage, class Shape>
FirstFeature first_feature(Stage& stage, const Shape& circle, const Wall& wall, double tolerance) {
  const auto pair = relative_to_capsule(stage, circle, wall, tolerance);
  const auto height = pair.height();
  if (stage.sign(pair.clearance(height)) <= 0) {
    const Feature nearest = nearest_feature(stage, pair);
    return {nearest, nearest == Feature::face};
  }
  const auto v = velocity(stage, circle);
  if (stage.sign(height) * stage.sign(cross(pair.along, v)) >= 0) return {};
  return {feature_crossed(stage, pair, v, Root::lower)};
}

/// For a circle that starts apart and hits the face at the rounded `time`.
template <class Stage>
Impact face_impact(Stage& stage, const MovingCircle& circle, const Wall& wall, double tolerance,
                   double time) {
  using Real = typename Stage::Real;
  const auto pair = relative_to_capsule(stage, circle, wall, tolerance);
  const auto v = velocity(stage, circle);
  const auto normal = face_normal(stage, pair, stage.sign(pair.height()));
  const Real when = time < math::least_normal
                        ? approximate_root(stage, face_clearance_in_time(pair, v), Root::lower)
                        : stage.real(stage.lift(time));
  const Real arm = stage.real(stage.lift(circle.r)) + stage.real(stage.lift(tolerance)) * Real(0.5);
  return {figures(reals(stage, centre(stage, circle)) + reals(stage, v) * when + normal * arm),
          figures(normal)};
}

}  // namespace carom::pair
