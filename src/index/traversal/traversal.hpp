// The broad phase of an Index. Each traversal calls `visit` for every target that could matter and
// whose layer matches the mask. It may offer others too: only the exact pair tests decide.
// No target is offered twice. Groups and ignored targets are left to `QueryFilter`.
#pragma once

#include "index/bvh/bvh.hpp"

namespace carom::index {

using Visit = FunctionRef<void(Target)>;

/// A few targets, as the numbers that the BVHs hold. It is not initialised.
struct TargetList {
  /// A judgement: the circles around one in a packed crowd, and about as many walls.
  static constexpr std::size_t capacity = 16;

  Target operator[](std::size_t i) const { return {kinds[i], children[i] - Node::leaf}; }

  /// Vector code may write a node's width past the last.
  std::uint32_t children[capacity + Node::width];
  Kind kinds[capacity + Node::width];
};

/// Offers what could be within `tolerance` of the circle at time 0, depth first.
void traverse_overlaps(Bvhs bvhs, const Circle& circle, double tolerance, std::uint32_t mask,
                       Visit visit);

/// The same for a small circle, with no tolerance. It lists the candidates in `out` and returns how
/// many there are. It gives up if the circle overlaps many boxes, and then returns more than fit.
std::size_t list_overlaps(Bvhs bvhs, const Circle& circle, std::uint32_t mask, TargetList& out);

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
void traverse_sweep(Bvhs bvhs, const Sweep& sweep, const double& until, Visit visit);

/// Offers what could be within `gap` of the circle, roughly nearest first. `visit` may lower `gap`.
void traverse_nearest(Bvhs bvhs, const Circle& circle, std::uint32_t mask, const double& gap,
                      Visit visit);

}  // namespace carom::index
