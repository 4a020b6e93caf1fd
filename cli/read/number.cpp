// Parses with fast_float. A number that it refuses is respelt in plain form and tried again.
#include "read/number.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "output/format.hpp"
#include "read/limits.hpp"

namespace carom::cli {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Minus signs, spaces and an apostrophe, as word processors and spreadsheets set them.
constexpr std::array<std::pair<std::string_view, char>, 6> typeset{{{"\u2212", '-'},
                                                                    {"\u2013", '-'},
                                                                    {"\u00A0", ' '},
                                                                    {"\u202F", ' '},
                                                                    {"\u2009", ' '},
                                                                    {"\u2019", '\''}}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

std::string in_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const auto found = std::find_if(typeset.begin(), typeset.end(), [&](const auto& entry) {
      return text.starts_with(entry.first);
    });
    ascii += found == typeset.end() ? text.front() : found->second;
    text.remove_prefix(found == typeset.end() ? 1 : found->first.size());
  }
  return std::string(trimmed(ascii));
}

std::size_t sign_size(std::string_view text) {
  return text.starts_with('-') || text.starts_with('+') ? 1 : 0;
}

/// Whether it is digits in thousands, such as 12,345,678.
bool is_grouped(std::string_view text, char separator) {
  if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0') return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text.size() - i) % 4 == 0 ? text[i] != separator : !is_digit(text[i])) return false;
  }
  return true;
}

/// None unless the whole text is a number. It may be 0 or infinite for being out of range.
std::optional<double> parse(std::string_view text, char decimal_mark) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* const first = text.data();
  const char* const end = first + text.size();
  const auto result = fast_float::from_chars_advanced(
      first, end, value,
      fast_float::parse_options(fast_float::chars_format::general, decimal_mark));
  if (result.ec == std::errc::invalid_argument || result.ptr != end) return std::nullopt;
  return value;
}

/// Drops the separators between thousands, if they are well placed. The decimal mark is a point.
void ungroup(std::string& text) {
  const std::size_t first = sign_size(text);
  const std::size_t end = std::min(text.find_first_not_of("0123456789, '", first), text.size());
  const std::size_t at = text.find_first_of(", '", first);
  if (at < end && is_grouped(std::string_view(text).substr(first, end - first), text[at])) {
    const auto last = text.begin() + static_cast<std::ptrdiff_t>(end);
    text.erase(std::remove(text.begin(), last, char{text[at]}), last);
  }
}

std::string respelt(std::string_view written, char decimal_mark) {
  std::string text = in_ascii(written);
  for (std::size_t i = 0; i < text.size(); ++i) {
    char& c = text[i];
    if (decimal_mark == ',' && (c == '.' || c == ',')) c = other_mark(c);
    // Fortran writes 1.5D+02.
    if ((c == 'D' || c == 'd') && sign_size(std::string_view(text).substr(i + 1)) == 1) c = 'e';
  }
  ungroup(text);
  return text;
}

bool has_nonzero_digit(std::string_view text) {
  for (const char c : text) {
    if (c == 'e' || c == 'E') break;
    if (c >= '1' && c <= '9') return true;
  }
  return false;
}

double read_unusual(std::string_view written, Notation notation) {
  const std::string text = plain_number(written, notation);
  const std::optional<double> value = parse(text, '.');
  if (!value || std::isnan(*value)) throw BadValue("is not a number");
  // Old releases of fast_float report no range errors, but all give 0 or infinity.
  if (std::isinf(*value) && has_nonzero_digit(text)) throw BadValue("is too large for a double");
  if (*value == 0 && has_nonzero_digit(text)) throw BadValue("is too small for a double");
  return *value;
}

/// Infinite only where the text says so.
double read_extended(std::string_view text, Notation notation) {
  if (text.size() <= longest_number) {
    const std::optional<double> value = parse(text, notation.decimal_mark);
    if (value && std::isfinite(*value) && (*value != 0 || !has_nonzero_digit(text))) return *value;
  }
  return read_unusual(text, notation);
}

double not_negative(double value) {
  if (value < 0) throw BadValue("is negative");
  return std::abs(value);
}

}  // namespace

std::string plain_number(std::string_view text, Notation notation) {
  if (text.size() > longest_number) {
    throw BadValue("is longer than the limit of " + counted(longest_number, "character"));
  }
  const char foreign = other_mark(notation.decimal_mark);
  const bool has_foreign = text.find(foreign) != npos;
  if (!has_foreign && notation.decimal_mark == '.' && parse(text, '.')) return std::string(text);
  const auto evidence = has_foreign ? mark_evidence(text) : std::nullopt;
  if (evidence && evidence->decimal_mark == foreign) {
    const std::string name = foreign == ',' ? "comma" : "point";
    if (evidence->conclusive) {
      throw BadValue("has a decimal " + name + " among numbers with a decimal " +
                     (foreign == ',' ? "point" : "comma"));
    }
    if (!notation.declared) throw AmbiguousNumber("has a " + name + " that may mark thousands");
  }
  return respelt(text, notation.decimal_mark);
}

double read_real(std::string_view text, Notation notation) {
  const double value = read_extended(text, notation);
  if (std::isinf(value)) throw BadValue("is not finite");
  return value;
}

double read_length(std::string_view text, Notation notation) {
  return not_negative(read_real(text, notation));
}

double read_duration(std::string_view text, Notation notation) {
  return not_negative(read_extended(text, notation));
}

double read_mass(std::string_view text, Notation notation) {
  const double value = read_extended(text, notation);
  if (value <= 0) throw BadValue("is not above 0");
  return value;
}

double read_fraction(std::string_view text, Notation notation) {
  const double value = read_length(text, notation);
  if (value > 1) throw BadValue("is not from 0 to 1");
  return value;
}

std::uint64_t read_whole(std::string_view text, std::uint64_t most, Notation notation) {
  std::uint64_t value = 0;
  const auto read = [&](std::string_view digits, int base) {
    const char* const first = digits.data();
    const auto result = std::from_chars(first, first + digits.size(), value, base);
    return result.ec == std::errc() && result.ptr == first + digits.size() && value <= most;
  };
  if (read(text, 10)) return value;
  if ((text.starts_with("0x") || text.starts_with("0X")) && read(text.substr(2), 16)) return value;
  // NumPy writes 12 as 1.200000000000000000e+01. With so few digits, the double is whole only if
  // the number is.
  const std::string plain = plain_number(text, notation);
  const std::string_view digits = std::string_view(plain).substr(0, plain.find_first_of("eE"));
  const double real = parse(plain, '.').value_or(-1);
  if (digits.find_last_not_of("0.") + 1 > 15 || (real == 0 && has_nonzero_digit(plain)) ||
      real < 0 || real > std::min(1e15, static_cast<double>(most)) || real != std::floor(real)) {
    throw BadValue("is not a whole number from 0 to " + std::to_string(most));
  }
  return static_cast<std::uint64_t>(real);
}

bool looks_like_number(std::string_view text) {
  text = text.substr(0, longest_number);
  if (text.find_first_of("0123456789") == npos) return false;
  // These are more likely to be fields that were split in the wrong place.
  if (text.ends_with(',') || text.starts_with(',') || text.find(' ') != npos) return false;
  return parse(text, '.') || parse(respelt(text, '.'), '.') || parse(respelt(text, ','), '.');
}

std::optional<MarkEvidence> mark_evidence(std::string_view text) {
  if (text.size() > longest_number || text.find_first_of(".,") == npos) return std::nullopt;
  const bool point = parse(respelt(text, '.'), '.').has_value();
  const bool comma = parse(respelt(text, ','), '.').has_value();
  if (point && comma) return MarkEvidence{text[text.find_first_of(".,")], false};
  if (point || comma) return MarkEvidence{point ? '.' : ',', true};
  return std::nullopt;
}

}  // namespace carom::cli
