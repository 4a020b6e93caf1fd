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

/// Neighbours move together, but not all alike: give each side of this velocity its own frame.
struct CutByVelocity {
  bool along_x;
  double velocity;
};

/// Many boxes overlap that the masks keep apart: set these two kinds aside.
struct CutByKind {
  Tags a;
  Tags b;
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
  struct Side {
    void draw(const Query& query, const Part& part, std::size_t count, const Grid& grid);

    std::size_t drawn = 0;
    /// Of the drawn circles that fit the grid.
    std::vector<Slot> slots;
    std::vector<double> x0, x1, y0, y1;
  };
  struct Tally;

  void examine(const Query& query, const Task& task, Slot a, Slot b, Tally& tally);
  CutByGroup choose_group();

  Side a_;
  Side b_;
  std::vector<std::uint32_t> groups_;
};

}  // namespace carom::search
