// A box or a polygon as a list of edges, and the exact tests of a circle against it.
#pragma once

#include <array>
#include <carom/solids.hpp>
#include <span>

#include "index/traversal/traversal.hpp"

namespace carom::index {

/// An edge is a wall of no thickness, with the solid on its left.
inline std::array<Wall, 4> edges_of(const Box& box) {
  const auto [x0, y0, x1, y1] = box;
  return {{{x0, y0, x1, y0}, {x1, y0, x1, y1}, {x1, y1, x0, y1}, {x0, y1, x0, y0}}};
}

bool collides_with_box(const Circle& circle, const Box& box, double tolerance);
/// The signed distance from the centre to the outline, less the radius.
double box_gap(const Circle& circle, const Box& box);

/// Whether the shot moves towards the solid's side of the edge's line. A shot from outside meets a
/// solid first at such an edge, so casts pass over all the others.
bool faces(const Wall& edge, const MovingCircle& shot);

/// For an edge that faces the shot: whether `start` passes over a contact with it at time 0.
bool is_passed_over(const Wall& edge, const MovingCircle& shot, HitOptions options);

/// Where a point lies, as the sign of its distance from the outline.
enum class Location { inside = -1, on_outline = 0, outside = 1 };

/// A view of the edges of a box or of a simple polygon.
struct Outline {
  using VisitEdge = FunctionRef<void(const Wall& edge)>;

  std::span<const Wall> edges;
  Box bounds;
  /// The BVH of the edges. It is null if they are few.
  const Bvh* bvh = nullptr;

  /// Offers the edges that the shot could meet by `until`. `visit` may lower `until`.
  void each_edge_near(const MovingCircle& shot, double tolerance, const double& until,
                      VisitEdge visit) const;
  /// The edge with the least gap, and the first of them in a tie.
  [[nodiscard]] const Wall& nearest_edge(const Circle& circle) const;

  [[nodiscard]] Location locate(Vec2 place) const;
  [[nodiscard]] bool collides_with(const Circle& circle, double tolerance) const;
  /// As `box_gap`.
  [[nodiscard]] double gap_to(const Circle& circle) const;
  /// When the shot first meets an edge that faces it, or `forever`.
  [[nodiscard]] double first_edge_time(const MovingCircle& shot, double until,
                                       HitOptions options) const;
};

}  // namespace carom::index
