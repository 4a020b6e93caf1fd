// Finds the pairs whose velocities are almost equal. Such circles can meet so late that no
// inflation of their radii covers the error of rounding the velocities, so in a long window the
// search for hits tests them one by one.
#pragma once

#include "decimal/search.hpp"

namespace carom::decimal {

/// Two velocities are similar if they differ by at most this fraction of the sum of their speeds.
/// Any value is correct, and this one is a judgement. A smaller one inflates radii more: by 2⁻⁵⁰
/// over this fraction, so 2⁻³⁰, of the circles' extent. A larger one tests more pairs singly.
inline constexpr double similar_fraction = 0x1p-20;

/// The pairs that the filters allow and whose written velocities are similar but not equal, and
/// perhaps a few more. Throws TooManyPairs past the limit.
std::vector<Pair> pairs_with_similar_velocities(const WrittenCircles& first,
                                                const WrittenCircles& second,
                                                const SearchOptions& options);

}  // namespace carom::decimal
