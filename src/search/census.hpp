// An estimate of the work that a grid would waste on a task, and of the cut that would save it.
#pragma once

#include <variant>
#include <vector>

#include "search/survey.hpp"

namespace carom::search {

struct NoCut {};

/// Many boxes overlap whose circles pass at different times: search each half of the window.
struct CutInTime {
  double middle;
};

/// Neighbours move together, but not all alike: give each side of the middle velocity its own
/// frame.
struct CutByVelocity {
  Vec2 middle;
  bool along_x;
};

/// Many boxes overlap that the masks keep apart: set these two kinds aside.
struct CutByKind {
  CollisionFilter a;
  CollisionFilter b;
};

/// Many boxes overlap within groups: set one aside, or if there are many, those up to it.
struct CutByGroup {
  std::uint32_t group;
  bool and_below;
};

using Cut = std::variant<NoCut, CutInTime, CutByVelocity, CutByKind, CutByGroup>;

/// Waste matters when it is several pairs for each of n circles. Among about √n circles that is a
/// few dozen pairs, so a sample that costs next to nothing finds it.
class Census {
 public:
  Cut advise(const Query& query, const Task& task, const Survey& survey);

 private:
  struct Box {
    double x0, x1, y0, y1;
    Slot slot;
  };
  struct Tally;

  /// Keeps those of `count` circles that fit the grid.
  static void draw(const Query& query, const Part& part, std::size_t count, const Grid& grid,
                   std::vector<Box>& boxes);
  /// Returns the share of the sample's pairs that it took to see enough.
  double count_overlaps(const Query& query, const Task& task, const Survey& survey, Tally& tally);
  void examine(const Query& query, const Task& task, Slot a, Slot b, Tally& tally);
  CutByGroup choose_group();
  [[nodiscard]] CutByVelocity halve_velocities(const input::View& view) const;

  std::vector<Box> a_;
  std::vector<Box> b_;
  std::vector<std::uint32_t> groups_;
};

}  // namespace carom::search
