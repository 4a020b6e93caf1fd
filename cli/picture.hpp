// What --plot draws.
#pragma once

#include "answers.hpp"
#include "input.hpp"
#include "output_file.hpp"
#include "plot/plot.hpp"
#include "request.hpp"

namespace carom::cli {

/// The circles of a file, which must outlive the result.
plot::Set set_of(const CircleFile& file);

/// A plot on its way to the file that the request names.
class Picture {
 public:
  /// `moving` draws the paths up to --until.
  Picture(const Request& request, const Scene& scene, bool moving);

  [[nodiscard]] plot::Plot& plot() { return plot_; }
  void save();

 private:
  OutputFile file_;
  plot::Plot plot_;
};

void save_picture(const Request& request, const PairAnswer& answer);

}  // namespace carom::cli
