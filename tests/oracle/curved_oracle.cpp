#include "oracle/curved_oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <string>

#include "oracle/exact_curved.hpp"
#include "oracle/wall_oracle.hpp"

namespace carom::oracle {
namespace {

Complaint differs(const char* name, double got, double right) {
  std::ostringstream text;
  text << std::hexfloat << name << " is " << got << ", not " << right << "; ";
  return text.str();
}

Complaint check_bits(const char* name, double got, double right) {
  return got == right && std::signbit(got) == std::signbit(right) ? "" : differs(name, got, right);
}

Complaint check_truth(const char* name, bool got, bool right) {
  return got == right ? "" : Complaint(name) + (got ? " is true; " : " is false; ");
}

/// `got` must be within ε × scale + the smallest subnormal, with the ε = 2⁻³⁹ of docs/api.md, and
/// neither NaN nor −0. An infinity stands for any value beyond the largest double.
Complaint check_bound(const char* name, double got, const mpf_class& right,
                      const mpf_class& scale) {
  using Limits = std::numeric_limits<double>;
  const mpf_class bound = (scale >> 39) + Limits::denorm_min();
  bool within = false;
  if (std::isinf(got)) {
    within = (got > 0 ? 1 : -1) * right + bound > Limits::max();
  } else if (!std::isnan(got) && !(got == 0 && std::signbit(got))) {
    within = abs(right - got) <= bound;
  }
  if (within) return {};
  return differs(name, got, abs(right) > Limits::max() ? sgn(right) * forever : right.get_d());
}

/// The radius plus the travel, as the bound on a hit's point counts them.
mpf_class extent(const Trajectory& c, const mpf_class& time) {
  const auto size = [](double x) { return mpf_class(std::abs(x)); };
  const mpf_class tau = c.stop == forever || time < c.stop ? time : mpf_class(c.stop);
  return c.r + (size(c.vx) + size(c.vy) + size(c.growth)) * tau +
         (size(c.ax) + size(c.ay)) * tau * tau / 2;
}

MovingCircle at_rest(const Trajectory& c) { return {c.x, c.y, c.r}; }

bool is_straight(const Trajectory& c) {
  return c.ax == 0 && c.ay == 0 && c.growth == 0 && c.stop == forever;
}

}  // namespace

struct CurvedTruth::State {
  Trajectory a, b;
  /// If there is one, it stands in place of b.
  std::optional<Wall> wall;
  double tolerance = 0;
  ExactCurved exact;
  bool solved = false;
  std::vector<ExactContact> contacts{};
  std::vector<Interval> times{};
};

CurvedTruth::CurvedTruth(const Trajectory& a, const Trajectory& b, double tolerance)
    : state_(std::make_unique<State>(State{a, b, std::nullopt, tolerance, {a, b, tolerance}})) {}

CurvedTruth::CurvedTruth(const Trajectory& circle, const Wall& wall, double tolerance)
    : state_(
          std::make_unique<State>(State{circle, {}, wall, tolerance, {circle, wall, tolerance}})) {}

CurvedTruth::~CurvedTruth() = default;

const CurvedTruth::State& CurvedTruth::solved() const {
  State& state = *state_;
  if (state.solved) return state;
  state.solved = true;
  state.contacts = state.exact.contacts();
  for (const ExactContact& contact : state.contacts) {
    const double enter = contact.enter.rounded();
    if (enter == forever) break;
    state.times.push_back({enter, contact.exit ? contact.exit->rounded() : forever});
  }
  return state;
}

std::vector<Interval> CurvedTruth::contacts(double until) const {
  std::vector<Interval> times = solved().times;
  while (!times.empty() && times.back().enter > until) times.pop_back();
  return times;
}

std::size_t CurvedTruth::first_counted(Start start) const {
  const ExactCurved& exact = state_->exact;
  const bool wanted =
      start == Start::report || (start == Start::if_approaching && exact.approaching());
  return exact.starts_in_contact() && !wanted ? 1 : 0;
}

std::optional<HitVerdict> CurvedTruth::first_hit(double until, Start start) const {
  const State& state = solved();
  const std::size_t first = first_counted(start);
  if (first >= state.times.size() || state.times[first].enter > until) return std::nullopt;
  return HitVerdict{state.times[first].enter, state.times[first].exit,
                    first == 0 && state.exact.starts_in_contact(), state.exact.approaching()};
}

double CurvedTruth::first_hit_time(double until, Start start) const {
  return first_hit(until, start).value_or(HitVerdict{.time = forever}).time;
}

ApproachVerdict CurvedTruth::closest_approach(double until) const {
  const CurvedApproach closest = state_->exact.closest_approach(until);
  return {closest.time, sgn(closest.gap), closest.relation};
}

Complaint CurvedTruth::check_verdict(const std::optional<Hit>& got, double until,
                                     Start start) const {
  const auto right = first_hit(until, start);
  if (!got || !right) return check_truth("hit", got.has_value(), right.has_value());
  return check_bits("time", got->time, right->time) + check_bits("exit", got->exit, right->exit) +
         check_truth("started_in_contact", got->started_in_contact, right->started_in_contact) +
         check_truth("approaching", got->approaching, right->approaching);
}

Complaint CurvedTruth::check(const std::vector<Interval>& got, double until) const {
  const std::vector<Interval> right = contacts(until);
  if (got.size() != right.size()) {
    return std::to_string(got.size()) + " contacts, not " + std::to_string(right.size());
  }
  Complaint complaint;
  for (std::size_t i = 0; i < got.size(); ++i) {
    complaint += check_bits("enter", got[i].enter, right[i].enter) +
                 check_bits("exit", got[i].exit, right[i].exit);
  }
  return complaint;
}

Complaint CurvedTruth::check(const std::optional<Hit>& got, double until, Start start) const {
  Complaint complaint = check_verdict(got, until, start);
  if (!complaint.empty() || !got) return complaint;
  const auto& [a, b, wall, tolerance, exact, is_solved, contacts, times] = solved();

  if (got->started_in_contact) {
    // The figures are those of circles that rest where these start.
    const Hit resting{0, forever, got->point, got->normal, true, false};
    return wall ? WallTruth(at_rest(a), *wall, tolerance).check(resting, forever, Start::report)
                : Truth(at_rest(a), at_rest(b), tolerance).check(resting, forever, Start::report);
  }
  if (wall && is_straight(a)) {
    // A straight ray through the very end of a thin wall has two right normals.
    return WallTruth({a.x, a.y, a.r, a.vx, a.vy}, *wall, tolerance).check(got, until, start);
  }

  const auto [time, point, normal] = exact.figures(contacts[first_counted(start)]);
  const mpf_class rest =
      tolerance + (wall ? extent(a, time) : mpf_class(std::min(extent(a, time), extent(b, time))));
  return check_bound("point.x", got->point.x, point[0], abs(point[0]) + rest) +
         check_bound("point.y", got->point.y, point[1], abs(point[1]) + rest) +
         check_bound("normal.x", got->normal.x, normal[0], 1) +
         check_bound("normal.y", got->normal.y, normal[1], 1);
}

Complaint CurvedTruth::check(const Approach& got, double until) const {
  const CurvedApproach right = state_->exact.closest_approach(until);
  return check_bits("time", got.time, right.time) +
         check_bits("relation", static_cast<int>(got.relation), static_cast<int>(right.relation)) +
         check_truth("gap > 0", got.gap > 0, right.gap > 0) +
         check_truth("gap < 0", got.gap < 0, right.gap < 0) +
         check_bound("gap", got.gap, right.gap, abs(right.gap));
}

}  // namespace carom::oracle
