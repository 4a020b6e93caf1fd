// Discs that crowd at a door wedge into an arch, which would stand for ever. The arch ends in a
// circle that leans on the wall beside the door, and beyond the door there is nobody. Such a circle
// gets the right of way: for one step it is far heavier, and so goes on whatever presses on it.
//
// The test for an empty place keeps this out of a pile that is at rest, which it would stir.
#pragma once

#include <carom/search.hpp>

#include "crowd/wall_constraints.hpp"

namespace carom::crowd {

class RightOfWay {
 public:
  /// Changes the masses of those who get it. The walls have been built.
  void give(Bodies& bodies, const input::View& circles, const Filters& filters,
            const WallConstraints& walls, const SearchOptions& limit);

 private:
  struct Candidate {
    std::uint32_t circle;
    /// Further along the wall, where the door would be.
    Point door;
    bool wall_is_on_left;
    bool is_blocked;
  };

  std::vector<Candidate> candidates_;
  /// For each candidate, the place beyond its door that must be empty.
  ShapeList<Circle> probes_;
  Searcher searcher_;
};

}  // namespace carom::crowd
