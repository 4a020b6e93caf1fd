// Parses the command line into a Request.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "request.hpp"

namespace carom::cli {

/// Returns nothing if the arguments asked for the help or the version, which has then been printed.
/// Throws Failure for bad usage.
std::optional<Request> read_arguments(const std::vector<std::string>& arguments);

}  // namespace carom::cli
