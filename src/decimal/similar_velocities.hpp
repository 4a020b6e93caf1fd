// Circles whose velocities differ by a hair can meet so late that no widening of radii covers the
// error of reading those velocities. In a long window they are tried one by one.
#pragma once

#include "decimal/search.hpp"

namespace carom::decimal {

/// Two velocities are alike if they differ by at most this fraction of the sum of their speeds.
inline constexpr double similar_fraction = 0x1p-20;

/// The pairs that the filters allow and whose written velocities are alike but not equal, and
/// perhaps a few more. Throws TooManyPairs past the limit.
std::vector<Pair> pairs_with_similar_velocities(const WrittenCircles& first,
                                                const WrittenCircles& second,
                                                const SearchOptions& options);

}  // namespace carom::decimal
