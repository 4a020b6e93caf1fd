// Tests all pairs of AABBs, in single precision, one against a vector of others at a time.
#include "search/broad_phase/all_pairs.hpp"

#include <algorithm>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/all_pairs.cpp"
#include <hwy/foreach_target.h>

#include "search/broad_phase/aabb-inl.hpp"
#include "search/broad_phase/overlap_buffer-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::CandidateBuffer;
using search::FloatAabbs;
using search::Slot;

/// Tests each vector of `b`, at i, against each AABB of `a`, at j. Within one set, a lane is tested
/// only against the AABBs that come before it.
template <bool Within>
HWY_NOINLINE OverlapMask* step_all(const FloatAabbs a, const FloatAabbs b, Cursor& cursor,
                                   OverlapMask* end, const OverlapMask* full) {
  const hn::ScalableTag<float> d;
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < b.size; i += hn::Lanes(d), resume = 0) {
    const auto x0 = hn::LoadU(d, b.x0 + i);
    const auto x1 = hn::LoadU(d, b.x1 + i);
    const auto y0 = hn::LoadU(d, b.y0 + i);
    const auto y1 = hn::LoadU(d, b.y1 + i);
    const auto overlaps = [&](std::size_t j) HWY_ATTR {
      const auto in_x = hn::And(x0 <= hn::Set(d, a.x1[j]), hn::Set(d, a.x0[j]) <= x1);
      const auto in_y = hn::And(y0 <= hn::Set(d, a.y1[j]), hn::Set(d, a.y0[j]) <= y1);
      return hn::RebindMask(Words(), hn::And(in_x, in_y));
    };
    std::size_t j = resume;
    for (const std::size_t before = Within ? i : a.size; j < before; ++j) {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      end = OverlapBuffer::add(end, overlaps(j), a.slot[j], i);
    }
    for (; Within && j < math::min(i + hn::Lanes(d), a.size); ++j) {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      end = OverlapBuffer::add(end, hn::AndNot(hn::FirstN(Words(), j - i + 1), overlaps(j)),
                               a.slot[j], i);
    }
  }
  cursor.i = b.size;
  return end;
}

}  // namespace

// Rounding to float keeps the order of any two ends, so boxes that overlap still do.
void append_aabbs(const search::ReferenceFrame& frame, const input::Block& circles,
                  const Slot* slots, std::size_t count, FloatAabbs& boxes) {
  const std::size_t first = boxes.size;
  each_box(frame, circles, count, [&](std::size_t i, const AabbLanes& box) HWY_ATTR {
    const hn::Rebind<float, Doubles> d;
    const AxisLanes x = without_nans(box.x);
    const AxisLanes y = without_nans(box.y);
    hn::StoreU(hn::DemoteTo(d, x.low), d, boxes.x0 + first + i);
    hn::StoreU(hn::DemoteTo(d, x.high), d, boxes.x1 + first + i);
    hn::StoreU(hn::DemoteTo(d, y.low), d, boxes.y0 + first + i);
    hn::StoreU(hn::DemoteTo(d, y.high), d, boxes.y1 + first + i);
  });
  std::copy_n(slots, count, boxes.slot + first);
  boxes.size += count;
  for (float* ends : {boxes.x0, boxes.x1, boxes.y0, boxes.y1}) {  // These overlap nothing.
    std::fill_n(ends + boxes.size, input::max_lanes, static_cast<float>(math::nan));
  }
}

void test_all_pairs(const FloatAabbs& a, const FloatAabbs& b, CandidateBuffer& out) {
  collect_overlaps<false>(b.slot, b.size, out,
                          [&](Cursor& cursor, OverlapMask* end, const OverlapMask* full) HWY_ATTR {
                            return &a == &b ? step_all<true>(a, b, cursor, end, full)
                                            : step_all<false>(a, b, cursor, end, full);
                          });
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(append_aabbs);
HWY_EXPORT(test_all_pairs);

void search::append_aabbs(const ReferenceFrame& frame, const input::Block& circles,
                          const Slot* slots, std::size_t count, FloatAabbs& boxes) {
  HWY_DYNAMIC_DISPATCH(append_aabbs)(frame, circles, slots, count, boxes);
}

void search::test_all_pairs(const FloatAabbs& a, const FloatAabbs& b, CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(test_all_pairs)(a, b, out);
}

}  // namespace carom
#endif
