// Numbers and circles exactly as they were written.
#pragma once

#include <carom/shapes.hpp>
#include <string_view>

#include "exact/big.hpp"

namespace carom::decimal {

/// It has +, - and ×, all exact, and is made from a double by `Number(0.5)`.
using Number = exact::Big;

/// `text` is a decimal such as "-12.50e-3", whose digits and range the caller has checked. Its
/// decimal mark may be a point or a comma.
Number parse(std::string_view text);

/// The nearest double, ties to even. It may be infinite.
double nearest(const Number& number);

struct Circle {
  Number x, y, r, vx, vy;
};

inline Circle exactly(const MovingCircle& c) {
  return {Number(c.x), Number(c.y), Number(c.r), Number(c.vx), Number(c.vy)};
}

}  // namespace carom::decimal
