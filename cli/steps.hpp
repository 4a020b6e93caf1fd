// The textbook's working for one pair, in plain doubles. It is for display, and decides nothing.
#pragma once

#include <optional>
#include <string>

#include "answers.hpp"

namespace carom::cli {

/// Where plain doubles leave their range or contradict the answer, it says so and stops.
std::string steps(const PairAnswer& answer, const Question& question);

/// The 13 of "√13": only for centres on small whole numbers, where it is exact and easy to read.
std::optional<double> whole_squared_distance(const Circle& a, const Circle& b);

}  // namespace carom::cli
