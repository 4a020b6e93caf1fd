// A file's whole text, in UTF-8. It stays in memory, so that any number can be parsed again exactly
// as it was written.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace carom::cli {

class TextFile {
 public:
  /// Turns UTF-16 and UTF-32 into UTF-8, and drops a byte order mark and a Markdown fence. Other
  /// bytes stay as they are. Throws Failure for a file that is not text.
  TextFile(std::string_view name, std::string bytes);

  /// The file's name, made safe to print.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view text() const { return text_; }

  /// The line number, from 1. It scans from the start of the file, so it is for messages only.
  [[nodiscard]] std::size_t line_at(std::size_t offset) const;

  /// "circles.csv, line 3".
  [[nodiscard]] std::string place(std::size_t offset) const;

  [[noreturn]] void reject(std::size_t offset, std::string_view cause) const;

 private:
  std::string name_;
  std::string text_;
};

/// Appends a code point. One that is not a valid character becomes U+FFFD.
void append_utf8(std::string& text, char32_t code);

/// The character that two units of UTF-16 stand for, if they are a pair.
std::optional<char32_t> joined_surrogates(char32_t high, char32_t low);

inline bool ends_line(char c) { return c == '\n' || c == '\r'; }

/// From the offset to the end of its line.
std::string_view line_from(std::string_view text, std::size_t offset);

/// Where the next line starts, or the size of the text.
std::size_t after_line(std::string_view text, std::size_t offset);

}  // namespace carom::cli
