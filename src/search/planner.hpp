// Cuts a search into tasks that each suit one grid.
#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "search/census.hpp"
#include "search/join.hpp"

namespace carom::search {

/// The ways in which the planner deals with a task.
enum class Strategy {
  all_pairs,
  grid,
  /// The grid's frame shrinks as the crowd spreads.
  shrinking_grid,
  /// Boxes too large for the grid probe it as tiles.
  tiles,
  /// They would take too many tiles, and become a task of their own.
  untiled,
  /// No box fits the grid after all, so all pairs are tried.
  abandoned_grid,
  cut_in_time,
  cut_by_velocity,
  cut_by_kind,
  cut_by_group,
  count
};

using Strategies = std::bitset<static_cast<std::size_t>(Strategy::count)>;

/// Every cut shares a task's pairs or times out among smaller tasks, none twice and none left out.
/// So a poor choice costs time, and never a pair.
class Planner {
 public:
  explicit Planner(Crew& crew) : joiner_(crew) {}

  /// Leaves the pairs in the findings of the crew's workers.
  void search(const Query& query);

  /// Those that the last search used. They tell a test what it has covered.
  [[nodiscard]] Strategies strategies() const { return strategies_; }

 private:
  class List;
  struct Halves;

  static Part live_part(const input::View& view, List& list);
  void solve(const Task& task);
  void solve_on_grid(const Task& task, const Survey& plan);
  void solve_cut(const Task& task, const Survey& plan, const Cut& cut);
  template <class InA, class InB>
  void solve_halves(const Task& task, const InA& in_a, const InB& in_b);
  void check_values_once();
  void note(Strategy used) { strategies_[static_cast<std::size_t>(used)] = true; }

  Joiner joiner_;
  Census census_;
  /// A stack of lists of slots.
  std::vector<std::unique_ptr<std::vector<Slot>>> lists_;
  std::size_t lists_in_use_ = 0;

  const Query* query_ = nullptr;
  Strategies strategies_;
  bool checked_ = false;
  int depth_ = 0;
  /// Circles that cuts may still go over. It bounds what any crowd can cost.
  double allowance_ = 0;
};

}  // namespace carom::search
