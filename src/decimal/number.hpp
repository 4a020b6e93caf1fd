// Numbers and circles exactly as they were written. A decimal such as 0.1 has no exact double, so
// it is held as a big integer with an exponent.
#pragma once

#include <carom/shapes.hpp>
#include <string_view>

#include "exact/big.hpp"

namespace carom::decimal {

/// An exact decimal. Its +, - and × never round, and `Number(0.5)` makes one from a double.
using Number = exact::Big;

/// `text` is a decimal such as "-12.50e-3", whose digits and range the caller has checked. Its
/// decimal mark may be a point or a comma.
Number parse(std::string_view text);

/// The nearest double, ties to even. It may be infinite.
double nearest(const Number& number);

struct Circle {
  Number x, y, r, vx, vy;
};

/// The exact values of the doubles themselves.
inline Circle exactly(const MovingCircle& c) {
  return {Number(c.x), Number(c.y), Number(c.r), Number(c.vx), Number(c.vy)};
}

}  // namespace carom::decimal
