// One step of a crowd, by warm-started projected Gauss–Seidel on positions:
//
//   bodies            copies the circles, and gives each a margin for its move
//   pair_constraints  turns the pairs within their margins into constraints, and colours them
//   wall_constraints  does the same for walls
//   passes            applies the last step's pushes, and then improves them
//   wall_constraints  ends each circle's move with the exact slide
//
// Only the slide is exact. The rest decides where a circle tries to go.
#pragma once

#include <carom/search.hpp>

#include "crowd/pair_constraints.hpp"
#include "crowd/wall_constraints.hpp"

namespace carom::crowd {

/// The checked arguments of `Crowd::step`.
struct Step {
  const input::View& circles;
  const Filters& filters;
  std::span<const Vec2> moves;
  const input::Source<double>& masses;
  const index::Contents& contents;
  const CrowdOptions& options;
};

/// It holds only scratch memory, so nothing in it affects a later step.
class Solver {
 public:
  /// It writes to `snapshot` and `out` only once nothing more can throw.
  void step(const Step& step, Snapshot& snapshot, std::span<Vec2> out);

 private:
  void solve(unsigned passes);

  Bodies bodies_;
  Searcher searcher_;
  PairConstraints pairs_;
  WallConstraints walls_;
  std::vector<Correction> corrections_;
  std::vector<Vec2> ends_;
  Snapshot next_;
};

}  // namespace carom::crowd
