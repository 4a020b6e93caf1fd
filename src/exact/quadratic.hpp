// The roots of a quadratic: approximately, by the form of the formula that does not cancel, and
// correctly rounded, by exact comparisons from there.
#pragma once

#include "exact/rounding.hpp"
#include "support/math.hpp"

namespace carom::exact {

/// a·t² + 2b·t + c, with a >= 0.
template <class Number>
struct Quadratic {
  Number a;
  Number b;
  Number c;
  /// b² - ac, in whichever form the caller knows to cancel least.
  decltype(a * c) discriminant;
};

enum class Root { lower = -1, upper = 1 };

/// A root as a Real. It needs a > 0 and a discriminant >= 0. Nothing here cancels: the root farther
/// from zero is q/a, and the nearer one is c/q.
template <class Stage, class Number>
auto approximate_root(Stage& stage, const Quadratic<Number>& f, Root which) {
  using Real = typename Stage::Real;
  using math::abs;
  using std::sqrt;
  const int side = static_cast<int>(which);
  const Real q = Real(side) * (abs(stage.real(f.b)) + sqrt(stage.real(f.discriminant)));
  return stage.sign(f.b) == side ? -stage.real(f.c) / q : q / stage.real(f.a);
}

/// It needs a > 0 and a discriminant >= 0.
template <class Stage, class Number>
double rounded_root(Stage& stage, const Quadratic<Number>& f, Root which) {
  const int side = static_cast<int>(which);
  if (stage.sign(f.c) == 0 && stage.sign(f.b) != -side) return 0;
  return round_correctly(stage, approximate_root(stage, f, which), [&](const auto& t) {
    const auto half_slope = f.a * t + f.b;
    if (stage.sign(half_slope) == -side) return side;  // t is on the other side of the vertex.
    return -side * stage.sign((half_slope + f.b) * t + f.c);
  });
}

/// It needs a denominator > 0.
template <class Stage, class Number>
double rounded_quotient(Stage& stage, const Number& numerator, const Number& denominator) {
  if (stage.sign(numerator) == 0) return 0;
  return round_correctly(stage, stage.real(numerator) / stage.real(denominator),
                         [&](const auto& t) { return stage.sign(numerator - denominator * t); });
}

}  // namespace carom::exact
