// The "Walls" section of docs/queries.md, carried out on integers. It shares no code with the
// library.
#pragma once

#include <carom/wall.hpp>
#include <optional>
#include <vector>

#include "oracle/exact_pair.hpp"

namespace carom::oracle {

/// The centre collides within a capsule, whose outline lies on two circles and two straight sides.
/// A capsule is convex, so a path enters at its first crossing of any of these and leaves at its
/// last.
class ExactWall {
 public:
  /// The input must be valid.
  ExactWall(const MovingCircle& circle, const Wall& wall, double tolerance);

  /// The circle, and the disc of the wall that is nearest to it at time 0.
  const ExactPair& nearest() const { return nearest_; }
  ExactVec2 contact_normal() const;

  /// When the centre enters and leaves the capsule, past or future. None also if it is at rest.
  const std::optional<ExactInterval>& times() const { return times_; }
  /// Whether it enters by a straight side, the side's ends included.
  bool enters_by_face() const { return face_entry_.has_value(); }

  /// These two need `times()`.
  ExactVec2 hit_point() const;
  /// There is one right normal, but for a ray through the very end of a wall of no thickness. The
  /// contract then allows both the face's and the end's.
  std::vector<ExactVec2> hit_normals() const;

 private:
  ExactPair find_nearest() const;
  /// When the centre is on the side that lies `side` (±1) to the left of the segment.
  std::optional<Surd> side_crossing(int side) const;
  /// `side` (±1) times the unit vector to the left of the segment.
  ExactVec2 face_normal(int side) const;

  /// The circle against each end, over one denominator.
  std::array<ExactPair, 2> ends_;
  /// The segment e, and e·e.
  Integer ex_, ey_, ee_;
  /// e·p and e×p, for the centre p measured from the first end, and their rates of change.
  Integer along_, aside_, along_rate_, aside_rate_;
  ExactPair nearest_;
  std::optional<Surd> face_entry_;
  /// Of the ends that the path meets, the one that it meets first.
  std::optional<std::size_t> first_end_;
  std::optional<ExactInterval> times_;
};

}  // namespace carom::oracle
