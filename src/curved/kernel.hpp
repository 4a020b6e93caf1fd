// The time of impact for many pairs of trajectories, in vector code.
#pragma once

#include <carom/curved.hpp>
#include <cstddef>

namespace carom::curved {

struct RowBlock {
  static constexpr std::size_t capacity = 128;
  /// A vector may reach so far past the last row.
  static constexpr std::size_t slack = 8;

  const Trajectory* a[capacity + slack];
  const Trajectory* b[capacity + slack];
  /// From 1 to `capacity`.
  std::size_t count;
  double times[capacity + slack];
};

/// Sets each row's time to that of `first_curved_hit`, to `forever`, or to NaN if the row is left
/// to the scalar code. That includes every row whose input is bad.
void try_hit_times(RowBlock& rows, double until, HitOptions options);

}  // namespace carom::curved
