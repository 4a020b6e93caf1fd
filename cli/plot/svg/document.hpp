// The SVG page that holds every plot: a heading, and sections stacked one under another.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plot/svg/legend.hpp"

namespace carom::plot {

class SvgDocument {
 public:
  /// The title may be any bytes.
  SvgDocument(std::string_view title, std::string summary);

  /// Appends a section. Its elements are as wide as the overview, with their top left at the
  /// origin.
  void add(std::string_view name, std::string_view elements, double height);
  void add_legend(const std::vector<LegendEntry>& legend);
  void add_notes(const std::vector<std::string>& notes);

  [[nodiscard]] std::string svg() const;

 private:
  std::string title_;
  std::string summary_;
  std::string blocks_;
  double height_ = 0;
};

}  // namespace carom::plot
