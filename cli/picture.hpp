// What --plot draws.
#pragma once

#include "answers.hpp"
#include "input.hpp"
#include "output_file.hpp"
#include "plot/plot.hpp"
#include "request.hpp"

namespace carom::cli {

/// What there is to draw. The scene must outlive it. `moving` draws the paths up to --until.
plot::Scene stage_of(const Request& request, const Scene& scene, bool moving);

/// A plot on its way to the file that the request names.
class Picture {
 public:
  Picture(const Request& request, const Scene& scene, bool moving);

  [[nodiscard]] plot::Plot& plot() { return plot_; }
  void save();

 private:
  OutputFile file_;
  plot::Plot plot_;
};

void save_picture(const Request& request, const PairAnswer& answer);

}  // namespace carom::cli
