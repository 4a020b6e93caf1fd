// The tests of the sweep, on quantised AABBs: whether two overlap, whether they do with their
// corners rounded off, and whether the boxes that sweep them meet at one moment.
//
// Quantising keeps the order of any two ends, and moves each by at most 0.625 units: half a unit,
// and an eighth for the arithmetic within `Grid::max_coordinate`. Coordinates wrap around, so a
// test may accept two AABBs that are far apart, but none rejects two whose circles collide.
#if defined(CAROM_SEARCH_ROUNDED_BOXES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_ROUNDED_BOXES_INL
#undef CAROM_SEARCH_ROUNDED_BOXES_INL
#else
#define CAROM_SEARCH_ROUNDED_BOXES_INL
#endif

#include "search/broad_phase/grid.hpp"
#include "search/broad_phase/packed_xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

struct Corners {
  WordLanes low, high;
};

HWY_INLINE WordLanes widths_of(const Corners& box) {
  return hn::ShiftRight<16>(xy::subtract(box.high, box.low));
}

struct EntryLanes {
  Corners box;
  WordLanes hashed_x, slot;
};

HWY_INLINE EntryLanes load_entries(const search::GridEntry* from) {
  const WordLanes zero = all_words(0);
  EntryLanes lanes{{zero, zero}, zero, zero};
  hn::LoadInterleaved4(Words(), reinterpret_cast<const std::uint32_t*>(from), lanes.box.low,
                       lanes.box.high, lanes.hashed_x, lanes.slot);
  return lanes;
}

/// How far a second box lies beyond the first, and how far before it. Both are negative on an axis
/// where they overlap.
struct Gaps {
  WordLanes beyond, before;

  [[nodiscard]] HWY_INLINE WordLanes distance() const {
    return xy::max(xy::max(beyond, before), all_words(0));
  }
};

HWY_INLINE Gaps gaps_between(const Corners& a, const Corners& b) {
  return {xy::subtract(b.low, a.high), xy::subtract(a.low, b.high)};
}

HWY_INLINE WordMask overlap(const Gaps& gaps) { return gaps.distance() == all_words(0); }

/// A circle's path lies within its AABB with the corners rounded to its radius, or to any smaller
/// one. So if two circles whose radii add up to at least `reach` collide, and one's AABB is shrunk
/// by `reach` on all sides, it is within `reach` of the other AABB. For equal circles at rest, that
/// is the test of the circles themselves. Quantising adds at most 1.25·√2 < 2 to the distance.
class RoundedBoxes {
 public:
  HWY_INLINE explicit RoundedBoxes(std::uint32_t reach)
      : inset_(all_words(reach << 16 | reach)), limit_(all_words((reach + 2) * (reach + 2))) {}

  [[nodiscard]] HWY_INLINE Corners shrunk(const Corners& box) const {
    return {xy::add(box.low, inset_), xy::subtract(box.high, inset_)};
  }

  /// For the gaps from a shrunk box.
  [[nodiscard]] HWY_INLINE WordMask touch(const Gaps& gaps) const {
    const WordLanes distance = gaps.distance();
    return is_less(as_words(xy::dot(distance, distance)), limit_);
  }

 private:
  WordLanes inset_;
  WordLanes limit_;
};

/// A box that moves in a straight line, with all lengths doubled so that they stay whole numbers.
/// Its centre goes from `centre` - D to `centre` + D, where D = (dx, dy) is the path.
struct MovingBox {
  WordLanes centre, half;
  /// (dy, -dx).
  WordLanes normal;
};

/// Rounding moves each side of the AABB by up to 0.625 and the path by as much, so the box's sides
/// must move out by 1.25 to hold the true box at both ends of the path, and thus all along it.
/// Doubled, that is under 3.
HWY_INLINE MovingBox moving_box(const Corners& aabb, WordLanes normal) {
  const WordLanes size = xy::add(xy::subtract(aabb.high, aabb.low), all_words(3 << 16 | 3));
  return {xy::add(aabb.low, aabb.high), xy::subtract(size, xy::swap(xy::abs(normal))), normal};
}

/// Whether two boxes meet at one moment. It is the separating axis test of their relative path
/// against the sum of the boxes, on x, on y, and on the normal of that path.
HWY_INLINE WordMask meet(const MovingBox& a, const MovingBox& b) {
  const WordLanes offset = xy::subtract(b.centre, a.centre);
  const WordLanes half = xy::add(b.half, a.half);
  const WordLanes normal = xy::subtract(b.normal, a.normal);
  const WordLanes extent = xy::abs(normal);
  const WordLanes room = xy::subtract(xy::add(half, xy::swap(extent)), xy::abs(offset));
  const WordLanes room_aside =
      as_words(xy::dot(half, extent)) - as_words(hn::Abs(xy::dot(offset, normal)));
  // The sign of the y of `room` is moved up to join the other two.
  return is_less(all_words(~0U), room | hn::ShiftLeft<16>(room) | room_aside);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
