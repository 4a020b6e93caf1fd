// One pair of circles. Verdicts are exact, times are correctly rounded, and the other figures are
// within the bounds that docs/api.md states. Every call throws InvalidInput for a NaN, an infinity
// or a negative radius.
#pragma once

#include <array>
#include <carom/shapes.hpp>
#include <optional>

namespace carom {

enum class Relation { separate, touching, overlapping };

/// What to make of circles that already collide at time 0.
enum class Start {
  report,          ///< A hit at time 0.
  if_approaching,  ///< A hit at time 0 if their centres are getting closer, else no hit.
  skip,            ///< No hit.
};

struct PairOptions {
  /// A pair whose true |gap| is at most this is touching.
  double tolerance = 0;
};

struct HitOptions {
  /// Contact starts where the true gap falls to this.
  double tolerance = 0;
  Start start = Start::report;
};

struct Contact {
  Relation relation = Relation::separate;
  /// The distance between the centres less both radii. Its sign is exact.
  double gap = 0;
  /// The middle of the overlap, or of the gap, on the line through the centres.
  Vec2 point;
  /// The unit vector from a to b; (1, 0) if they share a centre.
  Vec2 normal;
};

struct Crossings {
  /// How many of `points` hold a crossing: 0, 1 or 2.
  int count = 0;
  /// The outlines are the same circle. `count` is then 0.
  bool everywhere = false;
  /// Of two, the first is on the side of (-dy, dx), where (dx, dy) leads from a to b.
  std::array<Vec2, 2> points{};
};

struct Interval {
  double enter = 0;
  double exit = 0;
};

struct Hit {
  /// When they meet; 0 if they start in contact.
  double time = 0;
  /// When they part, even if that is after the window; `forever` if they never do.
  double exit = 0;
  /// Where the outlines touch at the true, unrounded time.
  Vec2 point;
  /// The unit vector from a to b at that time.
  Vec2 normal;
  /// They collide at time 0. `point` and `normal` are then those of `contact`.
  bool started_in_contact = false;
  /// Their centres are getting closer at time 0. Only a hit that starts in contact can lack this.
  bool approaching = false;
};

struct Approach {
  /// The earliest time in the window at which the gap is least.
  double time = 0;
  /// The gap at the true, unrounded time. Its sign is exact.
  double gap = 0;
  Relation relation = Relation::separate;
};

/// Whether they touch or overlap.
[[nodiscard]] bool collides(const Circle& a, const Circle& b, PairOptions options = {});

[[nodiscard]] Relation relation(const Circle& a, const Circle& b, PairOptions options = {});

[[nodiscard]] Contact contact(const Circle& a, const Circle& b, PairOptions options = {});

/// Whether no part of `inner` is more than the tolerance outside `outer`.
[[nodiscard]] bool contains(const Circle& outer, const Circle& inner, PairOptions options = {});

/// Where the outlines meet. Outlines within the tolerance of tangent meet at one point.
[[nodiscard]] Crossings crossings(const Circle& a, const Circle& b, PairOptions options = {});

/// When they meet and part, past or future. Without relative motion that is always or never.
[[nodiscard]] std::optional<Interval> contact_times(const MovingCircle& a, const MovingCircle& b,
                                                    PairOptions options = {});

/// Their first contact from time 0 to `until`, inclusive. `until` is compared with the rounded
/// time, so `first_hit(a, b, hit.time)` hits. Circles that the caller advances to `hit.time` may be
/// a rounding error apart or overlapping.
[[nodiscard]] std::optional<Hit> first_hit(const MovingCircle& a, const MovingCircle& b,
                                           double until = forever, HitOptions options = {});

/// How close they come from time 0 to `until`, passing through each other if they meet.
[[nodiscard]] Approach closest_approach(const MovingCircle& a, const MovingCircle& b,
                                        double until = forever, PairOptions options = {});

}  // namespace carom
