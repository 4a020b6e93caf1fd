// When a gap closes under constant acceleration and growth.
//
// An event is the first time at which a gap is at most 0 and falling. So two discs that overlap
// by rounding, and part, bounce again at their turning point at the latest, and never sink deeper.
#pragma once

#include "world/state/world_state.hpp"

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

  [[nodiscard]] Vector offset_at(double t) const { return offset + (velocity + bend * t) * t; }
};

/// The motion of `partner` relative to `disc`, from the later start of their flights. Swapping the
/// two negates every step exactly, so both predict the same time.
Arc relative_arc(const WorldState& state, std::uint32_t disc, Partner partner);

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

/// The first event that is later than `after`, or `forever`. One that is later than `horizon` may
/// be given as `forever`, but the horizon never changes a time.
double first_contact(const Arc& arc, Crossing crossing, double horizon, double after = -1);

}  // namespace carom::world
