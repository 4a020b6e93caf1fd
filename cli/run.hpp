// Runs the whole program: parses the arguments, runs the command, and reports any error.
#pragma once

#include <string>
#include <vector>

#include "status.hpp"

namespace carom::cli {

/// The arguments are in UTF-8, and do not include the program's name.
/// Every error becomes a message on standard error and `Status::failed`.
Status run(const std::vector<std::string>& arguments);

}  // namespace carom::cli
