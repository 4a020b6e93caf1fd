// Rounds numbers for display, and makes text from a file safe to print.
#include "output/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace carom::cli {
namespace {

/// Any decimal of this many digits survives the trip through a double. More would show noise.
constexpr int faithful_digits = 15;

bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

/// The bytes in the first character, or 0 if it is malformed, overlong, a surrogate or too large.
std::size_t character_size(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (text.size() < size) return 0;
  const std::string_view tail = text.substr(1, size - 1);
  if (!std::all_of(tail.begin(), tail.end(), is_continuation)) return 0;
  const auto second = static_cast<unsigned char>(tail.front());
  const bool forbidden = (lead == 0xE0 && second < 0xA0) || (lead == 0xED && second >= 0xA0) ||
                         (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second >= 0x90);
  return forbidden ? 0 : size;
}

}  // namespace

std::string_view name_of(Relation relation) {
  if (relation == Relation::separate) return "separate";
  return relation == Relation::touching ? "touching" : "overlapping";
}

std::string rounded(double value, int digits) {
  if (value == 0) return "0";
  if (std::abs(value) >= 1 && std::abs(value) < 1e15) {
    const auto whole_digits = std::to_string(static_cast<long long>(std::abs(value))).size();
    digits = std::max(digits, static_cast<int>(whole_digits) + 3);
  }
  return digits > faithful_digits ? fmt::format("{}", value)
                                  : fmt::format("{:.{}g}", value, digits);
}

int digits_to_tell_apart(double a, double b, int least) {
  int digits = least;
  while (a != b && digits <= faithful_digits && rounded(a, digits) == rounded(b, digits)) ++digits;
  return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string grouped(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t size = character_size(text);
    valid += size == 0 ? "\xEF\xBF\xBD" : text.substr(0, size);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return valid;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char c : valid_utf8(text)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || byte == 0x7F) {
      shown += fmt::format("\\x{:02x}", byte);
    } else {
      shown += c;
    }
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  // In bytes. A judgement: an excerpt should leave room for its message on one line.
  std::size_t size = 60;
  if (text.size() <= size) return printable(text);
  while (size > 0 && is_continuation(text[size])) --size;
  return printable(text.substr(0, size)) + "...";
}

std::string quote(std::string_view text) { return fmt::format("\"{}\"", excerpt(text)); }

}  // namespace carom::cli
