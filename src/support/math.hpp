// The library's own copies of the standard library's small floating-point functions.
//
// `std::isnan`, `std::abs`, `std::min` and their kin are inline. Where a call is not inlined, as in
// a Debug build, the linker keeps one copy for the whole program, and it may be the caller's. Under
// -ffast-math that copy of `std::isnan` always returns false. No caller can emit these, so they are
// always compiled with our flags. The C functions, such as `std::sqrt(double)`, are not inline.
//
// tests/determinism/check_inline_functions.py finds any such function that the library still calls.
#pragma once

#include <cmath>
#include <limits>

namespace carom::math {

// Constants, since the functions of `numeric_limits` are inline too.
inline constexpr double largest = std::numeric_limits<double>::max();
inline constexpr double least_normal = std::numeric_limits<double>::min();
inline constexpr double least_subnormal = std::numeric_limits<double>::denorm_min();
inline constexpr double nan = std::numeric_limits<double>::quiet_NaN();

inline double abs(double value) { return std::fabs(value); }
inline float abs(float value) { return ::fabsf(value); }
inline float copysign(float magnitude, float sign) { return ::copysignf(magnitude, sign); }

inline bool is_nan(double value) { return value != value; }  // NOLINT(misc-redundant-expression)
inline bool is_finite(double value) { return abs(value) <= largest; }
inline bool is_infinite(double value) { return abs(value) > largest; }

/// As in the standard library, these give `a` if the two are equal or unordered. They take values,
/// because GCC chooses between two references with a branch, and between values without one.
template <class T>
constexpr T min(T a, T b) {
  return b < a ? b : a;
}

template <class T>
constexpr T max(T a, T b) {
  return a < b ? b : a;
}

template <class T>
constexpr T clamp(T value, T low, T high) {
  return min(max(value, low), high);
}

}  // namespace carom::math
