// Where a table in text starts, what separates its fields, and what its columns are called.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "read/document.hpp"
#include "read/options.hpp"
#include "read/wishes.hpp"

namespace carom::cli {

struct Layout {
  char delimiter = ',';
  /// Empty if there is none.
  std::vector<std::string> header;
  /// The row of units under the header, if there is one.
  std::vector<std::string> units;
  /// The offset of the header, or else of the first row.
  std::size_t top = 0;
  /// The offset after which there are only rows, comments and blank lines.
  std::size_t body = 0;
  /// Of the header, or else of the first row.
  std::size_t width = 0;
  /// Whether lines other than comments were passed over.
  bool has_title = false;
  /// A whole number that stands alone above the rows, and so should be their count.
  std::optional<std::size_t> count;
};

/// Throws Failure where a wrong guess could lose a row or confuse two columns.
Layout find_layout(const Document& document, const Wishes& wishes, const ReadOptions& options);

}  // namespace carom::cli
