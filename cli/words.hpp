// The answer for one pair, in plain words.
#pragma once

#include <string>

#include "answers.hpp"

namespace carom::cli {

std::string words(const PairAnswer& answer, const Question& question);

}  // namespace carom::cli
