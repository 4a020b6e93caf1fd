// The right answers for the curved calls, and checks of the library's answers against them. GMP
// stays out of this header; exact_curved.hpp has the same on integers.
#pragma once

#include <carom/curved.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "oracle/oracle.hpp"

namespace carom::oracle {

/// As `Truth`, for two trajectories or for a trajectory and a wall.
class CurvedTruth {
 public:
  /// The input must be valid.
  CurvedTruth(const Trajectory& a, const Trajectory& b, double tolerance = 0);
  CurvedTruth(const Trajectory& circle, const Wall& wall, double tolerance = 0);
  ~CurvedTruth();

  std::vector<Interval> contacts(double until = forever) const;
  std::optional<HitVerdict> first_hit(double until = forever, Start start = Start::report) const;
  /// The time of `first_hit`, or `forever` where there is no hit.
  double first_hit_time(double until = forever, Start start = Start::report) const;
  /// For two trajectories without growth.
  ApproachVerdict closest_approach(double until = forever) const;

  Complaint check_verdict(const std::optional<Hit>& got, double until, Start start) const;

  Complaint check(const std::vector<Interval>& got, double until) const;
  Complaint check(const std::optional<Hit>& got, double until, Start start) const;
  Complaint check(const Approach& got, double until) const;

 private:
  struct State;
  /// With the contacts found and rounded, which is done once, and only if asked for.
  const State& solved() const;
  /// The position of the first contact that `start` does not pass over.
  std::size_t first_counted(Start start) const;

  std::unique_ptr<State> state_;
};

}  // namespace carom::oracle
