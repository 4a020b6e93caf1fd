// Plain, rounded arithmetic on points, for the queries that propose a place and then test it
// exactly.
#pragma once

#include <carom/shapes.hpp>

#include "exact/bits.hpp"
#include "exact/vector.hpp"
#include "support/math.hpp"

namespace carom::index {

using Point = exact::Vector<double>;

/// Within a factor √2 of the length, and free of overflow.
inline double size_of(Point p) { return math::max(math::abs(p.x), math::abs(p.y)); }

inline bool is_finite(Point p) { return math::is_finite(p.x) && math::is_finite(p.y); }

/// As results are returned: zero is +0.
inline Vec2 to_vec2(Point p) { return {p.x + 0.0, p.y + 0.0}; }

/// The spacing near a finite value of numbers that have so many binary digits.
inline double ulp_of(double value, int digits) {
  const double power = exact::from_bits(exact::bits_of(value) & exact::infinity_bits);
  return math::max(power, math::least_normal) /
         static_cast<double>(std::int64_t{1} << (digits - 1));
}

}  // namespace carom::index
