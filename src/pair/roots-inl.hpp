// Correctly rounded roots for the rows of a block that need one. Those rows are gathered first, so
// that every lane does useful work.
#if defined(CAROM_PAIR_ROOTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_PAIR_ROOTS_INL
#undef CAROM_PAIR_ROOTS_INL
#else
#define CAROM_PAIR_ROOTS_INL
#endif

#include <algorithm>
#include <cstdint>

#include "input/block.hpp"
#include "input/rows-inl.hpp"
#include "pair/verdicts-inl.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

/// A root that is in the past, or after `until`, becomes `forever`.
template <class V>
HWY_INLINE V within_window(V enter, double until) {
  const auto outside = hn::Or(enter<constant(enter, 0), enter> constant(enter, until));
  return hn::IfThenElse(outside, constant(enter, forever), enter);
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

struct WantedRoot {
  /// -1 for the entry, +1 for the exit.
  double side;
  double tolerance;
  double until;
};

/// Sets each of `count` times to the correctly rounded root, `forever` or NaN. Returns whether none
/// is NaN.
static HWY_NOINLINE bool round_roots(const FineMotion<DoubleLanes>* motions, std::size_t count,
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
static HWY_NOINLINE bool find_roots(const Rows a, const Rows b, std::uint8_t* rows,
                                    std::uint8_t* end, const WantedRoot& wanted, double* out) {
  const Doubles d;
  const auto needed = static_cast<std::size_t>(end - rows);
  if (needed == 0) return true;
  std::fill_n(end, 8, rows[0]);

  FineMotion<DoubleLanes> motions[input::Block::capacity / hn::MaxLanes(d)];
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
  alignas(64) double times[input::Block::capacity];
  const bool proved = round_roots(motions, needed, wanted, times);
  for (std::size_t i = 0; i < needed; ++i) out[rows[i]] = times[i];
  return proved;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
