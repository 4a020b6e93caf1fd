// Polynomials in one variable with exact coefficients, and their signs at exact points.
#pragma once

#include <optional>
#include <vector>

#include "exact/big.hpp"

namespace carom::exact {

/// A rational number, or a root of a quadratic.
class ExactPoint {
 public:
  /// (p + q√n) / d, with n ≥ 0 and d > 0.
  struct Surd {
    Big p, q, n, d;
  };

  /// It takes no memory unless a sign needs its exact value.
  explicit ExactPoint(Wide value) : near_(value) {}
  /// `d` may have either sign, but is not 0.
  ExactPoint(const Big& p, const Big& q, const Big& n, const Big& d);
  ExactPoint(const Big& p, const Big& d) : ExactPoint(p, {}, {}, d) {}

  /// Within 2^-50 of its own size.
  [[nodiscard]] Wide approximate() const { return near_; }
  [[nodiscard]] Surd surd() const;

 private:
  Wide near_;
  std::optional<Surd> surd_;
};

class Polynomial {
 public:
  Polynomial() = default;
  /// From the constant term up.
  explicit Polynomial(std::vector<Big> coefficients);
  explicit Polynomial(const Big& constant) : Polynomial(std::vector{constant}) {}
  explicit Polynomial(double constant) : Polynomial(Big(constant)) {}

  /// It is -1 for zero.
  [[nodiscard]] int degree() const { return static_cast<int>(terms_.size()) - 1; }
  /// The coefficient of x^k, which is 0 above the degree.
  [[nodiscard]] const Big& operator[](int k) const;
  [[nodiscard]] int leading_sign() const { return (*this)[degree()].sign(); }

  [[nodiscard]] Big at(const Big& x) const;
  /// The sign at every point within 2^-50 of the place, if floating-point arithmetic can tell.
  [[nodiscard]] std::optional<int> filtered_sign_near(Wide place) const;
  [[nodiscard]] int sign_at(const ExactPoint& x) const;
  /// Its sign on the right of x, as near as need be. It is 0 only for zero.
  [[nodiscard]] int sign_after(const ExactPoint& x) const;
  /// Roughly the most that it can differ from its constant term where |x| ≤ `radius`.
  [[nodiscard]] Wide variation_within(Wide radius) const;

  [[nodiscard]] Polynomial derivative() const;
  /// p(x + by).
  [[nodiscard]] Polynomial shifted(const Big& by) const;
  /// A positive multiple of the remainder. The divisor is not zero.
  [[nodiscard]] Polynomial remainder(const Polynomial& divisor) const;

  friend Polynomial operator-(const Polynomial& a);
  friend Polynomial operator+(const Polynomial& a, const Polynomial& b);
  friend Polynomial operator-(const Polynomial& a, const Polynomial& b);
  friend Polynomial operator*(const Polynomial& a, const Polynomial& b);

 private:
  [[nodiscard]] const std::vector<Wide>& approximations() const;

  /// The last is not 0.
  std::vector<Big> terms_;
  /// They are worked out when first needed.
  mutable std::vector<Wide> approximations_;
};

}  // namespace carom::exact
