// How the working of `carom pair --steps` shows a figure.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>
#include <optional>
#include <string>

#include "decimal/number.hpp"
#include "output/format.hpp"

namespace carom::cli::working {

/// The digits of a pocket calculator, on which a reader may follow the working.
inline constexpr int working_digits = 10;

inline std::string shown(double value) { return rounded(value, working_digits); }

inline std::string shown(const decimal::Number& value) { return shown(decimal::nearest(value)); }

inline std::string bracketed(const std::string& number) {
  return number.starts_with('-') || number.starts_with('+') ? '(' + number + ')' : number;
}

inline std::string term(const decimal::Number& value) { return bracketed(shown(value)); }

/// Why the figures cannot be shown, if they cannot.
inline std::optional<std::string> range_problem(std::initializer_list<decimal::Number> figures) {
  for (const decimal::Number& figure : figures) {
    const double size = std::abs(decimal::nearest(figure));
    if (figure.sign() == 0 || std::isnormal(size)) continue;
    return fmt::format("  Plain doubles {} here. The answer below is worked out exactly.\n",
                       size < 1 ? "underflow" : "overflow");
  }
  return std::nullopt;
}

}  // namespace carom::cli::working
