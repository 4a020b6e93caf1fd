// The main panel: the whole scene, circle by circle or as a map of density.
#pragma once

#include <string>
#include <vector>

#include "legend.hpp"
#include "subject.hpp"
#include "symbols.hpp"
#include "view.hpp"

namespace carom::plot {

struct Overview {
  /// In the frame's pixels.
  std::string svg;
  Symbols shown;
  /// For what `shown` does not cover.
  std::vector<Key> keys;
  /// Sentences on what is left out, or is not drawn as it is.
  std::vector<std::string> notes;
  /// Single findings are lost among the circles.
  bool crowded = false;
};

Overview overview(const Subject& subject, const View& view);

}  // namespace carom::plot
