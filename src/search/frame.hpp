// The point of view from which circles become boxes.
#pragma once

#include "search/task.hpp"
#include "support/math.hpp"

namespace carom::search {

/// With p and v taken from `origin` and `drift`, a circle's box covers the two points
/// `place`·p + `travel`·v, one for each end of the window, widened by its radius.
///
/// Plainly `place` is 1 and `travel` is the time. But any `place` > 0 will do if `travel` is
/// `place` times the time: the segment between the points then holds the circle's position at each
/// moment, shrunk by a factor that is the same for all circles, so circles that meet still meet.
/// Shrinking as fast as a crowd spreads keeps the boxes small in a long window, and finite in an
/// endless one.
///
/// The choice of frame decides the speed of a search, and never its result.
struct Frame {
  struct End {
    double place = 1;
    double travel = 0;
  };

  Vec2 origin{};
  Vec2 drift{};
  End start{};
  End end{};
  /// Added to each radius: half of the tolerance.
  double margin = 0;
  /// Added to each box. A path shorter than this counts as none, because arithmetic on the
  /// subnormal speeds that friction leaves is a hundred times slower.
  double negligible = 0x1p-1020;
  bool moving = false;

  /// `spread` is the time in which the crowd doubles in size, or `forever` not to shrink.
  void set_window(Window window, double spread) {
    if (spread == forever) {
      start = {1, window.from};
      end = {1, math::min(window.to, math::largest)};
    } else {
      start.place = math::max(1 / (1 + window.from / spread), 0x1p-60);
      start.travel = start.place * window.from;
      end.place = 1 / (1 + window.to / spread);
      end = end.place < 0x1p-60 ? End{0, math::max(spread, start.travel)}
                                : End{end.place, end.place * window.to};
    }
    // A true time may be half an ulp outside the window. The boxes' padding covers that, unless
    // the time is subnormal.
    start.travel = math::max(0.0, start.travel - 0x1p-1022);
    end.travel += 0x1p-1022;
  }
};

/// A block of boxes.
struct alignas(64) Boxes {
  double x0[input::Block::capacity];
  double x1[input::Block::capacity];
  double y0[input::Block::capacity];
  double y1[input::Block::capacity];
};

/// A block of paths: boxes of half-size `half` whose centres go from `from` to `to`.
struct alignas(64) Paths {
  struct Pair {
    double x[input::Block::capacity];
    double y[input::Block::capacity];
  };
  Pair from;
  Pair to;
  Pair half;
};

/// The paths that `bound` puts boxes around. They may hold infinities and NaNs.
void trace(const Frame& frame, const input::Block& circles, std::size_t count, Paths& paths);

/// The boxes of two circles that hit in the frame's window overlap or touch. A box may be infinite,
/// and is never NaN.
void bound(const Frame& frame, const input::Block& circles, std::size_t count, Boxes& boxes);

}  // namespace carom::search
