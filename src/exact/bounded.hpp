// The first stage's number: a double that carries a bound on its own error.
#pragma once

#include "support/math.hpp"

namespace carom::exact {

/// u: rounding to nearest changes a result by at most u times its rounded magnitude.
inline constexpr double unit_roundoff = 0x1p-53;

/// The true number is within `error` of `value`, provided that nothing underflows or overflows.
///
/// FilterStage sees to that, for polynomials up to degree 6, by admitting only inputs that are zero
/// or within 2^±64. Those are multiples of 2^-116, so a non-zero value of degree k is at least
/// 2^(-116k), and a non-zero term of its error at least (u·2^-116)^k >= 2^-1014.
struct Bounded {
  double value = 0;
  double error = 0;

  /// `error` is itself computed with roundings, fewer than 2^10 on any path, and so falls short of
  /// the true bound by a factor of no more than (1 + u)^1024 < 1 + 2^-42.
  [[nodiscard]] double safe_error() const { return error * (1 + 0x1p-42); }
};

inline Bounded operator-(Bounded a) { return {-a.value, a.error}; }

inline Bounded operator+(Bounded a, Bounded b) {
  const double sum = a.value + b.value;
  return {sum, a.error + b.error + unit_roundoff * math::abs(sum)};
}

inline Bounded operator-(Bounded a, Bounded b) { return a + -b; }

/// (a + α)(b + β) - ab = aβ + α(b + β).
inline Bounded operator*(Bounded a, Bounded b) {
  const double product = a.value * b.value;
  return {product, math::abs(a.value) * b.error + a.error * (math::abs(b.value) + b.error) +
                       unit_roundoff * math::abs(product)};
}

}  // namespace carom::exact
