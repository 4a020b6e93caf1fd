// The vector kernels. A floating-point filter decides most rows, double-double arithmetic decides
// near ties and rounds the roots, and a row that neither can prove falls back on the stages.
#include "pair/kernels.hpp"

#include <algorithm>
#include <cstdint>

#include "pair/answers.hpp"
#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pair/kernels.cpp"
#include <hwy/foreach_target.h>

#include "input/rows-inl.hpp"
#include "pair/compensated-inl.hpp"
#include "pair/face-inl.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using Doubles = hn::ScalableTag<double>;
using DoubleLanes = hn::Vec<Doubles>;

namespace {

using input::Block;

/// Stands for an answer that the vector code could not prove.
constexpr double open = math::nan;

template <class V>
struct FilteredOverlap {
  Estimate<V> clearance;
  typename MotionSigns<V>::Mask colliding;
  typename MotionSigns<V>::Mask apart;
};

template <class V>
HWY_INLINE FilteredOverlap<V> filter_overlap(const PairLanes<V>& pair) {
  const hn::DFromV<V> d;
  const Estimate<V> c = estimate_clearance(pair);
  if (HWY_LIKELY(hn::AllTrue(d, hn::Abs(c.value) > c.error))) {
    return {c, c.value<c.error, c.value> c.error};
  }
  const Estimate<V> fine = refine_clearance(pair);
  const auto finite = fine.error < hn::Set(d, forever);
  return {c, hn::And(finite, hn::Neg(fine.value) >= fine.error), fine.value > fine.error};
}

template <class V>
struct FilteredHit {
  V time;  // 0, `forever` or NaN.
  typename MotionSigns<V>::Mask needs_root;
};

template <class V>
HWY_INLINE FilteredHit<V> filter_hit(const PairLanes<V>& pair, V horizon, Start start) {
  const hn::DFromV<V> d;
  const V never = hn::Set(d, forever);
  const FilteredOverlap<V> now = filter_overlap(pair);
  if (start == Start::report && hn::AllTrue(d, now.colliding)) return {hn::Zero(d), now.apart};
  const MotionSigns<V> motion = estimate_motion(pair, now.clearance, horizon);
  V at_start = start == Start::report ? hn::Zero(d) : never;
  if (start == Start::if_approaching) {
    at_start = hn::IfThenZeroElse(motion.approaching,
                                  hn::IfThenElse(motion.not_approaching, never, hn::Set(d, open)));
  }
  const V later = hn::IfThenElse(hn::And(now.apart, motion.misses), never, hn::Set(d, open));
  return {hn::IfThenElse(now.colliding, at_start, later), hn::AndNot(motion.misses, now.apart)};
}

/// A root that is in the past, or after `until`, becomes `forever`.
template <class V>
HWY_INLINE V within_window(V enter, double until) {
  const auto outside = hn::Or(enter<constant(enter, 0), enter> constant(enter, until));
  return hn::IfThenElse(outside, constant(enter, forever), enter);
}

template <bool Moving>
HWY_INLINE CircleLanes<DoubleLanes> load(const Block& block, std::size_t i) {
  const Doubles d;
  return {hn::Load(d, block.x + i), hn::Load(d, block.y + i), hn::Load(d, block.r + i),
          Moving ? hn::Load(d, block.vx + i) : hn::Zero(d),
          Moving ? hn::Load(d, block.vy + i) : hn::Zero(d)};
}

HWY_INLINE CircleLanes<DoubleLanes> gather(const Block& block, const std::uint8_t* rows) {
  const auto column = [rows](const double* values) HWY_ATTR {
    return load_each(Doubles(), [=](std::size_t k) HWY_ATTR { return values + rows[k]; });
  };
  return {column(block.x), column(block.y), column(block.r), column(block.vx), column(block.vy)};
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
  const PairLanes<hn::Vec<decltype(d)>> pair{broadcast(d, a), broadcast(d, b),
                                             hn::Set(d, tolerance)};
  static constexpr double sides[2] = {-1, 1};
  double roots[2];
  for (std::size_t i = 0; i < 2; i += hn::Lanes(d)) {
    const auto side = hn::LoadU(d, sides + i);
    hn::StoreU(certified_root(pair, guess_root(pair, side), side), d, roots + i);
  }
  return {roots[0], roots[1]};
}

struct WantedRoot {
  /// -1 for the entry, +1 for the exit.
  double side;
  double tolerance;
  double until;
};

/// Sets `out[row]` to the correctly rounded root, `forever` or NaN, for each row in the list that
/// runs from `rows` to `end`. The list has room for eight more.
HWY_NOINLINE void find_roots(const Block& a, const Block& b, std::uint8_t* rows, std::uint8_t* end,
                             const WantedRoot& wanted, double* out) {
  const Doubles d;
  const auto needed = static_cast<std::size_t>(end - rows);
  std::fill_n(end, 8, rows[0]);

  // Two short loops overlap their square roots and divisions better than one long one.
  PairLanes<DoubleLanes> packed[Block::capacity / hn::MaxLanes(d)];
  alignas(64) double times[Block::capacity];
  const DoubleLanes side = hn::Set(d, wanted.side);
  for (std::size_t i = 0, k = 0; i < needed; i += hn::Lanes(d), ++k) {
    packed[k] = {gather(a, rows + i), gather(b, rows + i), hn::Set(d, wanted.tolerance)};
    hn::Store(guess_root(packed[k], side), d, times + i);
  }
  for (std::size_t i = 0, k = 0; i < needed; i += hn::Lanes(d), ++k) {
    const DoubleLanes root = certified_root(packed[k], hn::Load(d, times + i), side);
    hn::Store(within_window(root, wanted.until), d, times + i);
  }
  for (std::size_t i = 0; i < needed; ++i) out[rows[i]] = times[i];
}

}  // namespace

std::size_t collision_times(const Block& a, const Block& b, std::size_t count, double tolerance,
                            double* out) {
  const Doubles d;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const FilteredOverlap<DoubleLanes> now = filter_overlap(
        PairLanes<DoubleLanes>{load<false>(a, i), load<false>(b, i), hn::Set(d, tolerance)});
    const DoubleLanes otherwise = hn::IfThenElse(now.apart, hn::Set(d, forever), hn::Set(d, open));
    hn::StoreU(hn::IfThenZeroElse(now.colliding, otherwise), d, out + i);
  }
  return fall_back(out, count, [&](std::size_t i) {
    return pair::relation(a.still(i), b.still(i), tolerance) == Relation::separate ? forever : 0;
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
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const FilteredHit<DoubleLanes> filtered =
        filter_hit({load<true>(a, i), load<true>(b, i), tolerance}, horizon, options.start);
    hn::StoreU(filtered.time, d, out + i);
    end = list_rows(d, i, filtered.needs_root, end);
  }
  find_roots(a, b, rows, end, {-1, options.tolerance, until}, out);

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
  find_roots(a, b, rows, end, {1, tolerance, forever}, out);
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
