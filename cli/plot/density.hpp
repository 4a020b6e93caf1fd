// A crowd too large to draw, as a map of where its circles are and where they collide.
#pragma once

#include <string>
#include <vector>

#include "frame.hpp"
#include "legend.hpp"
#include "subject.hpp"

namespace carom::plot {

struct DensityMap {
  /// In the frame's pixels.
  std::string svg;
  std::vector<Key> keys;
  /// How to read it.
  std::string note;
};

/// Counts each circle in the square that holds its centre at time 0.
DensityMap density_map(const Subject& subject, const Frame& frame);

}  // namespace carom::plot
