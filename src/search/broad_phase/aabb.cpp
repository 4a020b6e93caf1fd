// Stores the results of the swept AABB kernel as doubles, for the planner's samples and for
// fragments.
#include "search/broad_phase/aabb.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/aabb.cpp"
#include <hwy/foreach_target.h>

#include "search/broad_phase/aabb-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

void compute_aabbs(const search::ReferenceFrame& frame, const input::Block& circles,
                   std::size_t count, search::Aabbs& boxes) {
  each_box(frame, circles, count, [&](std::size_t i, const AabbLanes& box) HWY_ATTR {
    const Doubles d;
    const AxisLanes x = without_nans(box.x);
    const AxisLanes y = without_nans(box.y);
    hn::Store(x.low, d, boxes.x0 + i);
    hn::Store(x.high, d, boxes.x1 + i);
    hn::Store(y.low, d, boxes.y0 + i);
    hn::Store(y.high, d, boxes.y1 + i);
  });
}

void compute_swept_boxes(const search::ReferenceFrame& frame, const input::Block& circles,
                         std::size_t count, search::SweptBoxes& paths) {
  each_box(frame, circles, count, [&](std::size_t i, const AabbLanes& box) HWY_ATTR {
    const Doubles d;
    hn::Store(box.x.from, d, paths.from.x + i);
    hn::Store(box.y.from, d, paths.from.y + i);
    hn::Store(box.x.to, d, paths.to.x + i);
    hn::Store(box.y.to, d, paths.to.y + i);
    hn::Store(box.x.half, d, paths.half.x + i);
    hn::Store(box.y.half, d, paths.half.y + i);
  });
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(compute_aabbs);
HWY_EXPORT(compute_swept_boxes);

void search::compute_swept_boxes(const ReferenceFrame& frame, const input::Block& circles,
                                 std::size_t count, SweptBoxes& paths) {
  HWY_DYNAMIC_DISPATCH(compute_swept_boxes)(frame, circles, count, paths);
}

void search::compute_aabbs(const ReferenceFrame& frame, const input::Block& circles,
                           std::size_t count, Aabbs& boxes) {
  HWY_DYNAMIC_DISPATCH(compute_aabbs)(frame, circles, count, boxes);
}

}  // namespace carom
#endif
