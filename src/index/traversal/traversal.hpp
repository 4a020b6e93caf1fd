// The broad phase of an Index. Each traversal calls `visit` for every target that could matter and
// whose layer matches the mask. It may offer others too: only the exact pair tests decide.
// No target is offered twice. Groups and ignored targets are left to `QueryFilter`.
#pragma once

#include "index/contents.hpp"

namespace carom::index {

using Visit = FunctionRef<void(Target)>;

/// Offers what could be within `tolerance` of the circle at time 0, depth first.
void traverse_overlaps(const Contents& contents, const Circle& circle, double tolerance,
                       std::uint32_t mask, Visit visit);

struct Sweep {
  const MovingCircle& shot;
  double tolerance;
  std::uint32_t mask;
  /// Whether the circles stay where they are at time 0.
  bool frozen = false;
};

/// Offers what the shot could hit by `until`. The walls come first, since a hit on one hides the
/// circles behind it. Each kind comes roughly in order of time. `visit` may lower `until`, and ends
/// the traversal by setting it to -forever.
void traverse_sweep(const Contents& contents, const Sweep& sweep, const double& until, Visit visit);

/// Offers what could be within `gap` of the circle, roughly nearest first. `visit` may lower `gap`.
void traverse_nearest(const Contents& contents, const Circle& circle, std::uint32_t mask,
                      const double& gap, Visit visit);

}  // namespace carom::index
