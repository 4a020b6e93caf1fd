// The brute-force broad phase, for tasks too small to be worth sorting: tests every AABB against
// every other.
#pragma once

#include "search/broad_phase/candidates.hpp"
#include "search/broad_phase/reference_frame.hpp"

namespace carom::search {

/// Unsorted AABBs. Each array has `max_lanes` elements to spare.
struct FloatAabbs {
  float* x0;
  float* x1;
  float* y0;
  float* y1;
  Slot* slot;
  std::size_t size;
};

/// Adds the circles' AABBs to the end of `boxes`, whose size must be a multiple of a block.
void append_aabbs(const ReferenceFrame& frame, const input::Block& circles, const Slot* slots,
                  std::size_t count, FloatAabbs& boxes);

/// Adds the overlapping pairs of an AABB of `a` and one of `b` to `out`. If `a` and `b` are the
/// same object, it adds each unordered pair once.
void test_all_pairs(const FloatAabbs& a, const FloatAabbs& b, CandidateBuffer& out);

}  // namespace carom::search
