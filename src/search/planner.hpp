// Cuts a search into tasks that each suit one grid.
#pragma once

#include <memory>
#include <vector>

#include "search/census.hpp"
#include "search/join.hpp"

namespace carom::search {

/// Every cut shares a task's pairs or times out among smaller tasks, none twice and none left out.
/// So a poor choice costs time, and never a pair.
class Planner {
 public:
  explicit Planner(Crew& crew) : joiner_(crew) {}

  /// Leaves the pairs in the findings of the crew's workers.
  void search(const Query& query);

 private:
  class List;
  struct Halves;

  static Part live_part(const input::View& view, List& list);
  void solve(const Task& task);
  void solve_on_grid(const Task& task, const Grid& grid);
  void solve_cut(const Task& task, const Survey& plan, const Cut& cut);
  template <class InA, class InB>
  void solve_halves(const Task& task, const InA& in_a, const InB& in_b);
  void check_values_once();

  Joiner joiner_;
  Census census_;
  /// A stack of lists of slots.
  std::vector<std::unique_ptr<std::vector<Slot>>> lists_;
  std::size_t lists_in_use_ = 0;

  const Query* query_ = nullptr;
  bool checked_ = false;
  int depth_ = 0;
  /// Circles that cuts may still go over. It bounds what any crowd can cost.
  double allowance_ = 0;
};

}  // namespace carom::search
