// Chooses the part of the plane, and the span of time, that the main panel shows.
#pragma once

#include "plot/plot_data.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

/// In pixels. A judgement: with its margins, the page is 880 wide and fits a column of text.
inline constexpr double overview_width = 780;

struct View {
  Viewport viewport;
  /// The finite time to which paths are drawn.
  double horizon = 0;
};

/// The bounds of the circles at time 0, without the few that lie far from the rest.
BoundingBox bounds_without_outliers(const CircleSet& circles);

/// The bounds of about `count` circles from the middle of a larger set.
BoundingBox bounds_of_middle(const CircleSet& circles, std::size_t count);

/// A panel as wide as the overview, and as high as the extent needs.
Viewport fit(const BoundingBox& aabb, bool y_down);

/// Fits the view to everything except what would shrink the rest to a speck.
View choose_view(const PlotData& data);

/// One view for the same circles at rest in two places. It is low enough to be shown twice.
View choose_shared_view(const PlotData& before, const PlotData& after);

}  // namespace carom::plot
