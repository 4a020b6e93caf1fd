// Everything that a still plot is drawn from, and the limits on how much of it is drawn.
//
// The limits and pixel sizes throughout plot/ are judgements, unless a comment derives them. They
// trade detail against legibility and against the promise of a file under 1 MB, which the tests
// check. docs/plots.md repeats those that a user sees.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "plot/circle_set.hpp"
#include "plot/plot.hpp"
#include "plot/result_set.hpp"

namespace carom::plot {

/// More circles than this would be specks, so they are drawn as a density map. With the capacities
/// in ResultSet, it bounds the size of the file.
inline constexpr std::size_t most_circles = 3000;

/// Up to this many circles, each is named and the view makes room for its path.
inline constexpr std::size_t few_circles = 60;

/// With `most_circles`, it bounds the size of the file.
inline constexpr std::size_t most_walls = 4000;

struct PlotData {
  const PlotSpec& spec;
  const CircleSet& circles;
  const ResultSet& results;
  /// The top contacts, and the top hits and misses, each in order of rank.
  std::vector<Result> contacts;
  std::vector<Result> events;
  /// The colliding pairs were too many to find, so `results` has none.
  bool too_many_pairs = false;

  /// The events that get ghosts, which are outlines of the circles at that time. More than 50 would
  /// hide the circles.
  [[nodiscard]] std::span<const Result> ghosted() const {
    return std::span(events).first(std::min<std::size_t>(events.size(), 50));
  }
};

}  // namespace carom::plot
