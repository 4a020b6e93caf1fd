// The narrow phase for circles at rest or in straight motion: the exact overlap test or time of
// impact of each candidate.
#pragma once

#include "search/narrow_phase/narrow_phase.hpp"

namespace carom::search {

/// Adds to `batch.pairs` the candidates whose time of impact is in the batch's window, or for
/// circles at rest those that collide. Returns how many it added.
std::size_t test_circle_pairs(const Query& query, Start start, const CandidateBatch& batch);

}  // namespace carom::search
