// Tests whether a circle stays inside a container, which is a box or a larger circle. This is the
// geometry behind --inside and --inside-circle.
#pragma once

#include "decimal/pair.hpp"

namespace carom::decimal {

struct Box {
  Number x0, y0, x1, y1;
};

/// Returns an overlap with the side that the circle crosses farthest, if it reaches more than the
/// tolerance beyond any. The point is the circle's outermost, and the normal points out of the box.
std::optional<Contact> protrusion(const Circle& circle, const Box& box,
                                  const Parameters& parameters);

/// A floating-point filter on the nearest doubles, with the box as x0, y0, x1, y1. True means that
/// the circle as written is inside. False means that `protrusion` must decide.
bool is_well_inside(const carom::Circle& circle, const std::array<double, 4>& box);

/// The same two calls for a round container. The normal points away from the container's centre,
/// and is (1, 0) for a circle with the same centre.
std::optional<Contact> protrusion(const Circle& circle, const Circle& container,
                                  const Parameters& parameters);
bool is_well_inside(const carom::Circle& circle, const carom::Circle& container);

}  // namespace carom::decimal
