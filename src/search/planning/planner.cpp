// The recursion of the planner. Each task is searched by brute force, searched on a grid, or split
// as the cost estimate advises.
#include "search/planning/planner.hpp"

#include <algorithm>
#include <cmath>

#include "support/math.hpp"

namespace carom::search {
namespace {

/// Limits on the recursion, which bound the stack. Past the first no task is split, and past the
/// second all pairs are tried. Both are judgements, meant to stop only extreme inputs.
constexpr int max_split_depth = 48;
constexpr int max_grid_depth = 96;

/// Buckets by group are used if their tasks hold each circle no more than this many times. A
/// judgement: halving a few dozen groups again and again takes about as many passes.
constexpr std::size_t most_passes_for_buckets = 5;

/// Whether testing all pairs of AABBs is quicker than sorting them. That is taken to be so up to
/// 161 circles within one set, and between two sets if both have up to 80 or one has up to 40. The
/// factors are judgements of what a grid costs for each circle, in AABB tests. The `search`
/// benchmark has sizes on both sides.
bool is_small(const Task& task) {
  return task.pairs() <= (task.within ? 80.0 : 40.0) * static_cast<double>(task.circles());
}

/// A filter that allows every pair that the filter of any circle in the subset allows.
CollisionFilter combined_filter(const Subset& subset) {
  if (subset.size == 0) return {};
  CollisionFilter all = filter_of(*subset.view, subset.slot(0));
  if (has_uniform_filter(*subset.view)) return all;
  // With one layer and mask for all, the answer is final once two groups differ.
  const bool only_groups = subset.view->layer.is_constant() && subset.view->mask.is_constant();
  for (std::size_t i = 1; i < subset.size && !(only_groups && all.group == 0); ++i) {
    const CollisionFilter filter = filter_of(*subset.view, subset.slot(i));
    all = {all.layer | filter.layer, all.mask | filter.mask,
           all.group == filter.group ? all.group : 0};
  }
  return all;
}

}  // namespace

/// Borrows a list from the planner's stack, for the length of a scope.
class Planner::ScratchList {
 public:
  explicit ScratchList(Planner& planner) : planner_(planner) {
    if (planner.lists_in_use_ == planner.lists_.size()) {
      planner.lists_.push_back(std::make_unique<std::vector<Slot>>());
    }
    slots_ = planner.lists_[planner.lists_in_use_++].get();
  }
  ScratchList(const ScratchList&) = delete;
  ScratchList& operator=(const ScratchList&) = delete;
  ~ScratchList() { --planner_.lists_in_use_; }

  std::vector<Slot>& slots() { return *slots_; }

  /// A stable partition into this list: returns the circles for which `chosen(view, slot)` holds,
  /// and then the rest.
  template <class Chosen>
  std::array<Subset, 2> partition(const Subset& subset, const Chosen& chosen) {
    slots_->resize(subset.size);
    Slot* slots = slots_->data();
    std::size_t front = 0;
    std::size_t back = subset.size;
    for (std::size_t i = 0; i < subset.size; ++i) {
      const Slot slot = subset.slot(i);
      const std::size_t yes = chosen(*subset.view, slot) ? 1 : 0;
      slots[front] = slot;
      slots[back - 1] = slot;
      front += yes;
      back -= 1 - yes;
    }
    std::reverse(slots + front, slots + subset.size);  // Rising slots read memory in order.
    return {subset.with({slots, front}), subset.with({slots + front, subset.size - front})};
  }

  /// The subset without `others`, which must be slots of it, in rising order.
  Subset except(const Subset& subset, const std::vector<Slot>& others) {
    if (others.empty()) return subset;
    slots_->resize(subset.size);
    std::size_t kept = 0;
    std::size_t next = 0;
    for (std::size_t i = 0; i < subset.size; ++i) {
      const Slot slot = subset.slot(i);
      const std::size_t is_other = others[math::min(next, others.size() - 1)] == slot ? 1 : 0;
      (*slots_)[kept] = slot;
      kept += 1 - is_other;
      next += is_other;
    }
    return subset.with({slots_->data(), kept});
  }

 private:
  Planner& planner_;
  std::vector<Slot>* slots_;
};

void Planner::search(const Query& query, NarrowPhase narrow_phase) {
  query_ = &query;
  narrow_phase_ = &narrow_phase;
  strategies_.reset();
  checked_ = false;
  in_buckets_ = false;
  depth_ = 0;
  ScratchList first(*this);
  ScratchList second(*this);
  Task task{.within = !query.is_between(), .window = query.window};
  task.a = live_subset(*query.first, first);
  task.b = task.within ? task.a : live_subset(*query.second, second);
  // This budget keeps the cost of splitting within that of testing all pairs, whatever the input.
  // The quarter is a judgement.
  split_budget_ = task.pairs() / 4;

  // Circles are checked as they are loaded, so any that will not be loaded are checked here.
  if (task.pairs() <= 0 || (!has_varying_filters(query) &&
                            !may_meet(combined_filter(task.a), combined_filter(task.b)))) {
    return check_values_once();
  }
  solve(task);
}

void Planner::check_values_once() {
  if (!checked_) query_->check_values();
  checked_ = true;
}

Subset Planner::live_subset(const input::View& view, ScratchList& list) {
  const Subset whole{&view, nullptr, view.size};
  if (view.layer.is_constant()) return view.layer.constant != 0 ? whole : Subset{&view};
  const Subset live = list.partition(
      whole, [](const input::View& from, Slot slot) { return from.layer[slot] != 0; })[0];
  return live.size == whole.size ? whole : live;
}

void Planner::solve(const Task& task) {
  if (task.pairs() <= 0) return;
  if (is_small(task) || depth_ >= max_grid_depth) {
    record(Strategy::all_pairs);
    return broad_phase_.all_pairs(*query_, task, *narrow_phase_);
  }

  ++depth_;
  split_budget_ -= static_cast<double>(task.circles());
  const GridParameters parameters = choose_grid(*query_, task);
  Split split;
  if ((parameters.grid.kinetic || has_varying_filters(*query_)) && depth_ < max_split_depth &&
      split_budget_ > 0) {
    split = estimator_.choose_split(*query_, task, parameters);
  }
  std::holds_alternative<NoSplit>(split) ? solve_on_grid(task, parameters)
                                         : solve_split(task, parameters, split);
  --depth_;
}

void Planner::solve_on_grid(const Task& task, const GridParameters& parameters) {
  record(parameters.doubling_time == forever ? Strategy::grid : Strategy::shrinking_grid);
  ScratchList first(*this);
  ScratchList second(*this);
  const Oversized oversized{first.slots(), second.slots()};
  const Join join = parameters.join;
  broad_phase_.on_grid(*query_, task, parameters.grid, join, *narrow_phase_, oversized);
  if (parameters.grid.kinetic) {
    record(join.streamed ? Strategy::streamed_kinetic_grid : Strategy::kinetic_grid);
  } else if (join.streamed) {
    record(Strategy::streamed_grid);
  }
  if (parameters.grid.frame.is_turned()) record(Strategy::turned_grid);
  if (broad_phase_.used_fragments()) record(Strategy::fragments);
  const Subset& primaries = join.primaries(task);
  const Subset& probes = join.probes(task);
  if (oversized.primaries.size() == primaries.size) {
    record(Strategy::abandoned_grid);
    return broad_phase_.all_pairs(*query_, task, *narrow_phase_);
  }

  const auto solve_between = [&](const Subset& of_primaries, const Subset& of_probes) {
    solve({join.sorts_a ? of_primaries : of_probes, join.sorts_a ? of_probes : of_primaries, false,
           task.window});
  };
  // The pairs that the grid left out: first those of the oversized primaries, then those of the
  // oversized probes with the primaries that did fit.
  const Subset too_large = primaries.with(oversized.primaries);
  task.within ? solve({too_large, too_large, true, task.window}) : solve_between(too_large, probes);
  if (oversized.probes.empty()) return;
  record(Strategy::oversized_probes);
  if (oversized.primaries.empty() && oversized.probes.size() == probes.size) {
    // The same task would get the same grid. Halving it isolates the probes that the sample missed.
    solve_between(primaries, probes.piece(0, probes.size / 2));
    return solve_between(primaries, probes.piece(probes.size / 2, probes.size));
  }
  ScratchList rest(*this);
  solve_between(rest.except(primaries, oversized.primaries), probes.with(oversized.probes));
}

template <class InA, class InB>
void Planner::solve_halves(const Task& task, const InA& in_a, const InB& in_b) {
  ScratchList list_a(*this);
  ScratchList list_b(*this);
  const auto a = list_a.partition(task.a, in_a);
  const auto b = task.within ? a : list_b.partition(task.b, in_b);
  const std::array filters_a{combined_filter(a[0]), combined_filter(a[1])};
  const auto filters_b =
      task.within ? filters_a : std::array{combined_filter(b[0]), combined_filter(b[1])};
  for (std::size_t i = 0; i < 2; ++i) {
    for (std::size_t j = task.within ? i : 0; j < 2; ++j) {
      if (may_meet(filters_a[i], filters_b[j]))
        solve({a[i], b[j], task.within && i == j, task.window});
    }
  }
}

bool Planner::solve_buckets(const Task& task, const ReferenceFrame& frame) {
  ScratchList list(*this);
  buckets_.fill(*query_, task, frame, list.slots());
  std::size_t circles = 0;
  bool is_divided = true;
  buckets_.for_each_task([&](const Task& part) {
    circles += part.circles();
    is_divided &= part.a.size < task.a.size;
  });
  if (!is_divided || circles / most_passes_for_buckets > task.circles()) return false;

  record(Strategy::group_buckets);
  in_buckets_ = true;
  buckets_.for_each_task([&](const Task& part) {
    if (may_meet(combined_filter(part.a), combined_filter(part.b))) solve(part);
  });
  in_buckets_ = false;
  return true;
}

void Planner::solve_split(const Task& task, const GridParameters& parameters, const Split& split) {
  using input::View;
  if (const auto* time = std::get_if<SplitInTime>(&split)) {
    record(Strategy::split_in_time);
    solve({task.a, task.b, task.within, {task.window.from, time->middle}});
    solve({task.a, task.b, task.within, {std::nextafter(time->middle, forever), task.window.to}});
    return;
  }
  // A half that its filters keep from every other circle is never loaded, so it is checked here.
  if (has_varying_filters(*query_)) check_values_once();
  if (const auto* speed = std::get_if<SplitByVelocity>(&split)) {
    record(Strategy::split_by_velocity);
    const auto below_middle = [speed](const View& view, Slot slot) {
      return speed->along_x ? view.vx[slot] <= speed->middle.x : view.vy[slot] <= speed->middle.y;
    };
    ScratchList list(*this);
    const auto halves = list.partition(task.a, below_middle);
    for (const Subset& half : halves) solve({half, half, true, task.window});
    // Where neighbours move alike, the two halves are mostly in different places, so only the
    // circles along their border can collide.
    ReferenceFrame frame = parameters.grid.frame;
    frame.drift = speed->middle;
    ScratchList first(*this);
    ScratchList second(*this);
    const Subset a = overlapping_bounds(*query_, halves[0], halves[1], frame, first.slots());
    solve(
        {a, overlapping_bounds(*query_, halves[1], a, frame, second.slots()), false, task.window});
  } else if (const auto* layers = std::get_if<SplitByLayer>(&split)) {
    record(Strategy::split_by_layer);
    const auto like = [](CollisionFilter filter) {
      return [filter](const View& view, Slot slot) {
        return ((view.layer[slot] ^ filter.layer) | (view.mask[slot] ^ filter.mask)) == 0;
      };
    };
    solve_halves(task, like(layers->a), like(layers->b));
  } else if (const auto* groups = std::get_if<SplitByGroup>(&split)) {
    const bool has_many = task.within && groups->and_below;
    if (has_many && !in_buckets_ && solve_buckets(task, parameters.grid.frame)) return;
    record(Strategy::split_by_group);
    const auto chosen = [groups](const View& view, Slot slot) {
      return groups->and_below ? view.group[slot] <= groups->group
                               : view.group[slot] == groups->group;
    };
    solve_halves(task, chosen, chosen);
  }
}

}  // namespace carom::search
