// What --plot draws.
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

/// What there is to draw. The scene must outlive it. `moving` draws the paths up to --until.
plot::PlotSpec plot_spec_of(const Request& request, const Inputs& inputs, bool moving);

/// A plot on its way to the file that the request names. If it names none, this does nothing.
/// Frames drawn over each other would seem to collide, so it draws only one.
class PlotFile {
 public:
  PlotFile(const Request& request, const Inputs& inputs, bool moving);

  /// Whether a finding for this row of the first file belongs in the plot. The first row that is
  /// asked about chooses the frame.
  [[nodiscard]] bool shows(std::size_t row) {
    if (!file_) return false;
    if (!plot_) start(inputs_.frame_of(row));
    return inputs_.frame_of(row) == frame_;
  }

  /// It exists once `shows` has said yes.
  [[nodiscard]] plot::Plot& plot() { return plot_.value(); }

  /// With no findings, it draws the first frame.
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
