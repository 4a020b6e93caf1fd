// The right answers for a pair in a periodic box, by brute force over its images on integers.
#pragma once

#include "oracle/oracle.hpp"

namespace carom::oracle {

/// The pair with the nearest image of b.
Truth nearest_image(const Circle& a, const Circle& b, Vec2 period, double tolerance);

/// The pair with the image that is hit first, or with any image if none is. It tries every image in
/// the bounding box of the relative path, so keep that to a few thousand.
Truth earliest_image(const MovingCircle& a, const MovingCircle& b, Vec2 period, double until,
                     HitOptions options);

}  // namespace carom::oracle
