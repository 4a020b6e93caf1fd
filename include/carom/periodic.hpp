// The pair calls in a periodic box, which describe what a search with `SearchOptions::period`
// finds. They keep the contract of the open calls, exact in the unrounded offset to each image.
//
// `period` is the box's width and height. An axis whose period is 0 does not wrap. The circles may
// lie anywhere: a stays where it is given, b is replaced by one of its images, and points are not
// wrapped into the box.
#pragma once

#include <carom/pair.hpp>
#include <optional>

namespace carom::periodic {

/// With the nearest image of b. Of two that are equally near, it is the one on the positive side.
[[nodiscard]] Contact contact(const Circle& a, const Circle& b, Vec2 period,
                              PairOptions options = {});

/// With the image of b that gives the earliest hit. `start` applies to each image on its own, and
/// `exit` is when a parts from that image.
///
/// If an axis wraps, it throws InvalidInput for an infinite `until`, and for a circle that crosses
/// the box more than a million times by then. Unless `start` is `report`, it also throws for a
/// radius that with the tolerance is more than 100 periods. The searches have the same limits.
[[nodiscard]] std::optional<Hit> first_hit(const MovingCircle& a, const MovingCircle& b,
                                           Vec2 period, double until, HitOptions options = {});

}  // namespace carom::periodic
