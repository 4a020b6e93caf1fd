// A line in the sniffer's sample, which can be split with each delimiter that the file might use.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "read/columns/spec.hpp"

namespace carom::cli {

/// A line as one delimiter splits it. It has no fields if its quotes do not allow that.
struct ParsedLine {
  char delimiter = ',';
  std::vector<std::string> fields;
  /// Without the empty fields at the end.
  std::size_t width = 0;
  std::size_t numbers = 0;
  bool starts_quoted = false;
  /// Where it ends, which is on a later line if a quoted field holds a line break.
  std::size_t end = 0;
};

struct SampledLine {
  /// The whole file.
  std::string_view text;
  std::size_t offset = 0;
  bool is_comment = false;

  [[nodiscard]] ParsedLine split_by(char delimiter) const;

  /// Splits with the delimiter that finds the most numbers.
  [[nodiscard]] ParsedLine as_row(std::string_view delimiters) const;

  /// Splits the line after any comment mark at its start.
  [[nodiscard]] ParsedLine as_words(char delimiter) const;

  /// The same, with a unit in brackets joined to the name before it.
  [[nodiscard]] ParsedLine as_names(char delimiter) const;

  /// Splits with the delimiter that finds the most headings that the specification recognises.
  [[nodiscard]] ParsedLine as_header(std::string_view delimiters, const ColumnSpec& spec) const;
};

}  // namespace carom::cli
