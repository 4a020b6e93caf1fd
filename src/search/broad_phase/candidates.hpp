// Candidate pairs, whose AABBs overlap, collected into batches so that the narrow phase can use
// vector code and is called seldom.
#pragma once

#include <cstddef>

#include "input/prefetcher.hpp"
#include "search/task.hpp"
#include "support/function_ref.hpp"

namespace carom::search {

struct CandidateBuffer {
  /// A judgement: large enough that the last, part-filled block of a batch is a small share of it,
  /// and small enough that both arrays stay in the first-level cache.
  static constexpr std::size_t batch = 4 * input::Block::capacity;
  /// How many pairs may be added between two comparisons of `count` with `batch`. It is also the
  /// capacity of an `OverlapBuffer`. A judgement: more interrupts a sweep less often, and takes
  /// more stack.
  static constexpr std::size_t spare = 256;

  /// `consume(a, b, count)` may change the arrays.
  using Consumer = FunctionRef<void(Slot*, Slot*, std::size_t)>;

  explicit CandidateBuffer(Consumer consumer) : consume(consumer) {}

  /// Whoever adds pairs calls this once there are `batch` of them, and the owner calls it at the
  /// end.
  void flush() {
    if (count > 0) consume(a, b, count);
    count = 0;
  }

  Consumer consume;
  /// For the circles of `a` and of `b`, which the narrow phase will load in no order.
  input::Prefetcher circles_a;
  input::Prefetcher circles_b;
  std::size_t count = 0;
  alignas(64) Slot a[batch + spare + input::max_lanes];
  alignas(64) Slot b[batch + spare + input::max_lanes];
};

/// Drops the pairs that the collision filters forbid, and returns how many are left. Within one set
/// it also puts the lower slot of each pair in `a`. If all circles have the same filter it drops
/// none, since the planner has tested that filter. The arrays have `max_lanes` elements to spare.
std::size_t filter_candidates(const Query& query, Slot* a, Slot* b, std::size_t count);

}  // namespace carom::search
