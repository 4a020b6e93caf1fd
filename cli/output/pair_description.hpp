// Describes the answer of `carom pair` in plain sentences.
#pragma once

#include <string>

#include "commands/queries.hpp"

namespace carom::cli {

std::string describe_pair(const PairDetails& details, const Query& query);

}  // namespace carom::cli
