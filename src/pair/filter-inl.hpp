// The vector filter: which pairs surely collide now, and which surely never hit.
//
// u is 2^-53. A fused multiply-add only removes a rounding, so each bound holds with and without
// one. Overflow gives an infinite bound or a NaN, and then no comparison says "surely".
#if defined(CAROM_PAIR_FILTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_PAIR_FILTER_INL
#undef CAROM_PAIR_FILTER_INL
#else
#define CAROM_PAIR_FILTER_INL
#endif

#include "exact/lanes-inl.hpp"
#include "pair/filter_bounds.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

template <class V>
struct CircleLanes {
  V x, y, r, vx, vy;
};

template <class V>
struct PairLanes {
  CircleLanes<V> a, b;
  V tolerance;
};

/// The true value is within `error` of `value`.
template <class V>
struct Estimate {
  V value;
  V error;
};

/// c = |d|² - R². See `clearance_error`.
template <class V>
HWY_INLINE Estimate<V> estimate_clearance(const PairLanes<V>& pair) {
  const V dx = pair.b.x - pair.a.x;
  const V dy = pair.b.y - pair.a.y;
  const V reach = pair.a.r + pair.b.r + pair.tolerance;
  const V distance2 = hn::MulAdd(dx, dx, dy * dy);
  const V reach2 = reach * reach;
  return {distance2 - reach2, hn::MulAdd(distance2 + reach2, constant(dx, pair::clearance_error),
                                         constant(dx, pair::underflow_error))};
}

/// What the filter can prove about the relative motion, where b = d·v.
template <class V>
struct MotionSigns {
  using Mask = decltype(std::declval<V>() < std::declval<V>());
  Mask approaching;      // Surely b < 0.
  Mask not_approaching;  // Surely b >= 0.
  Mask misses;           // Surely no hit by `horizon`, if they start apart.
};

/// `horizon` is `pair::horizon(until)`.
template <class V>
HWY_INLINE MotionSigns<V> estimate_motion(const PairLanes<V>& pair, const Estimate<V>& c,
                                          V horizon) {
  const V dx = pair.b.x - pair.a.x;
  const V dy = pair.b.y - pair.a.y;
  const V reach = pair.a.r + pair.b.r + pair.tolerance;
  const V true_vx = pair.b.vx - pair.a.vx;
  const V true_vy = pair.b.vy - pair.a.vy;
  const V zero = constant(dx, 0);
  const V tiny = constant(dx, pair::underflow_error);
  const auto at_rest = hn::And(true_vx == zero, true_vy == zero);

  // Products that underflow take a hundred times as long, and friction makes many. So a speed
  // below `negligible` counts as zero, and what it could have added goes into the bounds.
  const V negligible = constant(dx, 0x1p-200);
  const V vx = hn::IfThenZeroElse(hn::Abs(true_vx) < negligible, true_vx);
  const V vy = hn::IfThenZeroElse(hn::Abs(true_vy) < negligible, true_vy);
  const V ignored = hn::MulAdd(hn::Abs(dx) + hn::Abs(dy), negligible + negligible, tiny);

  // A product of two differences is off by 3u of itself, and a sum of two such by 4u of their
  // magnitudes. The bounds take 8u, which also covers their own rounding.
  const V relative = constant(dx, 0x1p-50);
  const V b = dx * vx + dy * vy;
  const V b_error = hn::MulAdd(hn::Abs(dx * vx) + hn::Abs(dy * vy), relative, ignored);
  const V aside = hn::Abs(dx * vy - dy * vx) -
                  hn::MulAdd(hn::Abs(dx * vy) + hn::Abs(dy * vx), relative, ignored);

  // They pass wide if (d×v)² > R²·a. R² is off by 5u and a by 4u; with the roundings of this test
  // that is under 16u, and it allows 32u.
  const V a = hn::MulAdd(vx, vx, hn::MulAdd(vy, vy, constant(dx, 0x1p-398)));
  const V limit = hn::MulAdd(hn::MulAdd(reach, reach, tiny) * a, constant(dx, 1 + 0x1p-48), tiny);
  const auto wide = hn::And(aside > zero, aside * aside > limit);

  // The clearance is convex, so it stays above its tangent c + 2b·t.
  const auto too_slow = c.value - c.error > hn::MulAdd(b_error - b, horizon + horizon, tiny);
  const auto not_approaching = hn::Or(at_rest, b > b_error);
  return {hn::Neg(b) > b_error, not_approaching, hn::Or(not_approaching, hn::Or(wide, too_slow))};
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
