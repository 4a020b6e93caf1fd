// An entry of the legend.
#pragma once

#include <string>

namespace carom::plot {

struct LegendEntry {
  /// Elements about the origin.
  std::string sample;
  std::string meaning;
};

}  // namespace carom::plot
