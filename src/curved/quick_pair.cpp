// Follows the clearance of two circles from root to root, by conservative advancement.
#include "curved/quick.hpp"

namespace carom::exact::scalar {
#include "curved/advancement-generic.hpp"
}  // namespace carom::exact::scalar

namespace carom::curved {
namespace {

namespace scalar = exact::scalar;
using scalar::Arc;

/// A graze that is only just missed takes about one step for every two bits of its gap.
constexpr int most_steps = 48;

/// The piece of the relative motion that holds just after a time.
struct FineArc {
  FineArc(const Pairing& pairing, double time) {
    const Trajectory& a = pairing.a;
    const Trajectory& b = pairing.b;
    const double tolerance = pairing.tolerance;
    const double side = pairing.form == Pairing::Form::hole ? -1 : 1;
    const auto rate = [&](double Trajectory::*field, double factor_a, double factor_b) {
      return scalar::two_sum(time < stop_of(a) ? factor_a * a.*field : 0,
                             time < stop_of(b) ? factor_b * b.*field : 0);
    };
    fine = {scalar::two_difference(b.x, a.x),
            scalar::two_difference(b.y, a.y),
            rate(&Trajectory::vx, -1, 1),
            rate(&Trajectory::vy, -1, 1),
            rate(&Trajectory::ax, -1, 1),
            rate(&Trajectory::ay, -1, 1),
            fine_sum(scalar::two_sum(b.r, side * a.r), {side * tolerance, 0}),
            rate(&Trajectory::growth, side, 1)};
    sizes = sizes_of(heads_of(fine));
    sizes.place += a.r + tolerance;
    // The sizes are checked with the whole acceleration, so that halving cannot underflow unseen.
    is_moderate = are_moderate(sizes);
    sizes.bend /= 2;
    for (Fine* half : {&fine.hx, &fine.hy}) *half = {half->head / 2, half->tail / 2};
    for (const Trajectory* path : {&a, &b}) {
      const double stop = stop_of(*path);
      if (time < stop) end = math::min(end, stop);
      if (time >= stop && stop > 0) add_travel(*path, path == &a ? -1 : 1, path == &a ? side : 1);
    }
    rough = heads_of(fine);
    is_moderate = is_moderate && sizes.place < 0x1p64;
  }

  /// Moves the offset and the reach by all that a circle did before it stopped.
  void add_travel(const Trajectory& path, double sign, double sign_of_growth) {
    const Fine stop{path.stop, 0};
    const auto travel = [&](double velocity, double acceleration) {
      return fine_product(
          fine_sum(fine_product({acceleration, 0}, {path.stop / 2, 0}), {velocity, 0}), stop);
    };
    fine.x = fine_sum(fine.x, travel(sign * path.vx, sign * path.ax));
    fine.y = fine_sum(fine.y, travel(sign * path.vy, sign * path.ay));
    fine.reach = fine_sum(fine.reach, travel(sign_of_growth * path.growth, 0));
    sizes.place += (math::abs(path.vx) + math::abs(path.vy) + math::abs(path.growth) +
                    (math::abs(path.ax) + math::abs(path.ay)) * path.stop) *
                   path.stop;
    is_moderate = is_moderate && path.stop > 0x1p-150 && path.stop < scalar::latest_time;
  }

  [[nodiscard]] double distance_at(const Arc<double>& now, double t) const {
    return math::abs(now.x) + math::abs(now.y) + math::abs(now.reach) + 0x1p-40 * sizes.place_at(t);
  }

  /// A bound on the error of the clearance in plain doubles.
  [[nodiscard]] double clearance_error(const Arc<double>& now, double t) const {
    return scalar::advancement_margin * distance_at(now, t) * sizes.place_at(t);
  }

  /// For how long after t the clearance surely keeps the sign of its slope. It may be 0.
  [[nodiscard]] double monotonic_for(double t) const {
    const Arc<double> now = arc_from(rough, t);
    const double speed = sizes.speed_at(t);
    const double slope = math::abs(half_slope_of(now));
    if (!(slope > 0x1p-40 * sizes.place_at(t) * speed)) return 0;
    const auto window_for = [&](double window) {
      return slope / (4 * scalar::most_curvature(distance_at(now, t), speed, sizes.bend, window));
    };
    return window_for(window_for(0));
  }

  /// A step for circles that overlap. It bounds the clearance from above by a quadratic, which
  /// takes the higher terms of its Taylor series at their largest within a window.
  [[nodiscard]] scalar::Step<double> step_within(double t) const {
    const Arc<double> now = arc_from(rough, t);
    const double margin = scalar::advancement_margin;
    const double place = sizes.place_at(t);
    const double speed = sizes.speed_at(t);
    const double distance = distance_at(now, t);
    const double depth = -clearance_of(now) - clearance_error(now, t);
    const double rate = 2 * (half_slope_of(now) + margin * place * speed);
    const double second = now.vx * now.vx + now.vy * now.vy - now.growth * now.growth +
                          2 * (now.x * now.hx + now.y * now.hy) +
                          margin * (speed * speed + 2 * place * sizes.bend);
    double step = scalar::first_root(depth, -rate, -second);
    if (sizes.bend > 0) {
      const double window = math::min(step, std::sqrt(distance / sizes.bend));
      const double third =
          math::max(2 * (now.vx * now.hx + now.vy * now.hy), 0.0) + 2 * margin * speed * sizes.bend;
      const double fourth = (now.hx * now.hx + now.hy * now.hy) * (1 + margin);
      step = math::min(
          window, scalar::first_root(depth, -rate, -second - (third + fourth * window) * window));
    }
    return {depth, t + step, scalar::nearness_of(step, rate / 2, distance, speed, sizes.bend)};
  }

  Arc<Fine> fine{};
  Arc<double> rough{};
  scalar::Sizes<double> sizes{};
  bool is_moderate = false;
  /// When the next circle stops.
  double end = forever;
};

class RootWalk {
 public:
  RootWalk(const Pairing& pairing, const Wanted& wanted)
      : pairing_(pairing),
        wanted_(wanted),
        overlaps_(wanted.starts_in_contact != (pairing.form == Pairing::Form::hole)) {}

  std::optional<Transitions> run() {
    // Once both have stopped, nothing changes.
    const double last_stop = math::max(stop_of(pairing_.a), stop_of(pairing_.b));
    for (double from = 0; from < last_stop && !is_done(from);) {
      const FineArc arc(pairing_, from);
      if (!arc.is_moderate || !walk(arc, from == 0 ? leave_start(arc) : from)) return std::nullopt;
      from = arc.end;
    }
    return found_;
  }

 private:
  /// Given that all transitions up to this time are found.
  [[nodiscard]] bool is_done(double time) const {
    return found_.count() >= wanted_.end ||
           (wanted_.is_entry(found_.count()) && time > wanted_.until);
  }

  /// After a bounce the two touch to within rounding, and no step can be taken from there. The
  /// clearance is monotonic for a while, though, and this returns a time in that while.
  double leave_start(const FineArc& arc) {
    const double clearance = clearance_of(arc.rough);
    const double error = arc.clearance_error(arc.rough, 0);
    if (math::abs(clearance) > 0x1p12 * error) return 0;
    const double window = arc.monotonic_for(0);
    const double slope = half_slope_of(arc.rough);
    if ((slope < 0) == overlaps_) return window;
    // It crosses 0 so soon that it has moved by next to nothing.
    const bool is_brief = math::abs(clearance) + error < 0x1p-28 * math::abs(slope) * window;
    if (wanted_.first == 0 || !is_brief || window >= arc.end) return 0;
    found_.add(Transitions::unrounded);
    overlaps_ = !overlaps_;
    return window;
  }

  /// Adds the roots from t to the end of the piece. Returns false in doubt.
  bool walk(const FineArc& arc, double t) {
    for (int steps = 0; steps < most_steps; ++steps) {
      if (t >= arc.end || is_done(t)) return true;
      if (!(t < scalar::latest_time)) return false;
      const scalar::Step<double> step =
          overlaps_ ? arc.step_within(t) : step_apart(arc.rough, arc.sizes, t);
      if (!(step.margin > 0)) return false;
      if (step.nearness > 0 && step.next < arc.end) {
        const auto root = prove_root(arc.fine, arc.sizes, t, improved_guess(arc.rough, step.next));
        if (root.time > arc.end) return true;
        if (root.time < arc.end && (half_slope_of(root.now) > 0) == overlaps_) {
          found_.add(root.time);
          overlaps_ = !overlaps_;
          t = root.time + arc.monotonic_for(root.time);
          if (t == root.time) return found_.count() >= wanted_.end;
          continue;
        }
      }
      t = step.next;
    }
    return false;
  }

  const Pairing& pairing_;
  const Wanted& wanted_;
  /// Whether the clearance of the two discs is negative, where the walk has got to.
  bool overlaps_;
  Transitions found_;
};

/// The hole's room must stay positive, since only its square is followed.
bool has_room(const Pairing& pairing) {
  return pairing.form != Pairing::Form::hole ||
         (pairing.a.growth == 0 && pairing.a.r + pairing.tolerance < pairing.b.r * (1 - 0x1p-40));
}

}  // namespace

std::optional<Transitions> quick_pair_transitions(const Pairing& pairing, const Wanted& wanted) {
  return has_room(pairing) ? RootWalk(pairing, wanted).run() : std::nullopt;
}

std::optional<Vec2> quick_pair_normal(const Pairing& pairing, double time) {
  if (time == stop_of(pairing.a) || time == stop_of(pairing.b) || !has_room(pairing))
    return std::nullopt;
  const FineArc arc(pairing, time);
  const auto [now, correction, error, rounded] = prove_root(arc.fine, arc.sizes, time, time);
  const Vec2 offset{now.x + now.vx * correction, now.y + now.vy * correction};
  const double length = std::sqrt(offset.x * offset.x + offset.y * offset.y);
  const double doubt = arc.sizes.speed_at(time) * error + 0x1p-96 * arc.sizes.place_at(time);
  if (!arc.is_moderate || rounded != time || !(doubt < 0x1p-43 * length)) return std::nullopt;
  const double divisor = pairing.form == Pairing::Form::hole ? -length : length;
  return Vec2{offset.x / divisor + 0.0, offset.y / divisor + 0.0};
}

}  // namespace carom::curved
