// Runs a search over a scene, on each frame by itself if the rows have frames.
#pragma once

#include <carom/search.hpp>
#include <functional>
#include <vector>

#include "commands/inputs.hpp"
#include "decimal/search.hpp"

namespace carom::cli {

/// The crowd refers to the file.
decimal::WrittenCircles circles_of(const CircleFile& file);

/// A search between two crowds, or within one if both are the same object.
template <class Found>
using Find = std::function<std::vector<Found>(const decimal::WrittenCircles&,
                                              const decimal::WrittenCircles&)>;

/// What `find` gives, with a and b as rows of the files. It is ordered by frame, and within a frame
/// as `find` orders it. `Found` is Pair or PairHit. Throws TooManyPairs once the frames together
/// pass `max_pairs` by more than `decimal::spare_pairs`.
template <class Found>
std::vector<Found> search_by_frame(const Inputs& inputs, std::size_t max_pairs,
                                   const Find<Found>& find);

}  // namespace carom::cli
