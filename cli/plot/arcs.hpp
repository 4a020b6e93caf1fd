// Clips the path of an accelerating circle to a panel. A parabola is exactly a quadratic Bézier
// curve, so SVG can draw it with no approximation.
#pragma once

#include <carom/curved.hpp>
#include <vector>

#include "plot/viewport.hpp"

namespace carom::plot {

/// A quadratic Bézier curve, in pixels.
struct Arc {
  /// The point at this fraction of its time.
  [[nodiscard]] Vec2 at(double fraction) const;

  Vec2 from;
  Vec2 control;
  Vec2 to;
};

/// The parts of the path, from time 0 to `end`, that pass through the panel or near it, in order.
/// A part that is cut ends well outside the panel. `end` is finite, and at most the stop.
std::vector<Arc> visible_arcs(const Trajectory& path, double end, const Viewport& viewport);

}  // namespace carom::plot
