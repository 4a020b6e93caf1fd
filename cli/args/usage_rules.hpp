// Checks which operands and flags may be given together.
#pragma once

#include <optional>
#include <string>

#include "request.hpp"

namespace carom::cli {

/// What is wrong with the request, if anything. CLI11 could check much of it, but its messages
/// would not name the fix.
std::optional<std::string> find_usage_error(const Request& request, bool has_until);

}  // namespace carom::cli
