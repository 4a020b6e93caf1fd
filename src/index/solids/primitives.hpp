// What moves among walls and solids works on *primitives*: the circles, walls, edges and rings that
// the index's shapes are made of. Each blocks a path by one exact sweep test.
#pragma once

#include "index/queries/query_filter.hpp"
#include "index/solids/solid_tests.hpp"
#include "pair/circle_sweep.hpp"

namespace carom::index {

/// It lasts as long as the solid is not edited. The default names nothing.
struct PrimitiveId {
  /// The slot of the circle, wall or solid.
  Target owner;
  /// Which of a solid's edges it is.
  std::uint64_t part = 0;

  friend auto operator<=>(const PrimitiveId&, const PrimitiveId&) = default;
};

struct Primitive {
  /// An edge has its solid on its left, and blocks only motion towards that side.
  enum class Form : std::uint8_t { circle, capsule, edge, ring };

  /// A circle or a ring is a wall of no length.
  Wall wall;
  Form form = Form::capsule;
  PrimitiveId id;
};

inline Primitive primitive_of(Target target, const MovingCircle& circle) {
  return {{circle.x, circle.y, circle.x, circle.y, circle.r}, Primitive::Form::circle, {target}};
}
inline Primitive primitive_of(Target target, const Wall& wall) {
  return {wall, Primitive::Form::capsule, {target}};
}

/// Offers each primitive of a wall or solid that the shot could touch by `until`, once. It may
/// offer others too. `take` may lower `until`. It does not apply the filter to the slot itself.
void each_primitive_near(const SolidView& solid, const MovingCircle& shot, const double& until,
                         FunctionRef<void(const Primitive&)> take);

/// Makes a visitor for a traversal, which calls `take(primitive)` for the primitives of each
/// candidate that passes the filter. It refers to all its arguments.
template <class Take>
auto primitive_visitor(const Contents& contents, const QueryFilter& filter,
                       const MovingCircle& shot, const double& until, const Take& take) {
  return filter.visitor(
      contents, [&take](Target target, const auto& shape) { take(primitive_of(target, shape)); },
      [&shot, &until, &take](const SolidView& solid) {
        each_primitive_near(solid, shot, until, take);
      });
}

/// The target to report for a contact with the primitive. On a map it is the tile nearest to the
/// point, of those along that edge.
Target target_at(const Level& level, const Primitive& primitive, Vec2 point);

/// Whether the circle overlaps the primitive. It knows nothing of the inside of an edge's solid.
bool overlaps(const Circle& circle, const Primitive& primitive);

/// As `pair::sweep_test`.
inline std::optional<pair::SweepHit> sweep_test(const pair::Path& path,
                                                const Primitive& primitive) {
  const Wall& wall = primitive.wall;
  switch (primitive.form) {
    case Primitive::Form::circle:
      return pair::sweep_test(path, Circle{wall.x1, wall.y1, wall.r});
    case Primitive::Form::capsule:
      return pair::sweep_test(path, wall);
    case Primitive::Form::edge:
      return pair::edge_sweep_test(path, wall);
    case Primitive::Form::ring:
      break;
  }
  return pair::sweep_test(path, ring_of(wall));
}

/// The same, but a wall of no thickness blocks a point too.
inline std::optional<pair::SweepHit> strict_sweep_test(const pair::Path& path,
                                                       const Primitive& primitive) {
  const bool is_thin = primitive.form == Primitive::Form::capsule && primitive.wall.r == 0;
  return is_thin && path.r == 0 ? pair::crossing_test(path, primitive.wall)
                                : sweep_test(path, primitive);
}

/// The least target that has the point inside it, of the solids that the filter passes.
std::optional<Target> solid_around(const Contents& contents, const QueryFilter& filter, Vec2 point);

/// The shot whose path by time 2 runs from one place to the other, to within the padding of a
/// traversal. The whole way could overflow as a velocity, so it goes half as fast for twice as
/// long.
inline MovingCircle shot_along(const pair::Path& path) {
  return {path.x, path.y, path.r + math::least_normal, path.end.x * 0.5 - path.x * 0.5,
          path.end.y * 0.5 - path.y * 0.5};
}

}  // namespace carom::index
