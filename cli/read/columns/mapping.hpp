// Decides which column of a file holds each role, from the user's specification and the headings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/columns/spec.hpp"
#include "read/row_source.hpp"

namespace carom::cli {

struct ColumnMapping {
  /// In the order of the columns.
  std::vector<ColumnBinding> bindings;
  /// The column that holds each row's frame.
  std::optional<std::size_t> frame_column;
  /// Where the headings suggest that a column was taken wrongly.
  std::vector<std::string> warnings;
};

/// Throws Failure if a needed column is missing, or if two could hold the same role.
ColumnMapping map_columns(const Schema& schema, const ColumnSpec& spec, const ReadOptions& options);

/// Such as `read x, y, diameter = "DBH"; ignored "species"`.
std::string describe(const ColumnMapping& mapping, const Schema& schema);

}  // namespace carom::cli
