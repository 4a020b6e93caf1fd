// The vector kernels. A floating-point filter decides most rows, double-double arithmetic decides
// near ties and rounds the roots, and a row that neither can prove falls back on the stages.
#include "pair/kernels.hpp"

#include <algorithm>
#include <cstdint>

#include "pair/answers.hpp"
#include "pair/in_place.hpp"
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

/// The same by `estimate_least_clearance`, with the options made into vectors once.
class QuickHitFilter {
 public:
  HWY_INLINE QuickHitFilter(double until, Start start)
      : horizon_(hn::Set(Doubles(), pair::horizon(until))),
        at_start_(hn::Set(Doubles(), start == Start::report ? 0 : forever)),
        ignored_sign_(hn::Set(Doubles(), start == Start::if_approaching ? 0.0 : -0.0)) {}

  /// Returns false unless it decides every lane.
  HWY_INLINE bool decides(const PairLanes<DoubleLanes>& pair, FilteredHit<DoubleLanes>& out) const {
    const Doubles d;
    const Estimate<DoubleLanes> c = estimate_clearance(pair);
    const auto [least, holds] = estimate_least_clearance(pair, c, horizon_);
    const auto apart = c.value > c.error;
    out.time = hn::IfThenElse(apart, hn::Set(d, forever), at_start_);
    out.needs_root = hn::And(apart, least.value < least.error);
    const auto start_is_known = hn::AndNot(ignored_sign_, c.value) > c.error;
    return hn::AllTrue(d,
                       hn::And(hn::And(holds, start_is_known), hn::Abs(least.value) > least.error));
  }

 private:
  DoubleLanes horizon_;
  /// The time for a pair that starts in contact.
  DoubleLanes at_start_;
  /// The sign bit, unless such a pair needs the test of whether it approaches.
  DoubleLanes ignored_sign_;
};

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

/// Up to a block of moving circles, in a column for each field. `from` reads consecutive rows, and
/// `gather` those in a list.
struct ColumnRows {
  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> from(std::size_t i) const {
    const Doubles d;
    return {hn::LoadU(d, x + i), hn::LoadU(d, y + i), hn::LoadU(d, r + i), hn::LoadU(d, vx + i),
            hn::LoadU(d, vy + i)};
  }

  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> gather(const std::uint8_t* rows) const {
    const auto column = [rows](const double* values) HWY_ATTR {
#if HWY_TARGET == HWY_AVX2
      // Loads that broadcast, and blends, need none of the few units that shuffle.
      const auto all = [=](std::size_t k) HWY_ATTR { return hn::Set(Doubles(), values[rows[k]]); };
      return hn::ConcatUpperLower(Doubles(), hn::OddEven(all(3), all(2)),
                                  hn::OddEven(all(1), all(0)));
#else
      return load_each(Doubles(), [=](std::size_t k) HWY_ATTR { return values + rows[k]; });
#endif
    };
    return {column(x), column(y), column(r), column(vx), column(vy)};
  }

  const double *x, *y, *r, *vx, *vy;
};

HWY_INLINE ColumnRows rows_of(const Block& block) {
  return {block.x, block.y, block.r, block.vx, block.vy};
}

/// The same in structs that begin as a `MovingCircle` does.
struct StructRows {
  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> from(std::size_t i) const {
    return transposed([i](std::size_t k) HWY_ATTR { return i + k; });
  }

  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> gather(const std::uint8_t* rows) const {
    return transposed([rows](std::size_t k) HWY_ATTR { return rows[k]; });
  }

  template <class RowOf>
  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> transposed(const RowOf& row_of) const {
    const auto two_fields = [&](std::size_t field) HWY_ATTR {
      return load_each_two(Doubles(), [&](std::size_t k) HWY_ATTR {
        return reinterpret_cast<const double*>(first +
                                               static_cast<std::ptrdiff_t>(row_of(k)) * stride) +
               field;
      });
    };
    const auto centre = two_fields(0);
    const auto velocity = two_fields(3);
    return {centre.first, centre.second, two_fields(1).second, velocity.first, velocity.second};
  }

  const std::byte* first;
  std::ptrdiff_t stride;
};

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

struct WantedRoot {
  /// -1 for the entry, +1 for the exit.
  double side;
  double tolerance;
  double until;
};

/// Sets each of `count` times to the correctly rounded root, `forever` or NaN. Returns whether none
/// is NaN.
HWY_NOINLINE bool round_roots(const FineMotion<DoubleLanes>* motions, std::size_t count,
                              const WantedRoot& wanted, double* HWY_RESTRICT times) {
  const Doubles d;
  const DoubleLanes side = hn::Set(d, wanted.side);
  // Short loops overlap their square roots and divisions better than one long one.
  for (std::size_t i = 0, k = 0; i < count; i += hn::Lanes(d), ++k)
    hn::Store(guess_root(motions[k], side), d, times + i);
  auto unproved = hn::FirstN(d, 0);
  for (std::size_t i = 0, k = 0; i < count; i += hn::Lanes(d), ++k) {
    const DoubleLanes root = certified_root(motions[k], hn::Load(d, times + i), side);
    unproved = hn::Or(unproved, hn::IsNaN(root));
    hn::Store(within_window(root, wanted.until), d, times + i);
  }
  return hn::AllFalse(d, unproved);
}

/// Does that for each row in the list that runs from `rows` to `end`, and sets `out[row]`. The list
/// has room for eight more.
template <class Rows>
HWY_NOINLINE bool find_roots(const Rows a, const Rows b, std::uint8_t* rows, std::uint8_t* end,
                             const WantedRoot& wanted, double* out) {
  const Doubles d;
  const auto needed = static_cast<std::size_t>(end - rows);
  if (needed == 0) return true;
  std::fill_n(end, 8, rows[0]);

  FineMotion<DoubleLanes> motions[Block::capacity / hn::MaxLanes(d)];
  const DoubleLanes tolerance = hn::Set(d, wanted.tolerance);
  for (std::size_t i = 0, k = 0; i < needed; i += hn::Lanes(d), ++k) {
    const auto [now, vx, vy] =
        fine_motion<DoubleLanes>({a.gather(rows + i), b.gather(rows + i), tolerance});
    // GCC copies a whole `FineMotion` with a slow string instruction.
    const auto put = [](Split<DoubleLanes> from, Split<DoubleLanes>& to) HWY_ATTR {
      to.head = from.head;
      to.tail = from.tail;
    };
    put(now.x, motions[k].now.x);
    put(now.y, motions[k].now.y);
    put(now.reach, motions[k].now.reach);
    put(vx, motions[k].vx);
    put(vy, motions[k].vy);
  }
  alignas(64) double times[Block::capacity];
  const bool proved = round_roots(motions, needed, wanted, times);
  for (std::size_t i = 0; i < needed; ++i) out[rows[i]] = times[i];
  return proved;
}

/// The quick filter and the roots for a whole block. A number that is not finite leaves its lane
/// undecided, so only the radii need a check.
template <class Rows>
HWY_INLINE bool all_hit_times(const Rows a, const Rows b, double until, HitOptions options,
                              double* out) {
  const Doubles d;
  const DoubleLanes tolerance = hn::Set(d, options.tolerance);
  const QuickHitFilter quick(until, options.start);
  DoubleLanes least_radius = hn::Zero(d);
  std::uint8_t rows[Block::capacity + 8];
  std::uint8_t* end = rows;
  for (std::size_t i = 0; i < Block::capacity; i += hn::Lanes(d)) {
    const PairLanes<DoubleLanes> pair{a.from(i), b.from(i), tolerance};
    FilteredHit<DoubleLanes> filtered;
    if (!quick.decides(pair, filtered)) return false;
    least_radius = hn::Min(least_radius, hn::Min(pair.a.r, pair.b.r));
    hn::StoreU(filtered.time, d, out + i);
    end = list_rows(d, i, filtered.needs_root, end);
  }
  return hn::AllTrue(d, least_radius >= hn::Zero(d)) &&
         find_roots(a, b, rows, end, {-1, options.tolerance, until}, out);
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

bool hit_times_in_place(const input::View& a, const input::View& b, std::size_t first, double until,
                        HitOptions options, double* out) {
  if (a.packed && b.packed) {
    return all_hit_times<StructRows>({a.x.at(first), a.x.stride}, {b.x.at(first), b.x.stride},
                                     until, options, out);
  }
  bool are_columns = true;
  const auto column = [&](const input::Source<double>& source) HWY_ATTR {
    const bool is_column = source.width == sizeof(double) && source.stride == sizeof(double) &&
                           reinterpret_cast<std::uintptr_t>(source.first) % alignof(double) == 0;
    are_columns &= is_column;
    return is_column ? reinterpret_cast<const double*>(source.first) + first : nullptr;
  };
  const ColumnRows of_a{column(a.x), column(a.y), column(a.r), column(a.vx), column(a.vy)};
  const ColumnRows of_b{column(b.x), column(b.y), column(b.r), column(b.vx), column(b.vy)};
  return are_columns && all_hit_times(of_a, of_b, until, options, out);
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
HWY_EXPORT(hit_times_in_place);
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

bool pair::hit_times_in_place(const input::View& a, const input::View& b, std::size_t first,
                              double until, HitOptions options, double* out) {
  // WebAssembly does without, for the size of its download.
  return !HWY_ARCH_WASM &&
         HWY_DYNAMIC_DISPATCH(hit_times_in_place)(a, b, first, until, options, out);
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
