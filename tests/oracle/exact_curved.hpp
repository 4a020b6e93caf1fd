// The rules of docs/curved.md, carried out on integers. It shares no code with the library.
#pragma once

#include <array>
#include <carom/curved.hpp>
#include <optional>
#include <vector>

#include "oracle/algebraic.hpp"

namespace carom::oracle {

/// A circle's centre and radius, as polynomials in time.
struct ExactPath {
  Polynomial x, y, r;
};

/// A stretch of time in which nothing stops, and the same part of a wall stays nearest.
struct Piece {
  Algebraic from;
  /// None for the last.
  std::optional<Algebraic> to;
  /// Against a wall, b is the disc of the wall that is nearest to a.
  ExactPath a, b;
  Polynomial tolerance;
  /// What the lengths above are to be divided by, besides the pair's unit.
  Integer den = 1;
  /// A positive multiple of the clearance.
  Polynomial clearance;
};

struct ExactContact {
  Algebraic enter;
  /// None if it lasts for ever.
  std::optional<Algebraic> exit;
  /// The piece that holds just before `enter`.
  std::size_t piece = 0;
};

/// Each is within 2⁻⁵⁵ of its size.
struct HitFigures {
  mpf_class time;
  std::array<mpf_class, 2> point, normal;
};

struct CurvedApproach {
  double time = 0;
  /// Within 2⁻⁵⁵ of its size.
  mpf_class gap;
  Relation relation = Relation::separate;
};

class ExactCurved {
 public:
  /// The input must be valid.
  ExactCurved(const Trajectory& a, const Trajectory& b, double tolerance);
  ExactCurved(const Trajectory& circle, const Wall& wall, double tolerance);

  bool starts_in_contact() const { return pieces_.front().clearance.sign_at({}) <= 0; }
  bool approaching() const { return pieces_.front().clearance.sign_after_zero(1) < 0; }
  std::vector<ExactContact> contacts() const;
  /// For a contact that enters after time 0.
  HitFigures figures(const ExactContact& contact) const;
  /// For two circles without growth.
  CurvedApproach closest_approach(double until) const;

 private:
  /// Lengths are in units of 2 to this power.
  long unit_ = 0;
  std::vector<Piece> pieces_;
};

}  // namespace carom::oracle
