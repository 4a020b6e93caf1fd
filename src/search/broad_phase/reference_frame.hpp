// The frame of reference in which swept AABBs are computed. Collisions depend only on relative
// motion, so a frame that moves with the circles finds the same pairs with smaller AABBs.
#pragma once

#include "search/task.hpp"
#include "support/math.hpp"

namespace carom::search {

/// With position p and velocity v taken relative to `origin` and `drift`, a circle's AABB covers
/// the two points `scale`·p + `velocity_weight`·v, one for each end of the window, widened by its
/// radius.
///
/// In the plain case `scale` is 1 and `velocity_weight` is the time. But any `scale` > 0 will do if
/// `velocity_weight` is `scale` times the time: the segment between the points then holds the
/// circle's position at each moment, shrunk by a factor that is the same for all circles, so
/// circles that meet still meet. Shrinking as fast as the circles spread out, like comoving
/// coordinates, keeps the AABBs small in a long window, and finite in an endless one.
///
/// The choice of frame decides the speed of a search, and never its result.
struct ReferenceFrame {
  struct End {
    double scale = 1;
    double velocity_weight = 0;
  };

  /// Below this scale the window's end is taken at infinity, where the scale is 0. A judgement: it
  /// is beyond the 53 bits of a double, and far from underflow.
  static constexpr double least_scale = 0x1p-60;

  Vec2 origin{};
  Vec2 drift{};
  /// The direction of the frame's x axis, of length 1 to within a few roundings. Paths that are
  /// nearly parallel have thin AABBs if it follows them. Only a moving frame is turned.
  Vec2 axis{1, 0};
  End start{};
  End end{};
  /// Added to each radius: half of the tolerance.
  double margin = 0;
  /// Added to each AABB. A path shorter than this counts as none, because arithmetic on the
  /// subnormal speeds that friction leaves is a hundred times slower. The default is just above the
  /// least normal double, 2^-1022.
  double negligible = 0x1p-1020;
  bool moving = false;

  [[nodiscard]] bool is_turned() const { return axis.y != 0; }

  /// `doubling_time` is the time in which the circles spread to twice their extent, or `forever`
  /// for a frame that does not shrink.
  void set_window(Window window, double doubling_time) {
    if (doubling_time == forever) {
      start = {1, window.from};
      end = {1, math::min(window.to, math::largest)};
    } else {
      start.scale = math::max(1 / (1 + window.from / doubling_time), least_scale);
      start.velocity_weight = start.scale * window.from;
      end.scale = 1 / (1 + window.to / doubling_time);
      end = end.scale < least_scale ? End{0, math::max(doubling_time, start.velocity_weight)}
                                    : End{end.scale, end.scale * window.to};
    }
    // A true time may be half an ulp outside the window. The boxes' padding covers that, unless
    // the time is subnormal.
    start.velocity_weight = math::max(0.0, start.velocity_weight - 0x1p-1022);
    end.velocity_weight += 0x1p-1022;
  }
};

}  // namespace carom::search
