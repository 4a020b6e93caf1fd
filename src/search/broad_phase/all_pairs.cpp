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
#include "search/broad_phase/packed_xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::CandidateBuffer;
using search::FloatAabbs;
using search::Slot;

/// Tests each vector of `a`, at i, against each AABB of `b`, at j. Within one set, a lane is tested
/// only against the AABBs that come before it.
template <bool Within>
HWY_INLINE void step_all(const FloatAabbs a, const FloatAabbs b, OverlapBuffer& found) {
  const hn::RebindToFloat<Words> d;
  std::size_t size = 0;
  for (std::size_t i = 0; i < a.size; i += word_lanes) {
    const auto x0 = hn::LoadU(d, a.x0 + i);
    const auto x1 = hn::LoadU(d, a.x1 + i);
    const auto y0 = hn::LoadU(d, a.y0 + i);
    const auto y1 = hn::LoadU(d, a.y1 + i);
    const auto overlaps = [&](std::size_t j) HWY_ATTR {
      const auto in_x = hn::And(x0 <= hn::Set(d, b.x1[j]), hn::Set(d, b.x0[j]) <= x1);
      const auto in_y = hn::And(y0 <= hn::Set(d, b.y1[j]), hn::Set(d, b.y0[j]) <= y1);
      return hn::RebindMask(Words(), hn::And(in_x, in_y));
    };
    const std::size_t end = Within ? math::min(i + word_lanes, b.size) : b.size;
    for (std::size_t first = 0; first < end; first += 16) {
      const auto count = math::min<std::size_t>(end - first, 16);
      WordLanes bits = all_words(0);
      HWY_UNROLL(4)
      for (std::size_t j = first; j < first + count; ++j) bits = xy::shift_in(bits, overlaps(j));
      bits = hn::ShiftRightSame(bits, static_cast<int>(32 - count));
      if (Within) {
        bits = bits &
               ((all_words(1) << hn::Min(counting_from(i - first), all_words(16))) - all_words(1));
      }
      size = found.add(size, bits, load_words(a.slot + i),
                       all_words(static_cast<std::uint32_t>(first)));
    }
  }
  found.finish(size);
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
  OverlapBuffer found(b.slot, out);
  &a == &b ? step_all<true>(a, b, found) : step_all<false>(a, b, found);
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
