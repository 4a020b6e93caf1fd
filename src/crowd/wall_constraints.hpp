// All that a crowd has to do with an Index. The walls and solids near each circle take part in the
// passes, so that a crowd leans on them, and then the exact slide makes them hard.
#pragma once

#include "crowd/bodies.hpp"
#include "index/solids/primitives.hpp"

namespace carom::crowd {

class WallConstraints {
 public:
  /// A half-plane that stands in for one primitive, for one circle.
  struct Constraint {
    WallPush state;
    Target target;
    /// From the circle to the wall.
    Shift normal;
    float room;
  };

  /// The contents and the circles must last until `record`.
  void build(const index::Contents& contents, const input::View& circles, const Bodies& bodies,
             double skin, const Snapshot& last);

  [[nodiscard]] std::span<const Constraint> constraints() const { return constraints_; }
  /// Whether a disc with that circle's filters could go straight from one place to the other.
  [[nodiscard]] bool is_open(std::uint32_t circle, Point from, Point to, double radius) const;

  /// As for the batches of pairs.
  void apply_pushes(Shift* shifts) const;
  void relax(Shift* shifts);

  /// Replaces each circle's move by the place where it ends. A dead slot's move must be zero.
  void slide(std::span<const Body> bodies, std::span<Point> moves);

  /// Appends the contacts with walls to the snapshot's, and replaces its `wall_pushes`.
  void record(Snapshot& next);

 private:
  [[nodiscard]] Slide slide_as(std::uint32_t circle, const Circle& disc, Point move) const;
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
