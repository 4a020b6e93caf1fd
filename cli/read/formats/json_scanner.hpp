// A pull scanner for JSON. Values are views of the text, so a number keeps every digit and costs no
// copy. Comments, trailing commas, and the NaN and Infinity that Python writes are allowed.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "read/text_file.hpp"

namespace carom::cli {

/// Bad syntax is thrown as a Failure that gives its place.
class JsonScanner {
 public:
  /// A string with escapes cannot be a view of the text, so it is decoded into `unescaped`.
  JsonScanner(const TextFile& text_file, std::deque<std::string>& unescaped)
      : text_file_(text_file), text_(text_file.text()), unescaped_(unescaped) {}

  [[nodiscard]] std::size_t offset() const { return at_; }

  /// Passes blanks and comments, and gives the next character, or 0 at the end.
  char peek() {
    const char next = at_ < text_.size() ? text_[at_] : '\0';
    return next > ' ' && next != '/' ? next : pass_blanks();
  }

  bool at_end() { return peek() == '\0' && at_ == text_.size(); }

  /// Passes a value that is no array or object, and gives its text. That of null is empty.
  std::string_view scalar() { return peek() == '"' ? string() : bare_value(); }

  /// Passes the array that `peek` has shown. `take()` must pass one element.
  template <class Take>
  void elements(const Take& take) {
    enter();
    while (peek() != ']') {
      take();
      if (peek() == ',') {
        ++at_;
      } else if (peek() != ']') {
        reject("a comma or ]");
      }
    }
    leave();
  }

  /// Passes the object that `peek` has shown. `take(key)` must pass the key's value.
  template <class Take>
  void members(const Take& take) {
    enter();
    while (peek() != '}') {
      if (peek() != '"') reject("a key in double quotes");
      const std::string_view key = string();
      if (peek() != ':') reject("a colon");
      ++at_;
      take(key);
      if (peek() == ',') {
        ++at_;
      } else if (peek() != '}') {
        reject("a comma or }");
      }
    }
    leave();
  }

 private:
  char pass_blanks();
  std::string_view bare_value();
  std::string_view string();
  void unescape(std::string& value);
  char32_t code_unit();
  void check_size(std::size_t first) const;
  void enter();

  void leave() {
    --depth_;
    ++at_;
  }

  [[noreturn]] void reject(std::string_view expected) const;

  const TextFile& text_file_;
  std::string_view text_;
  std::deque<std::string>& unescaped_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
};

/// Skips blanks and whole comments from the offset on, and returns where they end.
std::size_t after_json_blanks(std::string_view text, std::size_t offset);

}  // namespace carom::cli
