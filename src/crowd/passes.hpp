// The inner loops of the solver, in vector code. They fuse no operation, and no two lanes share a
// circle, so the bits are the same whatever the width of a vector.
#pragma once

#include "crowd/bodies.hpp"

namespace carom::crowd {

/// Constraints that keep pairs of circles apart. No circle is in two of them.
struct alignas(64) Batch {
  static constexpr std::size_t width = 8;

  std::uint32_t a[width];
  std::uint32_t b[width];
  /// From a to b.
  float normal_x[width];
  float normal_y[width];
  /// How far the two may close along the normal. It is negative if they must part.
  float room[width];
  /// The part of a push by which each gives way.
  float share_a[width];
  float share_b[width];
  /// The total so far, which is never negative.
  float push[width];
};

/// Adds the batches' pushes to the shifts.
void apply_pushes(std::span<Batch> batches, Shift* shifts);

/// One pass of projected Gauss–Seidel: changes each push in turn, by `relaxation` times as much as
/// would meet its constraint.
void relax(std::span<Batch> batches, Shift* shifts, float relaxation);

}  // namespace carom::crowd
