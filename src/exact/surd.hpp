// Fractions and quadratic surds over a stage's numbers: how to compare them, and round them.
#pragma once

#include "exact/ball.hpp"
#include "exact/rounding.hpp"

namespace carom::exact {

/// The denominator is positive.
template <class Number>
struct Fraction {
  Number numerator;
  Number denominator;
};

/// (rational + side·√radicand) / denominator, where side is -1, 0 or 1, the radicand is not
/// negative, and the denominator is positive.
template <class Number>
struct Surd {
  Number rational;
  int side = 0;
  Number radicand;
  Number denominator;
};

template <class Number>
Surd<Number> surd_of(const Fraction<Number>& a) {
  return {a.numerator, 0, {}, a.denominator};
}

/// side·√a + addend.
template <class Number>
Surd<Number> root_plus(int side, const Fraction<Number>& a, const Number& addend) {
  return {addend * a.denominator, side, a.numerator * a.denominator, a.denominator};
}

template <class Number>
Surd<Number> operator+(const Surd<Number>& a, const Number& addend) {
  return {a.rational + addend * a.denominator, a.side, a.radicand, a.denominator};
}

/// The sign of x + side·√radicand.
template <class Stage, class Number>
int sign_with_root(Stage& stage, const Number& x, int side, const Number& radicand) {
  const int sign = stage.sign(x);
  if (side == 0 || sign == side) return sign;
  return sign == 0 ? side * stage.sign(radicand) : sign * stage.sign(x * x - radicand);
}

/// Each of these is the sign of a - b.
template <class Stage, class Number>
int compare(Stage& stage, const Fraction<Number>& a, const Fraction<Number>& b) {
  return stage.sign(a.numerator * b.denominator - b.numerator * a.denominator);
}

template <class Stage, class Number>
int compare(Stage& stage, const Surd<Number>& a, const Number& b) {
  return sign_with_root(stage, a.rational - b * a.denominator, a.side, a.radicand);
}

// Over one denominator the difference is (x + a.side·√p) - b.side·√q. If those two terms have
// opposite signs, their squares decide.
template <class Stage, class Number>
int compare(Stage& stage, const Surd<Number>& a, const Surd<Number>& b) {
  const Number x = a.rational * b.denominator - b.rational * a.denominator;
  const Number p = a.radicand * b.denominator * b.denominator;
  const Number q = b.radicand * a.denominator * a.denominator;
  const int first = sign_with_root(stage, x, a.side, p);
  const int second = -b.side * stage.sign(q);
  if (second == 0 || second == first) return first;
  if (first == 0) return second;
  const Number twice = x + x;
  return first * sign_with_root(stage, x * x + p - q, a.side * stage.sign(x), twice * twice * p);
}

/// The nearest double.
template <class Stage, class Number>
double rounded(Stage& stage, const Surd<Number>& a) {
  using Real = typename Stage::Real;
  using std::sqrt;
  if constexpr (std::is_same_v<Number, Ball>) {
    // It takes a quarter of the operations of the comparisons below, but cannot find 0 or a tie.
    const Ball root = a.side == 0 ? Ball{} : square_root(a.radicand);
    const Ball sum = a.rational + (a.side < 0 ? -root : root);
    if (const auto value = nearest_double(sum / a.denominator)) return *value;
  }
  if (sign_with_root(stage, a.rational, a.side, a.radicand) == 0) return 0;
  const Real rational = stage.real(a.rational);
  const Real root = Real(a.side) * sqrt(stage.real(a.radicand));
  const bool cancels = a.side * stage.sign(a.rational) < 0;
  const Real sum = cancels ? stage.real(a.rational * a.rational - a.radicand) / (rational - root)
                           : rational + root;
  return round_correctly(stage, sum / stage.real(a.denominator),
                         [&](const Number& middle) { return compare(stage, a, middle); });
}

/// The same, but a number that is too small for a double keeps its sign.
template <class Stage, class Number>
double rounded_with_sign(Stage& stage, const Surd<Number>& a) {
  const double value = rounded(stage, a);
  return value != 0 ? value
                    : signed_figure(0.0, sign_with_root(stage, a.rational, a.side, a.radicand));
}

}  // namespace carom::exact
