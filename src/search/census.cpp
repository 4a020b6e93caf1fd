#include "search/census.hpp"

#include <algorithm>
#include <cmath>

#include "support/math.hpp"

namespace carom::search {
namespace {

/// A sampled pair stands for the task's circles divided by this. Costs below are in sampled pairs
/// that reach the narrow phase, so this is also the cost of one such pair for each circle.
constexpr double resolution = 6;
/// Going over the circles once more costs as much as this many pairs for each.
constexpr double pass_cost = 0.7 * resolution;
/// The cost of a pair that the scan looks at and drops.
constexpr double scan_cost = 0.03;
/// A verdict needs no more overlapping pairs than this.
constexpr std::size_t enough = 200;

/// Rough tests in the pair's own frame. They only steer the plan.
struct Encounter {
  bool near;
  bool hits;
};

Encounter encounter(const MovingCircle& a, const MovingCircle& b, Window window, double tolerance) {
  const double vx = b.vx - a.vx;
  const double vy = b.vy - a.vy;
  const double x = b.x - a.x + vx * window.from;
  const double y = b.y - a.y + vy * window.from;
  const double reach = a.r + b.r + tolerance;
  const double duration = math::min(window.to - window.from, math::largest);
  const auto passes = [&](double start, double speed) {
    const double end = start + speed * duration;
    return math::min(start, end) <= reach && math::max(start, end) >= -reach;
  };
  const double speed2 = vx * vx + vy * vy;
  const double closest = speed2 > 0 ? math::clamp(-(x * vx + y * vy) / speed2, 0.0, duration) : 0;
  return {passes(x, vx) && passes(y, vy),
          math::abs(x + vx * closest) <= reach && math::abs(y + vy * closest) <= reach};
}

double middle_of(Window window, double spread) {
  const double plain = window.from + (window.to - window.from) / 2;
  return math::min(plain, spread + 2 * window.from);
}

}  // namespace

struct Census::Tally {
  double scanned = 0;
  double overlapping = 0;
  double masked = 0;
  double grouped = 0;
  double near = 0;
  double hits = 0;
  CutByKind kinds{};
};

void Census::draw(const Query& query, const Part& part, std::size_t count, const Grid& grid,
                  std::vector<Box>& boxes) {
  boxes.clear();
  input::Block block;
  Boxes all;
  Slot chosen[input::Block::capacity];
  for (std::size_t first = 0; first < count; first += input::Block::capacity) {
    const std::size_t rows = math::min(input::Block::capacity, count - first);
    for (std::size_t i = 0; i < rows; ++i) chosen[i] = sampled_slot(part, first + i, count);
    input::load_slots(*part.view, chosen, rows, block);
    if (!input::is_valid(block, rows, part.view->fields)) query.check_values();
    bound(grid.frame, block, rows, all);
    for (std::size_t i = 0; i < rows; ++i) {
      if ((all.x1[i] - all.x0[i]) * grid.scale.x < Grid::max_width &&
          (all.y1[i] - all.y0[i]) * grid.scale.y < Grid::row_height) {
        boxes.push_back({all.x0[i], all.x1[i], all.y0[i], all.y1[i], chosen[i]});
      }
    }
  }
}

double Census::count_overlaps(const Query& query, const Task& task, const Survey& survey,
                              Tally& tally) {
  std::sort(b_.begin(), b_.end(), [](const Box& p, const Box& q) { return p.x0 < q.x0; });
  double widest = 0;
  for (const Box& box : b_) widest = math::max(widest, box.x1 - box.x0);
  const double half_row = Grid::row_height / survey.grid.scale.y / 2;

  std::size_t tried = 0;
  for (; tried < a_.size() && tally.overlapping < enough; ++tried) {
    const Box a = a_[tried];
    auto b = std::partition_point(b_.begin(), b_.end(),
                                  [&](const Box& box) { return box.x0 < a.x0 - widest; });
    for (; b != b_.end() && b->x0 <= a.x1; ++b) {
      if (math::abs(a.y0 - b->y0) > half_row + math::max(a.y1 - a.y0, b->y1 - b->y0)) continue;
      if (task.within && a.slot >= b->slot) continue;
      ++tally.scanned;
      if (a.x0 <= b->x1 && a.y0 <= b->y1 && b->y0 <= a.y1)
        examine(query, task, a.slot, b->slot, tally);
    }
  }
  const double untried =
      1 - static_cast<double>(tried) / math::max(1.0, static_cast<double>(a_.size()));
  return 1 - (task.within ? untried * untried : untried);
}

void Census::examine(const Query& query, const Task& task, Slot a, Slot b, Tally& tally) {
  ++tally.overlapping;
  const CollisionFilter first = filter_of(*task.a.view, a);
  const CollisionFilter second = filter_of(*task.b.view, b);
  if (share_a_group(first, second)) {
    ++tally.grouped;
    groups_.push_back(first.group);
    return;
  }
  if (!may_meet(first, second)) {
    ++tally.masked;
    tally.kinds = {first, task.within ? first : second};
    return;
  }
  const MovingCircle p = (*task.a.view)[a];
  const MovingCircle q = (*task.b.view)[b];
  const Encounter meeting = encounter(p, q, task.window, query.options.tolerance);
  tally.near += meeting.near ? 1 : 0;
  tally.hits += meeting.hits ? 1 : 0;
}

CutByGroup Census::choose_group() {
  std::sort(groups_.begin(), groups_.end());
  const std::uint32_t middle = groups_[groups_.size() / 2];
  return {middle, groups_.front() < middle && middle < groups_.back()};
}

CutByVelocity Census::halve_velocities(const input::View& view) const {
  Vec2 least{forever, forever};
  Vec2 most{-forever, -forever};
  for (const Box& box : a_) {
    least = {math::min(least.x, view.vx[box.slot]), math::min(least.y, view.vy[box.slot])};
    most = {math::max(most.x, view.vx[box.slot]), math::max(most.y, view.vy[box.slot])};
  }
  return {{least.x / 2 + most.x / 2, least.y / 2 + most.y / 2},
          most.x - least.x > most.y - least.y};
}

Cut Census::advise(const Query& query, const Task& task, const Survey& survey) {
  const double wanted = resolution * task.pairs() / static_cast<double>(task.circles());
  const auto up_to = [](double count, const Part& part) {
    return math::min(static_cast<std::size_t>(count) + 2, part.size);
  };
  const std::size_t from_a = up_to(std::sqrt(task.within ? 2 * wanted : wanted), task.a);
  const std::size_t from_b =
      task.within ? from_a : up_to(wanted / static_cast<double>(from_a), task.b);
  draw(query, task.a, from_a, survey.grid, a_);
  if (task.within) {
    b_ = a_;
  } else {
    draw(query, task.b, from_b, survey.grid, b_);
  }

  Tally tally;
  groups_.clear();
  const double tried = count_overlaps(query, task, survey, tally) *
                       static_cast<double>(from_a * from_b) / (task.within ? 2 : 1);
  const double pass = pass_cost * tried / wanted;
  const double worth_cutting = math::max(2 * pass, 4.0) + tally.hits;

  if (tally.masked + tally.grouped > worth_cutting) {
    return tally.masked > tally.grouped ? Cut(tally.kinds) : Cut(choose_group());
  }
  const double allowed = tally.overlapping - tally.masked - tally.grouped;
  const double waste = allowed - tally.hits + scan_cost * tally.scanned;
  if (!survey.long_paths || waste <= worth_cutting + tally.hits) return NoCut{};

  if (task.within && allowed > 2 * worth_cutting && allowed > 8 * tally.near) {
    return halve_velocities(*task.a.view);
  }
  const double middle = middle_of(task.window, survey.spread);
  if (middle > task.window.from && middle < task.window.to) return CutInTime{middle};
  return NoCut{};
}

}  // namespace carom::search
