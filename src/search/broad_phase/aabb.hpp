// Swept AABBs: the axis-aligned bounding box of each circle's path over a window of time.
#pragma once

#include "search/broad_phase/reference_frame.hpp"

namespace carom::search {

/// The AABBs of a block of circles.
struct alignas(64) Aabbs {
  double x0[input::Block::capacity];
  double x1[input::Block::capacity];
  double y0[input::Block::capacity];
  double y1[input::Block::capacity];
};

/// The paths of a block of circles. Each is a box of half-size `half` whose centre goes from `from`
/// to `to`, which fits a slanted path far more tightly than its AABB does.
struct alignas(64) SweptBoxes {
  struct Vectors {
    double x[input::Block::capacity];
    double y[input::Block::capacity];
  };
  Vectors from;
  Vectors to;
  Vectors half;
};

/// The swept boxes that `compute_aabbs` encloses. They may hold infinities and NaNs.
void compute_swept_boxes(const ReferenceFrame& frame, const input::Block& circles,
                         std::size_t count, SweptBoxes& paths);

/// If two circles collide during the frame's window, their AABBs overlap or touch. An AABB may be
/// infinite, and is never NaN.
void compute_aabbs(const ReferenceFrame& frame, const input::Block& circles, std::size_t count,
                   Aabbs& boxes);

}  // namespace carom::search
