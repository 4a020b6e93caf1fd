// Bad input: the exception, and a way to find it without one.
#pragma once

#include <carom/circles.hpp>
#include <carom/shapes.hpp>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace carom {

/// `what()` names the element, the field and the cause: "circles[7].r is negative".
class InvalidInput : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The texts are static, and end in a null character.
struct Problem {
  /// The circle's position in its view.
  std::size_t index = 0;
  /// "x", "y", "r", "vx", "vy", "layer", "mask" or "group".
  std::string_view field;
  /// Such as "is NaN", "is infinite" or "is negative".
  std::string_view cause;
};

/// The first thing about the circle that would make a call throw, if there is any.
[[nodiscard]] std::optional<Problem> validate(const MovingCircle& circle) noexcept;

/// The same for a view. Dead slots are not read.
[[nodiscard]] std::optional<Problem> validate(const Circles& circles) noexcept;

}  // namespace carom
