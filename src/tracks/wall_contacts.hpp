// When a circle on one leg is near a wall, an edge or a ring, in big integers.
//
// A wall is two round ends and a face, and each of those gives at most one interval. The union of
// all the intervals of one solid's parts gives the contacts with its outline.
#pragma once

#include "index/solids/primitives.hpp"
#include "tracks/motion.hpp"

namespace carom::tracks {

using ExactReal = Surd<exact::Big>;

inline ExactReal exact_real(const exact::Big& value) { return {value, 0, {}, exact::Big(1.0)}; }

/// The sign of a - b.
int order_of(const ExactReal& a, const ExactReal& b);

struct LeastGap {
  ExactReal gap;
  ExactReal time;
  /// The index of the wall, solid or tile.
  std::uint32_t target;
};

struct WallContact {
  ExactReal enter;
  ExactReal exit;
  /// It is left out if a contact that this one overlaps has a gap that is no greater, and no later.
  std::optional<LeastGap> least;
  /// Whether the circle goes so far into a solid that it overlaps, whatever `least` says.
  bool is_deep = false;

  /// Takes in a contact that starts while this one lasts.
  void absorb(const WallContact& later);
};

/// Sorts the contacts by time, and joins those that share an instant.
void merge(std::vector<WallContact>& contacts);

/// A circle on a leg, among the walls of a level.
class LegSweep {
 public:
  LegSweep(const index::Level& level, Leg leg, double r) : level_(level), leg_(leg), r_(r) {}

  /// Adds the intervals in which the centre is within `margin` of the primitive. `rough_margin` is
  /// within a rounding of it. An edge tests only its first corner, since the next edge tests the
  /// other.
  void add_contacts(const index::Primitive& primitive, const exact::Big& margin,
                    double rough_margin, std::vector<WallContact>& out) const;

  /// The motion of the centre as seen from a point, on the tracks' own clock.
  [[nodiscard]] Motion<exact::Big> motion_from(double x, double y) const;
  /// The factor by which that motion's offset and velocity are too large.
  [[nodiscard]] exact::Big duration() const;

 private:
  using Time = Fraction<exact::Big>;

  [[nodiscard]] bool misses_point(Place point, double reach) const;
  [[nodiscard]] bool misses_face(const Wall& wall, double reach) const;
  [[nodiscard]] Target target_at(const index::Primitive& primitive, const Time& time) const;
  void add_face(const index::Primitive& primitive, const exact::Big& reach,
                std::vector<WallContact>& out) const;
  void add_part(const index::Primitive& primitive, const Motion<exact::Big>& motion,
                const exact::Big& reach, const Time& from, const Time& to,
                std::vector<WallContact>& out) const;
  void add_ring(const index::Primitive& ring, const exact::Big& margin,
                std::vector<WallContact>& out) const;

  const index::Level& level_;
  Leg leg_;
  double r_;
};

}  // namespace carom::tracks
