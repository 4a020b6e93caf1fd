// What a search must find: the pair calls, which the oracle vouches for, on all pairs.
#pragma once

#include <gtest/gtest.h>

#include <carom/carom.hpp>
#include <span>
#include <vector>

#include "scenes/scenes.hpp"

namespace carom::test {

using scenes::Crowd;

/// Whether their filters let them meet.
bool allowed(const scenes::Body& a, const scenes::Body& b);

/// With `second` null, the pairs within `first`. A `until` of 0 gives the collisions.
std::vector<PairHit> brute_force(const Crowd& first, const Crowd* second, double until,
                                 HitOptions options = {});

testing::AssertionResult same(std::span<const PairHit> found, std::span<const PairHit> expected);
testing::AssertionResult same(std::span<const Pair> found, std::span<const PairHit> expected);

/// Checks both searches, within `first` or between the two, on every target. Returns the hits.
std::size_t expect_brute_force(const Crowd& first, const Crowd* second = nullptr,
                               HitOptions options = {});

/// The circles from `first` up to `end`.
Crowd slice(const Crowd& crowd, std::size_t first, std::size_t end);

}  // namespace carom::test
