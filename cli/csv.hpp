// The syntax of CSV: RFC 4180, with any line ending and with blanks around a field ignored.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace carom::cli {

struct Field {
  /// A view of the source, less the blanks or quotes around it.
  std::string_view text;
  bool quoted = false;

  /// The text, with each doubled quote made single.
  [[nodiscard]] std::string value() const;
};

/// Walks over CSV text without copying it.
class CsvCursor {
 public:
  explicit CsvCursor(std::string_view text, std::size_t offset = 0) : text_(text), at_(offset) {}

  /// Passes line ends and blank lines. False at the end of the text.
  bool next_record();

  /// Whether the current record has another field.
  [[nodiscard]] bool has_field() const { return has_field_; }

  /// Throws BadValue for a misplaced quote.
  Field next_field();

  [[nodiscard]] std::size_t offset() const { return at_; }

 private:
  void skip_blanks();
  [[nodiscard]] bool at_field_end() const;
  std::string_view take_quoted();

  std::string_view text_;
  std::size_t at_;
  bool has_field_ = true;
};

/// The line that holds an offset, from 1. It counts from the start, so it is for errors only.
std::size_t line_at(std::string_view text, std::size_t offset);

}  // namespace carom::cli
