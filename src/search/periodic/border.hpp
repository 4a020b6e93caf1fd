// One pass over a set of circles in a periodic box. It bounds their swept AABBs, and lists those
// near the border of the box, which alone can meet a circle across a seam.
#pragma once

#include <array>
#include <vector>

#include "search/workers.hpp"

namespace carom::search {

/// A range of one coordinate. It is empty by default.
struct Extent {
  double low = forever;
  double high = -forever;
};

/// For x and for y.
using Extents = std::array<Extent, 2>;

struct SweptBounds {
  void add(const SweptBounds& other);

  Extents all;
  /// For x and for y, the largest side of any one AABB.
  std::array<double, 2> widest{};
};

/// How AABBs are swept. They are rounded, and not padded for that.
struct Sweep {
  Window window;
  /// What each radius is widened by: half the tolerance.
  double margin = 0;
  /// It is subtracted from each velocity.
  std::array<double, 2> drift{};
};

/// For the low end of an axis if `side` is -1, and the high end if it is 1. It is 0 for 0.
inline unsigned side_bit(std::size_t axis, int side) {
  return (side < 0 ? 1U : side > 0 ? 2U : 0U) << 2 * axis;
}

struct BorderCircle {
  Extents box;
  Slot slot;
  /// The bits of `side_bit` for the sides that it is near.
  unsigned sides = 0;
};

class Border {
 public:
  /// Lists the live circles whose AABBs reach outside `inner`. It does not check the circles: a bad
  /// one spoils the figures, and does no other harm.
  void scan(Workers& workers, const input::View& view, Sweep sweep, const Extents& inner);

  /// Notes on which sides each listed circle reaches outside `inner`, which must enclose that of
  /// the scan.
  void mark_sides(const Extents& inner);

  /// The bounds of only the first few circles.
  static SweptBounds sample(const input::View& view, Sweep sweep);

  [[nodiscard]] const SweptBounds& bounds() const { return parts_[0].bounds; }
  /// In no particular order.
  [[nodiscard]] std::span<const BorderCircle> circles() const { return parts_[0].circles; }

 private:
  /// What one worker has found. The first is given those of the others at the end.
  struct Part {
    SweptBounds bounds;
    std::vector<BorderCircle> circles;
  };
  std::vector<Part> parts_;
};

}  // namespace carom::search
