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

/// With the image of b that gives the earliest hit. `start` applies to each image on its own.
/// `until` must be finite.
[[nodiscard]] std::optional<Hit> first_hit(const MovingCircle& a, const MovingCircle& b,
                                           Vec2 period, double until, HitOptions options = {});

}  // namespace carom::periodic
