// An entry of a plot's legend.
#pragma once

#include <string>

namespace carom::plot {

struct LegendEntry {
  /// SVG elements, centred on the origin.
  std::string sample;
  std::string meaning;
};

}  // namespace carom::plot
