// A short slide asks the BVHs only once, for all that lies within its reach. Often that is nothing.
#pragma once

#include "index/queries/slide_corners.hpp"
#include "index/solids/primitives.hpp"
#include "index/traversal/traversal.hpp"
#include "support/math.hpp"

namespace carom::index {

/// The obstacles in a disc around the start of a slide. The disc holds the circle and its skin at
/// the end of the move, even once that end is rounded to floats.
class Surroundings {
 public:
  Surroundings(const Contents& contents, Bvhs bvhs, const Circle& circle, Point move, double skin,
               const QueryFilter& filter)
      : centre_{circle.x, circle.y} {
    // A slide turns, and the bound of a length varies by 12% with the direction. Rounding to floats
    // moves a point by at most 2^-24 of each coordinate, or by 2^-150 if that is subnormal.
    const double travel =
        1.125 * length_bound(move) + skin + (size_of(centre_) * 0x1p-22 + least_padding);
    // Around a long move, most of the disc is off the path. Then each step is better off with a
    // sweep of its own. The limits are a judgement, at which the disc holds a few more obstacles
    // than the circle does.
    const float spacing = math::min(bvhs.circles.core().spacing, bvhs.walls.core().spacing);
    const double radius = circle.r + travel;
    if (travel > math::max(circle.r, spacing / 2.0) || !(radius < largest_size)) return;

    count_ = list_overlaps(bvhs, {circle.x, circle.y, radius}, filter.own.mask, targets_);
    if (count_ > TargetList::capacity) return;
    radius_ = radius;
    is_empty_ = true;
    visit(primitive_visitor(contents, filter, {circle.x, circle.y, radius}, 0,
                            [this](const Primitive& /*any*/) { is_empty_ = false; }));
  }

  /// Whether the move is known to be free, with nothing near its end.
  [[nodiscard]] bool are_empty() const { return is_empty_; }

  /// Whether `visit` offers all that this circle could touch. The traversal's padding is far more
  /// than the rounding here.
  [[nodiscard]] bool cover(Point centre, double radius) const {
    return length_bound(centre - centre_) + radius <= radius_;
  }

  template <class Visit>
  void visit(const Visit& visitor) const {
    for (std::size_t i = 0; i < count_; ++i) visitor(targets_[i]);
  }

 private:
  /// From the length to 1.12 times the length.
  static double length_bound(Point p) {
    return size_of(p) + math::min(math::abs(p.x), math::abs(p.y)) / 2;
  }

  Point centre_;
  /// It is negative if the obstacles are not known.
  double radius_ = -1;
  std::size_t count_ = 0;
  bool is_empty_ = false;
  TargetList targets_;
};

}  // namespace carom::index
