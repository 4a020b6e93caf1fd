// The right answers for a circle and a wall, and checks of the library's answers against them.
#pragma once

#include <carom/wall.hpp>
#include <memory>
#include <optional>

#include "oracle/oracle.hpp"

namespace carom::oracle {

class ExactWall;

/// As Truth.
class WallTruth {
 public:
  /// The input must be valid.
  WallTruth(const MovingCircle& circle, const Wall& wall, double tolerance = 0);
  ~WallTruth();

  Relation relation() const;
  bool collides() const { return relation() != Relation::separate; }
  bool enters_by_face() const;
  std::optional<HitVerdict> first_hit(double until = forever, Start start = Start::report) const;

  Complaint check_verdict(const std::optional<Hit>& got, double until, Start start) const;

  Complaint check(const Contact& got) const;
  Complaint check(const std::optional<Hit>& got, double until, Start start) const;

 private:
  std::unique_ptr<const ExactWall> exact_;
  /// With no end to the window, under Start::report. It is found once, and only if asked for.
  mutable bool solved_ = false;
  mutable std::optional<HitVerdict> hit_;
};

}  // namespace carom::oracle
