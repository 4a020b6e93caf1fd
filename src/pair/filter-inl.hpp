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

template <class V>
struct LeastClearance {
  Estimate<V> estimate;
  /// The lanes for which it is valid.
  hn::Mask<hn::DFromV<V>> holds;
};

/// The least clearance from now to `horizon`, times a = |v|², which saves a division.
///
/// It is a third of the work of `estimate_motion`, and decides all but near ties, and shots from
/// millions of radii away. A value above the error proves a miss. One below minus the error proves
/// nothing, but a root is then worth finding. An input that is not finite gives an error that is
/// not.
///
/// Let S = |d|² + R², and let G be the parabola c + 2b·t + a·t² with the computed coefficients. If
/// the pair first touches at some t, then |v|·t <= |d|. There the errors of c, b and a add up to
/// 6uS + 8uS + 4uS, so G is at most 18uS. G is least at the t for which a·t is `travel`, and the
/// margin of the horizon covers the rounding of that. Evaluating a·G there adds 6uaS, as no term
/// passes 2a|d|². That is 24uaS in all, and the bound is 64uaS. It is worked out from 4aS, so it
/// overflows before any term does.
///
/// It holds only where the speed on each axis is 0 or at least 2^-193. So the 2^-500 in `a`
/// counts only at rest, where `travel` is 0. The last term of the bound covers what underflows.
template <class V>
HWY_INLINE LeastClearance<V> estimate_least_clearance(const PairLanes<V>& pair,
                                                      const Estimate<V>& c, V horizon) {
  const V true_vx = pair.a.vx - pair.b.vx;
  const V true_vy = pair.a.vy - pair.b.vy;
  // This rounds only speeds below 2^-85, and keeps slow subnormal products out of what follows.
  const V rounder = constant(horizon, 0x1p-140);
  const V vx = (true_vx + rounder) - rounder;
  const V vy = (true_vy + rounder) - rounder;
  const V a = hn::MulAdd(vx, vx, hn::MulAdd(vy, vy, constant(horizon, pair::underflow_error)));
  const V minus_b = hn::MulAdd(pair.b.x - pair.a.x, vx, (pair.b.y - pair.a.y) * vy);
  const V travel = hn::Min(hn::Max(minus_b, constant(a, 0)), a * horizon);
  const V error = hn::MulAdd(a * times(4 / pair::clearance_error, c.error), constant(a, 0x1p-49),
                             constant(a, 0x1p-1000));
  return {{hn::MulAdd(travel, hn::NegMulAdd(constant(a, 2), minus_b, travel), a * c.value), error},
          hn::And(vx == true_vx, vy == true_vy)};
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
