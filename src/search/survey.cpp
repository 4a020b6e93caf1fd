#include "search/survey.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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
      : count(std::min(part.size, part.size < 4096 ? 9 : most_samples)) {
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
      middle = std::max(middle, below <= count / 2 ? values[i] : -forever);
    }
    return middle;
  }

  [[nodiscard]] Vec2 median_of(const double* x, const double* y) const {
    return {median([x](std::size_t i) { return x[i]; }),
            median([y](std::size_t i) { return y[i]; })};
  }

  [[nodiscard]] double distance(const double* x, const double* y, Vec2 from) const {
    return median([&](std::size_t i) { return std::abs(x[i] - from.x) + std::abs(y[i] - from.y); });
  }

  std::size_t count;
  input::Block circles;
};

struct Usual {
  double radius = 0;
  double distance = 0;
  double speed = 0;
  double width = 0;
  double height = 0;
};

void measure_circles(const Sample& sample, const Frame& frame, Usual& usual) {
  const input::Block& circles = sample.circles;
  usual.radius = std::max(usual.radius, sample.median([&](std::size_t i) { return circles.r[i]; }));
  usual.distance = std::max(usual.distance, sample.distance(circles.x, circles.y, frame.origin));
  usual.speed = std::max(usual.speed, sample.distance(circles.vx, circles.vy, frame.drift));
}

void measure_boxes(const Sample& sample, const Frame& frame, Usual& usual) {
  Boxes boxes;
  bound(frame, sample.circles, sample.count, boxes);
  // The second term keeps a box far from the origin within the grid's coordinates.
  const auto size = [&](const double* low, const double* high) {
    return sample.median([=](std::size_t i) {
      const double extent = high[i] - low[i] + 0x1p-38 * std::abs(low[i]);
      return extent < forever ? extent : forever;
    });
  };
  usual.width = std::max(usual.width, size(boxes.x0, boxes.x1));
  usual.height = std::max(usual.height, size(boxes.y0, boxes.y1));
}

double scale_for(double units, double size) {
  return units / std::clamp(size, 0x1p-1010, std::numeric_limits<double>::max());
}

}  // namespace

Survey survey(const Query& query, const Task& task) {
  // The frame suits the larger part. Of two usual sizes the larger decides.
  const bool a_leads = task.a.size >= task.b.size;
  const Sample lead(query, a_leads ? task.a : task.b);
  std::optional<Sample> other;
  if (!task.within) other.emplace(query, a_leads ? task.b : task.a);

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
    frame.negligible = std::max(frame.negligible, 0x1p-40 * frame.start.place * usual.radius);
  }
  measure_boxes(lead, frame, usual);
  if (other) measure_boxes(*other, frame, usual);

  // One size unless the boxes are clearly thin, since a median of few is rough.
  const double size = std::max(usual.width, usual.height);
  result.width = usual.width < size / 2 ? 2 * usual.width : size;
  const double height = usual.height < size / 2 ? 2 * usual.height : size;
  const double boxes_per_row = task.within ? boxes_per_row_within : boxes_per_row_between;
  result.grid.scale = {scale_for(units_per_box, result.width),
                       scale_for(Grid::row_height / boxes_per_row, height)};
  result.long_paths = frame.moving && usual.speed > 0 &&
                      size > 6 * frame.start.place * (usual.radius + frame.margin);
  return result;
}

}  // namespace carom::search
