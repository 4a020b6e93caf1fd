// The constants that the scalar and the vector filter share. u is 2^-53.
#pragma once

namespace carom::pair {

/// The error of c = |d|² - R², relative to |d|² + R². A coordinate of d has one rounding, so |d|²
/// is off by 2u + u + u. R = r1 + r2 + tolerance has two, so R² is off by 4u + u. The subtraction
/// adds u: at most 6u in all, and 8u leaves room for higher orders and for rounding the bound.
inline constexpr double clearance_error = 0x1p-50;

/// Added to each bound, to cover products that underflow, and subnormals that are flushed. It is
/// far larger than those, so that multiplying it by an ordinary number does not underflow in turn.
inline constexpr double underflow_error = 0x1p-500;

/// Later than every true time that rounds to `until` or before, by a margin of at least 4u.
inline double horizon(double until) { return until * (1 + 0x1p-50) + underflow_error; }

}  // namespace carom::pair
