// Writes animation tracks as SVG elements. They stand at their starting places, and SMIL keyframes
// move them in a viewer that supports those.
#pragma once

#include <string>
#include <vector>

#include "plot/animation/tracks.hpp"
#include "plot/circle_set.hpp"
#include "plot/svg/legend.hpp"

namespace carom::plot {

/// Up to this many discs each have a colour, a name, a path and a ghost. It is a judgement of what
/// stays legible.
inline constexpr std::size_t few_discs = 20;

struct SmilAnimation {
  /// SVG elements, in the viewport's pixels.
  std::string discs;
  /// A bar as wide as the panel, which fills as the time passes.
  std::string clock;
  std::vector<LegendEntry> legend;
  std::vector<std::string> notes;
};

/// In pixels: the bar and one line of text.
inline constexpr double clock_height = 30;

SmilAnimation to_smil(const AnimationClip& clip, const Camera& camera, const CircleSet& circles,
                      const Curves& curves);

}  // namespace carom::plot
