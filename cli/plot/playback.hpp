// A film as SVG elements. They stand at the start, and SMIL moves them where a viewer can.
#pragma once

#include <string>
#include <vector>

#include "cast.hpp"
#include "film.hpp"
#include "legend.hpp"

namespace carom::plot {

struct Playback {
  /// In the frame's pixels.
  std::string discs;
  /// A bar as wide as the panel, which fills as the time passes.
  std::string clock;
  std::vector<Key> keys;
  std::vector<std::string> notes;
};

inline constexpr double clock_height = 30;

Playback playback(const Film& film, const Camera& camera, const Cast& cast);

}  // namespace carom::plot
