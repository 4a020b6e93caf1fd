// Writes out the textbook's working for `carom pair --steps`. Each line is exact until it is
// rounded for display.
#pragma once

#include <optional>
#include <string>

#include "commands/queries.hpp"

namespace carom::cli {

/// Where a figure is beyond the range of doubles, it says so and stops.
std::string worked_steps(const PairDetails& details);

/// The 13 of "√13": only for centres on small whole numbers, where it is exact and easy to read.
std::optional<double> whole_squared_distance(const Circle& a, const Circle& b);

}  // namespace carom::cli
