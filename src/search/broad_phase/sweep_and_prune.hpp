// The sweep of sweep and prune: finds the entries of a sweep array that overlap each other or a
// probe. Each pair is added to the candidates at most once.
//
// A circle does not fill the corners of its AABB. `reach` is a distance in grid units that no
// pair's reach is below, as `rounding_radius` gives it, and pairs that overlap only in corners of
// that radius may be left out. So may, on a kinetic grid, those that pass at different times.
#pragma once

#include "search/broad_phase/candidates.hpp"
#include "search/broad_phase/occupancy.hpp"
#include "search/broad_phase/sweep_array.hpp"

namespace carom::search {

/// The pairs of two entries of the array.
void sweep_within(const SweepArray& array, std::uint32_t reach, CandidateBuffer& out);

/// The pairs of a probe, as `a`, and an entry of the array, as `b`. On a kinetic grid, `normals` is
/// that of the probes' `TargetBins`.
void sweep_probes(const SweepArray& array, const BinView<GridEntry>& probes,
                  const std::uint32_t* normals, std::uint32_t reach, CandidateBuffer& out);

/// Drops the probes that overlap no entry in x, as far as the bitmap tells. It is not for a kinetic
/// grid.
void keep_occupied(const Occupancy& occupancy, Probes& probes);

/// As `sweep_probes`, for probes that were never in a bin: `next()` returns one block of them after
/// another, and then null.
void sweep_stream(const SweepArray& array, FunctionRef<const Probes*()> next, CandidateBuffer& out);

/// As `sweep_probes`, for fragments. Several fragments of one circle may overlap the same entry,
/// and mailboxing reports that pair once: an entry's mailbox holds the last circle that overlapped
/// it. So the fragments of one circle must be consecutive.
void sweep_fragments(const SweepArray& array, const BinView<GridEntry>& fragments,
                     Buffer<Slot>& mailboxes, CandidateBuffer& out);

}  // namespace carom::search
