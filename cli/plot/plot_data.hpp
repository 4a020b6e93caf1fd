// All that a picture is drawn from.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "plot/circle_set.hpp"
#include "plot/plot.hpp"
#include "plot/result_set.hpp"

namespace carom::plot {

/// More circles than this are specks, so they are drawn as a map of density. With the shortlists
/// it bounds the size of the file.
inline constexpr std::size_t most_circles = 3000;

/// Up to this many, circles are followed one by one: the view makes room for their paths.
inline constexpr std::size_t few_circles = 60;

/// With `most_circles`, it bounds the size of the file.
inline constexpr std::size_t most_walls = 4000;

struct PlotData {
  const PlotSpec& spec;
  const CircleSet& circles;
  const ResultSet& results;
  /// The findings' shortlists, sorted.
  std::vector<Result> contacts;
  std::vector<Result> events;

  /// The meetings that get ghosts. More would hide the circles.
  [[nodiscard]] std::span<const Result> ghosted() const {
    return std::span(events).first(std::min<std::size_t>(events.size(), 50));
  }
};

}  // namespace carom::plot
