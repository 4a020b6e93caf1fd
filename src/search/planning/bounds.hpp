// The bounds of whole subsets, by which the planner drops the circles and the tasks that are too
// far apart to meet.
#pragma once

#include <array>
#include <vector>

#include "search/broad_phase/reference_frame.hpp"
#include "support/function_ref.hpp"

namespace carom::search {

/// An AABB of many circles' paths. The default is empty.
struct Bounds {
  Vec2 low{forever, forever};
  Vec2 high{-forever, -forever};
};

/// The circles of `subset` whose AABBs overlap the bounds of `other`. `kept` holds their slots.
Subset overlapping_bounds(const Query& query, const Subset& subset, const Subset& other,
                          const ReferenceFrame& frame, std::vector<Slot>& kept);

/// A task within one subset, dealt into buckets by a hash of its circles' groups. Most buckets then
/// hold one group or none, so a crowd of many groups that keep apart needs only one split.
class GroupBuckets {
 public:
  /// `slots` holds the slots of all the buckets.
  void fill(const Query& query, const Task& task, const ReferenceFrame& frame,
            std::vector<Slot>& slots);

  /// Visits the task within each bucket, and that between each two whose bounds overlap.
  void for_each_task(FunctionRef<void(const Task&)> visit) const;

 private:
  /// A judgement: all pairs of buckets are compared, which must cost little beside a pass over a
  /// large task.
  static constexpr int bucket_bits = 7;

  struct Bucket {
    Subset circles;
    Bounds bounds;
  };

  std::array<Bucket, 1 << bucket_bits> buckets_;
  Window window_;
};

}  // namespace carom::search
