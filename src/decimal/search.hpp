// The library's searches, for circles as they were written. They filter and refine: a search among
// the nearest doubles, with inflated radii, finds a superset of the pairs, and only the near ties
// among those are decided exactly.
#pragma once

#include <carom/search.hpp>
#include <vector>

#include "decimal/pair.hpp"
#include "decimal/written_circles.hpp"

namespace carom::decimal {

/// How many candidates a search may hold beyond the user's limit on pairs, since some will be
/// dropped. The value is a judgement: it costs 16 MB at most, and only a million near misses on top
/// of a full result can exhaust it.
inline constexpr std::size_t spare_pairs = 1'000'000;

// A search is within one set if `first` and `second` are the same object. `options` gives the
// threads and the limit on pairs, which the result may pass by `spare_pairs`. In a periodic box it
// gives the period too, and each circle must pass `suits_period`.

/// The pairs that collide, and a few that nearly do. A caller that computes each pair's contact can
/// drop those at no extra cost.
std::vector<Pair> collision_candidates(const WrittenCircles& first, const WrittenCircles& second,
                                       const Parameters& parameters, SearchOptions options);

/// Keeps only the candidates that collide.
void drop_misses(const WrittenCircles& first, const WrittenCircles& second,
                 const Parameters& parameters, std::vector<Pair>& pairs);

/// The pairs that hit within the window, with their times of impact, ordered by (time, a, b).
std::vector<PairHit> find_hits(const WrittenCircles& first, const WrittenCircles& second,
                               const Parameters& parameters, SearchOptions options);

}  // namespace carom::decimal
