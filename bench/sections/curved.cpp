// The curved calls, against their straight counterparts and against GSL's polynomial solver.
#include <fmt/core.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_poly.h>

#include <array>
#include <carom/carom.hpp>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/dice.hpp"
#include "scenes/scenes.hpp"

namespace carom::bench {
namespace {

constexpr double until = 1;

Trajectory with_pull(const MovingCircle& c, Vec2 pull) {
  return {c.x, c.y, c.r, c.vx, c.vy, pull.x, pull.y};
}

template <class Shape>
struct Rows {
  /// Draws pairs of which a third, in no pattern, meet.
  template <class Draw, class Meet>
  Rows(std::size_t count, scenes::Dice& dice, Draw draw, Meet meet) {
    for (bool wanted = false; a.size() < count;) {
      const std::array pair{draw(), draw()};
      if (meet(pair[0], pair[1]) != wanted) continue;
      a.push_back(pair[0]);
      b.push_back(pair[1]);
      wanted = dice() < 1.0 / 3;
    }
  }

  std::vector<Shape> a, b;
};

/// The least real root of the clearance from 0 to `until`, by the eigenvalues of its companion
/// matrix.
double gsl_time(const Trajectory& a, const Trajectory& b, gsl_poly_complex_workspace* workspace) {
  const Vec2 d{b.x - a.x, b.y - a.y};
  const Vec2 v{b.vx - a.vx, b.vy - a.vy};
  const Vec2 h{(b.ax - a.ax) / 2, (b.ay - a.ay) / 2};
  const auto dot = [](Vec2 p, Vec2 q) { return p.x * q.x + p.y * q.y; };
  const std::array terms{dot(d, d) - (a.r + b.r) * (a.r + b.r), 2 * dot(d, v),
                         dot(v, v) + 2 * dot(d, h), 2 * dot(v, h), dot(h, h)};
  if (terms[0] <= 0) return 0;
  std::array<double, 8> roots{};
  gsl_poly_complex_solve(terms.data(), terms.size(), workspace, roots.data());
  double first = forever;
  for (std::size_t k = 0; k < roots.size(); k += 2) {
    if (roots[k + 1] == 0 && roots[k] >= 0 && roots[k] <= until) first = std::min(first, roots[k]);
  }
  return first;
}

/// Each side is timed at its best and held to AVX2.
void add_contest(Table& table, Row row, const Work& ours, const Work& theirs, std::size_t count,
                 const Effort& effort) {
  const auto seconds = best_times({{ours}, {theirs}, {ours, true}, {theirs, true}}, effort);
  const double scale = 1e9 / static_cast<double>(count);
  row.insert(row.end(), {figure(seconds[2] * scale), figure(seconds[3] * scale),
                         multiple(seconds[2] / seconds[3]), multiple(seconds[0] / seconds[1])});
  table.add(row);
}

void add_pairs(Table& table, std::size_t count, const Effort& effort) {
  scenes::Dice dice(1);
  const auto circle = [&] {
    const Vec2 centre = dice.within(6);
    const double radius = 0.25 + dice() / 2;
    return scenes::circle_at(centre, radius, dice.heading(4 * dice()));
  };
  const auto trajectory = [&] {
    const MovingCircle start = circle();
    return with_pull(start, dice.heading(4 * dice()));
  };
  // Pairs that start in contact need no root, so none is drawn.
  const auto is_later = [](const std::optional<Hit>& hit) {
    return hit && hit->started_in_contact ? std::nullopt : std::optional(hit.has_value());
  };
  const Rows<MovingCircle> straight(
      count, dice, circle, [&](auto& a, auto& b) { return is_later(first_hit(a, b, until)); });
  const Rows<Trajectory> curved(count, dice, trajectory, [&](auto& a, auto& b) {
    return is_later(first_curved_hit(a, b, until));
  });

  std::vector<double> times(count);
  std::vector<double> others(count);
  add_contest(
      table, {"`batch::first_curved_hit_time`", "`batch::first_hit_time`"},
      [&] { batch::first_curved_hit_time(curved.a, curved.b, times, until); },
      [&] { batch::first_hit_time(straight.a, straight.b, others, until); }, count, effort);

  gsl_set_error_handler_off();
  const std::unique_ptr<gsl_poly_complex_workspace, void (*)(gsl_poly_complex_workspace*)>
      workspace(gsl_poly_complex_workspace_alloc(5), gsl_poly_complex_workspace_free);
  const auto one_by_one = [&] {
    for (std::size_t i = 0; i < count; ++i)
      times[i] =
          first_curved_hit(curved.a[i], curved.b[i], until).value_or(Hit{forever, 0, {}, {}}).time;
  };
  const auto with_gsl = [&] {
    for (std::size_t i = 0; i < count; ++i)
      others[i] = gsl_time(curved.a[i], curved.b[i], workspace.get());
  };
  add_contest(table, {"`first_curved_hit`", "`gsl_poly_complex_solve`"}, one_by_one, with_gsl,
              count, effort);
  for (std::size_t i = 0; i < count; ++i) {
    if (times[i] != others[i] && !(std::abs(times[i] - others[i]) < 1e-6))
      throw std::runtime_error("GSL finds another time of impact");
  }
}

void add_search(Table& table, std::size_t count, const Effort& effort) {
  const scenes::Crowd crowd = scenes::named("uniform").make(count);
  scenes::Dice dice(2);
  std::vector<Trajectory> paths;
  paths.reserve(count);
  for (const MovingCircle& circle : crowd.circles)
    paths.push_back(with_pull(circle, dice.stroll()));
  std::array<Searcher, 2> searchers;
  add_contest(
      table, {"`find_curved_hits`", "`find_hits`"},
      [&] { static_cast<void>(searchers[0].find_curved_hits(paths, until)); },
      [&] { static_cast<void>(searchers[1].find_hits(crowd.circles, until)); }, count, effort);
}

}  // namespace

void run_section(const Mode& mode) {
  Table table({"Call", "Against", "ns, AVX2", "Other's ns", "Cost ratio, AVX2", "Cost ratio"}, 2);
  add_pairs(table, mode.count(16'384), mode.effort({.turns = 30}));
  add_search(table, mode.count(100'000), mode.effort({.turns = 15}));
  table.print();
}

}  // namespace carom::bench
