// Describes the answer of `carom pair` in plain sentences.
#pragma once

#include <string>
#include <string_view>

#include "commands/queries.hpp"

namespace carom::cli {

inline constexpr std::string_view curved_caveat =
    "Curved answers are for the nearest doubles, not the numbers as written.";

std::string describe_pair(const PairDetails& details, const Query& query);

}  // namespace carom::cli
