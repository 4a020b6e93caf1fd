#include "oracle/wall_oracle.hpp"

#include <cmath>
#include <limits>
#include <sstream>

#include "oracle/exact_wall.hpp"

namespace carom::oracle {
namespace {

/// ε = 2⁻³⁹, from "Accuracy" in docs/api.md.
constexpr int epsilon_bits = 39;

Complaint unless(bool right, const char* name, double got, double wanted) {
  if (right) return {};
  std::ostringstream text;
  text << std::hexfloat << name << " is " << got << ", not " << wanted << "; ";
  return text.str();
}

Complaint check_same(const char* name, double got, double right) {
  return unless(got == right && std::signbit(got) == std::signbit(right), name, got, right);
}

Complaint check_flag(const char* name, bool got, bool right) {
  return got == right ? "" : Complaint(name) + (got ? " is true; " : " is false; ");
}

/// `got` must be within ε × scale + the smallest subnormal, and neither NaN nor −0. An infinity
/// stands for any value beyond the largest double.
Complaint check_figure(const char* name, double got, const Surd& right, const mpf_class& scale) {
  using Limits = std::numeric_limits<double>;
  const mpf_class value = approximate(right);
  const mpf_class bound = (scale >> epsilon_bits) + Limits::denorm_min();
  bool within = false;
  if (std::isinf(got)) {
    within = (got > 0 ? 1 : -1) * value + bound > Limits::max();
  } else if (!std::isnan(got) && !(got == 0 && std::signbit(got))) {
    within = abs(value - got) <= bound;
  }
  return within ? "" : unless(false, name, got, nearest_double(right));
}

Complaint check_normal(const Vec2& got, const ExactVec2& right) {
  return check_figure("normal.x", got.x, right[0], 1) +
         check_figure("normal.y", got.y, right[1], 1);
}

/// The size of one of the input's integers, in the caller's units.
mpf_class length(const ExactInput& in, const Integer& scaled) {
  return approximate({.p = abs(scaled), .den = in.den});
}

Complaint check_contact_figures(const ExactWall& wall, const Vec2& point, const Vec2& normal) {
  const ExactInput& in = wall.nearest().input();
  const mpf_class gap = approximate(wall.nearest().gap());
  const mpf_class rest = length(in, in.a.r + in.b.r) + (gap > 0 ? gap : mpf_class(0));
  const ExactVec2 right = wall.nearest().point();
  return check_figure("point.x", point.x, right[0], length(in, in.a.x) + rest) +
         check_figure("point.y", point.y, right[1], length(in, in.a.y) + rest) +
         check_normal(normal, wall.contact_normal());
}

Complaint check_hit_figures(const ExactWall& wall, const Hit& got) {
  const ExactInput& in = wall.nearest().input();
  const mpf_class rest =
      length(in, in.a.r + in.tolerance) +
      length(in, abs(in.a.vx) + abs(in.a.vy)) * approximate(wall.times().value().enter);
  Complaint of_normal;
  for (const ExactVec2& normal : wall.hit_normals()) {
    of_normal = check_normal(got.normal, normal);
    if (of_normal.empty()) break;
  }
  const ExactVec2 point = wall.hit_point();
  return check_figure("point.x", got.point.x, point[0], abs(approximate(point[0])) + rest) +
         check_figure("point.y", got.point.y, point[1], abs(approximate(point[1])) + rest) +
         of_normal;
}

std::optional<HitVerdict> solve(const ExactWall& wall) {
  const std::optional<ExactInterval>& times = wall.times();
  const bool approaching = wall.nearest().approaching();
  if (wall.nearest().relation() != Relation::separate) {
    const double exit = wall.nearest().moving() ? nearest_double(times.value().exit) : forever;
    return HitVerdict{0, exit, true, approaching};
  }
  if (!times || sign(times->enter) < 0) return std::nullopt;
  const double time = nearest_double(times->enter);
  if (time == forever) return std::nullopt;
  return HitVerdict{time, nearest_double(times->exit), false, approaching};
}

}  // namespace

WallTruth::WallTruth(const MovingCircle& circle, const Wall& wall, double tolerance)
    : exact_(std::make_unique<ExactWall>(circle, wall, tolerance)) {}

WallTruth::~WallTruth() = default;

Relation WallTruth::relation() const { return exact_->nearest().relation(); }

bool WallTruth::enters_by_face() const { return exact_->enters_by_face(); }

std::optional<HitVerdict> WallTruth::first_hit(double until, Start start) const {
  if (!solved_) hit_ = solve(*exact_);
  solved_ = true;
  if (!hit_ || hit_->time > until) return std::nullopt;
  const bool wanted =
      start == Start::report || (start == Start::if_approaching && hit_->approaching);
  return wanted || !hit_->started_in_contact ? hit_ : std::nullopt;
}

Complaint WallTruth::check_verdict(const std::optional<Hit>& got, double until, Start start) const {
  const auto right = first_hit(until, start);
  if (!got || !right) return check_flag("hit", got.has_value(), right.has_value());
  return check_same("time", got->time, right->time) + check_same("exit", got->exit, right->exit) +
         check_flag("started_in_contact", got->started_in_contact, right->started_in_contact) +
         check_flag("approaching", got->approaching, right->approaching);
}

Complaint WallTruth::check(const Contact& got) const {
  const Surd gap = exact_->nearest().gap();
  const int gap_sign = sign(gap);
  return check_same("relation", static_cast<int>(got.relation), static_cast<int>(relation())) +
         check_flag("gap > 0", got.gap > 0, gap_sign > 0) +
         check_flag("gap < 0", got.gap < 0, gap_sign < 0) +
         check_figure("gap", got.gap, gap, abs(approximate(gap))) +
         check_contact_figures(*exact_, got.point, got.normal);
}

Complaint WallTruth::check(const std::optional<Hit>& got, double until, Start start) const {
  Complaint complaint = check_verdict(got, until, start);
  if (!complaint.empty() || !got) return complaint;
  return collides() ? check_contact_figures(*exact_, got->point, got->normal)
                    : check_hit_figures(*exact_, *got);
}

}  // namespace carom::oracle
