// Parses numbers in any common notation, whatever the locale. Decimals are rounded to the nearest
// double.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace carom::cli {

/// `what()` is the cause alone, such as "is negative". The caller knows the text and its place.
class BadValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A number such as 1,234, where the comma is not the decimal mark and may not mark thousands.
class AmbiguousNumber : public BadValue {
 public:
  using BadValue::BadValue;
};

struct Notation {
  /// A point or a comma.
  char decimal_mark = '.';
  /// The user named the mark, so the other one separates thousands.
  bool declared = false;
};

inline bool is_blank(char c) { return c == ' ' || c == '\t'; }

/// Without the spaces and tabs at either end.
inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// The same number in ASCII, with a decimal point and no separators, as `decimal::parse` takes it.
std::string plain_number(std::string_view text, Notation notation = {});

/// A finite number. One that would round to infinity, or to 0 without being 0, is refused.
double read_real(std::string_view text, Notation notation = {});

/// The same, and not negative.
double read_length(std::string_view text, Notation notation = {});

/// A length, or "inf".
double read_duration(std::string_view text, Notation notation = {});

/// Above 0, or "inf".
double read_mass(std::string_view text, Notation notation = {});

/// From 0 to 1.
double read_fraction(std::string_view text, Notation notation = {});

/// Such as 12, 12.0 or 0xC.
std::uint64_t read_whole(std::string_view text, std::uint64_t most, Notation notation);

template <class Unsigned>
Unsigned read_whole(std::string_view text, Notation notation = {}) {
  return static_cast<Unsigned>(read_whole(text, std::numeric_limits<Unsigned>::max(), notation));
}

/// Whether it is spelt as a number with either decimal mark, whatever its size.
bool looks_like_number(std::string_view text);

struct MarkEvidence {
  char decimal_mark;
  /// False for a number such as 1,234.
  bool conclusive;
};

/// Which decimal mark a number's spelling suggests that its file uses.
std::optional<MarkEvidence> mark_evidence(std::string_view text);

}  // namespace carom::cli
