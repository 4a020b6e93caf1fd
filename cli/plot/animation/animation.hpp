// Draws bouncing discs as an SVG that plays in a browser. Other viewers show the start, with paths.
//
// A PathRecorder or an ArcRecorder keeps the discs' paths, `build_tracks` clips them to the view
// and to the size of a file, and `to_smil` writes them as keyframes.
#pragma once

#include <carom/world.hpp>
#include <cstddef>
#include <memory>
#include <string>

#include "plot/plot.hpp"

namespace carom::plot {

/// Straight paths are given by `add_change`, and curved ones by `add_arc`.
enum class Paths { straight, curved };

/// Its memory grows with the crowd, but not with the length of the run. Of a large crowd it shows
/// the middle, of a long run the beginning, and the picture says so.
class Animation {
 public:
  /// `spec.first` holds the discs at time 0, and `spec.until` the finite end of the run. Unless the
  /// boundary is open, `spec.box` is its box. There is no second series. If the paths are curved,
  /// each radius changes by `growth` in each unit of time, until it is that of the disc's last arc.
  Animation(PlotSpec spec, Boundary boundary, Paths paths, double growth);
  Animation(Animation&& other) noexcept;
  Animation& operator=(Animation&& other) noexcept;
  ~Animation();

  /// From `time` on, the disc moves from this position at this velocity. Call it in order of time:
  /// for each disc of a bounce, and with the position that a wrapping disc has jumped to.
  void add_change(double time, std::size_t row, Vec2 position, Vec2 velocity);

  /// From `time` on, the disc follows this arc. Each disc's calls must be in order of time. Make
  /// one for every disc at time 0, and one when the run ends or the animation has just become full.
  void add_arc(double time, std::size_t row, const Trajectory& arc);

  /// Whether there is no room for more of the run, so that the caller need not follow it.
  [[nodiscard]] bool is_full() const;

  /// The whole document, which is under 1 MB for any run. `reached` is the time at which the run
  /// ended, which is short of `spec.until` after a jam.
  [[nodiscard]] std::string svg(double reached) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace carom::plot
