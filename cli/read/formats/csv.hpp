// Splits a row of delimited text into fields. The syntax is RFC 4180, with any delimiter and line
// ending, and with blanks around a field ignored.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace carom::cli {

struct Field {
  /// A view of the source, less the blanks or quotes around it. Null where JSON leaves out a key.
  std::string_view text;
  bool quoted = false;

  /// The text, with each doubled quote made single.
  [[nodiscard]] std::string value() const;
};

struct Split {
  /// Where the row's line ends, or where its fault lies.
  std::size_t end = 0;
  /// What is wrong with the row, or null. A fault is in the field after those that were found.
  const char* fault = nullptr;
};

/// Replaces `fields` with those of the row that starts at `offset`. A space as the delimiter stands
/// for any run of blanks.
Split split_row(std::string_view text, std::size_t offset, char delimiter,
                std::vector<Field>& fields);

/// The trimmed items between the commas of an argument, which has no quoting.
std::vector<std::string_view> items_of(std::string_view text);

/// The number of fields, less any empty ones at the end.
std::size_t filled_width(const std::vector<Field>& fields);

/// Whether the text starts with // or #, other than as a spreadsheet's #N/A does.
bool starts_with_comment(std::string_view text);

/// Whether a space follows that mark, which leaves no doubt that it starts a comment.
bool starts_with_spaced_comment(std::string_view text);

}  // namespace carom::cli
