// The vector kernels. A floating-point filter decides most rows, double-double arithmetic decides
// near ties and rounds the roots, and a row that neither can prove falls back on the stages.
#include "pair/kernels.hpp"

#include <cstdint>

#include "pair/answers.hpp"
#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pair/kernels.cpp"
#include <hwy/foreach_target.h>

#include "pair/face-inl.hpp"
#include "pair/roots-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;

template <bool Moving>
HWY_INLINE CircleLanes<DoubleLanes> load(const Block& block, std::size_t i) {
  const Doubles d;
  return {hn::Load(d, block.x + i), hn::Load(d, block.y + i), hn::Load(d, block.r + i),
          Moving ? hn::Load(d, block.vx + i) : hn::Zero(d),
          Moving ? hn::Load(d, block.vy + i) : hn::Zero(d)};
}

HWY_INLINE ColumnRows rows_of(const Block& block) {
  return {block.x, block.y, block.r, block.vx, block.vy};
}

template <class D>
HWY_INLINE CircleLanes<hn::Vec<D>> broadcast(D d, const MovingCircle& circle) {
  return {hn::Set(d, circle.x), hn::Set(d, circle.y), hn::Set(d, circle.r), hn::Set(d, circle.vx),
          hn::Set(d, circle.vy)};
}

/// Replaces each NaN with `answer(row)`, and counts them.
template <class Answer>
std::size_t fall_back(double* out, std::size_t count, const Answer& answer) {
  const Doubles d;
  std::size_t settled = 0;
  for (std::size_t first = 0; first < count; first += hn::Lanes(d)) {
    if (HWY_LIKELY(hn::AllFalse(d, hn::IsNaN(hn::LoadU(d, out + first))))) continue;
    for (std::size_t i = first; i < math::min(count, first + hn::Lanes(d)); ++i) {
      if (!math::is_nan(out[i])) continue;
      out[i] = answer(i);
      ++settled;
    }
  }
  return settled;
}

/// Both roots at once, in two lanes where there are two.
HWY_INLINE Interval both_roots(const MovingCircle& a, const MovingCircle& b, double tolerance) {
  const hn::CappedTag<double, 2> d;
  const auto pair =
      fine_motion<hn::Vec<decltype(d)>>({broadcast(d, a), broadcast(d, b), hn::Set(d, tolerance)});
  static constexpr double sides[2] = {-1, 1};
  double roots[2];
  for (std::size_t i = 0; i < 2; i += hn::Lanes(d)) {
    const auto side = hn::LoadU(d, sides + i);
    hn::StoreU(certified_root(pair, guess_root(pair, side), side), d, roots + i);
  }
  return {roots[0], roots[1]};
}

}  // namespace

std::size_t collision_times(const Block& a, const Block& b, std::size_t count, double tolerance,
                            double* out) {
  const Doubles d;
  const auto pair_at = [&](std::size_t i) HWY_ATTR {
    return PairLanes<DoubleLanes>{load<false>(a, i), load<false>(b, i), hn::Set(d, tolerance)};
  };
  // Most blocks have no near tie, and need only this loop.
  std::size_t i = 0;
  for (; i < count; i += hn::Lanes(d)) {
    const Estimate<DoubleLanes> c = estimate_clearance(pair_at(i));
    if (HWY_UNLIKELY(!hn::AllTrue(d, hn::Abs(c.value) > c.error))) break;
    hn::StoreU(hn::IfThenElseZero(c.value > c.error, hn::Set(d, forever)), d, out + i);
  }
  // Nor does a lattice need more than this one.
  for (; i < count; i += hn::Lanes(d)) {
    const PairLanes<DoubleLanes> pair = pair_at(i);
    if (HWY_UNLIKELY(!hn::AllTrue(d, is_on_a_lattice(pair)))) break;
    const auto apart = estimate_clearance(pair).value > hn::Zero(d);
    hn::StoreU(hn::IfThenElseZero(apart, hn::Set(d, forever)), d, out + i);
  }
  if (i >= count) return 0;

  for (; i < count; i += hn::Lanes(d)) {
    const FilteredOverlap<DoubleLanes> now = filter_overlap(pair_at(i));
    const DoubleLanes otherwise = hn::IfThenElse(now.apart, hn::Set(d, forever), hn::Set(d, open));
    hn::StoreU(hn::IfThenZeroElse(now.colliding, otherwise), d, out + i);
  }
  return fall_back(out, count, [&](std::size_t row) {
    return pair::relation(a.still(row), b.still(row), tolerance) == Relation::separate ? forever
                                                                                       : 0;
  });
}

std::size_t hit_times(const Block& a, const Block& b, std::size_t count, double until,
                      HitOptions options, double* out) {
  const Doubles d;
  const DoubleLanes tolerance = hn::Set(d, options.tolerance);
  const DoubleLanes horizon = hn::Set(d, pair::horizon(until));

  // A root costs several times the filter, so the rows that need one are packed first.
  std::uint8_t rows[Block::capacity + 8];
  std::uint8_t* end = rows;
  const auto pair_at = [&](std::size_t i) HWY_ATTR {
    return PairLanes<DoubleLanes>{load<true>(a, i), load<true>(b, i), tolerance};
  };
  const auto keep = [&](std::size_t i, const FilteredHit<DoubleLanes>& filtered) HWY_ATTR {
    hn::StoreU(filtered.time, d, out + i);
    end = list_rows(d, i, filtered.needs_root, end);
  };
  // Ties come in crowds, so after the first the rest of the block skips the quick filter.
  const QuickHitFilter quick(until, options.start);
  std::size_t next = 0;
  for (FilteredHit<DoubleLanes> filtered; next < count && quick.decides(pair_at(next), filtered);
       next += hn::Lanes(d)) {
    keep(next, filtered);
  }
  for (; next < count; next += hn::Lanes(d))
    keep(next, filter_hit(pair_at(next), horizon, options.start));
  find_roots(rows_of(a), rows_of(b), rows, end, {-1, options.tolerance, until}, out);

  return fall_back(out, count, [&](std::size_t i) {
    return pair::staged_hit_time(a.moving(i), b.moving(i), until, options);
  });
}

void exit_times(const Block& a, const Block& b, std::size_t count, double tolerance,
                const double* times, double* out) {
  std::uint8_t rows[Block::capacity + 8] = {};
  std::uint8_t* end = rows;
  for (std::size_t i = 0; i < count; ++i) {
    *end = static_cast<std::uint8_t>(i);
    end += times[i] != forever ? 1 : 0;
  }
  find_roots(rows_of(a), rows_of(b), rows, end, {1, tolerance, forever}, out);
}

Interval quick_hit(const MovingCircle& a, const MovingCircle& b, double until, HitOptions options) {
  const hn::CappedTag<double, 2> d;
  using V = hn::Vec<decltype(d)>;
  const FilteredHit<V> filtered =
      filter_hit({broadcast(d, a), broadcast(d, b), hn::Set(d, options.tolerance)},
                 hn::Set(d, pair::horizon(until)), options.start);
  const double time = hn::GetLane(filtered.time);
  if (time == forever) return {forever, forever};
  const Interval roots = both_roots(a, b, options.tolerance);
  if (hn::AllFalse(d, filtered.needs_root)) return {time, roots.exit};
  return {hn::GetLane(within_window(hn::Set(d, roots.enter), until)), roots.exit};
}

Interval quick_roots(const MovingCircle& a, const MovingCircle& b, double tolerance) {
  return both_roots(a, b, tolerance);
}

double quick_face_time(const MovingCircle& circle, const Wall& wall, double tolerance, int side) {
  return hn::GetLane(
      certified_face_time(hn::CappedTag<double, 2>(), circle, wall, tolerance, side));
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(collision_times);
HWY_EXPORT(hit_times);
HWY_EXPORT(exit_times);
HWY_EXPORT(quick_hit);
HWY_EXPORT(quick_roots);
HWY_EXPORT(quick_face_time);

double pair::quick_face_time(const MovingCircle& circle, const Wall& wall, double tolerance,
                             int side) {
  return HWY_DYNAMIC_DISPATCH(quick_face_time)(circle, wall, tolerance, side);
}

std::size_t pair::collision_times(const input::Block& a, const input::Block& b, std::size_t count,
                                  double tolerance, double* out) {
  return HWY_DYNAMIC_DISPATCH(collision_times)(a, b, count, tolerance, out);
}

std::size_t pair::hit_times(const input::Block& a, const input::Block& b, std::size_t count,
                            double until, HitOptions options, double* out) {
  return HWY_DYNAMIC_DISPATCH(hit_times)(a, b, count, until, options, out);
}

void pair::exit_times(const input::Block& a, const input::Block& b, std::size_t count,
                      double tolerance, const double* times, double* out) {
  HWY_DYNAMIC_DISPATCH(exit_times)(a, b, count, tolerance, times, out);
}

Interval pair::quick_hit(const MovingCircle& a, const MovingCircle& b, double until,
                         HitOptions options) {
  return HWY_DYNAMIC_DISPATCH(quick_hit)(a, b, until, options);
}

Interval pair::quick_roots(const MovingCircle& a, const MovingCircle& b, double tolerance) {
  return HWY_DYNAMIC_DISPATCH(quick_roots)(a, b, tolerance);
}

}  // namespace carom
#endif
