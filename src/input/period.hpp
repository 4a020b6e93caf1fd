// The checks of a periodic box, and of the circles that move in one. The pair calls and the
// searches share them, so both refuse the same input.
#pragma once

#include <carom/pair.hpp>

#include "exact/bits.hpp"
#include "input/view.hpp"

namespace carom::input {

/// Whether either axis has a period. It reads the bits, so a subnormal is never taken for 0.
inline bool wraps(Vec2 period) {
  return (exact::magnitude_bits(period.x) | exact::magnitude_bits(period.y)) != 0;
}

/// That the period is valid, and that `until` is valid and, if an axis wraps, finite.
void check_period(Vec2 period, double until = 0);

/// How many periods a circle moves in the times that round to at most `until`. It has the sign of
/// the velocity, and is 0 on an axis that does not wrap.
double periods_moved(double velocity, double until, double period);

/// That the search for a valid circle's hits has a bounded number of images to try. These two need
/// IEEE arithmetic.
void check_images(const MovingCircle& circle, const char* name, Vec2 period, double until,
                  HitOptions options);
void check_images(const View& view, Vec2 period, double until, HitOptions options);

}  // namespace carom::input
