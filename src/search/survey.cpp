#include "search/survey.hpp"

#include <array>

#include "search/tiles.hpp"
#include "support/math.hpp"

namespace carom::search {
namespace {

constexpr std::size_t most_samples = 31;

/// A row is this many usual boxes high. Higher rows have fewer guests, and more to scan.
constexpr double boxes_per_row_within = 7.3;
constexpr double boxes_per_row_between = 3.7;
/// The grid units across a usual box. It is not round, so that no lattice falls in with the wrap.
constexpr double units_per_box = 61.7;

struct Sample {
  Sample(const Query& query, const Part& part)
      : count(math::min(part.size, part.size < 4096 ? 9 : most_samples)) {
    Slot slots[most_samples];
    for (std::size_t k = 0; k < count; ++k) slots[k] = sampled_slot(part, k, count);
    input::load_slots(*part.view, slots, count, circles);
    if (!input::is_valid(circles, count, part.view->fields)) query.check_values();
  }

  /// The median of `value(i)`, which is never NaN. Counting ranks has no branch to guess wrong.
  template <class Value>
  [[nodiscard]] double median(const Value& value) const {
    std::array<double, most_samples> values{};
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

  [[nodiscard]] double distance(const double* x, const double* y, Vec2 from) const {
    return median(
        [&](std::size_t i) { return math::abs(x[i] - from.x) + math::abs(y[i] - from.y); });
  }

  std::size_t count;
  input::Block circles;
};

struct Usual {
  double radius = 0;
  double distance = 0;
  double speed = 0;
};

void measure_circles(const Sample& sample, const Frame& frame, Usual& usual) {
  const input::Block& circles = sample.circles;
  usual.radius =
      math::max(usual.radius, sample.median([&](std::size_t i) { return circles.r[i]; }));
  usual.distance = math::max(usual.distance, sample.distance(circles.x, circles.y, frame.origin));
  usual.speed = math::max(usual.speed, sample.distance(circles.vx, circles.vy, frame.drift));
}

Vec2 usual_box(const Sample& sample, const Frame& frame) {
  Boxes boxes;
  bound(frame, sample.circles, sample.count, boxes);
  // The second term keeps a box far from the origin within the grid's coordinates.
  const auto size = [&](const double* low, const double* high) {
    return sample.median([=](std::size_t i) {
      const double extent = high[i] - low[i] + 0x1p-38 * math::abs(low[i]);
      return extent < forever ? extent : forever;
    });
  };
  return {size(boxes.x0, boxes.x1), size(boxes.y0, boxes.y1)};
}

/// In a frame that shrinks as fast as a burst grows, its circles nearly rest. Takes that frame if
/// the usual box is much smaller in it.
void follow_expansion(const Sample& sample, Window window, Survey& survey, Vec2& size) {
  Frame frame = survey.grid.frame;
  const input::Block& circles = sample.circles;
  double squares = 0;
  double outward = 0;
  for (std::size_t i = 0; i < sample.count; ++i) {
    const Vec2 p{circles.x[i] - frame.origin.x, circles.y[i] - frame.origin.y};
    squares += p.x * p.x + p.y * p.y;
    outward += p.x * (circles.vx[i] - frame.drift.x) + p.y * (circles.vy[i] - frame.drift.y);
  }
  const double spread = squares / outward;
  if (!(spread > 0 && spread < forever)) return;
  frame.set_window(window, spread);
  const Vec2 smaller = usual_box(sample, frame);
  if (!(smaller.x + smaller.y < (size.x + size.y) / 4)) return;
  survey.grid.frame = frame;
  survey.spread = spread;
  size = smaller;
}

double tiles_for(const Sample& sample, const Part& part, const Grid& grid) {
  Paths paths;
  trace(grid.frame, sample.circles, sample.count, paths);
  double tiles = 0;
  for (std::size_t i = 0; i < sample.count; ++i) tiles += count_tiles(sweep_of(grid, paths, i));
  return tiles * static_cast<double>(part.size) / static_cast<double>(sample.count);
}

void fit_to(Vec2 box, double boxes_per_row, Survey& survey) {
  const auto scale = [](double units, double size) {
    return units / math::clamp(size, 0x1p-1010, math::largest);
  };
  // One size unless the boxes are clearly thin, since a median of few is rough.
  const double width = math::min(2 * box.x, math::max(box.x, box.y));
  const double height = math::min(2 * box.y, math::max(box.x, box.y));
  survey.grid.scale = {scale(units_per_box, width),
                       scale(Grid::row_height / boxes_per_row, height)};
}

}  // namespace

Survey survey(const Query& query, const Task& task) {
  // The frame suits the larger part.
  const Sample lead(query, task.larger());
  std::optional<Sample> other;
  if (!task.within) other.emplace(query, task.smaller());

  Survey result;
  Frame& frame = result.grid.frame;
  frame.origin = lead.median_of(lead.circles.x, lead.circles.y);
  frame.margin = query.options.tolerance / 2;
  frame.moving = query.is_moving();
  Usual usual;
  if (frame.moving) {
    frame.drift = lead.median_of(lead.circles.vx, lead.circles.vy);
    measure_circles(lead, frame, usual);
    if (other) measure_circles(*other, frame, usual);
    const double doubling = usual.distance / usual.speed;
    if (doubling > 0 && task.window.to > 8 * (doubling + task.window.from))
      result.spread = doubling;
    frame.set_window(task.window, result.spread);
    frame.negligible = math::max(frame.negligible, 0x1p-40 * frame.start.place * usual.radius);
  }

  Vec2 size = usual_box(lead, frame);
  if (frame.moving && result.spread == forever &&
      size.x + size.y > 12 * (usual.radius + frame.margin)) {
    follow_expansion(lead, task.window, result, size);
  }
  if (other) {
    // The smaller part's boxes set the size too, unless they are far larger and few enough to tile.
    const Vec2 probe = usual_box(*other, frame);
    fit_to(size, boxes_per_row_within, result);
    const bool tiled =
        (probe.x > 16 * size.x || probe.y > 16 * size.y) &&
        tiles_for(*other, task.smaller(), result.grid) < tile_budget(query, task) / 2;
    if (!tiled) size = {math::max(size.x, probe.x), math::max(size.y, probe.y)};
    if (!tiled) fit_to(size, boxes_per_row_between, result);
  } else {
    fit_to(size, boxes_per_row_within, result);
  }
  result.long_paths =
      frame.moving && usual.speed > 0 &&
      math::max(size.x, size.y) > 6 * frame.start.place * (usual.radius + frame.margin);
  return result;
}

}  // namespace carom::search
