// The sweep test is a time-of-impact query whose velocity is the exact difference of the two
// places.
#include "pair/circle_sweep.hpp"

#include "pair/answers.hpp"
#include "pair/orientation.hpp"
#include "pair/ring.hpp"
#include "pair/wall_capsule.hpp"

namespace carom::pair {

template <class Stage>
Vector<typename Stage::Number> velocity(Stage& stage, const Path& path) {
  return centre(stage, path.end) - centre(stage, path);
}

namespace {

/// For a path that does not start overlapping.
template <class Stage, class Number>
bool comes_to_overlap(Stage& stage, const Motion<Number>& pair) {
  if (!is_approaching(stage, pair) || stage.sign(discriminant(pair)) <= 0) return false;
  const Relative<Number> at_end{pair.offset + pair.velocity, pair.reach};
  return stage.sign(clearance(at_end)) < 0 || stage.sign(dot(at_end.offset, pair.velocity)) > 0;
}

template <class Stage>
std::optional<SweepHit> sweep_against_circle(Stage& stage, const Path& path,
                                             const Circle& obstacle) {
  const auto pair = motion(stage, path, Path(obstacle), 0.0);
  if (stage.sign(clearance(pair)) <= 0) {
    const bool deeper = is_approaching(stage, pair) &&
                        (stage.sign(clearance(pair)) < 0 || comes_to_overlap(stage, pair));
    return deeper ? std::optional(SweepHit{0, figures(direction(stage, pair.offset))})
                  : std::nullopt;
  }
  if (!comes_to_overlap(stage, pair)) return std::nullopt;
  return SweepHit{exact::figure(approximate_root(stage, clearance_in_time(pair), Root::lower)),
                  figures(entry_normal(stage, pair))};
}

// A wall is convex, so a path that overlaps any of it has entered where its line enters.
template <class Stage>
std::optional<SweepHit> sweep_against_wall(Stage& stage, const Path& path, const Wall& wall) {
  const auto pair = relative_to_capsule(stage, path, wall);
  const auto v = velocity(stage, path);
  const auto height = pair.height();
  const int side = stage.sign(height);
  const int clear = stage.sign(pair.clearance(height));
  if (clear >= 0 && side != 0) {
    // Most paths stay out of reach of the wall's whole line.
    const auto final_height = height + cross(pair.along, v);
    if (stage.sign(final_height) == side && stage.sign(pair.clearance(final_height)) >= 0)
      return std::nullopt;
  }
  if (stage.sign(pair.reach) == 0) return std::nullopt;

  const auto [feature, on_face] = first_feature(stage, path, wall, 0.0);
  if (!feature) return std::nullopt;
  if (feature != Feature::face) return sweep_against_circle(stage, path, end_of(wall, *feature));
  if (on_face && !is_approaching_wall(stage, path, wall)) return std::nullopt;
  return SweepHit{on_face ? 0
                          : exact::figure(approximate_root(stage, face_clearance_in_time(pair, v),
                                                           Root::lower)),
                  figures(face_normal(stage, pair, side))};
}

/// For a centre inside the ring. It may go as far from the ring's centre as the hole allows, or as
/// far as it starts. That region is convex, so the end of the path decides.
template <class Stage>
std::optional<SweepHit> sweep_inside_ring(Stage& stage, const Path& path, const Ring& ring) {
  using Real = typename Stage::Real;
  const auto pair = motion_in_hole(stage, path, ring, 0.0);
  const auto f = clearance_in_time(pair);
  const bool is_clear = stage.sign(f.c) < 0;
  const auto end = pair.offset + pair.velocity;
  const int beyond = is_clear ? stage.sign(dot(end, end) - square(pair.reach))
                              : stage.sign(dot(end + pair.offset, pair.velocity));
  if (beyond < (path.r == 0 ? 0 : 1) || stage.sign(f.a) == 0) return std::nullopt;
  if (!is_clear && stage.sign(f.b) >= 0) {
    const bool fills_ring = stage.sign(dot(pair.offset, pair.offset)) == 0;
    return SweepHit{0, figures(direction(stage, fills_ring ? pair.velocity : pair.offset))};
  }
  const Real time = is_clear ? approximate_root(stage, f, Root::upper)
                             : Real(-2) * stage.real(f.b) / stage.real(f.a);
  const auto outward = reals(stage, pair.offset) + reals(stage, pair.velocity) * time;
  return SweepHit{exact::figure(time), figures(outward / length(outward))};
}

/// For a path from one side of the segment's line to that line or beyond.
template <class Stage>
SweepHit crossing_of(Stage& stage, const Path& path, const Wall& segment, int side) {
  const auto pair = relative_to_capsule(stage, path, segment);
  const auto fall = cross(velocity(stage, path), pair.along);
  return {exact::figure(stage.real(pair.height()) / stage.real(fall)),
          figures(face_normal(stage, pair, side))};
}

/// Whether the point lies on the segment, ends included.
bool lies_on(Vec2 point, const Wall& segment) {
  return wall_relation({point.x, point.y}, {segment.x1, segment.y1, segment.x2, segment.y2}, 0) !=
         Relation::separate;
}

/// For a path that lies on the line of the segment, or a segment of no length.
std::optional<SweepHit> end_on_test(const Path& path, const Wall& segment) {
  if (lies_on({path.x, path.y}, segment)) return std::nullopt;
  const Wall track{path.x, path.y, path.end.x, path.end.y};
  // Halves do not overflow. The difference of two subnormals is exact, but their halves are not.
  const double scale = math::is_finite(track.x2 - track.x1 + (track.y2 - track.y1)) ? 1 : 0.25;
  const auto distance_to = [&](Vec2 point) {
    return math::abs(point.x * scale - path.x * scale) +
           math::abs(point.y * scale - path.y * scale);
  };
  double time = forever;
  for (const Vec2 end : {Vec2{segment.x1, segment.y1}, {segment.x2, segment.y2}}) {
    if (lies_on(end, track)) time = math::min(time, distance_to(end) / distance_to(path.end));
  }
  if (time == forever) return std::nullopt;
  return SweepHit{time, contact({path.x, path.y}, {path.end.x, path.end.y}, 0).normal};
}

}  // namespace

std::optional<SweepHit> sweep_test(const Path& path, const Circle& obstacle) {
  return exact::solve([&](auto& stage) { return sweep_against_circle(stage, path, obstacle); });
}

std::optional<SweepHit> sweep_test(const Path& path, const Wall& obstacle) {
  return exact::solve([&](auto& stage) { return sweep_against_wall(stage, path, obstacle); });
}

std::optional<SweepHit> sweep_test(const Path& path, const Ring& obstacle) {
  const Circle disc = disc_of(obstacle);
  const Vec2 start{path.x, path.y};
  const Vec2 middle{disc.x, disc.y};
  // From the ring itself, the centre belongs to the side that it heads for.
  const Relation start_is = relation({start.x, start.y}, disc, 0);
  const bool is_inside = start_is == Relation::touching
                             ? dot_sign(start, middle, start, path.end) > 0
                             : start_is == Relation::overlapping;
  if (is_inside && path.r <= disc.r)
    return exact::solve([&](auto& stage) { return sweep_inside_ring(stage, path, obstacle); });
  const std::optional<SweepHit> hit = sweep_test(path, disc);
  if (hit || path.r != 0 || start_is == Relation::touching) return hit;
  const Contact at_end = contact({path.end.x, path.end.y}, disc, 0);
  return at_end.relation == Relation::touching ? std::optional(SweepHit{1, at_end.normal})
                                               : std::nullopt;
}

std::optional<SweepHit> crossing_test(const Path& path, const Wall& segment) {
  const Vec2 start{path.x, path.y};
  const Vec2 first{segment.x1, segment.y1};
  const Vec2 second{segment.x2, segment.y2};
  const int side = orientation(first, second, start);
  const int final_side = orientation(first, second, path.end);
  if (side == 0 && final_side == 0) return end_on_test(path, segment);
  if (side == 0 || side == final_side) return std::nullopt;
  if (orientation(start, path.end, first) * orientation(start, path.end, second) > 0)
    return std::nullopt;
  return exact::solve([&](auto& stage) { return crossing_of(stage, path, segment, side); });
}

std::optional<SweepHit> edge_sweep_test(const Path& path, const Wall& edge) {
  const Vec2 start{path.x, path.y};
  if (cross_sign({edge.x1, edge.y1}, {edge.x2, edge.y2}, start, path.end) <= 0) return std::nullopt;
  const std::optional<SweepHit> hit =
      path.r == 0 ? crossing_test(path, edge) : sweep_test(path, edge);
  if (hit || !lies_on(start, edge)) return hit;
  return SweepHit{0, left_normal(edge)};
}

}  // namespace carom::pair
