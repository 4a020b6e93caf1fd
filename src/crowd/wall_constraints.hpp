// All that a crowd has to do with an Index. The walls and solids near each circle take part in the
// passes, so that a crowd leans on them, and then the exact slide makes them hard.
#pragma once

#include "crowd/bodies.hpp"
#include "index/solids/primitives.hpp"

namespace carom::crowd {

class WallConstraints {
 public:
  /// The contents and the circles must last until `record`.
  void build(const index::Contents& contents, const input::View& circles, const Bodies& bodies,
             double skin, const Snapshot& last);

  /// As for the batches of pairs.
  void apply_pushes(Correction* corrections) const;
  void relax(Correction* corrections);

  /// Where a live circle ends if it tries to make this move.
  Vec2 slide(std::uint32_t circle, const Body& body, Point move);

  /// Appends the contacts with walls to the snapshot's, and replaces its `wall_pushes`.
  void record(Snapshot& next);

 private:
  /// A half-plane that stands in for one primitive, for one circle.
  struct Constraint {
    WallPush state;
    Target target;
    /// From the circle to the wall.
    Correction normal;
    float shortfall;
  };

  void find_constraints(const Bodies& bodies);
  void add_constraint(std::uint32_t circle, const Bodies& bodies,
                      const index::Primitive& primitive);

  const index::Contents* contents_ = nullptr;
  const input::View* circles_ = nullptr;
  double skin_ = 0;
  std::vector<Constraint> constraints_;
  /// For each circle, a distance that no wall is nearer than.
  std::vector<double> clearances_;
  std::vector<CrowdContact> contacts_;
};

}  // namespace carom::crowd
