// Input validation for the public calls. Each check throws InvalidInput, which names the element,
// the field and the cause.
#pragma once

#include <algorithm>
#include <carom/pair.hpp>
#include <carom/validate.hpp>

#include "exact/bits.hpp"
#include "input/view.hpp"

namespace carom::input {

/// A BVH keeps a flag in the top bit of a slot's number.
inline constexpr std::size_t max_slots = 0x7FFFFFFF;

/// The slow paths of the inline checks below. They find what is wrong, if anything, and throw.
void check_closely(const MovingCircle& circle, const char* name);
void check_closely(double value, const char* name, bool may_be_infinite);

inline void check(const MovingCircle& circle, const char* name) {
  using exact::magnitude_bits;
  const std::uint64_t largest =
      std::max({magnitude_bits(circle.x), magnitude_bits(circle.y), exact::bits_of(circle.r),
                magnitude_bits(circle.vx), magnitude_bits(circle.vy)});
  if (largest >= exact::infinity_bits) [[unlikely]] {
    check_closely(circle, name);
  }
}

void check(const Wall& wall, const char* name);

/// It may be false of one that is valid, such as one that shrinks.
inline bool is_plainly_valid(const Trajectory& path) {
  using exact::bits_of;
  using exact::magnitude_bits;
  return std::max({magnitude_bits(path.x), magnitude_bits(path.y), bits_of(path.r),
                   magnitude_bits(path.vx), magnitude_bits(path.vy), magnitude_bits(path.ax),
                   magnitude_bits(path.ay), bits_of(path.growth)}) < exact::infinity_bits &&
         bits_of(path.stop) <= exact::infinity_bits;
}

void check_closely(const Trajectory& path, const char* name);

/// It is no overload of `check`, which would make a call with braces ambiguous.
inline void check_trajectory(const Trajectory& path, const char* name) {
  if (!is_plainly_valid(path)) [[unlikely]] {
    check_closely(path, name);
  }
}

/// That the value is finite. The error calls it `name`.
void check_finite(double value, const char* name);

inline void check(PairOptions options) {
  if (exact::bits_of(options.tolerance) >= exact::infinity_bits) [[unlikely]] {
    check_closely(options.tolerance, "tolerance", false);
  }
}

inline void check(HitOptions options) {
  check(PairOptions{options.tolerance});
  if (options.start < Start::report || options.start > Start::skip) [[unlikely]] {
    throw InvalidInput("start is not a value of Start");
  }
}

inline void check_until(double until) {
  if (exact::bits_of(until) > exact::infinity_bits) [[unlikely]] {
    check_closely(until, "until", true);
  }
}

/// That the columns are equally long, and that 32 bits can number them.
void check_shape(const View& view);
void check_shape(const WallView& view);
void check_shape(const TrajectoryView& view);
void check_shape(const TrackView& view);

/// That two views can be taken row by row, into so many results.
void check_rows(const View& a, const View& b, std::size_t results);
void check_rows(const TrajectoryView& a, const TrajectoryView& b, std::size_t results);

/// That every live circle is valid, in the fields that the view reads.
void check_values(const View& view);
void check_values(const WallView& view);
void check_values(const TrajectoryView& view);

}  // namespace carom::input
