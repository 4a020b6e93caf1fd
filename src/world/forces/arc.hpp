// When a gap closes under constant acceleration and growth.
//
// An event is the first time at which a gap is at most 0 and falling. So two discs that overlap
// by rounding, and part, bounce again at their turning point at the latest, and never sink deeper.
#pragma once

#include "world/prediction/time_of_impact.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// The motion of one disc relative to another. At time t their offset is
/// offset + velocity·t + bend·t², and they touch at a distance of reach + growth·t.
struct Arc {
  Vector offset;
  Vector velocity;
  Vector bend;
  double reach;
  double growth;
  /// If they are in contact at time 0, an approach slower than this is mere rounding.
  double least_approach;
  /// The magnitude of their coordinates.
  double extent;

  [[nodiscard]] Vector offset_at(double t) const { return offset + (velocity + bend * t) * t; }
};

/// The motion of `partner` relative to `disc`, from the later start of their flights. Swapping the
/// two negates every step exactly, so both predict the same time.
CAROM_ALWAYS_INLINE Arc relative_arc(const WorldState& state, std::uint32_t disc, Partner partner) {
  const Flight& a = state.flights[disc];
  const Flight& b = state.flights[partner.index()];
  const Curve& curve_a = state.forces->curves[disc];
  const Curve& curve_b = state.forces->curves[partner.index()];
  const double lead = b.start_time - a.start_time;
  const double flown_by_a = flown_by_first(lead);
  const double flown_by_b = flown_by_a - lead;
  const Vector velocity_a = a.velocity + curve_a.acceleration * flown_by_a;
  const Vector velocity_b = b.velocity + curve_b.acceleration * flown_by_b;
  Vector between = b.start - a.start;
  if (partner.is_shifted()) between = between + state.shift_of(partner.image());
  const double growth = curve_a.growth + curve_b.growth;
  return {between + (curve_b.displacement(b.velocity, flown_by_b) -
                     curve_a.displacement(a.velocity, flown_by_a)),
          velocity_b - velocity_a,
          (curve_b.acceleration - curve_a.acceleration) * 0.5,
          math::max((a.r + curve_a.growth * flown_by_a) + (b.r + curve_b.growth * flown_by_b), 0.0),
          growth,
          least_approach * (l1_norm(velocity_a) + l1_norm(velocity_b) + math::abs(growth)),
          max_norm(a.start) + max_norm(b.start)};
}

/// The unit vector along the offset. If the centres coincide, it is along the velocity.
Vector normal_of(Vector offset, Vector velocity);

/// The first time at which the gap c0 + c1·t + c2·t² is at most 0 and falling, or `forever`.
inline double first_fall(double c0, double c1, double c2) {
  if (c1 < 0 && c0 <= 0) return 0;
  if (c1 >= 0 && c2 >= 0) return forever;
  if (c2 == 0) return c0 / -c1;
  const double discriminant = c1 * c1 - 4 * c0 * c2;
  if (c1 < 0) return discriminant < 0 ? forever : 2 * c0 / (std::sqrt(discriminant) - c1);
  return (c1 + std::sqrt(math::max(discriminant, 0.0))) / (-2 * c2);
}

/// Whether the gap c0 + c1·t + c2·t² surely stays above 0 up to the horizon. `size` is the
/// magnitude of what c0 was computed from, and `speed` and `bend` are those for c1 and c2.
inline bool stays_open(double c0, double c1, double c2, double horizon, double size, double speed,
                       double bend) {
  constexpr double margin = 0x1p-40;
  return first_fall(c0 - margin * size, c1 - margin * speed, c2 - margin * bend) > horizon &&
         c0 > margin * size;
}

/// Which way a pair crosses from one side of touching to the other.
enum class Crossing { inward = 1, outward = -1 };

/// The two slower paths of `first_contact`. The first is for a pair that is apart, and does not
/// shrink.
double first_exact_hit(const Arc& arc, double horizon);
double first_curved_contact(const Arc& given, Crossing crossing, double horizon, double after);

/// The first event that is later than `after`, or `forever`. One that is later than `horizon` may
/// be given as `forever`, but the horizon never changes a time.
CAROM_ALWAYS_INLINE double first_contact(const Arc& arc, Crossing crossing, double horizon,
                                         double after = -1) {
  // Gravity cancels between two falling discs, so most pairs are as in straight flight.
  if (crossing != Crossing::inward || !is_zero(arc.bend) || arc.growth != 0)
    return first_curved_contact(arc, crossing, horizon, after);
  const RelativeMotion<double> motion{arc.offset, arc.velocity};
  if (surely_misses(motion, arc.reach)) return forever;
  const ImpactEstimate<double> estimate = estimate_impact(motion, arc.reach);
  if (estimate.terms.clearance <= 0) return first_curved_contact(arc, crossing, horizon, after);
  const double time =
      estimate.is_reliable ? delay_of(estimate.terms) : first_exact_hit(arc, horizon);
  return time > after ? time : forever;
}

}  // namespace carom::world
