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
inline bool Not(bool a) { return !a; }
inline double Neg(double a) { return -a; }
inline double MulAdd(double a, double b, double c) { return a * b + c; }
inline double IfThenElse(bool condition, double yes, double no) { return condition ? yes : no; }
inline double IfThenElseZero(bool condition, double yes) { return condition ? yes : 0; }
// NOLINTEND(readability-identifier-naming)

#include "exact/error_free-generic.hpp"

inline Split<double> two_product(double a, double b) { return dekker_product(a, b); }

}  // namespace carom::exact::scalar
