// Connects `carom simulate` to plot/: tells it each disc's motion, and writes the animated SVG that
// --plot names.
#pragma once

#include <carom/world.hpp>
#include <optional>
#include <vector>

#include "commands/inputs.hpp"
#include "commands/simulation.hpp"
#include "output/output_file.hpp"
#include "plot/animation/animation.hpp"
#include "request.hpp"

namespace carom::cli {

class AnimationFile {
 public:
  /// The simulation must be at time 0, and outlive it.
  AnimationFile(const Request& request, const Inputs& inputs, const Simulation& simulation);

  /// Call it for every event, while the world's clock stands there.
  void add(const Event& event);
  void finish();

 private:
  /// When and where a disc was last seen asleep.
  struct Sleeper {
    double time = 0;
    Disc disc;
    Vec2 unwrapped;
  };

  void follow_arc(Handle handle);
  void follow_all_arcs();

  OutputFile file_;
  const Simulation& simulation_;
  const Physics& physics_;
  plot::Animation animation_;
  /// By row. It is empty without gravity.
  std::vector<std::optional<Sleeper>> sleepers_;
};

}  // namespace carom::cli
