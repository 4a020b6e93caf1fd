// What part of the plane, and of the window, the overview shows.
#pragma once

#include "frame.hpp"
#include "subject.hpp"

namespace carom::plot {

inline constexpr double overview_width = 780;

struct View {
  Frame frame;
  /// The finite time to which paths are drawn.
  double horizon = 0;
};

/// The circles at time 0, without the strays.
Extent crowd_of(const Cast& cast);

/// About this many circles from the middle of a larger crowd.
Extent middle_of(const Cast& cast, std::size_t count);

/// A panel as wide as the overview, and as high as the extent needs.
Frame fit(const Extent& extent, bool y_down);

/// Takes in everything but what would shrink the rest to a speck.
View choose_view(const Subject& subject);

}  // namespace carom::plot
