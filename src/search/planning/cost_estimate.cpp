// Runs a small sweep and prune over a sample, and classifies the overlaps. Costs are in units of
// one sampled pair that reaches the narrow phase. The constants here are judgements, unless they
// say otherwise. The `crowds` benchmark has a scene for each kind of split.
#include "search/planning/cost_estimate.hpp"

#include <algorithm>
#include <cmath>

#include "support/math.hpp"
#include "support/sort.hpp"

namespace carom::search {
namespace {

/// The sample is sized so that one candidate for each circle of the task shows as this many pairs
/// in it. More gives a steadier estimate, and takes longer.
constexpr double resolution = 3;
/// One more pass over the circles is taken to cost as much as 3 candidates for each. A higher
/// figure makes splits rarer. From 2 to 3 suits the `crowds` benchmark.
constexpr double pass_cost = 3 * resolution;
/// A pair that the sweep compares and drops is taken to cost this share of a candidate, since it
/// fills only one lane of a few integer instructions.
constexpr double sweep_cost = 0.04;
/// A pair whose AABBs overlap, and which misses, costs this share more. The kinetic sweep drops
/// most such pairs.
constexpr double miss_cost = 0.05;
/// Counting stops at this many overlaps, where the sampling error, about 1/√200, is 7%.
constexpr std::size_t enough_overlaps = 200;

/// Inexact tests of one circle's motion relative to the other. They only steer the plan.
struct RoughTest {
  /// The AABBs would overlap even in the frame of one of the two circles.
  bool near;
  /// They probably collide.
  bool hits;
};

RoughTest rough_test(const MovingCircle& a, const MovingCircle& b, Window window,
                     double tolerance) {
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

/// In a shrinking frame, this is no later than the time at which the scale has halved, so an
/// endless window has a middle too.
double middle_of(Window window, double doubling_time) {
  const double plain = window.from + (window.to - window.from) / 2;
  return math::min(plain, doubling_time + 2 * window.from);
}

}  // namespace

struct CostEstimator::Counts {
  /// Pairs that a sweep would compare, and those of them whose AABBs overlap.
  double swept = 0;
  double overlapping = 0;
  /// Overlapping pairs that layers and masks forbid, and those that share a group.
  double masked = 0;
  double grouped = 0;
  /// Allowed pairs that pass each `RoughTest`.
  double near = 0;
  double hits = 0;
  /// The filters of the last masked pair.
  SplitByLayer layers{};
};

void CostEstimator::sample(const Query& query, const Subset& subset, std::size_t count,
                           const Grid& grid, std::vector<SampledAabb>& boxes) {
  boxes.clear();
  input::Block block;
  Aabbs all;
  Slot chosen[input::Block::capacity];
  for (std::size_t first = 0; first < count; first += input::Block::capacity) {
    const std::size_t rows = math::min(input::Block::capacity, count - first);
    for (std::size_t i = 0; i < rows; ++i) chosen[i] = sampled_slot(subset, first + i, count);
    input::load_slots(*subset.view, chosen, rows, block);
    if (!input::is_valid(block, rows, subset.view->fields)) query.check_values();
    compute_aabbs(grid.frame, block, rows, all);
    for (std::size_t i = 0; i < rows; ++i) {
      if ((all.x1[i] - all.x0[i]) * grid.scale.x < Grid::max_width &&
          (all.y1[i] - all.y0[i]) * grid.scale.y < Grid::row_height) {
        boxes.push_back({all.x0[i], all.x1[i], all.y0[i], all.y1[i], chosen[i]});
      }
    }
  }
}

double CostEstimator::count_overlaps(const Query& query, const Task& task,
                                     const GridParameters& parameters, Counts& counts) {
  compact_sort(b_.begin(), b_.end(),
               [](const SampledAabb& p, const SampledAabb& q) { return p.x0 < q.x0; });
  double widest = 0;
  for (const SampledAabb& box : b_) widest = math::max(widest, box.x1 - box.x0);
  const double half_row = Grid::row_height / parameters.grid.scale.y / 2;

  std::size_t tried = 0;
  for (; tried < a_.size() && counts.overlapping < enough_overlaps; ++tried) {
    const SampledAabb a = a_[tried];
    auto b = std::partition_point(b_.begin(), b_.end(),
                                  [&](const SampledAabb& box) { return box.x0 < a.x0 - widest; });
    for (; b != b_.end() && b->x0 <= a.x1; ++b) {
      if (math::abs(a.y0 - b->y0) > half_row + math::max(a.y1 - a.y0, b->y1 - b->y0)) continue;
      if (task.within && a.slot >= b->slot) continue;
      ++counts.swept;
      if (a.x0 <= b->x1 && a.y0 <= b->y1 && b->y0 <= a.y1)
        examine(query, task, a.slot, b->slot, counts);
    }
  }
  const double untried =
      1 - static_cast<double>(tried) / math::max(1.0, static_cast<double>(a_.size()));
  return 1 - (task.within ? untried * untried : untried);
}

void CostEstimator::examine(const Query& query, const Task& task, Slot a, Slot b, Counts& counts) {
  ++counts.overlapping;
  const CollisionFilter first = filter_of(*task.a.view, a);
  const CollisionFilter second = filter_of(*task.b.view, b);
  if (share_a_group(first, second)) {
    ++counts.grouped;
    groups_.push_back(first.group);
    return;
  }
  if (!may_meet(first, second)) {
    ++counts.masked;
    counts.layers = {first, task.within ? first : second};
    return;
  }
  const MovingCircle p = (*task.a.view)[a];
  const MovingCircle q = (*task.b.view)[b];
  const RoughTest rough = rough_test(p, q, task.window, query.tolerance);
  counts.near += rough.near ? 1 : 0;
  counts.hits += rough.hits ? 1 : 0;
}

SplitByGroup CostEstimator::choose_group() {
  std::sort(groups_.begin(), groups_.end());
  const std::uint32_t middle = groups_[groups_.size() / 2];
  return {middle, groups_.front() < middle && middle < groups_.back()};
}

SplitByVelocity CostEstimator::halve_velocities(const input::View& view) const {
  Vec2 least{forever, forever};
  Vec2 most{-forever, -forever};
  for (const SampledAabb& box : a_) {
    least = {math::min(least.x, view.vx[box.slot]), math::min(least.y, view.vy[box.slot])};
    most = {math::max(most.x, view.vx[box.slot]), math::max(most.y, view.vy[box.slot])};
  }
  return {{least.x / 2 + most.x / 2, least.y / 2 + most.y / 2},
          most.x - least.x > most.y - least.y};
}

Split CostEstimator::choose_split(const Query& query, const Task& task,
                                  const GridParameters& parameters) {
  const double wanted = resolution * task.pairs() / static_cast<double>(task.circles());
  const auto up_to = [](double count, const Subset& subset) {
    return math::min(static_cast<std::size_t>(count) + 2, subset.size);
  };
  const std::size_t from_a = up_to(std::sqrt(task.within ? 2 * wanted : wanted), task.a);
  const std::size_t from_b =
      task.within ? from_a : up_to(wanted / static_cast<double>(from_a), task.b);
  sample(query, task.a, from_a, parameters.grid, a_);
  if (task.within) {
    b_ = a_;
  } else {
    sample(query, task.b, from_b, parameters.grid, b_);
  }

  Counts counts;
  groups_.clear();
  const double tried = count_overlaps(query, task, parameters, counts) *
                       static_cast<double>(from_a * from_b) / (task.within ? 2 : 1);
  const double pass = pass_cost * tried / wanted;
  // A split must save two more passes, and at least four sampled pairs, since fewer may be chance.
  // It must also save more than the true hits cost, which no split avoids.
  const double worth_splitting = math::max(2 * pass, 4.0) + counts.hits;

  if (counts.masked + counts.grouped > worth_splitting) {
    return counts.masked > counts.grouped ? Split(counts.layers) : Split(choose_group());
  }
  const double allowed = counts.overlapping - counts.masked - counts.grouped;
  const double waste = miss_cost * (allowed - counts.hits) + sweep_cost * counts.swept;
  if (!parameters.grid.kinetic || waste <= worth_splitting + counts.hits) return NoSplit{};

  // If under an eighth of the overlaps would remain in the pairs' own frames, better frames remove
  // them at once, where each split in time removes only a part.
  if (task.within && allowed > 2 * worth_splitting && allowed > 8 * counts.near) {
    return halve_velocities(*task.a.view);
  }
  const double middle = middle_of(task.window, parameters.doubling_time);
  if (middle > task.window.from && middle < task.window.to) return SplitInTime{middle};
  return NoSplit{};
}

}  // namespace carom::search
