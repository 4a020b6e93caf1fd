// The searches, for circles as they were written. They find a few pairs too many among the nearest
// doubles, and settle in big integers only those that are near ties.
#pragma once

#include <carom/search.hpp>
#include <functional>
#include <span>
#include <vector>

#include "decimal/pair.hpp"

namespace carom::decimal {

struct WrittenCircles {
  /// Each number is the double nearest to the written one, and is zero only if that is.
  std::span<const MovingCircle> nearest;
  Filters filters;
  std::function<Circle(std::size_t)> written;
};

/// Room beyond the limit on pairs, for the candidates that will be dropped.
inline constexpr std::size_t spare_pairs = 1'000'000;

// The searches are within one crowd if `first` and `second` are the same object. `options` gives
// the threads and the limit on pairs, which the result may pass by `spare_pairs`.

/// The pairs that collide, and a few that nearly do, which a caller that measures each pair drops
/// for nothing.
std::vector<Pair> collision_candidates(const WrittenCircles& first, const WrittenCircles& second,
                                       const Parameters& parameters, SearchOptions options);

/// Keeps only the candidates that collide.
void drop_misses(const WrittenCircles& first, const WrittenCircles& second,
                 const Parameters& parameters, std::vector<Pair>& pairs);

std::vector<PairHit> find_hits(const WrittenCircles& first, const WrittenCircles& second,
                               const Parameters& parameters, SearchOptions options);

}  // namespace carom::decimal
