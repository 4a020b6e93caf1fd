// The answer for one pair, in plain words.
#pragma once

#include <string>

#include "commands/queries.hpp"

namespace carom::cli {

std::string describe_pair(const PairDetails& details, const Query& query);

}  // namespace carom::cli
