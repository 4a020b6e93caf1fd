// Detects the layout of delimited text from a sample of its first lines, as Python's csv.Sniffer
// does: the delimiter, the header, and where the rows start.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "read/columns/spec.hpp"
#include "read/options.hpp"
#include "read/text_file.hpp"

namespace carom::cli {

struct TableLayout {
  char delimiter = ',';
  /// The columns' names, or empty if there is no header.
  std::vector<std::string> header;
  /// The row of units under the header, if there is one.
  std::vector<std::string> units;
  /// The offset of the header, or else of the first row.
  std::size_t top = 0;
  /// The offset after which there are only rows, comments and blank lines.
  std::size_t body = 0;
  /// The number of fields in the header, or else in the first row.
  std::size_t width = 0;
  /// Whether lines other than comments were passed over.
  bool has_title = false;
  /// A whole number that stands alone above the rows, and so should be their count.
  std::optional<std::size_t> count;
};

/// Throws Failure where a wrong guess could lose a row or confuse two columns.
TableLayout sniff_layout(const TextFile& text_file, const ColumnSpec& spec,
                         const ReadOptions& options);

}  // namespace carom::cli
