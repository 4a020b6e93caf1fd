// `Index::slide`, the character controller, by collide and slide: move up to the first obstacle,
// project the rest of the move onto its tangent, and repeat.
//
// Every step is first checked by the exact sweep test, at the circle's true radius. The arithmetic
// here only proposes steps, so its rounding can cost distance but never make an overlap.
#include "index/queries/slide.hpp"

#include <algorithm>

#include "exact/environment.hpp"
#include "index/queries/point.hpp"
#include "index/queries/slide_corners.hpp"
#include "index/queries/slide_surroundings.hpp"
#include "index/traversal/traversal.hpp"
#include "pair/answers.hpp"
#include "pair/circle_sweep.hpp"
#include "support/ldexp.hpp"
#include "support/math.hpp"

namespace carom {
namespace index {
namespace {

/// Directions that differ by less than this, in radians, count as parallel. It is a judgement: far
/// above the rounding of doubles, and far below any corner that a level is meant to have.
constexpr double grazing = 1e-6;
/// A move this close to an obstacle's normal, in radians, has no part along the obstacle but for
/// the normal's own error.
constexpr double head_on = 0x1p-38;

double nearest_float(double value) {
  // GCC 12 drops a round trip through float when it vectorises two of them.
  const volatile auto rounded = static_cast<float>(value);
  return rounded;
}

struct Blocker {
  Primitive primitive;
  double time;
  Point normal;
  /// Where the circle's centre is at that time.
  Point centre;

  [[nodiscard]] const PrimitiveId& id() const { return primitive.id; }

  /// Whether it is a ring, met from inside. Every other blocker is convex.
  [[nodiscard]] bool is_concave() const {
    return primitive.form == Primitive::Form::ring &&
           dot(centre - Point{primitive.wall.x1, primitive.wall.y1}, normal) >= 0;
  }
};

/// The part of a move that runs along the blocker.
Point along(const Blocker& blocker, Point move) {
  const Point tangent = perpendicular(blocker.normal);
  return tangent * dot(move, tangent);
}

/// A tangent would lead straight back into a ring, so the circle goes along a chord instead. This
/// pulls the end of the move in, to a few ulps nearer the ring's centre than the circle is now.
Point along_ring(const Ring& ring, Point at, Point move) {
  const Point centre{ring.x, ring.y};
  const Point now = (at - centre) / ring.r;
  const Point aim = now + move / ring.r;
  const Point heading = aim / math::max(size_of(aim), math::least_normal);
  const double ulps = 8 * ulp_of(math::max(size_of(at), ring.r), 53) / ring.r;
  const double distance = math::max(length(now) - ulps, 0.0);
  if (size_of(aim) * length(heading) <= distance) return move;
  return (heading * (distance / length(heading)) - now) * ring.r;
}

/// Two obstacles that turn the circle towards each other are a doorway if it fits between them, and
/// else a corner. The default is for two that do not.
struct Wedge {
  double slack = forever;
  bool is_corner = false;
};

class Slider {
 public:
  Slider(const Contents& contents, Bvhs bvhs, const Circle& circle, double skin,
         const QueryFilter& filter, const Surroundings& surroundings, Slide& result)
      : contents_(contents),
        bvhs_(bvhs),
        filter_(filter),
        surroundings_(surroundings),
        circle_(circle),
        skin_(skin),
        result_(result) {}

  /// Lists the obstacles in the result, and returns where the circle ends.
  Point run(Point move) {
    const Point start{circle_.x, circle_.y};
    Point at = start;
    const bool stopped = collide_and_slide(at, move);

    // A circle that is pushed into a corner gains a little each tick, and would seem to creep. A
    // sixteenth of the skin is too little for a player to see.
    const Point moved = at - start;
    if (stopped && size_of(moved) < skin_ && length(moved / skin_) < 1.0 / 16) at = start;
    return safe_as_floats(at);
  }

 private:
  /// Moves up to each obstacle in turn, and projects the rest of the request onto its tangent.
  /// Returns whether it came to a stop with some of the move unspent.
  bool collide_and_slide(Point& at, Point requested) {
    ProgressCheck progress;
    Point move = requested;
    std::optional<Blocker> previous;
    while (true) {
      Point end = at + move;
      if (!is_finite(end)) break;
      const std::optional<Blocker> blocker = first_blocker_beyond_rounding(at, end);
      if (!blocker) {
        const auto corner = previous ? corner_ahead(at, end, requested, *previous) : std::nullopt;
        if (!corner) {
          step(at, end);
          return false;
        }
        note(*corner);
        approach(at, move, *corner, 0);
        break;
      }
      note(*blocker);

      // In a doorway the skin shrinks, so as not to close it.
      const Wedge wedge = previous ? wedge_of(*previous, *blocker, requested) : Wedge{};
      const double skin = wedge.slack > 0 ? math::min(skin_, wedge.slack / 4) : skin_;
      const double fraction = approach(at, move, *blocker, skin);
      const Point onward = along(*blocker, requested);
      if (wedge.is_corner) break;
      if (size_of(onward) <= head_on * size_of(requested)) break;
      if (!progress.allows(blocker->id(), fraction > 0)) break;
      requested = requested * (1 - fraction);
      move = blocker->is_concave() ? along_ring(ring_of(blocker->primitive.wall), at, requested)
                                   : onward * (1 - fraction);
      previous = blocker;
    }
    return true;
  }

  [[nodiscard]] Wedge wedge_of(const Blocker& first, const Blocker& second, Point requested) const {
    const Point onward = along(second, requested);
    const double turning_back = dot(onward, first.normal);
    if (!(turning_back > 0) || (first.is_concave() && first.id() == second.id())) return {};
    const Wall& a = first.primitive.wall;
    const Wall& b = second.primitive.wall;
    const double slack = first.is_concave()    ? slack_within(ring_of(a), b, circle_.r)
                         : second.is_concave() ? slack_within(ring_of(b), a, circle_.r)
                                               : slack_between(a, b, circle_.r);
    return {slack, slack <= 0 && turning_back > grazing * size_of(onward)};
  }

  /// In a shallow corner, a slide along one side can end within the skin of the other without being
  /// blocked. The next would slide back, and so on. This finds where the path enters that skin.
  [[nodiscard]] std::optional<Blocker> corner_ahead(Point from, Point to, Point requested,
                                                    const Blocker& side) const {
    const double radius = circle_.r + skin_;
    if (radius == circle_.r || !math::is_finite(radius)) return std::nullopt;
    return first_blocker(from, to, radius, side.id(), [&](const Blocker& other) {
      return wedge_of(side, other, requested).is_corner;
    });
  }

  /// Goes along the move until the blocker is `skin` away, and returns the fraction that it went.
  double approach(Point& at, Point move, const Blocker& blocker, double skin) {
    const double closing = dot(move, blocker.normal);
    if (!(closing > 0)) return 0;
    // With little or no skin the stop can round into the obstacle, and is then tried farther back.
    for (double margin = 0; margin < forever;) {
      const double fraction = math::min(blocker.time - (skin + margin) / closing, 1.0);
      const Point stop = at + move * fraction;
      if (!(fraction > 0) || (stop.x == at.x && stop.y == at.y)) break;
      if (!first_blocker(at, stop)) {
        step(at, stop);
        return fraction;
      }
      margin = math::max(4 * margin, ulp_of(math::max(size_of(at), size_of(stop)), 53));
    }
    return 0;
  }

  [[nodiscard]] Circle circle_at(Point p) const { return {p.x, p.y, circle_.r}; }

  void step(Point& at, Point to) {
    if (to.x != at.x || to.y != at.y) last_step_ = to - at;
    at = to;
  }

  void note(const Blocker& blocker) {
    const Target target =
        target_at(contents_.level, blocker.primitive, {blocker.centre.x, blocker.centre.y});
    const Vec2 normal{blocker.normal.x, blocker.normal.y};
    // A solid is listed once for each of its edges that blocks.
    for (std::size_t i = 0; i < result_.count; ++i) {
      if (listed_[i] == blocker.id()) return;
    }
    if (result_.count == result_.met.size()) return;
    listed_.at(result_.count) = blocker.id();
    result_.met.at(result_.count++) = {target, normal};
  }

  /// Calls `take(primitive)` for everything near the path, as it is at time 0.
  template <class Take>
  void each_near(const pair::Path& path, const Take& take) const {
    const MovingCircle mover = shot_along(path);
    constexpr double until = 2;
    const auto visit = primitive_visitor(contents_, filter_, mover, until, take);
    if (surroundings_.cover({path.x, path.y}, path.r) &&
        surroundings_.cover({path.end.x, path.end.y}, path.r)) {
      return surroundings_.visit(visit);
    }
    traverse_sweep(bvhs_, {.shot = mover, .tolerance = 0, .mask = filter_.own.mask, .frozen = true},
                   until, visit);
  }

  /// The first obstacle in the way of a circle of this radius, of those for which `counts` holds.
  /// `skipped` is not tested.
  [[nodiscard]] std::optional<Blocker> first_blocker(
      Point from, Point to, double radius, const PrimitiveId& skipped,
      FunctionRef<bool(const Blocker&)> counts) const {
    std::optional<Blocker> first;
    if (from.x == to.x && from.y == to.y) return first;
    const pair::Path path({from.x, from.y, radius}, {to.x, to.y});
    each_near(path, [&](const Primitive& primitive) {
      if (primitive.id == skipped) return;
      const std::optional<pair::SweepHit> hit = sweep_test(path, primitive);
      if (!hit) return;
      const Blocker found{primitive,
                          hit->time,
                          {hit->normal.x, hit->normal.y},
                          from * (1 - hit->time) + to * hit->time};
      const bool is_first = !first || (found.time != first->time ? found.time < first->time
                                                                 : found.id() < first->id());
      if (is_first && counts(found)) first = found;
    });
    return first;
  }

  [[nodiscard]] std::optional<Blocker> first_blocker(Point from, Point to) const {
    return first_blocker(from, to, circle_.r, PrimitiveId{},
                         [](const Blocker& /*any*/) { return true; });
  }

  /// A path along a slanted wall may cut into it only because its end is rounded. So if the path
  /// merely grazes its blocker, this tries ends up to 1,024 ulps farther out, and sets `to` to the
  /// first that gets past.
  std::optional<Blocker> first_blocker_beyond_rounding(Point from, Point& to) const {
    const std::optional<Blocker> blocker = first_blocker(from, to);
    if (!blocker) return blocker;
    const double ulp = ulp_of(math::max(size_of(from), size_of(to)), 53);
    const auto grazes = [&](const Blocker& by) {
      return dot(to - from, by.normal) <= grazing * size_of(to - from) + 2 * ulp;
    };
    if (!grazes(*blocker)) return blocker;
    const Point aim = to;
    std::optional<Blocker> remaining = blocker;
    for (int ulps = 1; ulps <= 1024; ulps *= 4) {
      const Point lifted = aim - blocker->normal * (ulps * ulp);
      if (!is_finite(lifted)) break;
      const std::optional<Blocker> next = first_blocker(from, lifted);
      // Another grazed obstacle may yield to a higher lift. If not, it is the one to slide along.
      const bool settled = !next || !grazes(*next);
      if (settled || (remaining->id() == blocker->id() && next->id() != blocker->id())) {
        to = lifted;
        remaining = next;
      }
      if (settled) break;
    }
    return remaining;
  }

  /// Whether the way from one place to the other overlaps anything that the start did not.
  [[nodiscard]] bool newly_overlaps(Point from, Point to) const {
    const pair::Path path(circle_at(from), {to.x, to.y});
    bool found = false;
    each_near(path, [&](const Primitive& primitive) {
      found = found || (!overlaps(circle_, primitive) &&
                        (overlaps(circle_at(to), primitive) || sweep_test(path, primitive)));
    });
    return found;
  }

  /// Games store positions as floats. A move can end so near an obstacle that rounding it to floats
  /// would overlap. This then returns a pair of floats nearby instead: beside the end if there is
  /// room, and else back along the last step.
  [[nodiscard]] Point safe_as_floats(Point end) const {
    const double extent = size_of(end);
    const double ulp = math::max(ulp_of(extent, 24), 0x1p-149);
    if (extent > 0x1p127 || ulp > skin_) return end;
    const auto rounded = [](Point p) { return Point{nearest_float(p.x), nearest_float(p.y)}; };
    const Point stored = rounded(end);
    if ((stored.x == end.x && stored.y == end.y) || !newly_overlaps(end, stored)) return end;

    const Point back = size_of(last_step_) > 0 ? last_step_ / size_of(last_step_) * ulp : Point{};
    for (const double steps : {0, 2, 8, 32, 128, 512}) {
      for (const Point aside :
           {Point{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        const Point near = rounded(end - back * steps + aside * ulp);
        if (!newly_overlaps(end, near)) return near;
      }
    }
    return end;  // The gap here is too narrow for any float.
  }

  const Contents& contents_;
  Bvhs bvhs_;
  const QueryFilter& filter_;
  const Surroundings& surroundings_;
  Circle circle_;
  double skin_;
  Point last_step_{};
  Slide& result_;
  /// Which primitive each of the result's obstacles is.
  std::array<PrimitiveId, std::tuple_size_v<decltype(Slide::met)>> listed_;
};

}  // namespace

Slide slide(const Contents& contents, Bvhs bvhs, const Circle& circle, Vec2 move, double skin,
            const QueryFilter& filter) {
  Slide result;
  const Point way{move.x, move.y};
  const Surroundings surroundings(contents, bvhs, circle, way, skin, filter);
  const Point end =
      surroundings.are_empty()
          ? Point{circle.x, circle.y} + way
          : Slider(contents, bvhs, circle, skin, filter, surroundings, result).run(way);
  result.position = to_vec2(end);
  return result;
}

}  // namespace index

Slide Index::slide(const Circle& circle, Vec2 move, double skin,
                   const QueryOptions& options) const {
  input::check(circle, "circle");
  input::check(MovingCircle{move.x, move.y}, "move");
  if (exact::bits_of(skin) >= exact::infinity_bits) input::check_closely(skin, "skin", false);
  const index::QueryFilter filter = index::checked_filter(options);
  if (exact::magnitude_bits(options.tolerance) != 0)
    throw InvalidInput("tolerance is not 0: slide takes a skin instead");
  const index::Contents& contents = state();
  return exact::with_ieee_arithmetic(
      [&] { return index::slide(contents, contents.bvhs(), circle, move, skin, filter); });
}

}  // namespace carom
