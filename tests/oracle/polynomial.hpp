// Polynomials with integer coefficients, and their remainder sequences.
#pragma once

#include <vector>

#include "oracle/surd.hpp"

namespace carom::oracle {

/// digits·2^exponent.
struct Scaled {
  Integer digits = 0;
  long exponent = 0;
};

/// The exact value of a finite double.
Scaled to_scaled(double x);
Scaled operator-(const Scaled& x, const Scaled& y);
/// The sign of x − y.
int compare(const Scaled& x, const Scaled& y);
/// To 128 bits, with no limit on the exponent.
mpf_class to_float(const Scaled& x);
/// The number of bits of |x|, which is 0 for 0.
long bit_count(const Integer& x);

class Polynomial {
 public:
  Polynomial() = default;
  /// The constant term comes first.
  explicit Polynomial(std::vector<Integer> terms);

  /// −1 for the zero polynomial.
  int degree() const { return static_cast<int>(terms_.size()) - 1; }
  const std::vector<Integer>& terms() const { return terms_; }
  /// The number of bits of the largest coefficient.
  long height() const;

  Scaled at(const Scaled& x) const;
  int sign_at(const Scaled& x) const;
  /// The sign of the first derivative at 0 that is not 0, counting from the given order.
  int sign_after_zero(int order = 0) const;
  Polynomial derivative() const;

 private:
  std::vector<Integer> terms_;
};

Polynomial operator+(const Polynomial& p, const Polynomial& q);
Polynomial operator-(const Polynomial& p, const Polynomial& q);
Polynomial operator*(const Polynomial& p, const Polynomial& q);
Polynomial operator*(const Polynomial& p, const Integer& factor);

/// A positive multiple of p with the same positive roots, less its factors of 2 and of t.
Polynomial reduced(const Polynomial& p);

/// p, q, and then positive multiples of the negated remainders. The last is a greatest common
/// divisor. q must not be 0, nor of higher degree than p.
std::vector<Polynomial> remainder_sequence(Polynomial p, Polynomial q);

/// The Sturm sequence of a polynomial that has the roots of p, each once. p must not be constant.
std::vector<Polynomial> sturm_sequence(const Polynomial& p);

/// By Sturm's theorem, this falls by the number of roots in (x, y] as its argument goes from x to
/// y.
int sign_changes(const std::vector<Polynomial>& sturm, const Scaled& x);

}  // namespace carom::oracle
