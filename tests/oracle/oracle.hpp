// The right answers for one pair of doubles, and checks of the library's answers against them.
// GMP stays out of this header; exact_pair.hpp has the same on integers.
#pragma once

#include <carom/pair.hpp>
#include <memory>
#include <optional>
#include <string>

namespace carom::oracle {

class ExactPair;
struct ExactInput;

/// The parts of a Hit that have only one right value.
struct HitVerdict {
  double time = 0;
  double exit = 0;
  bool started_in_contact = false;
  bool approaching = false;

  friend bool operator==(const HitVerdict&, const HitVerdict&) = default;
};

/// The same for an Approach.
struct ApproachVerdict {
  double time = 0;
  int gap_sign = 0;
  Relation relation = Relation::separate;

  friend bool operator==(const ApproachVerdict&, const ApproachVerdict&) = default;
};

/// The same for Crossings.
struct CrossingsVerdict {
  int count = 0;
  bool everywhere = false;

  friend bool operator==(const CrossingsVerdict&, const CrossingsVerdict&) = default;
};

/// Empty if an answer is right, and else the first thing that is wrong with it.
using Complaint = std::string;

/// `check` holds an answer to every promise. `check_verdict` is several times as fast: it leaves
/// out the size of the gap, the points and the normal.
class Truth {
 public:
  /// The input must be valid.
  Truth(const MovingCircle& a, const MovingCircle& b, double tolerance = 0);
  explicit Truth(const ExactInput& input);
  ~Truth();

  Relation relation() const { return relation_; }
  bool collides() const { return relation_ != Relation::separate; }
  int gap_sign() const;
  /// Whether a contains b.
  bool contains() const;
  CrossingsVerdict crossings() const;
  std::optional<Interval> contact_times() const;
  std::optional<HitVerdict> first_hit(double until = forever, Start start = Start::report) const;
  /// The time of `first_hit`, or `forever` where there is no hit.
  double first_hit_time(double until = forever, Start start = Start::report) const;
  /// The window ends at `until` exactly, even if the closest moment is only a rounding error later.
  ApproachVerdict closest_approach(double until = forever) const;

  Complaint check_verdict(const Contact& got) const;
  Complaint check_verdict(const Crossings& got) const;
  Complaint check_verdict(const std::optional<Hit>& got, double until, Start start) const;
  Complaint check_verdict(const Approach& got, double until) const;

  Complaint check(const Contact& got) const;
  Complaint check(const Crossings& got) const;
  Complaint check(const std::optional<Interval>& got) const;
  Complaint check(const std::optional<Hit>& got, double until, Start start) const;
  Complaint check(const Approach& got, double until) const;

 private:
  std::unique_ptr<const ExactPair> exact_;
  Relation relation_;
  // Rounding the roots is most of the cost, so it is done once, and only if asked for.
  mutable bool solved_ = false;
  mutable std::optional<Interval> times_;
};

}  // namespace carom::oracle
