#include "crowd/solver.hpp"

#include <algorithm>
#include <utility>

namespace carom::crowd {

void Solver::solve(unsigned passes) {
  resize_with_slack(corrections_, bodies_.all.size() + 1);
  std::fill(corrections_.begin(), corrections_.end(), Correction{});
  apply_pushes(pairs_.batches(), corrections_.data());
  walls_.apply_pushes(corrections_.data());
  for (unsigned pass = 0; pass < passes; ++pass) {
    relax(pairs_.batches(), corrections_.data());
    walls_.relax(corrections_.data());
  }
}

void Solver::step(const Step& step, Snapshot& snapshot, std::span<Vec2> out) {
  bodies_.load(step.circles, step.moves, step.masses, snapshot.exponent);
  const std::span<const Body> bodies = bodies_.all;
  const auto column = [&](const double& first) {
    return Column<double>(&first, bodies.size(), sizeof(Body));
  };
  const std::span<const Pair> pairs =
      bodies.empty()
          ? std::span<const Pair>()
          : searcher_.find_collisions({Columns{column(bodies[0].centre.x),
                                               column(bodies[0].centre.y), column(bodies[0].reach)},
                                       step.filters},
                                      {.max_pairs = step.options.max_pairs});
  pairs_.build(bodies_, pairs, snapshot);
  walls_.build(step.contents, step.circles, bodies_, step.options.skin, snapshot);
  solve(step.options.passes);

  resize_with_slack(ends_, bodies.size());
  for (std::uint32_t i = 0; i < bodies.size(); ++i) {
    const Body& body = bodies[i];
    Point move = body.move + Point{corrections_[i].x, corrections_[i].y} * bodies_.unit;
    const double limit = math::max(dot(body.move, body.move), exact::square(body.radius));
    if (dot(move, move) > limit) move = move * std::sqrt(limit / dot(move, move));
    if (!index::is_finite(move)) move = body.move;
    ends_[i] = step.circles.layer[i] == 0 ? Vec2{} : walls_.slide(i, body, move);
  }
  next_.exponent = bodies_.exponent;
  pairs_.record(next_);
  walls_.record(next_);

  std::swap(snapshot, next_);
  std::copy(ends_.begin(), ends_.end(), out.begin());
}

}  // namespace carom::crowd
