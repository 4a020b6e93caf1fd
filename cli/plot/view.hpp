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

/// Takes in everything but what would shrink the rest to a speck.
View choose_view(const Subject& subject);

}  // namespace carom::plot
