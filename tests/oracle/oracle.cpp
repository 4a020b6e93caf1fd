#include "oracle/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <sstream>

#include "oracle/exact_pair.hpp"

namespace carom::oracle {
namespace {

/// ε = 2⁻³⁹, from "Accuracy" in docs/api.md.
constexpr int epsilon_bits = 39;

Complaint first_of(std::initializer_list<Complaint> complaints) {
  for (const Complaint& complaint : complaints) {
    if (!complaint.empty()) return complaint;
  }
  return {};
}

template <class Value>
Complaint mismatch(const char* name, Value got, Value right) {
  std::ostringstream text;
  text << std::hexfloat << name << " is " << got << ", not " << right;
  return text.str();
}

template <class Value>
Complaint check_equal(const char* name, Value got, Value right) {
  return got == right ? "" : mismatch(name, static_cast<int>(got), static_cast<int>(right));
}

Complaint check_time(const char* name, double got, double right) {
  return got == right && std::signbit(got) == std::signbit(right) ? "" : mismatch(name, got, right);
}

bool is_nan_or_negative_zero(double x) { return std::isnan(x) || (x == 0 && std::signbit(x)); }

Complaint check_gap_sign(double gap, int right) {
  if (is_nan_or_negative_zero(gap)) return "gap is NaN or -0";
  return check_equal("the sign of gap", static_cast<int>(gap > 0) - static_cast<int>(gap < 0),
                     right);
}

/// `got` must be within ε × scale + the smallest subnormal. An infinity stands for any value beyond
/// the largest double.
Complaint check_figure(const char* name, double got, const Surd& right, const mpf_class& scale) {
  using Limits = std::numeric_limits<double>;
  const mpf_class value = approximate(right);
  const mpf_class bound = (scale >> epsilon_bits) + Limits::denorm_min();
  bool within = false;
  if (std::isinf(got)) {
    within = (got > 0 ? 1 : -1) * value + bound > Limits::max();
  } else if (!is_nan_or_negative_zero(got)) {
    within = abs(value - got) <= bound;
  }
  return within ? "" : mismatch(name, got, nearest_double(right));
}

Complaint check_gap(double got, const Surd& right) {
  return check_figure("gap", got, right, abs(approximate(right)));
}

Complaint check_normal(const Vec2& got, const ExactVec2& right) {
  return first_of(
      {check_figure("normal.x", got.x, right[0], 1), check_figure("normal.y", got.y, right[1], 1)});
}

/// The size of one of the pair's integers, in the caller's units.
mpf_class length(const ExactPair& pair, const Integer& scaled) {
  return approximate({.p = abs(scaled), .den = pair.input().den});
}

/// The scale is |coordinate of the smaller circle's centre| + its radius + `extra`.
Complaint check_point(const ExactPair& pair, const Vec2& got, const ExactVec2& right,
                      const mpf_class& extra) {
  const ExactCircle& smaller = pair.smaller();
  const mpf_class rest = length(pair, smaller.r) + extra;
  return first_of({check_figure("point.x", got.x, right[0], length(pair, smaller.x) + rest),
                   check_figure("point.y", got.y, right[1], length(pair, smaller.y) + rest)});
}

Complaint check_contact_figures(const ExactPair& pair, const Vec2& point, const Vec2& normal) {
  const mpf_class gap = approximate(pair.gap());
  return first_of({check_point(pair, point, pair.point(), gap > 0 ? gap : mpf_class(0)),
                   check_normal(normal, pair.normal())});
}

Complaint check_hit_figures(const ExactPair& pair, const Hit& got) {
  const Surd enter = pair.roots().value().enter;
  const mpf_class time = approximate(enter);
  const auto sweep = [&](const ExactCircle& circle) -> mpf_class {
    return length(pair, circle.r) + length(pair, abs(circle.vx) + abs(circle.vy)) * time;
  };
  const ExactInput& in = pair.input();
  const mpf_class rest = length(pair, in.tolerance) + std::min(sweep(in.a), sweep(in.b));
  const ExactVec2 point = pair.hit_point(enter);
  return first_of(
      {check_figure("point.x", got.point.x, point[0], abs(approximate(point[0])) + rest),
       check_figure("point.y", got.point.y, point[1], abs(approximate(point[1])) + rest),
       check_normal(got.normal, pair.hit_normal(enter))});
}

ExactApproach approach(const ExactPair& pair, double until) {
  return pair.closest_approach(until == forever ? std::nullopt : std::optional(to_surd(until)));
}

}  // namespace

Truth::Truth(const MovingCircle& a, const MovingCircle& b, double tolerance)
    : Truth(to_exact(a, b, tolerance)) {}

Truth::Truth(const ExactInput& input)
    : exact_(std::make_unique<ExactPair>(input)), relation_(exact_->relation()) {}

Truth::~Truth() = default;

int Truth::gap_sign() const { return sign(exact_->gap()); }

bool Truth::contains() const { return exact_->contains(); }

CrossingsVerdict Truth::crossings() const {
  const CrossingKind kind = exact_->crossing_kind();
  if (kind == CrossingKind::none) return {};
  if (kind == CrossingKind::everywhere) return {.everywhere = true};
  return {.count = kind == CrossingKind::two_points ? 2 : 1};
}

std::optional<Interval> Truth::contact_times() const {
  if (solved_) return times_;
  solved_ = true;
  if (const auto roots = exact_->roots()) {
    times_ = {nearest_double(roots->enter), nearest_double(roots->exit)};
  } else if (collides()) {
    times_ = {-forever, forever};
  }
  return times_;
}

std::optional<HitVerdict> Truth::first_hit(double until, Start start) const {
  const auto times = contact_times();
  if (!times) return std::nullopt;
  const bool approaching = exact_->approaching();
  if (collides()) {
    if (start == Start::skip || (start == Start::if_approaching && !approaching))
      return std::nullopt;
    return HitVerdict{0, times->exit, true, approaching};
  }
  if (!approaching || times->enter > until || times->enter == forever) return std::nullopt;
  return HitVerdict{times->enter, times->exit, false, true};
}

double Truth::first_hit_time(double until, Start start) const {
  return first_hit(until, start).value_or(HitVerdict{.time = forever}).time;
}

ApproachVerdict Truth::closest_approach(double until) const {
  const ExactApproach closest = approach(*exact_, until);
  return {nearest_double(closest.time), sign(closest.gap), closest.relation};
}

Complaint Truth::check_verdict(const Contact& got) const {
  return first_of(
      {check_equal("relation", got.relation, relation_), check_gap_sign(got.gap, gap_sign())});
}

Complaint Truth::check_verdict(const Crossings& got) const {
  const CrossingsVerdict right = crossings();
  return first_of({check_equal("count", got.count, right.count),
                   check_equal("everywhere", got.everywhere, right.everywhere)});
}

Complaint Truth::check_verdict(const std::optional<Hit>& got, double until, Start start) const {
  const auto right = first_hit(until, start);
  if (!got || !right) return check_equal("hit", got.has_value(), right.has_value());
  return first_of(
      {check_time("time", got->time, right->time), check_time("exit", got->exit, right->exit),
       check_equal("started_in_contact", got->started_in_contact, right->started_in_contact),
       check_equal("approaching", got->approaching, right->approaching)});
}

Complaint Truth::check_verdict(const Approach& got, double until) const {
  const ApproachVerdict right = closest_approach(until);
  return first_of({check_time("time", got.time, right.time),
                   check_gap_sign(got.gap, right.gap_sign),
                   check_equal("relation", got.relation, right.relation)});
}

Complaint Truth::check(const Contact& got) const {
  return first_of({check_verdict(got), check_gap(got.gap, exact_->gap()),
                   check_contact_figures(*exact_, got.point, got.normal)});
}

Complaint Truth::check(const Crossings& got) const {
  Complaint complaint = check_verdict(got);
  const std::vector<ExactVec2> points = exact_->crossing_points();
  for (std::size_t i = 0; i < points.size() && complaint.empty(); ++i) {
    complaint = check_point(*exact_, got.points.at(i), points[i],
                            length(*exact_, exact_->input().tolerance));
  }
  return complaint;
}

Complaint Truth::check(const std::optional<Interval>& got) const {
  const auto right = contact_times();
  if (!got || !right) return check_equal("meeting", got.has_value(), right.has_value());
  return first_of(
      {check_time("enter", got->enter, right->enter), check_time("exit", got->exit, right->exit)});
}

Complaint Truth::check(const std::optional<Hit>& got, double until, Start start) const {
  Complaint complaint = check_verdict(got, until, start);
  if (!complaint.empty() || !got) return complaint;
  return collides() ? check_contact_figures(*exact_, got->point, got->normal)
                    : check_hit_figures(*exact_, *got);
}

Complaint Truth::check(const Approach& got, double until) const {
  return first_of({check_verdict(got, until), check_gap(got.gap, approach(*exact_, until).gap)});
}

}  // namespace carom::oracle
