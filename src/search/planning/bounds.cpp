// Passes over a subset that gather its circles' AABBs into bounds, or compare them with bounds.
#include "search/planning/bounds.hpp"

#include <utility>

#include "search/broad_phase/aabb.hpp"
#include "support/math.hpp"

namespace carom::search {
namespace {

Bounds bounds_at(const Aabbs& boxes, std::size_t i) {
  return {{boxes.x0[i], boxes.y0[i]}, {boxes.x1[i], boxes.y1[i]}};
}

Bounds union_of(const Bounds& a, const Bounds& b) {
  return {{math::min(a.low.x, b.low.x), math::min(a.low.y, b.low.y)},
          {math::max(a.high.x, b.high.x), math::max(a.high.y, b.high.y)}};
}

bool bounds_overlap(const Bounds& a, const Bounds& b) {
  return (a.low.x <= b.high.x) & (b.low.x <= a.high.x) & (a.low.y <= b.high.y) &
         (b.low.y <= a.high.y);
}

/// Calls `visit(boxes, slots)` for each block of the subset.
void for_each_aabbs(const Query& query, const Subset& subset, const ReferenceFrame& frame,
                    FunctionRef<void(const Aabbs&, std::span<const Slot>)> visit) {
  Aabbs boxes;
  for_each_block(query, subset,
                 [&](const input::Block& block, const Slot* slots, std::size_t count) {
                   compute_aabbs(frame, block, count, boxes);
                   visit(boxes, {slots, count});
                 });
}

}  // namespace

Subset overlapping_bounds(const Query& query, const Subset& subset, const Subset& other,
                          const ReferenceFrame& frame, std::vector<Slot>& kept) {
  Bounds all;
  for_each_aabbs(query, other, frame, [&](const Aabbs& boxes, std::span<const Slot> slots) {
    Bounds so_far = all;
    for (std::size_t i = 0; i < slots.size(); ++i) so_far = union_of(so_far, bounds_at(boxes, i));
    all = so_far;
  });
  kept.resize(subset.size);
  Slot* end = kept.data();
  for_each_aabbs(query, subset, frame, [&](const Aabbs& boxes, std::span<const Slot> slots) {
    Slot* next = end;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      *next = slots[i];
      next += bounds_overlap(all, bounds_at(boxes, i)) ? 1 : 0;
    }
    end = next;
  });
  return subset.with({kept.data(), end});
}

void GroupBuckets::fill(const Query& query, const Task& task, const ReferenceFrame& frame,
                        std::vector<Slot>& slots) {
  const Subset& subset = task.a;
  // Fibonacci hashing gives any 89 consecutive groups a bucket each.
  const auto bucket_of = [this, groups = subset.view->group](Slot slot) -> Bucket& {
    return buckets_[groups[slot] * 0x9E3779B9U >> (32 - bucket_bits)];
  };
  window_ = task.window;
  buckets_.fill({{subset.view}, {}});
  for_each_aabbs(query, subset, frame, [&](const Aabbs& boxes, std::span<const Slot> loaded) {
    for (std::size_t i = 0; i < loaded.size(); ++i) {
      Bucket& bucket = bucket_of(loaded[i]);
      bucket.bounds = union_of(bucket.bounds, bounds_at(boxes, i));
      ++bucket.circles.size;
    }
  });

  // A counting sort, which keeps each bucket's slots in rising order.
  slots.resize(subset.size);
  const Slot* next = slots.data();
  for (Bucket& bucket : buckets_) {
    bucket.circles.slots = next;
    next += std::exchange(bucket.circles.size, 0);
  }
  for (std::size_t i = 0; i < subset.size; ++i) {
    Subset& circles = bucket_of(subset.slot(i)).circles;
    slots[circles.slots - slots.data() + circles.size++] = subset.slot(i);
  }
}

void GroupBuckets::for_each_task(FunctionRef<void(const Task&)> visit) const {
  for (std::size_t i = 0; i < buckets_.size(); ++i) {
    const Bucket& a = buckets_[i];
    for (std::size_t j = i; a.circles.size > 0 && j < buckets_.size(); ++j) {
      const Bucket& b = buckets_[j];
      if (b.circles.size > 0 && bounds_overlap(a.bounds, b.bounds)) {
        visit({a.circles, b.circles, i == j, window_});
      }
    }
  }
}

}  // namespace carom::search
