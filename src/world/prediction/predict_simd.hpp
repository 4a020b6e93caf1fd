// The fast path of prediction: a disc's earliest bounce with any of its neighbours, computed for a
// SIMD vector of neighbours at a time.
#pragma once

#include <span>

#include "world/state/world_state.hpp"

namespace carom::world {

struct EarliestBounce {
  Time time = never;
  /// If the time is `never`, this is any one of the neighbours.
  Partner partner;
};

/// Gives the same bits as time_of_impact.hpp, but ignores pair states and last partners. It returns
/// false if the scalar code must decide: for a wall, a sensor, a periodic image, a tie, or a pair
/// that needs the exact calls. `neighbours` must not be empty, and refers into `flights`.
bool find_earliest_bounce(const Flight& flight, const Flight* flights,
                          std::span<const Partner> neighbours, EarliestBounce& earliest);

}  // namespace carom::world
