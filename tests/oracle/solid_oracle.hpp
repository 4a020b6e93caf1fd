// The right answers for a circle and a solid, in rationals. It shares no code with the library.
#pragma once

#include <carom/pair.hpp>
#include <carom/solids.hpp>
#include <optional>
#include <utility>
#include <vector>

namespace carom::oracle {

Polygon polygon_of(const Box& box);

/// The sign of the distance from the outline: -1 inside, 0 on it, and 1 outside.
int locate(Vec2 point, const Polygon& polygon);

/// The sign of the gap, less the tolerance. The gap is the signed distance less the radius.
int gap_sign(const Circle& circle, const Box& box, double tolerance = 0);
int gap_sign(const Circle& circle, const Polygon& polygon, double tolerance = 0);
int gap_sign(const Circle& circle, const Ring& ring, double tolerance = 0);

/// The gap, to a few ulps of the distance.
double rough_gap(const Circle& circle, const Polygon& polygon);
double rough_gap(const Circle& circle, const Ring& ring);

/// The correctly rounded time of the first contact that `start` does not pass over, or `forever`.
double ring_hit_time(const MovingCircle& shot, const Ring& ring, HitOptions options);

/// The least two edges that meet where they should not. An edge of no length meets nothing.
std::optional<std::pair<std::size_t, std::size_t>> first_crossing(const Polygon& polygon);

/// The longest straight edges of a simple polygon, each with the inside on its left.
std::vector<Wall> outline_of(const Polygon& polygon);

/// Whether the velocity points to the left of the edge.
bool heads_left_of(const Wall& edge, const MovingCircle& shot);

}  // namespace carom::oracle
