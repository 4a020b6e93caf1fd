// The contract of docs/api.md, carried out on integers. It shares no code with the library.
#pragma once

#include <array>
#include <carom/pair.hpp>
#include <optional>
#include <vector>

#include "oracle/surd.hpp"

namespace carom::oracle {

struct ExactCircle {
  Integer x, y, r, vx, vy;
};

/// Two circles and a tolerance, all divided by `den` > 0: a power of two for doubles, or of ten for
/// decimals. Verdicts, times and normals do not depend on it.
struct ExactInput {
  ExactCircle a;
  ExactCircle b;
  Integer tolerance = 0;
  Integer den = 1;
};

ExactInput to_exact(const MovingCircle& a, const MovingCircle& b, double tolerance);

using ExactVec2 = std::array<Surd, 2>;

struct ExactInterval {
  Surd enter;
  Surd exit;
};

struct ExactApproach {
  Surd time;
  Surd gap;
  Relation relation = Relation::separate;
};

/// The rows of the table "Crossings with a tolerance", in order.
enum class CrossingKind { none, everywhere, outer_tangent, inner_tangent, two_points };

class ExactPair {
 public:
  explicit ExactPair(ExactInput input);

  const ExactInput& input() const { return in_; }
  /// Of equal circles, a.
  const ExactCircle& smaller() const { return in_.a.r <= in_.b.r ? in_.a : in_.b; }

  Relation relation() const;
  Surd gap() const;
  ExactVec2 normal() const;
  ExactVec2 point() const;
  /// Whether a contains b.
  bool contains() const;
  CrossingKind crossing_kind() const;
  std::vector<ExactVec2> crossing_points() const;

  bool moving() const { return vv_ != 0; }
  bool approaching() const { return dv_ < 0; }
  /// Where |d + v·t| = R + tolerance. None also if there is no relative motion.
  std::optional<ExactInterval> roots() const;
  /// At `enter`, which is the first of `roots()`.
  ExactVec2 hit_normal(const Surd& enter) const;
  ExactVec2 hit_point(const Surd& enter) const;
  /// `until` is a rational, or none for a window with no end.
  ExactApproach closest_approach(const std::optional<Surd>& until) const;

 private:
  /// The sign of |d| − length.
  int compare_distance(const Integer& length) const;
  /// The figures at the rational `time`, where the centres are √n / den apart.
  ExactApproach approach_at(Surd time, const Integer& n, const Integer& den) const;

  ExactInput in_;
  Integer dx_, dy_, vx_, vy_;
  Integer radii_;
  Integer dd_, dv_, vv_;
};

}  // namespace carom::oracle
