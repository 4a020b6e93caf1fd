// The interface between the broad phase and a narrow phase.
//
// The broad phase knows only circles that move in straight lines. To search anything else, give it
// proxies, which are such circles that enclose the real shapes throughout the query's window, and a
// narrow phase that tests the real shapes. Proxies must be finite, and wide enough to cover the
// rounding in making them. tests/search/narrow_phase_test.cpp has two examples.
//
// The planner may split the query's window, so one pair can arrive several times. It promises:
//
// 1. The windows with which one pair arrives never overlap.
// 2. If the collision filters allow a pair, and its proxies are within the tolerance at a real time
// whose nearest double is t, then the pair arrives with a window that contains t, provided that the
// query's window does.
//
// So a narrow phase reports each result exactly once if it follows one rule: give the result a
// correctly rounded time at which the shapes collide, such as the time of impact, and keep it only
// if `batch.window.contains(time)`. That time must not depend on the window. Pairs that never
// collide arrive too, and which ones may depend on the processor and the number of threads.
#pragma once

#include <cstddef>

#include "search/ordering/pair_buffer.hpp"
#include "search/task.hpp"
#include "support/function_ref.hpp"

namespace carom::search {

/// Candidate pairs, in no particular order, all of which the collision filters allow. It may be
/// empty.
struct CandidateBatch {
  /// Candidate i is `a[i]` of the query's first set and `b[i]` of its second. Within one set, `a[i]
  /// < b[i]`. The narrow phase may overwrite both arrays, which have `input::max_lanes` elements to
  /// spare.
  Slot* a;
  Slot* b;
  std::size_t count;
  Window window;
  /// Below the number that `Engine::begin` returned. Batches with the same `worker` never run at
  /// once, so results of any type can go into one list for each worker, without a lock.
  std::size_t worker;
  /// This worker's buffer for results that are a `Pair` or a `PairHit`, which `Engine::sort`
  /// orders.
  PairBuffer& pairs;
};

/// Tests a batch, stores the results, and returns how many there were, to count against
/// `max_pairs`. It is called from several threads at once. If it throws, the search ends with that
/// exception.
using NarrowPhase = FunctionRef<std::size_t(const CandidateBatch&)>;

}  // namespace carom::search
