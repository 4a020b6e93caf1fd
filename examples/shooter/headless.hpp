// A match of bots, with no window.
#pragma once

#include "net/session.hpp"

namespace shooter {

/// Plays to the end, and prints a line for each peer. Returns whether they all finished, and agree.
[[nodiscard]] bool run_headless(Session& session);

}  // namespace shooter
