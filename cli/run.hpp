// Runs the whole program: parses the arguments, runs the command, and reports any error.
#pragma once

#include "status.hpp"

namespace carom::cli {

/// Every error becomes a message on standard error and `Status::failed`.
Status run(int argc, const char* const* argv);

}  // namespace carom::cli
