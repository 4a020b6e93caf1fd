// Turns a pairing's transitions into hits. It asks the floating-point code first, and the exact
// code if that is in doubt.
#include "curved/hits.hpp"

#include "curved/exact_contacts.hpp"
#include "curved/quick.hpp"
#include "exact/rounding.hpp"
#include "pair/answers.hpp"
#include "pair/ring.hpp"

namespace carom::curved {
namespace {

using exact::Vector;
using exact::Wide;

/// The first of these signs that is not 0. It asks for no more than it needs.
template <class... Signs>
int leading_sign(const Signs&... signs) {
  int sign = 0;
  static_cast<void>((((sign = signs()) != 0) || ...));
  return sign;
}

template <class Stage>
int initial_slope(Stage& stage, const Pairing& pairing) {
  const auto live = [&](const Trajectory& path, double Trajectory::*rate) {
    return stage.lift(path.stop > 0 ? path.*rate : 0);
  };
  const auto relative = [&](double Trajectory::*rate) {
    return live(pairing.b, rate) - live(pairing.a, rate);
  };
  using Number = typename Stage::Number;
  const Trajectory& a = pairing.a;
  const Trajectory& b = pairing.b;
  Vector<Number> offset{stage.lift(b.x) - stage.lift(a.x), stage.lift(b.y) - stage.lift(a.y)};
  const Vector<Number> velocity{relative(&Trajectory::vx), relative(&Trajectory::vy)};
  const Vector<Number> pull{relative(&Trajectory::ax), relative(&Trajectory::ay)};
  const bool is_hole = pairing.form == Pairing::Form::hole;
  const Number own_reach = stage.lift(a.r) + stage.lift(pairing.tolerance);
  const Number reach = is_hole ? own_reach - stage.lift(b.r) : own_reach + stage.lift(b.r);
  const Number growth = live(a, &Trajectory::growth) + live(b, &Trajectory::growth);

  if (pairing.form == Pairing::Form::wall) {
    const Vector<Number> edge{stage.lift(pairing.end.x) - stage.lift(b.x),
                              stage.lift(pairing.end.y) - stage.lift(b.y)};
    const auto side_of = [&](const Vector<Number>& end) {
      return leading_sign([&] { return stage.sign(dot(end, edge)); },
                          [&] { return stage.sign(dot(velocity, edge)); },
                          [&] { return stage.sign(dot(pull, edge)); });
    };
    if (side_of(offset + edge) < 0) {
      offset = offset + edge;
    } else if (side_of(offset) <= 0) {
      const auto height = cross(edge, offset);
      const auto rate = cross(edge, velocity);
      const auto bend = cross(edge, pull);
      const auto spread = growth * dot(edge, edge);
      return leading_sign([&] { return stage.sign(height * rate - reach * spread); },
                          [&] { return stage.sign(rate * rate + height * bend - growth * spread); },
                          [&] { return stage.sign(rate * bend); });
    }
  }
  const int slope = leading_sign(
      [&] { return stage.sign(dot(offset, velocity) - reach * growth); },
      [&] { return stage.sign(dot(velocity, velocity) + dot(offset, pull) - growth * growth); },
      [&] { return stage.sign(dot(velocity, pull)); }, [&] { return stage.sign(dot(pull, pull)); });
  return is_hole ? -slope : slope;
}

/// The place on a circle's outline at a time, half of the tolerance out, and how far the circle
/// has come by then.
template <class Real>
struct OutlinePoint {
  OutlinePoint(const Trajectory& path, Real time, Vec2 direction, double tolerance) {
    using math::abs;
    const Real t = path.stop != forever && Real(path.stop) < time ? Real(path.stop) : time;
    const Real half = t * Real(0.5);
    const Real arm = Real(path.r) + Real(path.growth) * t + Real(tolerance) * Real(0.5);
    const auto coordinate = [&](double start, double velocity, double acceleration, double unit) {
      return exact::figure(Real(start) +
                           ((Real(velocity) + Real(acceleration) * half) * t + arm * Real(unit)));
    };
    point = {coordinate(path.x, path.vx, path.ax, direction.x),
             coordinate(path.y, path.vy, path.ay, direction.y)};
    travel = Real(path.r) + (abs(Real(path.vx)) + abs(Real(path.vy)) + abs(Real(path.growth)) +
                             (abs(Real(path.ax)) + abs(Real(path.ay))) * half) *
                                t;
  }

  Vec2 point;
  Real travel;
};

/// Of two circles, the one that is smaller and has come less far gives the more accurate point.
template <class Real>
Vec2 point_of_impact(const Pairing& pairing, Real time, Vec2 normal) {
  const OutlinePoint<Real> on_a(pairing.a, time, normal, pairing.tolerance);
  if (pairing.form != Pairing::Form::circle) return on_a.point;
  const OutlinePoint<Real> on_b(pairing.b, time, {-normal.x, -normal.y}, pairing.tolerance);
  return on_b.travel < on_a.travel ? on_b.point : on_a.point;
}

bool is_ordinary(const Trajectory& path) {
  bool all = path.stop == forever || exact::is_moderate<200>(path.stop);
  for (const double number :
       {path.x, path.y, path.r, path.vx, path.vy, path.ax, path.ay, path.growth})
    all &= exact::is_moderate<200>(number);
  return all;
}

/// The transition at which the first hit begins, or -1 if that is the contact at time 0.
int first_entry(const Pairing& pairing, bool in_contact, Start start) {
  if (!in_contact) return 0;
  return start == Start::report || (start == Start::if_approaching && is_approaching(pairing)) ? -1
                                                                                               : 1;
}

bool are_straight(const Pairing& pairing) {
  return is_straight(pairing.a) && is_straight(pairing.b);
}

}  // namespace

bool starts_in_contact(const Pairing& pairing) {
  const Circle a = start_of(pairing.a);
  const Circle b = start_of(pairing.b);
  const double tolerance = pairing.tolerance;
  if (pairing.form == Pairing::Form::wall)
    return pair::wall_relation(a, pairing.wall(), tolerance) != Relation::separate;
  const bool meets_disc = pair::relation(a, b, tolerance) != Relation::separate;
  if (pairing.form == Pairing::Form::circle) return meets_disc;
  return !meets_disc || pair::collides_with_ring(a, {b.x, b.y, b.r}, tolerance);
}

bool is_approaching(const Pairing& pairing) {
  return exact::solve([&](auto& stage) { return initial_slope(stage, pairing) < 0; });
}

Transitions transitions_of(const Pairing& pairing, const Wanted& wanted) {
  const auto quick = pairing.form == Pairing::Form::wall ? quick_wall_transitions(pairing, wanted)
                                                         : quick_pair_transitions(pairing, wanted);
  return quick ? *quick : ExactContacts(pairing, wanted).transitions();
}

Hit hit_at_entry(const Pairing& pairing, bool started_in_contact, int k, double time) {
  Hit hit{time, 0, {}, {}, false, is_approaching(pairing)};
  const auto quick = pairing.form == Pairing::Form::wall ? quick_wall_normal(pairing, time)
                                                         : quick_pair_normal(pairing, time);
  Wide when = time;
  if (quick) {
    hit.normal = *quick;
  } else {
    const ExactContacts contacts(pairing, {started_in_contact, k, k + 1});
    hit.normal = contacts.normal_at(k, time);
    if (time < math::least_normal) when = contacts.approximate_time(k);
  }
  const bool fits_doubles =
      quick && is_ordinary(pairing.a) && is_ordinary(pairing.b) && exact::is_moderate<200>(time);
  hit.point = fits_doubles ? point_of_impact(pairing, time, hit.normal)
                           : point_of_impact(pairing, when, hit.normal);
  return hit;
}

bool heads_right_at(const Pairing& pairing, bool started_in_contact, int k, double time) {
  const Trajectory& a = pairing.a;
  const Vec2 edge{pairing.end.x - pairing.b.x, pairing.end.y - pairing.b.y};
  const double leftward = edge.x * (a.vy + a.ay * time) - edge.y * (a.vx + a.ax * time);
  const double size = math::abs(edge.x) * (math::abs(a.vy) + math::abs(a.ay) * time) +
                      math::abs(edge.y) * (math::abs(a.vx) + math::abs(a.ax) * time);
  const bool fits_doubles = is_ordinary(a) && time > 0x1p-200 && time < 0x1p200 &&
                            exact::is_moderate<200>(edge.x) && exact::is_moderate<200>(edge.y);
  if (fits_doubles && (size == 0 || math::abs(leftward) > 0x1p-48 * size)) return leftward < 0;
  const Curve exact_edge =
      centre_after({pairing.end.x, pairing.end.y}, 0) - centre_after(pairing.b, 0);
  const exact::Polynomial rate = cross(exact_edge, centre_after(a, 0)).derivative();
  return ExactContacts(pairing, {started_in_contact, k, k + 1}).sign_at(k, rate) < 0;
}

double first_hit_time(const Pairing& pairing, double until, Start start) {
  if (are_straight(pairing)) {
    const HitOptions options{pairing.tolerance, start};
    return pairing.form == Pairing::Form::wall
               ? pair::first_wall_hit_time(start_of(pairing.a), pairing.wall(), until, options)
               : pair::first_hit_time(start_of(pairing.a), start_of(pairing.b), until, options);
  }
  const bool in_contact = starts_in_contact(pairing);
  const int k = first_entry(pairing, in_contact, start);
  const double time = k < 0 ? 0 : transitions_of(pairing, {in_contact, k, k + 1, until})[k];
  return time <= until ? time : forever;
}

std::optional<Hit> first_hit(const Pairing& pairing, double until, Start start) {
  const bool is_wall = pairing.form == Pairing::Form::wall;
  const MovingCircle a = start_of(pairing.a);
  if (are_straight(pairing)) {
    const HitOptions options{pairing.tolerance, start};
    return is_wall ? pair::first_wall_hit(a, pairing.wall(), until, options)
                   : pair::first_hit(a, start_of(pairing.b), until, options);
  }
  const bool in_contact = starts_in_contact(pairing);
  const int k = first_entry(pairing, in_contact, start);
  const Transitions times = transitions_of(pairing, {in_contact, math::max(k, 0), k + 2, until});
  if (k < 0) {
    const Contact now = is_wall ? pair::wall_contact(a, pairing.wall(), pairing.tolerance)
                                : pair::contact(a, start_of(pairing.b), pairing.tolerance);
    return Hit{0, times[0], now.point, now.normal, true, is_approaching(pairing)};
  }
  if (times[k] == forever || times[k] > until) return std::nullopt;
  Hit hit = hit_at_entry(pairing, in_contact, k, times[k]);
  hit.exit = times[k + 1];
  return hit;
}

}  // namespace carom::curved
