// What part of the plane, and of the window, the overview shows.
#pragma once

#include "plot/plot_data.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

inline constexpr double overview_width = 780;

struct View {
  Viewport viewport;
  /// The finite time to which paths are drawn.
  double horizon = 0;
};

/// The circles at time 0, without the strays.
BoundingBox bounds_without_outliers(const CircleSet& circles);

/// About this many circles from the middle of a larger crowd.
BoundingBox bounds_of_middle(const CircleSet& circles, std::size_t count);

/// A panel as wide as the overview, and as high as the extent needs.
Viewport fit(const BoundingBox& aabb, bool y_down);

/// Takes in everything but what would shrink the rest to a speck.
View choose_view(const PlotData& data);

}  // namespace carom::plot
