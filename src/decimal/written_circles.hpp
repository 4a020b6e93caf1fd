// A set of circles in both forms: as doubles, and on demand as they were written.
#pragma once

#include <carom/circles.hpp>
#include <cstdint>
#include <functional>
#include <span>

#include "decimal/number.hpp"

namespace carom::decimal {

/// Which of a circle's numbers are known to have at most `most_short_digits` significant digits.
enum class ShortNumbers : std::uint8_t { none, centre_and_radius, all };

struct WrittenCircles {
  /// Each number is the double nearest to the written one, and is zero only if that is.
  std::span<const MovingCircle> nearest;
  /// One for each circle.
  std::span<const ShortNumbers> short_numbers;
  Filters filters;
  /// Parses one circle exactly. It is slow.
  std::function<Circle(std::size_t)> written;
};

}  // namespace carom::decimal
