// Shows a pair that meets across a side of a periodic box twice: beside each of its circles stands
// an image of the other.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/canvas.hpp"
#include "plot/svg/labels.hpp"

namespace carom::plot {

struct PeriodicImage {
  /// The circle that it is an image of.
  std::size_t id = 0;
  /// Where it is at the time of the result.
  Circle circle;
  ResultType type = ResultType::none;
  /// Where it meets the other circle, unless that is the result's own point, which has its mark.
  std::optional<Vec2> point;
};

/// Two images for each such pair among the hits with ghosts and the top contacts.
std::vector<PeriodicImage> periodic_images(const PlotData& data);

void draw_images(Canvas& canvas, const PlotData& data, const std::vector<PeriodicImage>& images);

void name_images(Labels& labels, const PlotData& data, const Viewport& viewport,
                 const std::vector<PeriodicImage>& images);

std::string note_on_images(const std::vector<PeriodicImage>& images);

}  // namespace carom::plot
