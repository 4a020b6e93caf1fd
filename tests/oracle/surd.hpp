// Numbers of the form (p + q·√n) / den, which is the form of every time and figure of a pair.
#pragma once

#include <gmpxx.h>

namespace carom::oracle {

using Integer = mpz_class;

/// (p + q·√n) / den, with n ≥ 0 and den > 0. With q = 0 it is any rational.
struct Surd {
  Integer p = 0;
  Integer q = 0;
  Integer n = 0;
  Integer den = 1;
};

/// A finite double as mantissa·2^exponent, where the mantissa is odd or 0.
struct Dyadic {
  explicit Dyadic(double value);

  Integer mantissa;
  long exponent = 0;
};

/// The exact value of a finite double.
Surd to_surd(double value);

/// −1, 0 or 1.
int sign(const Surd& x);

/// The nearest double, ties to even. Zero is +0, and what overflows is ±inf.
double nearest_double(const Surd& x);

/// Within 2⁻¹⁰⁰ × |x|, however nearly p and q·√n cancel, and with no limit on the exponent.
mpf_class approximate(const Surd& x);

}  // namespace carom::oracle
