// Scans JSON's strings and numbers. Digits are passed eight bytes at a time (SWAR).
#include "read/formats/json_scanner.hpp"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <optional>

#include "output/format.hpp"
#include "read/limits.hpp"

namespace carom::cli {
namespace {

bool is_in_number(char c) {
  return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
}

/// Passes digits, points and minus signs, eight at a time.
std::size_t after_digits(std::string_view text, std::size_t at) {
  if constexpr (std::endian::native == std::endian::little) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    for (; text.size() - at >= 8; at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, text.data() + at, 8);
      // Each sum sets a byte's top bit if the byte is at least the character, and never carries.
      const std::uint64_t low = word & (ones * 0x7F);
      const auto from = [low](char c) { return low + ones * static_cast<std::uint64_t>(0x80 - c); };
      const std::uint64_t inside = (from('-') & ~from('/')) | (from('0') & ~from(':'));
      const std::uint64_t others = (~inside | word) & (ones << 7);
      if (others != 0) return at + static_cast<std::size_t>(std::countr_zero(others)) / 8;
    }
  }
  return at;
}

bool is_plain_in_string(char c) {
  return c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' ';
}

}  // namespace

std::size_t after_json_blanks(std::string_view text, std::size_t offset) {
  while (offset < text.size()) {
    const char c = text[offset];
    if (c == ' ' || c == '\t' || ends_line(c)) {
      ++offset;
    } else if (c == '/' && text.substr(offset, 2) == "//") {
      offset = after_line(text, offset);
    } else if (c == '/' && text.substr(offset, 2) == "/*") {
      const std::size_t close = text.find("*/", offset + 2);
      if (close == std::string_view::npos) break;
      offset = close + 2;
    } else {
      break;
    }
  }
  return offset;
}

char JsonScanner::pass_blanks() {
  at_ = after_json_blanks(text_, at_);
  return at_ < text_.size() ? text_[at_] : '\0';
}

/// A number's spelling is checked only if its column is read.
std::string_view JsonScanner::bare_value() {
  const std::size_t first = at_;
  std::size_t end = after_digits(text_, first);
  while (end < text_.size() && is_in_number(text_[end])) ++end;
  if (end > first && text_[end - 1] >= '0' && text_[end - 1] <= '9') {
    at_ = end;
    check_size(first);
    return {text_.data() + first, end - first};
  }
  for (const std::string_view word : {"null", "true", "false", "NaN", "Infinity", "-Infinity"}) {
    if (!text_.substr(first).starts_with(word)) continue;
    at_ += word.size();
    return text_.substr(first, word == "null" ? 0 : word.size());
  }
  reject("a value");
}

std::string_view JsonScanner::string() {
  const std::size_t first = ++at_;
  std::string* value = nullptr;
  while (true) {
    std::size_t end = at_;
    while (end < text_.size() && is_plain_in_string(text_[end])) ++end;
    const std::string_view run(text_.data() + at_, end - at_);
    at_ = end;
    check_size(first);
    if (at_ == text_.size() || (text_[at_] != '"' && text_[at_] != '\\')) reject("a closing quote");
    const bool is_closed = text_[at_++] == '"';
    if (value == nullptr) {
      if (is_closed) return run;
      value = &unescaped_.emplace_back();
    }
    value->append(run);
    if (is_closed) return *value;
    unescape(*value);
  }
}

/// Passes what follows a backslash.
void JsonScanner::unescape(std::string& value) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  const char letter = at_ < text_.size() ? text_[at_] : '\0';
  if (const std::size_t which = letters.find(letter); which != std::string_view::npos) {
    value += meanings[which];
    ++at_;
    return;
  }
  if (letter != 'u') reject("an escape after the backslash");
  char32_t code = code_unit();
  while (text_.substr(at_, 2) == "\\u") {
    ++at_;
    const char32_t next = code_unit();
    if (const std::optional<char32_t> both = joined_surrogates(code, next)) {
      code = *both;
      break;
    }
    append_utf8(value, code);
    code = next;
  }
  append_utf8(value, code);
}

/// Passes u and four hexadecimal digits.
char32_t JsonScanner::code_unit() {
  const std::string_view digits = text_.substr(++at_, 4);
  const char* const first = digits.data();
  std::uint32_t code = 0;
  if (std::from_chars(first, first + digits.size(), code, 16).ptr - first != 4) {
    reject("four hexadecimal digits");
  }
  at_ += 4;
  return code;
}

void JsonScanner::check_size(std::size_t first) const {
  if (at_ - first <= longest_line) return;
  text_file_.reject(first, "a value is longer than the limit of 10,000,000 bytes");
}

void JsonScanner::enter() {
  if (++depth_ > deepest_json) {
    text_file_.reject(at_, "the JSON is nested deeper than the limit of 100 levels");
  }
  ++at_;
}

void JsonScanner::reject(std::string_view expected) const {
  const std::string_view rest = line_from(text_, at_);
  const std::string found = at_ == text_.size() ? "the end of the file, which may be cut short"
                            : rest.empty()      ? "the end of the line"
                                                : quote(rest);
  text_file_.reject(at_, fmt::format("bad JSON: expected {}, but found {}", expected, found));
}

}  // namespace carom::cli
