// The narrow phase: the exact answer for each candidate.
#pragma once

#include "search/findings.hpp"
#include "search/task.hpp"

namespace carom::search {

/// Adds the candidates that pass the filters and hit in the window to `findings`, and returns how
/// many those were. `a` holds slots of the query's first view, `b` of its second. Both are changed,
/// and have `max_lanes` to spare.
std::size_t narrow(const Query& query, Window window, Slot* a, Slot* b, std::size_t count,
                   Findings& findings);

}  // namespace carom::search
