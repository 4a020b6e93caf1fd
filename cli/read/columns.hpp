// Which column stands for what.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/sheet.hpp"
#include "read/wishes.hpp"

namespace carom::cli {

struct Selection {
  /// In the order of the columns.
  std::vector<Pick> picks;
  /// The column that holds each row's frame.
  std::optional<std::size_t> frame_column;
  /// Where the headings suggest that a column was taken wrongly.
  std::vector<std::string> warnings;
};

/// Throws Failure if a column is missing, or if there is a choice to make.
Selection pick_columns(const Outline& outline, const Wishes& wishes, const ReadOptions& options);

/// Such as `read x, y, diameter = "DBH"; ignored "species"`.
std::string describe(const Selection& selection, const Outline& outline);

}  // namespace carom::cli
