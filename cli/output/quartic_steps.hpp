// The working of `carom pair --steps` for circles that accelerate, grow or stop.
#pragma once

#include <string>

#include "commands/queries.hpp"

namespace carom::cli {

/// The quartic that holds between each stop and the next, and then the roots that begin and end the
/// contacts. Each coefficient is exact for the nearest doubles, until it is rounded for display.
std::string quartic_steps(const PairDetails& details);

}  // namespace carom::cli
