// A double with an exponent of its own, for figures whose intermediate values leave the range.
#pragma once

#include <cmath>

#include "support/ldexp.hpp"
#include "support/math.hpp"

namespace carom::exact {

/// fraction × 2^exponent. Each operation rounds once to 53 bits, as a double's does.
class Wide {
 public:
  Wide(double value = 0, int exponent = 0) {
    fraction_ = std::frexp(value, &exponent_);
    exponent_ += exponent;
  }

  [[nodiscard]] double fraction() const { return fraction_; }
  [[nodiscard]] int exponent() const { return exponent_; }

  friend double to_double(Wide a) { return math::ldexp(a.fraction_, a.exponent_); }

  friend Wide operator-(Wide a) { return {-a.fraction_, a.exponent_}; }
  friend Wide operator-(Wide a, Wide b) { return a + -b; }
  friend Wide operator+(Wide a, Wide b) {
    if (a.fraction_ == 0) return b;
    if (b.fraction_ == 0) return a;
    const int top = a.exponent_ > b.exponent_ ? a.exponent_ : b.exponent_;
    return {
        math::ldexp(a.fraction_, a.exponent_ - top) + math::ldexp(b.fraction_, b.exponent_ - top),
        top};
  }
  friend Wide operator*(Wide a, Wide b) {
    return {a.fraction_ * b.fraction_, a.exponent_ + b.exponent_};
  }
  friend Wide operator/(Wide a, Wide b) {
    return {a.fraction_ / b.fraction_, a.exponent_ - b.exponent_};
  }
  friend bool operator<(Wide a, Wide b) { return (a - b).fraction_ < 0; }

  friend Wide abs(Wide a) { return {math::abs(a.fraction_), a.exponent_}; }
  friend Wide sqrt(Wide a) {
    const int odd = a.exponent_ & 1;
    return {std::sqrt(a.fraction_ * (1 + odd)), (a.exponent_ - odd) / 2};
  }

 private:
  double fraction_ = 0;
  int exponent_ = 0;
};

/// So that one formula serves doubles and Wides.
inline double to_double(double a) { return a; }

}  // namespace carom::exact
