#include "crowd/solver.hpp"

#include <algorithm>
#include <utility>

namespace carom::crowd {
namespace {

/// A circle that is squeezed by more than its diameter tries less hard. Otherwise the pressure
/// would grow with the depth of a crowd, until its middle boiled.
double effort(double pressure, double radius) {
  return 2 * radius / math::max(math::max(2 * radius, pressure), math::least_normal);
}

/// Friction, by which a crowd that presses on comes wholly to rest.
Point after_friction(Point shift, const Point& drive, double pressure) {
  const double friction = 0.05 * math::min(pressure, length(drive));
  if (dot(shift, shift) <= friction * friction) return {};
  return shift * (1 - friction / length(shift));
}

}  // namespace

void Solver::solve(unsigned passes) {
  const std::span<const Body> bodies = bodies_.all;
  resize_with_slack(shifts_, bodies.size() + 1);
  shifts_.back() = {};
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    const double radius = bodies[i].radius * bodies_.per_unit;
    shifts_[i] = to_shift(bodies_.drives[i] * effort(pairs_.pressures()[i], radius));
  }

  apply_pushes(pairs_.batches(), shifts_.data());
  walls_.apply_pushes(shifts_.data());
  for (unsigned left = passes; left > 0; --left) {
    // Overshooting spreads a push through a crowd sooner. The last pass takes the overshoot back.
    relax(pairs_.batches(), shifts_.data(), left > 1 ? 1.5F : 1.0F);
    walls_.relax(shifts_.data());
  }
}

void Solver::find_moves(const Step& step) {
  resize_with_slack(ends_, step.moves.size());
  const double unit = bodies_.unit;
  for (std::size_t i = 0; i < ends_.size(); ++i) {
    const Point& drive = bodies_.drives[i];
    const Point wish =
        step.circles.layer[i] == 0 ? Point{} : Point{step.moves[i].x, step.moves[i].y};
    ends_[i] = wish;
    // A circle that nothing pushed makes exactly its move, which has not been through floats.
    const Shift shift = shifts_[i];
    const Shift unpushed = to_shift(drive);
    if (shift.x == unpushed.x && shift.y == unpushed.y) continue;
    const Point seen = after_friction({shift.x, shift.y}, drive, pairs_.pressures()[i]) * unit;
    const Point move = (wish - drive * unit) + seen;
    if (index::is_finite(move)) ends_[i] = move;
  }
}

void Solver::step(const Step& step, Snapshot& snapshot, std::span<Vec2> out) {
  bodies_.load(step.circles, step.moves, step.masses, snapshot.exponent);
  const SearchOptions limit{.max_pairs =
                                math::min(step.options.max_pairs, PairConstraints::most_pairs)};
  walls_.build(step.contents, step.circles, bodies_, step.options.skin, snapshot);
  right_of_way_.give(bodies_, step.circles, step.filters, walls_, limit);
  pairs_.build(bodies_, searcher_.find_collisions({bodies_.reaches, step.filters}, limit),
               snapshot);
  solve(step.options.passes);

  find_moves(step);
  walls_.slide(bodies_.all, ends_);
  next_.exponent = bodies_.exponent;
  pairs_.record(next_);
  walls_.record(next_);

  std::swap(snapshot, next_);
  for (std::size_t i = 0; i < ends_.size(); ++i) out[i] = index::to_vec2(ends_[i]);
}

}  // namespace carom::crowd
