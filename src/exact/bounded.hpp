// The number of the first stage, a floating-point filter: a double that carries a running bound on
// its own rounding error. Its type carries its degree, as a polynomial in the inputs.
#pragma once

#include "support/math.hpp"

namespace carom::exact {

/// u: rounding to nearest changes a result by at most u times its rounded magnitude.
inline constexpr double unit_roundoff = 0x1p-53;

/// The bounds below are right for polynomials of this degree if every input is zero or within 2^±E,
/// where E is the result.
///
/// Such an input is a multiple of q = 2^-(E + 52). So at degree k the exact value, the computed
/// value, and the true error between them are all multiples of q^k. A term of the bound that
/// underflows is far below q^k, and so stands for an error that is really zero. If the inputs are
/// themselves rounded, by u of their size, then every bound that is not zero is at least (q/2)^k.
/// Either way (q/2)^k >= 2^-1020 is enough. Values then stay a factor 2^53k short of overflow.
///
/// Ordinary data needs no more than 2^±64, so all degrees up to 8 share that range.
constexpr int input_exponent_for(int degree) { return math::min(64, 1020 / degree - 53); }

/// The true number is within `error` of `value`, if the inputs were in the range for `Degree`.
template <int Degree>
struct Bounded {
  double value = 0;
  double error = 0;

  /// `error` is itself computed with roundings, fewer than 2^10 on any path, and so falls short of
  /// the true bound by a factor of no more than (1 + u)^1024 < 1 + 2^-42.
  [[nodiscard]] double safe_error() const { return error * (1 + 0x1p-42); }

  /// A polynomial may pass for one of a higher degree, but never of a lower.
  template <int Higher>
  requires(Higher > Degree) operator Bounded<Higher>() const { return {value, error}; }
};

template <int A>
Bounded<A> operator-(Bounded<A> a) {
  return {-a.value, a.error};
}

template <int A, int B>
Bounded<(A > B ? A : B)> operator+(Bounded<A> a, Bounded<B> b) {
  const double sum = a.value + b.value;
  return {sum, a.error + b.error + unit_roundoff * math::abs(sum)};
}

template <int A, int B>
Bounded<(A > B ? A : B)> operator-(Bounded<A> a, Bounded<B> b) {
  return a + -b;
}

/// (a + α)(b + β) - ab = aβ + α(b + β).
template <int A, int B>
Bounded<A + B> operator*(Bounded<A> a, Bounded<B> b) {
  const double product = a.value * b.value;
  return {product, math::abs(a.value) * b.error + a.error * (math::abs(b.value) + b.error) +
                       unit_roundoff * math::abs(product)};
}

}  // namespace carom::exact
