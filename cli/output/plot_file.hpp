// Connects the commands to plot/: describes their input to it, and writes the SVG that --plot
// names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "commands/inputs.hpp"
#include "commands/queries.hpp"
#include "output/output_file.hpp"
#include "plot/plot.hpp"
#include "request.hpp"

namespace carom::cli {

/// Describes what to draw. `inputs` must outlive the result. `moving` draws the paths up to
/// --until.
plot::PlotSpec plot_spec_of(const Request& request, const Inputs& inputs, bool moving);

/// What a title gains when one frame is drawn: ", frame 7 (one of 20)".
std::string frame_title(const Frames& frames, std::size_t frame);

/// Collects results for the plot that the request names, and does nothing if it names none. Frames
/// drawn over each other would seem to collide, so it draws only one.
class PlotFile {
 public:
  PlotFile(const Request& request, const Inputs& inputs, bool moving);

  /// Whether a result for this row of the first file belongs in the plot. The first row that is
  /// asked about chooses the frame.
  [[nodiscard]] bool shows(std::size_t row) {
    if (!file_) return false;
    if (!plot_) start(inputs_.frame_of(row));
    return inputs_.frame_of(row) == frame_;
  }

  /// Call it only after `shows` has returned true.
  [[nodiscard]] plot::Plot& plot() { return plot_.value(); }

  /// Writes the file. If there were no results, it draws the first frame.
  void save();

 private:
  void start(std::uint32_t frame);

  const Inputs& inputs_;
  plot::PlotSpec spec_;
  std::optional<OutputFile> file_;
  std::uint32_t frame_ = 0;
  /// For each of the two files, layers that are 0 outside the frame, which hides those rows.
  std::array<std::vector<std::uint32_t>, 2> layers_;
  std::optional<plot::Plot> plot_;
};

void save_pair_plot(const Request& request, const PairDetails& details);

}  // namespace carom::cli
