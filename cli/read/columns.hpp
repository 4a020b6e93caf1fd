// Which column stands for what.
#pragma once

#include <string>
#include <vector>

#include "read/sheet.hpp"
#include "read/wishes.hpp"

namespace carom::cli {

/// In the order of the columns. Throws Failure if one is missing, or if there is a choice to make.
std::vector<Pick> pick_columns(const Outline& outline, const Wishes& wishes,
                               const ReadOptions& options);

/// Such as `read x, y, diameter = "DBH"; ignored "species"`.
std::string describe(const std::vector<Pick>& picks, const Outline& outline);

}  // namespace carom::cli
