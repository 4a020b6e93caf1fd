// One step of a crowd, by warm-started projected Gauss–Seidel on positions:
//
//   bodies            copies the circles, and gives each a margin for its move
//   wall_constraints  turns the walls within each margin into constraints
//   right_of_way      makes heavy those who would otherwise jam a door
//   pair_constraints  turns the pairs within their margins into constraints, and colours them
//   passes            applies the last step's pushes, and then improves them
//   solver            takes friction off each circle's move
//   wall_constraints  ends that move with the exact slide
//
// Only the slide is exact. The rest decides where a circle tries to go.
#pragma once

#include <carom/search.hpp>

#include "crowd/pair_constraints.hpp"
#include "crowd/right_of_way.hpp"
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
  /// Sets `ends_` to the moves that the passes leave to the circles.
  void find_moves(const Step& step);

  Bodies bodies_;
  Searcher searcher_;
  PairConstraints pairs_;
  WallConstraints walls_;
  RightOfWay right_of_way_;
  std::vector<Shift> shifts_;
  /// Each circle's move, and then where it ends.
  std::vector<Point> ends_;
  Snapshot next_;
};

}  // namespace carom::crowd
