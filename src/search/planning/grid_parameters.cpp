// Samples a task's circles, and fits the grid to their median position, velocity and AABB. The
// constants here are judgements, unless they say otherwise. The `search` and
// `crowds` benchmarks show the effect of changing one.
#include "search/planning/grid_parameters.hpp"

#include <array>

#include "search/broad_phase/fragments.hpp"
#include "support/math.hpp"

namespace carom::search {
namespace {

/// A median takes time quadratic in the sample, so a subset of fewer than `large_subset` circles
/// gets a smaller sample. Both sizes are odd, so that the median is one of the values.
constexpr std::size_t max_samples = 31;
constexpr std::size_t min_samples = 9;
constexpr std::size_t large_subset = 4096;

/// The height of a row, in median AABBs. Higher rows need fewer ghost entries, and give the sweep
/// more pairs that overlap in x alone.
/// On the standard scenes, heights from 5 to 10 within a subset took about the same time. A kinetic
/// sweep pays more for each such pair, and on `shooter` heights from 2 to 3.7 did.
constexpr double boxes_per_row_within = 7.3;
constexpr double boxes_per_row_between = 3.7;
constexpr double kinetic_boxes_per_row_within = 4;
constexpr double kinetic_boxes_per_row_between = 2.7;

/// The most circles that a streamed join sorts, and the most unless it `has_many_probes`.
/// Its one sweep array should stay in the cache, and one thread builds it.
constexpr std::size_t most_sorted_whole = 200'000;
constexpr std::size_t most_sorted_for_few_probes = 30'000;
/// The smaller subset is streamed past the larger if its median AABB is this many times as large,
/// so that the sorted AABBs are the small ones.
constexpr double longer_ratio = 2;
/// The width of the median AABB in grid units. Rounding then changes it by about 1%. It is not a
/// round number, so that the spacing of a lattice does not divide the period at which coordinates
/// wrap.
constexpr double units_per_box = 123.4;

/// A shrinking frame is used if window.to > long_window × (window.from + the doubling time), which
/// is the median distance over the median speed. Shrinking lengthens the AABBs of slow circles, so
/// it is kept for long windows.
constexpr double long_window = 8;
/// Paths count as long if the median AABB's longer side is this many radii, which is three
/// diameters. Below that, neither a split nor a kinetic sweep would save enough to pay for itself.
constexpr double long_path_radii = 6;
/// The smaller subset is rasterised only if its median AABB is this many times that of the larger,
/// which is about where it becomes wider than `Grid::max_width`.
constexpr double oversized_ratio = 16;
/// A path counts as none below this share of the median radius, which is far less than a grid unit.
constexpr double negligible_share = 0x1p-40;

struct Sample {
  Sample(const Query& query, const Subset& subset)
      : count(math::min(subset.size, subset.size < large_subset ? min_samples : max_samples)) {
    Slot slots[max_samples];
    for (std::size_t k = 0; k < count; ++k) slots[k] = sampled_slot(subset, k, count);
    input::load_slots(*subset.view, slots, count, circles);
    if (!input::is_valid(circles, count, subset.view->fields)) query.check_values();
  }

  /// The median of `value(i)`, which must not be NaN. It counts ranks, so that there is no branch
  /// to mispredict.
  template <class Value>
  [[nodiscard]] double median(const Value& value) const {
    std::array<double, max_samples> values{};
    for (std::size_t i = 0; i < count; ++i) values[i] = value(i);
    double middle = -forever;
    for (std::size_t i = 0; i < count; ++i) {
      std::size_t below = 0;
      for (std::size_t j = 0; j < count; ++j) below += values[j] < values[i] ? 1 : 0;
      middle = math::max(middle, below <= count / 2 ? values[i] : -forever);
    }
    return middle;
  }

  [[nodiscard]] Vec2 median_of(const double* x, const double* y) const {
    return {median([x](std::size_t i) { return x[i]; }),
            median([y](std::size_t i) { return y[i]; })};
  }

  /// The median Manhattan distance from a point.
  [[nodiscard]] double distance(const double* x, const double* y, Vec2 from) const {
    return median(
        [&](std::size_t i) { return math::abs(x[i] - from.x) + math::abs(y[i] - from.y); });
  }

  std::size_t count;
  input::Block circles;
};

/// Relative to the frame. With two subsets, each is the larger of their two medians.
struct Medians {
  double radius = 0;
  double distance = 0;
  double speed = 0;
};

void measure_circles(const Sample& sample, const ReferenceFrame& frame, Medians& medians) {
  const input::Block& circles = sample.circles;
  medians.radius =
      math::max(medians.radius, sample.median([&](std::size_t i) { return circles.r[i]; }));
  medians.distance =
      math::max(medians.distance, sample.distance(circles.x, circles.y, frame.origin));
  medians.speed = math::max(medians.speed, sample.distance(circles.vx, circles.vy, frame.drift));
}

Vec2 median_aabb(const Sample& sample, const ReferenceFrame& frame) {
  Aabbs boxes;
  compute_aabbs(frame, sample.circles, sample.count, boxes);
  // The term in 2^-38 keeps an AABB that is far from the origin below 2^46 grid units, well within
  // `Grid::max_coordinate`.
  const auto size = [&](const double* low, const double* high) {
    return sample.median([=](std::size_t i) {
      const double extent = high[i] - low[i] + 0x1p-38 * math::abs(low[i]);
      return extent < forever ? extent : forever;
    });
  };
  return {size(boxes.x0, boxes.x1), size(boxes.y0, boxes.y1)};
}

/// The circles of an explosion are nearly at rest in a frame that shrinks as fast as they spread.
/// This fits the rate of expansion by least squares, and adopts that frame if the median AABB is
/// under a quarter of `size` in it, a gain too large to be the noise of a small sample.
void follow_expansion(const Sample& sample, Window window, GridParameters& parameters, Vec2& size) {
  ReferenceFrame frame = parameters.grid.frame;
  const input::Block& circles = sample.circles;
  double squares = 0;
  double outward = 0;
  for (std::size_t i = 0; i < sample.count; ++i) {
    const Vec2 p{circles.x[i] - frame.origin.x, circles.y[i] - frame.origin.y};
    squares += p.x * p.x + p.y * p.y;
    outward += p.x * (circles.vx[i] - frame.drift.x) + p.y * (circles.vy[i] - frame.drift.y);
  }
  const double doubling_time = squares / outward;
  if (!(doubling_time > 0 && doubling_time < forever)) return;
  frame.set_window(window, doubling_time);
  const Vec2 smaller = median_aabb(sample, frame);
  if (!(smaller.x + smaller.y < (size.x + size.y) / 4)) return;
  parameters.grid.frame = frame;
  parameters.doubling_time = doubling_time;
  size = smaller;
}

/// Turns the frame to the principal axis of the velocities, if the median AABB then has under half
/// the area of `size`, and returns whether it did. Each direction counts alike, so that no one fast
/// circle decides.
bool follow_direction(const Sample& sample, ReferenceFrame& frame, Vec2 size) {
  Vec2 twice{};  // The sum of the directions with their angles doubled, so that opposites agree.
  for (std::size_t i = 0; i < sample.count; ++i) {
    const Vec2 v{sample.circles.vx[i] - frame.drift.x, sample.circles.vy[i] - frame.drift.y};
    const double speed = math::abs(v.x) + math::abs(v.y);
    if (!(speed > 0 && speed < forever)) continue;
    twice.x += (v.x / speed * v.x - v.y / speed * v.y);
    twice.y += 2 * (v.x / speed) * v.y;
  }
  const double length = std::sqrt(twice.x * twice.x + twice.y * twice.y);
  const Vec2 halved{twice.x / length + 1, twice.y / length};
  const double norm = std::sqrt(halved.x * halved.x + halved.y * halved.y);
  if (!(norm > 0.1 && norm < 3)) return false;
  ReferenceFrame turned = frame;
  turned.axis = {halved.x / norm, halved.y / norm};
  const Vec2 smaller = median_aabb(sample, turned);
  if (!(smaller.x / size.x * (smaller.y / size.y) < 0.5)) return false;
  frame = turned;
  return true;
}

double estimate_fragments(const Sample& sample, const Subset& subset, const Grid& grid) {
  SweptBoxes paths;
  compute_swept_boxes(grid.frame, sample.circles, sample.count, paths);
  double fragments = 0;
  for (std::size_t i = 0; i < sample.count; ++i)
    fragments += count_fragments(to_grid_units(grid, paths, i));
  return fragments * static_cast<double>(subset.size) / static_cast<double>(sample.count);
}

void fit_to(Vec2 box, double boxes_per_row, GridParameters& parameters) {
  // The lower limit keeps the scale finite.
  const auto scale = [](double units, double size) {
    return units / math::clamp(size, 0x1p-1010, math::largest);
  };
  // Both axes use the longer side unless it is over twice the shorter, since the median of a small
  // sample is rough.
  const double width = math::min(2 * box.x, math::max(box.x, box.y));
  const double height = math::min(2 * box.y, math::max(box.x, box.y));
  parameters.grid.scale = {scale(units_per_box, width),
                           scale(Grid::row_height / boxes_per_row, height)};
}

/// A reference frame, and the median AABBs of two samples in it.
struct FittedFrame {
  GridParameters parameters;
  Medians medians;
  Vec2 size;
  Vec2 other_size;

  [[nodiscard]] bool is_long(Vec2 box) const {
    const ReferenceFrame& frame = parameters.grid.frame;
    return frame.moving && medians.speed > 0 &&
           math::max(box.x, box.y) >
               long_path_radii * frame.start.scale * (medians.radius + frame.margin);
  }
};

/// The frame follows `sample`. `other` is null within one subset.
FittedFrame fit_frame(const Query& query, const Task& task, const Sample& sample,
                      const Sample* other) {
  GridParameters result;
  ReferenceFrame& frame = result.grid.frame;
  frame.origin = sample.median_of(sample.circles.x, sample.circles.y);
  frame.margin = query.tolerance / 2;
  frame.moving = query.is_moving();
  Medians medians;
  if (frame.moving) {
    frame.drift = sample.median_of(sample.circles.vx, sample.circles.vy);
    measure_circles(sample, frame, medians);
    if (other != nullptr) measure_circles(*other, frame, medians);
    const double doubling = medians.distance / medians.speed;
    if (doubling > 0 && task.window.to > long_window * (doubling + task.window.from))
      result.doubling_time = doubling;
    frame.set_window(task.window, result.doubling_time);
    frame.negligible =
        math::max(frame.negligible, negligible_share * frame.start.scale * medians.radius);
  }

  Vec2 size = median_aabb(sample, frame);
  const auto is_worth_following = [&](Vec2 box) {
    return frame.moving && box.x + box.y > 2 * long_path_radii * (medians.radius + frame.margin);
  };
  const bool is_plain = result.doubling_time == forever;
  if (is_plain && is_worth_following(size)) follow_expansion(sample, task.window, result, size);

  // The frame moves with `sample`, so the long paths may all be those of `other`.
  Vec2 other_size = other != nullptr ? median_aabb(*other, frame) : size;
  const bool other_is_longer = other_size.x + other_size.y > size.x + size.y;
  const Vec2 longer = other_is_longer ? other_size : size;
  if (is_plain && is_worth_following(longer) &&
      follow_direction(other_is_longer ? *other : sample, frame, longer)) {
    size = median_aabb(sample, frame);
    other_size = other != nullptr ? median_aabb(*other, frame) : size;
  }
  return {result, medians, size, other_size};
}

bool can_stream(const Subset& sorted, const Subset& streamed) {
  return sorted.size <=
         (has_many_probes(sorted, streamed) ? most_sorted_whole : most_sorted_for_few_probes);
}

GridParameters choose_between(const Query& query, const Task& task) {
  const Sample larger(query, task.larger());
  const Sample smaller(query, task.smaller());
  FittedFrame fitted = fit_frame(query, task, larger, &smaller);
  const bool a_is_larger = &task.larger() == &task.a;
  const auto is_larger_by = [&](double ratio) {
    return fitted.other_size.x > ratio * fitted.size.x ||
           fitted.other_size.y > ratio * fitted.size.y;
  };

  // The grid must fit the smaller subset's AABBs too, unless they are far larger and can be
  // rasterised within half of the budget, which leaves room for an error in the estimate.
  fit_to(fitted.size, boxes_per_row_within, fitted.parameters);
  if (is_larger_by(oversized_ratio) &&
      estimate_fragments(smaller, task.smaller(), fitted.parameters.grid) <
          fragment_budget(query, task) / 2) {
    fitted.parameters.join = {.sorts_a = a_is_larger};
    fitted.parameters.grid.kinetic = fitted.is_long(fitted.size);
    return fitted.parameters;
  }

  Join join{.sorts_a = a_is_larger};
  if (fitted.is_long(fitted.other_size) && is_larger_by(longer_ratio) &&
      can_stream(task.larger(), task.smaller())) {
    join.streamed = true;
  } else if (can_stream(task.smaller(), task.larger())) {
    join = {.sorts_a = !a_is_larger, .streamed = true};
    if (fitted.is_long(fitted.size) || fitted.is_long(fitted.other_size)) {
      // The sorted AABBs are the ones to keep small, since a probe looks back by the widest.
      fitted = fit_frame(query, task, smaller, &larger);
    }
  }
  const Vec2 size{math::max(fitted.size.x, fitted.other_size.x),
                  math::max(fitted.size.y, fitted.other_size.y)};
  fitted.parameters.grid.kinetic = fitted.is_long(size);
  fit_to(size, fitted.is_long(size) ? kinetic_boxes_per_row_between : boxes_per_row_between,
         fitted.parameters);
  fitted.parameters.join = join;
  return fitted.parameters;
}

}  // namespace

GridParameters choose_grid(const Query& query, const Task& task) {
  if (!task.within) return choose_between(query, task);
  FittedFrame fitted = fit_frame(query, task, Sample(query, task.a), nullptr);
  fitted.parameters.grid.kinetic = fitted.is_long(fitted.size);
  fit_to(fitted.size,
         fitted.is_long(fitted.size) ? kinetic_boxes_per_row_within : boxes_per_row_within,
         fitted.parameters);
  return fitted.parameters;
}

}  // namespace carom::search
