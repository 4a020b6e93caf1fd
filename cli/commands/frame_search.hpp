// Runs a search over the input files, on each frame separately if the rows have frames (--by).
#pragma once

#include <carom/search.hpp>
#include <functional>
#include <vector>

#include "commands/inputs.hpp"
#include "decimal/search.hpp"

namespace carom::cli {

/// A view of all the file's circles. The file must outlive it.
decimal::WrittenCircles circles_of(const CircleFile& file);

/// A search between two sets of circles, or within one if both are the same object. `Set` is
/// WrittenCircles or Trajectories.
template <class Found, class Set>
using Find = std::function<std::vector<Found>(const Set&, const Set&)>;

/// Returns what `find` gives, with a and b as rows of the files. It is ordered by frame, and within
/// a frame as `find` orders it. `Found` is Pair or PairHit. Throws TooManyPairs once the frames
/// together pass `max_pairs` by more than `decimal::spare_pairs`.
template <class Found, class Set>
std::vector<Found> search_by_frame(const Inputs& inputs, std::size_t max_pairs,
                                   const Find<Found, Set>& find);

}  // namespace carom::cli
