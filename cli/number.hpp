// From text to numbers, whatever the locale. Decimals are rounded to the nearest double.
#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string_view>

namespace carom::cli {

/// `what()` is the cause alone, such as "is negative". The caller knows the text and its place.
class BadValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Without the spaces and tabs at either end.
inline std::string_view trimmed(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

/// A finite number. One that would round to infinity, or to 0 without being 0, is refused.
double read_real(std::string_view text);

/// The same, and not negative.
double read_length(std::string_view text);

/// A length, or "inf".
double read_duration(std::string_view text);

std::uint64_t read_whole(std::string_view text, std::uint64_t most);

template <class Unsigned>
Unsigned read_whole(std::string_view text) {
  return static_cast<Unsigned>(read_whole(text, std::numeric_limits<Unsigned>::max()));
}

}  // namespace carom::cli
