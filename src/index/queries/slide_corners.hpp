// How a slide tells a corner, where it must stop, from a doorway, which it must get through.
#pragma once

#include <array>
#include <carom/index.hpp>

#include "index/queries/point.hpp"
#include "index/solids/primitives.hpp"
#include "pair/answers.hpp"
#include "pair/ring.hpp"
#include "support/math.hpp"

namespace carom::index {

/// The narrowest gap between two walls, less a diameter. It is positive if the circle fits through.
inline double slack_between(const Wall& a, const Wall& b, double radius) {
  // A ray along one segment finds whether they cross. At half speed its velocity cannot overflow.
  const MovingCircle ray{a.x1, a.y1, 0, a.x2 / 2 - a.x1 / 2, a.y2 / 2 - a.y1 / 2};
  if (pair::hits_wall(ray, b, 2, {})) return -forever;
  // Segments that do not cross are nearest at an end of one of them.
  const auto slack_at_ends = [radius](const Wall& of, const Wall& other) {
    const double reach = of.r + 2 * radius;
    if (!math::is_finite(reach)) return -forever;
    return math::min(pair::wall_contact({of.x1, of.y1, reach}, other, 0).gap,
                     pair::wall_contact({of.x2, of.y2, reach}, other, 0).gap);
  };
  return math::min(slack_at_ends(a, b), slack_at_ends(b, a));
}

/// The same for a wall, and a ring that the circle is inside.
inline double slack_within(const Ring& ring, const Wall& wall, double radius) {
  const double reach = wall.r + 2 * radius;
  const Circle disc = pair::disc_of(ring);
  double slack = forever;
  for (const Circle end : {Circle{wall.x1, wall.y1, reach}, {wall.x2, wall.y2, reach}}) {
    if (!math::is_finite(reach) || !pair::contains(disc, end, 0)) return -forever;
    slack = math::min(slack, pair::ring_gap(end, ring));
  }
  return slack;
}

/// Tells when a slide has stopped getting anywhere, as where the circle exactly fills a gap.
class ProgressCheck {
 public:
  /// Notes a contact, and returns whether to go on.
  bool allows(const PrimitiveId& met, bool moved) {
    const bool again = met == last_[0] || met == last_[1];
    last_ = {met, last_[0]};
    repeats_ = moved && !again ? 0 : repeats_ + 1;
    stalls_ = moved ? 0 : stalls_ + (again ? 1 : 0);
    return repeats_ < most_repeats && stalls_ < most_stalls && --contacts_left_ > 0;
  }

 private:
  /// Between two round obstacles, each contact brings the circle about halfway to the narrowest
  /// place. This many halvings exhaust a double.
  static constexpr std::size_t most_repeats = 64;
  /// By then the same two obstacles have each been tried twice from the same place.
  static constexpr std::size_t most_stalls = 4;

  std::array<PrimitiveId, 2> last_{};
  /// Contacts in a row that gained no ground, or were with one of the last two obstacles.
  std::size_t repeats_ = 0;
  /// Contacts since the last move that were with one of the last two obstacles.
  std::size_t stalls_ = 0;
  /// No slide should come near this limit. It makes sure that every slide ends.
  std::size_t contacts_left_ = std::size_t{1} << 20;
};

}  // namespace carom::index
