// Times of impact straight from the caller's memory. Copying it into blocks, and checking those,
// would take a quarter of a batch call's time.
#pragma once

#include <carom/pair.hpp>
#include <cstddef>

#include "input/view.hpp"

namespace carom::pair {

/// `hit_times` for a whole block of rows from `first`, in two views that need not have been
/// checked. They must both be structs of doubles, or both columns of doubles. It returns false if
/// they are not, or if any row is invalid or near a tie, and `out` then holds nothing of use.
bool hit_times_in_place(const input::View& a, const input::View& b, std::size_t first, double until,
                        HitOptions options, double* out);

}  // namespace carom::pair
