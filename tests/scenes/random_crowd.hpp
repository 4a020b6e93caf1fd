// Seeded crowds of every shape and scale, to compare searches and queries with brute force.
#pragma once

#include "oracle/random.hpp"
#include "scenes/scenes.hpp"

namespace carom::scenes {

/// Up to `count` circles: up to three named scenes thrown together, with a few strays of any size
/// and speed. Lengths and times are scaled by up to the whole range of doubles, and the window may
/// be endless. All three filter columns are filled, or none.
Crowd random_crowd(oracle::Random& random, std::size_t count);

}  // namespace carom::scenes
