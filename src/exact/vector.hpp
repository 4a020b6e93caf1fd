// Plane vectors over any of the number types. The operands may differ in type, and the result from
// both, because the filter's numbers carry their degree in their type.
#pragma once

#include <cmath>

namespace carom::exact {

template <class T>
struct Vector {
  T x;
  T y;
};

template <class T>
auto square(const T& a) {
  return a * a;
}

template <class A, class B>
auto operator+(const Vector<A>& a, const Vector<B>& b) {
  return Vector<decltype(a.x + b.x)>{a.x + b.x, a.y + b.y};
}

template <class A, class B>
auto operator-(const Vector<A>& a, const Vector<B>& b) {
  return Vector<decltype(a.x - b.x)>{a.x - b.x, a.y - b.y};
}

template <class A, class B>
auto operator*(const Vector<A>& a, const B& factor) {
  return Vector<decltype(a.x * factor)>{a.x * factor, a.y * factor};
}

template <class T>
Vector<T> operator/(const Vector<T>& a, const T& divisor) {
  return {a.x / divisor, a.y / divisor};
}

template <class A, class B>
auto dot(const Vector<A>& a, const Vector<B>& b) {
  return a.x * b.x + a.y * b.y;
}

template <class A, class B>
auto cross(const Vector<A>& a, const Vector<B>& b) {
  return a.x * b.y - a.y * b.x;
}

/// A quarter turn from the x axis towards the y axis.
template <class T>
Vector<T> perpendicular(const Vector<T>& a) {
  return {-a.y, a.x};
}

template <class Real>
Real length(const Vector<Real>& a) {
  using std::sqrt;
  return sqrt(dot(a, a));
}

/// Each coordinate as a Real.
template <class Stage, class Number>
Vector<typename Stage::Real> reals(Stage& stage, const Vector<Number>& a) {
  return {stage.real(a.x), stage.real(a.y)};
}

}  // namespace carom::exact
