// Whether a circle stays inside a box or a larger circle, as a packing must.
#pragma once

#include "decimal/pair.hpp"

namespace carom::decimal {

struct Box {
  Number x0, y0, x1, y1;
};

/// If the circle reaches more than the tolerance beyond a side: the side that it crosses farthest,
/// as an overlap. The point is the circle's outermost, and the normal points out of the box.
std::optional<Contact> protrusion(const Circle& circle, const Box& box,
                                  const Parameters& parameters);

/// A quick test on the nearest doubles, with the box as x0, y0, x1, y1. False means unknown.
bool is_well_inside(const carom::Circle& circle, const std::array<double, 4>& box);

/// The same two for a round container. The normal points away from the container's centre, and is
/// (1, 0) for a circle with the same centre.
std::optional<Contact> protrusion(const Circle& circle, const Circle& container,
                                  const Parameters& parameters);
bool is_well_inside(const carom::Circle& circle, const carom::Circle& container);

}  // namespace carom::decimal
