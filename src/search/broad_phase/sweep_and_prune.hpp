// The sweep of sweep and prune: finds the entries of a sweep array that overlap each other or a
// probe. Each overlapping pair is added to the candidates exactly once.
#pragma once

#include <span>

#include "search/broad_phase/candidates.hpp"
#include "search/broad_phase/sweep_array.hpp"

namespace carom::search {

/// The pairs of two entries of the array. It may leave out those whose overlaps in x and y add up
/// to less than `least_overlap`.
void sweep_within(const SweepArray& array, std::uint32_t least_overlap, CandidateBuffer& out);

/// The pairs of a probe, as `a`, and an entry of the array, as `b`.
void sweep_probes(const SweepArray& array, std::span<const GridEntry> probes, CandidateBuffer& out);

/// As `sweep_probes`, for fragments. Several fragments of one circle may overlap the same entry,
/// and mailboxing reports that pair once: an entry's mailbox holds the last circle that overlapped
/// it. So the fragments of one circle must be consecutive.
void sweep_fragments(const SweepArray& array, const BinView<GridEntry>& fragments,
                     Buffer<Slot>& mailboxes, CandidateBuffer& out);

}  // namespace carom::search
