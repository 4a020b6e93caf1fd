// The counterpart of exact/lanes-inl.hpp for one double: the same error-free transformations, and
// Highway's operations under their own names. With these, one template in a `*-generic.hpp` file
// serves doubles and vectors alike, and gives the same bits for both.
#pragma once

#include <cmath>

#include "support/inlining.hpp"
#include "support/math.hpp"

namespace carom::exact::scalar {

inline double constant(double /*like*/, double value) { return value; }
inline double times(double factor, double a) { return factor * a; }

// NOLINTBEGIN(readability-identifier-naming)
inline double Abs(double a) { return math::abs(a); }
inline double Sqrt(double a) { return std::sqrt(a); }
inline bool And(bool a, bool b) { return a & b; }
inline bool Or(bool a, bool b) { return a | b; }
inline double IfThenElseZero(bool condition, double yes) { return condition ? yes : 0; }
// NOLINTEND(readability-identifier-naming)

#include "exact/error_free-generic.hpp"

}  // namespace carom::exact::scalar
