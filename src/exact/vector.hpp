// Plane vectors over any of the number types.
#pragma once

#include <cmath>

namespace carom::exact {

template <class T>
struct Vector {
  T x;
  T y;
};

template <class T>
T square(const T& a) {
  return a * a;
}

template <class T>
Vector<T> operator+(const Vector<T>& a, const Vector<T>& b) {
  return {a.x + b.x, a.y + b.y};
}

template <class T>
Vector<T> operator-(const Vector<T>& a, const Vector<T>& b) {
  return {a.x - b.x, a.y - b.y};
}

template <class T>
Vector<T> operator*(const Vector<T>& a, const T& factor) {
  return {a.x * factor, a.y * factor};
}

template <class T>
Vector<T> operator/(const Vector<T>& a, const T& divisor) {
  return {a.x / divisor, a.y / divisor};
}

template <class T>
T dot(const Vector<T>& a, const Vector<T>& b) {
  return a.x * b.x + a.y * b.y;
}

template <class T>
T cross(const Vector<T>& a, const Vector<T>& b) {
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
template <class Stage>
Vector<typename Stage::Real> reals(Stage& stage, const Vector<typename Stage::Number>& a) {
  return {stage.real(a.x), stage.real(a.y)};
}

}  // namespace carom::exact
