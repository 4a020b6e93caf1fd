#include "search/planner.hpp"

#include <algorithm>
#include <cmath>

#include "support/math.hpp"

namespace carom::search {
namespace {

constexpr int deepest_cut = 48;
constexpr int deepest_grid = 96;

/// Whether trying all pairs of boxes is quicker than sorting them.
bool is_small(const Task& task) {
  return task.pairs() <= (task.within ? 80.0 : 40.0) * static_cast<double>(task.circles());
}

/// CollisionFilter that may meet whatever any circle of the part may.
CollisionFilter summary(const Part& part) {
  if (part.size == 0) return {};
  CollisionFilter all = filter_of(*part.view, part.slot(0));
  if (has_one_filter(*part.view)) return all;
  for (std::size_t i = 1; i < part.size; ++i) {
    const CollisionFilter filter = filter_of(*part.view, part.slot(i));
    all = {all.layer | filter.layer, all.mask | filter.mask,
           all.group == filter.group ? all.group : 0};
  }
  return all;
}

template <class Visit>
void each_box(const Query& query, const Part& part, const Frame& frame, const Visit& visit) {
  Boxes boxes;
  each_block(query, part, [&](const input::Block& block, const Slot* slots, std::size_t count) {
    bound(frame, block, count, boxes);
    for (std::size_t i = 0; i < count; ++i) visit(boxes, i, slots[i]);
  });
}

/// The circles of `part` whose boxes overlap the box around all of `other`'s.
Part within_reach(const Query& query, const Part& part, const Part& other, const Frame& frame,
                  std::vector<Slot>& kept) {
  Vec2 low{forever, forever};
  Vec2 high{-forever, -forever};
  each_box(query, other, frame, [&](const Boxes& boxes, std::size_t i, Slot /*slot*/) {
    low = {math::min(low.x, boxes.x0[i]), math::min(low.y, boxes.y0[i])};
    high = {math::max(high.x, boxes.x1[i]), math::max(high.y, boxes.y1[i])};
  });
  kept.resize(part.size);
  std::size_t count = 0;
  each_box(query, part, frame, [&](const Boxes& boxes, std::size_t i, Slot slot) {
    kept[count] = slot;
    count += (low.x <= boxes.x1[i]) & (boxes.x0[i] <= high.x) & (low.y <= boxes.y1[i]) &
             (boxes.y0[i] <= high.y);
  });
  return part.with({kept.data(), count});
}

}  // namespace

/// Borrows a list from the planner's stack, for the length of a scope.
class Planner::List {
 public:
  explicit List(Planner& planner) : planner_(planner) {
    if (planner.lists_in_use_ == planner.lists_.size()) {
      planner.lists_.push_back(std::make_unique<std::vector<Slot>>());
    }
    slots_ = planner.lists_[planner.lists_in_use_++].get();
  }
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  ~List() { --planner_.lists_in_use_; }

  std::vector<Slot>& slots() { return *slots_; }

  /// Fills the list with the part's slots, and returns those for which `chosen` holds, then the
  /// rest.
  template <class Chosen>
  std::array<Part, 2> divide(const Part& part, const Chosen& chosen) {
    slots_->resize(part.size);
    Slot* slots = slots_->data();
    std::size_t front = 0;
    std::size_t back = part.size;
    for (std::size_t i = 0; i < part.size; ++i) {
      const Slot slot = part.slot(i);
      const std::size_t yes = chosen(*part.view, slot) ? 1 : 0;
      slots[front] = slot;
      slots[back - 1] = slot;
      front += yes;
      back -= 1 - yes;
    }
    std::reverse(slots + front, slots + part.size);  // Rising slots read memory in order.
    return {part.with({slots, front}), part.with({slots + front, part.size - front})};
  }

  /// The part without the `others`, which it must hold. They are sorted.
  Part except(const Part& part, const std::vector<Slot>& others) {
    if (others.empty()) return part;
    slots_->resize(part.size);
    std::size_t kept = 0;
    std::size_t next = 0;
    for (std::size_t i = 0; i < part.size; ++i) {
      const Slot slot = part.slot(i);
      const std::size_t is_other = others[math::min(next, others.size() - 1)] == slot ? 1 : 0;
      (*slots_)[kept] = slot;
      kept += 1 - is_other;
      next += is_other;
    }
    return part.with({slots_->data(), kept});
  }

 private:
  Planner& planner_;
  std::vector<Slot>* slots_;
};

void Planner::search(const Query& query) {
  query_ = &query;
  strategies_.reset();
  checked_ = false;
  depth_ = 0;
  List first(*this);
  List second(*this);
  Task task{.within = !query.is_between(), .window = {0, query.until}};
  task.a = live_part(*query.first, first);
  task.b = task.within ? task.a : live_part(*query.second, second);
  allowance_ = task.pairs() / 4;

  // Circles are checked as they are loaded, so any that will not be loaded are checked here.
  if (task.pairs() <= 0 || (!is_selective(query) && !may_meet(summary(task.a), summary(task.b)))) {
    return check_values_once();
  }
  solve(task);
}

void Planner::check_values_once() {
  if (!checked_) query_->check_values();
  checked_ = true;
}

Part Planner::live_part(const input::View& view, List& list) {
  const Part whole{&view, nullptr, view.size};
  if (view.layer.is_constant()) return view.layer.constant != 0 ? whole : Part{&view};
  const Part live = list.divide(
      whole, [](const input::View& from, Slot slot) { return from.layer[slot] != 0; })[0];
  return live.size == whole.size ? whole : live;
}

void Planner::solve(const Task& task) {
  if (task.pairs() <= 0) return;
  if (is_small(task) || depth_ >= deepest_grid) {
    note(Strategy::all_pairs);
    return joiner_.all_pairs(*query_, task);
  }

  ++depth_;
  allowance_ -= static_cast<double>(task.circles());
  const Survey plan = survey(*query_, task);
  Cut cut;
  if ((plan.long_paths || is_selective(*query_)) && depth_ < deepest_cut && allowance_ > 0) {
    cut = census_.advise(*query_, task, plan);
  }
  std::holds_alternative<NoCut>(cut) ? solve_on_grid(task, plan) : solve_cut(task, plan, cut);
  --depth_;
}

void Planner::solve_on_grid(const Task& task, const Survey& plan) {
  note(plan.spread == forever ? Strategy::grid : Strategy::shrinking_grid);
  List first(*this);
  List second(*this);
  const Leftovers left{first.slots(), second.slots()};
  joiner_.on_grid(*query_, task, plan.grid, left);
  if (joiner_.has_tiled()) note(Strategy::tiles);
  const Part& larger = task.larger();
  if (left.misfits.size() == larger.size) {
    note(Strategy::abandoned_grid);
    return joiner_.all_pairs(*query_, task);
  }

  const auto solve_between = [&](const Part& of_larger, const Part& of_smaller) {
    const bool in_order = &larger == &task.a;
    solve(
        {in_order ? of_larger : of_smaller, in_order ? of_smaller : of_larger, false, task.window});
  };
  const Part misfits = larger.with(left.misfits);
  task.within ? solve({misfits, misfits, true, task.window})
              : solve_between(misfits, task.smaller());
  if (left.untiled.empty()) return;
  note(Strategy::untiled);
  List rest(*this);
  solve_between(rest.except(larger, left.misfits), task.smaller().with(left.untiled));
}

template <class InA, class InB>
void Planner::solve_halves(const Task& task, const InA& in_a, const InB& in_b) {
  List list_a(*this);
  List list_b(*this);
  const auto a = list_a.divide(task.a, in_a);
  const auto b = task.within ? a : list_b.divide(task.b, in_b);
  const std::array filters_a{summary(a[0]), summary(a[1])};
  const auto filters_b = task.within ? filters_a : std::array{summary(b[0]), summary(b[1])};
  for (std::size_t i = 0; i < 2; ++i) {
    for (std::size_t j = task.within ? i : 0; j < 2; ++j) {
      if (may_meet(filters_a[i], filters_b[j]))
        solve({a[i], b[j], task.within && i == j, task.window});
    }
  }
}

void Planner::solve_cut(const Task& task, const Survey& plan, const Cut& cut) {
  using input::View;
  if (const auto* time = std::get_if<CutInTime>(&cut)) {
    note(Strategy::cut_in_time);
    solve({task.a, task.b, task.within, {task.window.from, time->middle}});
    solve({task.a, task.b, task.within, {std::nextafter(time->middle, forever), task.window.to}});
    return;
  }
  if (is_selective(*query_)) check_values_once();  // A half that can meet nothing is never loaded.
  if (const auto* speed = std::get_if<CutByVelocity>(&cut)) {
    note(Strategy::cut_by_velocity);
    const auto slower = [speed](const View& view, Slot slot) {
      return speed->along_x ? view.vx[slot] <= speed->middle.x : view.vy[slot] <= speed->middle.y;
    };
    List list(*this);
    const auto halves = list.divide(task.a, slower);
    for (const Part& half : halves) solve({half, half, true, task.window});
    // Such halves are mostly in different places, so only their borders can meet.
    Frame frame = plan.grid.frame;
    frame.drift = speed->middle;
    List first(*this);
    List second(*this);
    const Part a = within_reach(*query_, halves[0], halves[1], frame, first.slots());
    solve({a, within_reach(*query_, halves[1], a, frame, second.slots()), false, task.window});
  } else if (const auto* kinds = std::get_if<CutByKind>(&cut)) {
    note(Strategy::cut_by_kind);
    const auto like = [](CollisionFilter kind) {
      return [kind](const View& view, Slot slot) {
        return ((view.layer[slot] ^ kind.layer) | (view.mask[slot] ^ kind.mask)) == 0;
      };
    };
    solve_halves(task, like(kinds->a), like(kinds->b));
  } else if (const auto* groups = std::get_if<CutByGroup>(&cut)) {
    note(Strategy::cut_by_group);
    const auto chosen = [groups](const View& view, Slot slot) {
      return groups->and_below ? view.group[slot] <= groups->group
                               : view.group[slot] == groups->group;
    };
    solve_halves(task, chosen, chosen);
  }
}

}  // namespace carom::search
