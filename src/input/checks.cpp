// Finds the first bad value in the input, and words the error. `validate` reports the same problems
// without throwing.
#include "input/checks.hpp"

#include <string>

#include "exact/environment.hpp"
#include "exact/scalar.hpp"
#include "exact/wide.hpp"
#include "input/block.hpp"
#include "support/math.hpp"

namespace carom {
namespace input {
namespace {

const char* fault(double value, bool may_be_negative, bool may_be_infinite = false) {
  if (exact::magnitude_bits(value) > exact::infinity_bits) return "is NaN";
  if (exact::magnitude_bits(value) == exact::infinity_bits && !may_be_infinite)
    return "is infinite";
  return exact::is_negative(value) && !may_be_negative ? "is negative" : nullptr;
}

std::optional<Problem> problem_in(const MovingCircle& circle, std::size_t index) {
  if (const char* cause = fault(circle.x, true)) return Problem{index, "x", cause};
  if (const char* cause = fault(circle.y, true)) return Problem{index, "y", cause};
  if (const char* cause = fault(circle.r, false)) return Problem{index, "r", cause};
  if (const char* cause = fault(circle.vx, true)) return Problem{index, "vx", cause};
  if (const char* cause = fault(circle.vy, true)) return Problem{index, "vy", cause};
  return std::nullopt;
}

std::optional<Problem> problem_in(const Wall& wall, std::size_t index) {
  if (const char* cause = fault(wall.x1, true)) return Problem{index, "x1", cause};
  if (const char* cause = fault(wall.y1, true)) return Problem{index, "y1", cause};
  if (const char* cause = fault(wall.x2, true)) return Problem{index, "x2", cause};
  if (const char* cause = fault(wall.y2, true)) return Problem{index, "y2", cause};
  if (const char* cause = fault(wall.r, false)) return Problem{index, "r", cause};
  return std::nullopt;
}

/// For a radius that shrinks until a finite time. It is exact, and needs no memory: the product of
/// two fractions is the sum of two doubles, whatever their exponents.
bool falls_below_zero(const Trajectory& path) {
  return exact::with_ieee_arithmetic([&] {
    const exact::Wide rate(-path.growth);
    const exact::Wide time(path.stop);
    const auto [head, tail] = exact::scalar::two_product(rate.fraction(), time.fraction());
    const exact::Wide spare =
        exact::Wide(path.r) - exact::Wide(head, rate.exponent() + time.exponent());
    return spare.fraction() != 0 ? spare.fraction() < 0 : tail > 0;
  });
}

std::optional<Problem> problem_in(const Trajectory& path, std::size_t index) {
  if (is_plainly_valid(path)) return std::nullopt;
  if (const auto problem =
          problem_in(MovingCircle{path.x, path.y, path.r, path.vx, path.vy}, index))
    return problem;
  if (const char* cause = fault(path.ax, true)) return Problem{index, "ax", cause};
  if (const char* cause = fault(path.ay, true)) return Problem{index, "ay", cause};
  if (const char* cause = fault(path.growth, true)) return Problem{index, "growth", cause};
  if (const char* cause = fault(path.stop, false, true)) return Problem{index, "stop", cause};
  if (exact::is_negative(path.growth) && (path.stop == forever || falls_below_zero(path)))
    return Problem{index, "growth", "takes the radius below 0: give an earlier stop"};
  return std::nullopt;
}

template <class AnyView>
std::optional<Problem> problem_among(const AnyView& view, std::size_t first, std::size_t end) {
  for (std::size_t i = first; i < end; ++i) {
    if (view.layer[i] == 0) continue;
    if (const auto problem = problem_in(view[i], i)) return problem;
  }
  return std::nullopt;
}

template <class AnyView>
std::optional<Problem> problem_in_shape(const AnyView& view) {
  if (view.size > max_slots)
    return Problem{max_slots, "r", "is past the limit of 2147483647 slots"};
  std::optional<Problem> problem;
  view.each_column([&](const char* field, const auto& source) {
    if (problem || source.is_constant()) return;
    if (source.count != view.size) {
      problem = {math::min(source.count, view.size), field,
                 source.count < view.size ? "is missing: its column is shorter than the others"
                                          : "is extra: its column is longer than the others"};
    } else if (source.count > 0 && source.first == nullptr) {
      problem = {0, field, "is at a null pointer"};
    }
  });
  return problem;
}

bool all_live(const View& view, std::size_t first, std::size_t count) {
  if (view.layer.is_constant()) return view.layer.constant != 0;
  for (std::size_t i = first; i < first + count; ++i) {
    if (view.layer[i] == 0) return false;
  }
  return true;
}

std::optional<Problem> problem_in_values(const View& view) {
  Block block;
  for (std::size_t first = 0; first < view.size; first += Block::capacity) {
    const std::size_t count = math::min(Block::capacity, view.size - first);
    if (all_live(view, first, count)) {
      load_range(view, first, count, block);
      if (is_valid(block, count, view.fields)) continue;
    }
    if (const auto problem = problem_among(view, first, first + count)) return problem;
  }
  return std::nullopt;
}

[[noreturn]] void reject(const std::string& element, const Problem& problem) {
  throw InvalidInput(element + "." + problem.field.data() + " " + problem.cause.data());
}

void reject_if(const std::optional<Problem>& problem, const auto& view) {
  if (problem)
    reject(std::string(view.name) + '[' + std::to_string(problem->index) + ']', *problem);
}

template <class AnyView>
void check_any_rows(const AnyView& a, const AnyView& b, std::size_t results) {
  for (const AnyView* view : {&a, &b}) {
    check_shape(*view);
    if (has_filters(*view))
      throw InvalidInput(std::string(view->name) + " has filters, which only searches take");
  }
  const std::size_t rows = a.size == 1 ? b.size : a.size;
  if (b.size != rows && b.size != 1) {
    throw InvalidInput(std::string(a.name) + " has " + std::to_string(a.size) + " circles and " +
                       b.name + " has " + std::to_string(b.size) + ": give as many, or one");
  }
  if (results != rows) {
    throw InvalidInput("out has " + std::to_string(results) + " elements for " +
                       std::to_string(rows) + " rows");
  }
}

}  // namespace

void check_rows(const View& a, const View& b, std::size_t results) {
  check_any_rows(a, b, results);
}

void check_rows(const TrajectoryView& a, const TrajectoryView& b, std::size_t results) {
  check_any_rows(a, b, results);
}

void check_closely(const MovingCircle& circle, const char* name) {
  if (const auto problem = problem_in(circle, 0)) reject(name, *problem);
}

void check_closely(double value, const char* name, bool may_be_infinite) {
  if (const char* cause = fault(value, false, may_be_infinite)) {
    throw InvalidInput(std::string(name) + " " + cause);
  }
}

void check_finite(double value, const char* name) {
  if (const char* cause = fault(value, true)) throw InvalidInput(std::string(name) + " " + cause);
}

void check_shape(const View& view) { reject_if(problem_in_shape(view), view); }

void check_values(const View& view) { reject_if(problem_in_values(view), view); }

void check(const Wall& wall, const char* name) {
  if (const auto problem = problem_in(wall, 0)) reject(name, *problem);
}

void check_shape(const WallView& view) { reject_if(problem_in_shape(view), view); }

void check_values(const WallView& view) { reject_if(problem_among(view, 0, view.size), view); }

void check_closely(const Trajectory& path, const char* name) {
  if (const auto problem = problem_in(path, 0)) reject(name, *problem);
}

void check_shape(const TrajectoryView& view) { reject_if(problem_in_shape(view), view); }

void check_shape(const TrackView& view) { reject_if(problem_in_shape(view), view); }

void check_values(const TrajectoryView& view) {
  reject_if(problem_among(view, 0, view.size), view);
}

}  // namespace input

std::optional<Problem> validate_trajectories(const Trajectories& trajectories) noexcept {
  const input::TrajectoryView view(trajectories, "trajectories");
  if (const auto problem = input::problem_in_shape(view)) return problem;
  return input::problem_among(view, 0, view.size);
}

std::optional<Problem> validate_walls(const Walls& walls) noexcept {
  const input::WallView view(walls);
  if (const auto problem = input::problem_in_shape(view)) return problem;
  return input::problem_among(view, 0, view.size);
}

std::optional<Problem> validate(const MovingCircle& circle) noexcept {
  return input::problem_in(circle, 0);
}

std::optional<Problem> validate(const Circles& circles) noexcept {
  const input::View view(circles, input::Fields::moving, "circles");
  if (const auto problem = input::problem_in_shape(view)) return problem;
  return exact::with_ieee_arithmetic([&] { return input::problem_in_values(view); });
}

}  // namespace carom
