// Circles that accelerate, grow and stop. The calls keep the contract of their straight
// counterparts: verdicts are exact, and times are correctly rounded. docs/curved.md gives the
// rules.
#pragma once

#include <carom/circles.hpp>
#include <carom/pair.hpp>
#include <carom/validate.hpp>
#include <carom/wall.hpp>
#include <optional>
#include <span>
#include <vector>

namespace carom {

/// With τ = min(t, stop), the centre at time t is (x, y) + (vx, vy)·τ + (ax, ay)·τ²/2, and the
/// radius is r + growth·τ. Time starts at 0. The radius must never fall below 0.
struct Trajectory {
  double x = 0;
  double y = 0;
  double r = 0;
  double vx = 0;
  double vy = 0;
  double ax = 0;
  double ay = 0;
  double growth = 0;
  double stop = forever;
};

/// A parameter type, like `Walls`: a vector, array or span of trajectories, and their filters.
class Trajectories {
 public:
  Trajectories() noexcept = default;

  template <class Range>
  requires std::same_as<detail::Element<Range>, Trajectory> Trajectories(
      const Range& trajectories, const Filters& filters = {})
  noexcept : trajectories_(std::data(trajectories), std::size(trajectories)), filters_(filters) {}

 private:
  friend detail::Access;

  std::span<const Trajectory> trajectories_;
  Filters filters_;
};

struct Intercept {
  /// When the shot touches the target.
  double time = 0;
  /// What to give the shot.
  Vec2 velocity;
};

/// Their first contact that `start` does not pass over, if it begins by `until`. `exit` is the end
/// of that contact.
[[nodiscard]] std::optional<Hit> first_curved_hit(const Trajectory& a, const Trajectory& b,
                                                  double until = forever, HitOptions options = {});

[[nodiscard]] std::optional<Hit> first_curved_wall_hit(const Trajectory& circle, const Wall& wall,
                                                       double until = forever,
                                                       HitOptions options = {});

/// Every contact that begins by `until`, in order. One that holds at time 0 enters at 0.
[[nodiscard]] std::vector<Interval> curved_contacts(const Trajectory& a, const Trajectory& b,
                                                    double until = forever,
                                                    PairOptions options = {});

/// As `closest_approach`. Neither circle may have growth.
[[nodiscard]] Approach closest_curved_approach(const Trajectory& a, const Trajectory& b,
                                               double until = forever, PairOptions options = {});

/// The circle, slowing along its line by `deceleration` in each unit of time until it rests.
[[nodiscard]] Trajectory brake(const MovingCircle& circle, double deceleration);

/// How to aim a shot that leaves this place now, at this speed, to touch the target soonest.
[[nodiscard]] std::optional<Intercept> intercept(const Circle& shot, double speed,
                                                 const Trajectory& target, double until = forever);

/// As `validate`. The field is that of a Trajectory, or a filter's name.
[[nodiscard]] std::optional<Problem> validate_trajectories(
    const Trajectories& trajectories) noexcept;

}  // namespace carom
