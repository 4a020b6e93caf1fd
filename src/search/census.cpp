#include "search/census.hpp"

#include <algorithm>
#include <cmath>

namespace carom::search {
namespace {

/// A sampled pair stands for the task's circles divided by this. Costs below are in sampled pairs
/// that reach the narrow phase, so this is also the cost of one such pair for each circle.
constexpr double resolution = 4;
/// Going over the circles once more costs as much as this many pairs for each.
constexpr double pass_cost = 2 * resolution;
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
  const double duration = std::min(window.to - window.from, std::numeric_limits<double>::max());
  const auto passes = [&](double start, double speed) {
    const double end = start + speed * duration;
    return std::min(start, end) <= reach && std::max(start, end) >= -reach;
  };
  const double speed2 = vx * vx + vy * vy;
  const double closest = speed2 > 0 ? std::clamp(-(x * vx + y * vy) / speed2, 0.0, duration) : 0;
  return {passes(x, vx) && passes(y, vy),
          std::abs(x + vx * closest) <= reach && std::abs(y + vy * closest) <= reach};
}

double middle_of(Window window, double spread) {
  const double plain = window.from + (window.to - window.from) / 2;
  return std::min(plain, spread + 2 * window.from);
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
  Vec2 slowest{forever, forever};
  Vec2 fastest{-forever, -forever};
};

void Census::Side::draw(const Query& query, const Part& part, std::size_t count, const Grid& grid) {
  drawn = count;
  slots.clear();
  for (auto* ends : {&x0, &x1, &y0, &y1}) ends->clear();
  input::Block block;
  Boxes boxes;
  Slot chosen[input::Block::capacity];
  for (std::size_t first = 0; first < count; first += input::Block::capacity) {
    const std::size_t rows = std::min(input::Block::capacity, count - first);
    for (std::size_t i = 0; i < rows; ++i) chosen[i] = sampled_slot(part, first + i, count);
    input::load_slots(*part.view, chosen, rows, block);
    if (!input::is_valid(block, rows, part.view->fields)) query.check_values();
    bound(grid.frame, block, rows, boxes);
    for (std::size_t i = 0; i < rows; ++i) {
      const bool fits = (boxes.x1[i] - boxes.x0[i]) * grid.scale.x < Grid::max_width &&
                        (boxes.y1[i] - boxes.y0[i]) * grid.scale.y < Grid::row_height;
      if (!fits) continue;
      slots.push_back(chosen[i]);
      x0.push_back(boxes.x0[i]);
      x1.push_back(boxes.x1[i]);
      y0.push_back(boxes.y0[i]);
      y1.push_back(boxes.y1[i]);
    }
  }
}

void Census::examine(const Query& query, const Task& task, Slot a, Slot b, Tally& tally) {
  ++tally.overlapping;
  const Tags first = tags_of(*task.a.view, a);
  const Tags second = tags_of(*task.b.view, b);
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

Cut Census::advise(const Query& query, const Task& task, const Survey& survey) {
  const double wanted = resolution * task.pairs() / static_cast<double>(task.circles());
  const auto up_to = [](double count, const Part& part) {
    return std::min(static_cast<std::size_t>(count) + 2, part.size);
  };
  const Grid& grid = survey.grid;
  a_.draw(query, task.a, up_to(std::sqrt(task.within ? 2 * wanted : wanted), task.a), grid);
  if (!task.within) {
    b_.draw(query, task.b, up_to(wanted / static_cast<double>(a_.drawn), task.b), grid);
  }
  const Side& a = a_;
  const Side& b = task.within ? a_ : b_;

  Tally tally;
  groups_.clear();
  const double row = Grid::row_height / grid.scale.y;
  double tried = 0;
  for (std::size_t i = 0; i < a.slots.size() && tally.overlapping < enough; ++i) {
    const std::size_t first = task.within ? i + 1 : 0;
    const double left = a.x0[i] - (task.within ? 0 : survey.width);
    for (std::size_t j = first; j < b.slots.size(); ++j) {
      const bool in_reach = (left <= b.x1[j]) & (b.x0[j] <= a.x1[i]) &
                            (std::abs(a.y0[i] - b.y0[j]) <= row / 2 + a.y1[i] - a.y0[i]);
      const bool overlap =
          (a.x0[i] <= b.x1[j]) & (b.x0[j] <= a.x1[i]) & (a.y0[i] <= b.y1[j]) & (b.y0[j] <= a.y1[i]);
      tally.scanned += in_reach ? 1 : 0;
      if (overlap) examine(query, task, a.slots[i], b.slots[j], tally);
    }
    tried += static_cast<double>(b.slots.size() - first);
  }
  // Where the count stopped early or the parts are small, a sampled pair stands for more.
  const auto fitting = static_cast<double>(a.slots.size());
  const double all =
      task.within ? fitting * (fitting - 1) / 2 : fitting * static_cast<double>(b.slots.size());
  const auto drawn = static_cast<double>(a.drawn * b.drawn) / (task.within ? 2 : 1);
  const double pass = pass_cost * (drawn / wanted) * (tried / std::max(all, 1.0));
  const double worth_cutting = std::max(2 * pass, 4.0) + tally.hits;

  if (tally.masked + tally.grouped > worth_cutting) {
    return tally.masked > tally.grouped ? Cut(tally.kinds) : Cut(choose_group());
  }
  const double allowed = tally.overlapping - tally.masked - tally.grouped;
  const double waste = allowed - tally.hits + scan_cost * tally.scanned;
  if (!survey.long_paths || waste <= worth_cutting + tally.hits) return NoCut{};

  if (allowed > 2 * worth_cutting && allowed > 8 * tally.near) {
    for (const auto& [side, part] : {std::pair(&a, &task.a), std::pair(&b, &task.b)}) {
      for (const Slot slot : side->slots) {
        const MovingCircle circle = (*part->view)[slot];
        tally.slowest = {std::min(tally.slowest.x, circle.vx),
                         std::min(tally.slowest.y, circle.vy)};
        tally.fastest = {std::max(tally.fastest.x, circle.vx),
                         std::max(tally.fastest.y, circle.vy)};
      }
    }
    const Vec2 range{tally.fastest.x - tally.slowest.x, tally.fastest.y - tally.slowest.y};
    if (task.within) {
      return range.x > range.y ? CutByVelocity{true, tally.slowest.x + range.x / 2}
                               : CutByVelocity{false, tally.slowest.y + range.y / 2};
    }
  }
  const double middle = middle_of(task.window, survey.spread);
  if (middle > task.window.from && middle < task.window.to) return CutInTime{middle};
  return NoCut{};
}

}  // namespace carom::search
