#include "number.hpp"

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>
#include <string>

namespace carom::cli {
namespace {

bool has_nonzero_digit(std::string_view text) {
  return text.substr(0, text.find_first_of("eE")).find_first_of("123456789") != std::string::npos;
}

/// Infinite only where the text says so.
double read_extended(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto result = fast_float::from_chars(text.data(), end, value);
  if (result.ec == std::errc::invalid_argument || result.ptr != end || std::isnan(value)) {
    throw BadValue("is not a number");
  }
  // Old releases of fast_float report no range errors, but all give 0 or infinity.
  if (std::isinf(value) && has_nonzero_digit(text)) throw BadValue("is too large for a double");
  if (value == 0 && has_nonzero_digit(text)) throw BadValue("is too small for a double");
  return value;
}

double not_negative(double value) {
  if (value < 0) throw BadValue("is negative");
  return std::abs(value);
}

}  // namespace

double read_real(std::string_view text) {
  const double value = read_extended(text);
  if (std::isinf(value)) throw BadValue("is not finite");
  return value;
}

double read_length(std::string_view text) { return not_negative(read_real(text)); }

double read_duration(std::string_view text) { return not_negative(read_extended(text)); }

std::uint64_t read_whole(std::string_view text, std::uint64_t most) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end || value > most) {
    throw BadValue("is not a whole number from 0 to " + std::to_string(most));
  }
  return value;
}

}  // namespace carom::cli
