// A stage for short decimals, such as 0.1 or 273.15. Times a power of ten they are whole numbers,
// and doubles compute with those exactly. Its answers are those of the big integers, to the bit.
#pragma once

#include <array>
#include <carom/shapes.hpp>

#include "exact/stages.hpp"
#include "support/math.hpp"

namespace carom::decimal {

/// Two decimals that have at most this many significant digits never round to the same normal
/// double. So such a decimal can be recovered from its double.
inline constexpr std::size_t most_short_digits = 15;

/// All that doubles hold exactly.
inline constexpr std::array<double, 23> powers_of_ten{
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/// `whole` / 10^`places`. Once a result is too long to be exact, `whole` is NaN.
struct FixedPoint {
  double whole = 0;
  std::size_t places = 0;

  /// The short decimal whose double is `nearest`, or NaN if it has more places than these.
  ///
  /// The test proves it: `whole` has at most 15 digits, and the quotient is correctly rounded, so
  /// this is a short decimal with the same double. And no such decimal is missed, since the product
  /// is within 2^-52 · 10^15 < 1/2 of its `whole`.
  static FixedPoint recovered(double nearest, std::size_t places) {
    constexpr double rounder = 0x1.8p52;
    const double whole = (nearest * powers_of_ten[places] + rounder) - rounder;
    const bool is_it = whole / powers_of_ten[places] == nearest && math::abs(whole) < 1e15;
    return {is_it ? whole : math::nan, places};
  }

  /// The pair questions add only terms of one degree, which have the same places.
  friend FixedPoint operator+(FixedPoint a, FixedPoint b) {
    return checked(a.places == b.places ? a.whole + b.whole : math::nan, a.places);
  }
  friend FixedPoint operator-(FixedPoint a) { return {-a.whole, a.places}; }
  friend FixedPoint operator-(FixedPoint a, FixedPoint b) { return a + -b; }
  friend FixedPoint operator*(FixedPoint a, FixedPoint b) {
    return checked(a.whole * b.whole, a.places + b.places);
  }

 private:
  static FixedPoint checked(double whole, std::size_t places) {
    return {math::abs(whole) < 0x1p53 ? whole : math::nan, places};
  }
};

struct FixedPointCircle {
  FixedPoint x, y, r, vx, vy;

  /// The circle in units of its last place. Times of impact are the same in any unit.
  [[nodiscard]] MovingCircle scaled() const {
    return {x.whole, y.whole, r.whole, vx.whole, vy.whole};
  }
};

class FixedPointStage : public exact::FallibleStage {
 public:
  using Number = FixedPoint;

  static Number lift(Number value) { return value; }
  /// For a time, which is only ever passed on to `real`.
  static Number lift(double value) { return {value, 0}; }

  int sign(Number n) {
    doubt_unless(!math::is_nan(n.whole));
    return exact::sign_of(n.whole);
  }

  /// Correctly rounded, as a big integer's is, since it is one division of two exact doubles.
  Real real(Number n, Real /*scale*/ = 0) {
    const bool fits = n.places < powers_of_ten.size();
    return vouch(n.whole / powers_of_ten[fits ? n.places : 0], fits);
  }
};

}  // namespace carom::decimal
