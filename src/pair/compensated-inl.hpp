// The vector error-free stage: near ties, and correctly rounded roots by one certified Newton step.
// It answers only what it can prove, so fused operations change its speed and never a result.
#if defined(CAROM_PAIR_COMPENSATED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_PAIR_COMPENSATED_INL
#undef CAROM_PAIR_COMPENSATED_INL
#else
#define CAROM_PAIR_COMPENSATED_INL
#endif

#include <carom/pair.hpp>

#include "pair/filter-inl.hpp"
#include "support/math.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

/// An offset and a reach in two doubles each.
template <class V>
struct FineRelative {
  Split<V> x, y, reach;
};

/// The offset is exact. The reach is off by at most 2u² of itself, and is exact if its tail is 0.
template <class V>
HWY_INLINE FineRelative<V> fine_relative(const PairLanes<V>& pair) {
  const Split<V> radii = two_sum(pair.a.r, pair.b.r);
  const Split<V> reach = two_sum(radii.head, pair.tolerance);
  return {two_difference(pair.b.x, pair.a.x),
          two_difference(pair.b.y, pair.a.y),
          {reach.head, reach.tail + radii.tail}};
}

template <class V>
struct FineClearance {
  V value;
  /// Zero only if every tail on the way was.
  V tails;
};

/// x² + y² - reach². If the heads add up to W and the tails to T <= W, the rounding error is at
/// most u·|value| + 3u·2TW for the mixed terms, + 7u·(2TW + 3uW²) for adding up the small terms.
template <class V>
HWY_INLINE FineClearance<V> fine_clearance(const FineRelative<V>& pair) {
  const auto mixed = [](Split<V> a) HWY_ATTR { return a.tail * (a.head + a.head + a.tail); };
  const Split<V> x2 = two_product(pair.x.head, pair.x.head);
  const Split<V> y2 = two_product(pair.y.head, pair.y.head);
  const Split<V> reach2 = two_product(pair.reach.head, pair.reach.head);
  const Split<V> distance2 = two_sum(x2.head, y2.head);
  const Split<V> excess = two_difference(distance2.head, reach2.head);
  const V small = ((x2.tail + y2.tail) + (distance2.tail - reach2.tail)) +
                  ((mixed(pair.x) + mixed(pair.y)) + (excess.tail - mixed(pair.reach)));
  return {excess.head + small, hn::Abs(hn::Or(hn::Or(x2.tail, y2.tail), distance2.tail)) +
                                   hn::Abs(reach2.tail) + hn::Abs(excess.tail)};
}

/// Whether the filter computed the clearance with no rounding at all, as it does for tiles and
/// small whole numbers. It did if every input is a multiple of a power of two q, and the offset and
/// the reach are below 2^26·q: the clearance is then a multiple of q² below 2^53·q².
///
/// With W = |dx| + |dy| + reach, take q from the exponent of W, so that 2^23·2q <= W < 2^24·2q. A
/// number that survives adding and subtracting 1.5·2^52·2q is a multiple of q: either it is below
/// 2^52·q and the sum was rounded to a multiple of 2q, or its own last place is at least q. With W
/// within 2^±400, nothing underflows or overflows.
template <class V>
HWY_INLINE auto is_on_a_lattice(const PairLanes<V>& pair) {
  const V size = hn::Abs(pair.b.x - pair.a.x) + hn::Abs(pair.b.y - pair.a.y) +
                 (pair.a.r + pair.b.r + pair.tolerance);
  const V shift = times(0x1.8p29, hn::And(size, constant(size, forever)));
  const auto moved = [shift](V value) HWY_ATTR { return hn::Xor((value + shift) - shift, value); };
  const V moves = hn::Or(hn::Or(hn::Or(moved(pair.a.x), moved(pair.a.y)), moved(pair.a.r)),
                         hn::Or(hn::Or(moved(pair.b.x), moved(pair.b.y)), moved(pair.b.r)));
  return hn::And(hn::Abs(hn::Or(moves, moved(pair.tolerance))) == constant(size, 0),
                 hn::And(size > constant(size, 0x1p-400), size < constant(size, 0x1p400)));
}

/// The clearance now, with an error of 0 for an exact tie.
template <class V>
HWY_INLINE Estimate<V> refine_clearance(const PairLanes<V>& lanes) {
  const FineRelative<V> pair = fine_relative(lanes);
  const FineClearance<V> c = fine_clearance(pair);
  const V x = hn::Abs(pair.x.head);
  const V y = hn::Abs(pair.y.head);
  const V reach = pair.reach.head;
  const V zero = constant(x, 0);

  // Here T <= 2uW, so the error is under 12u²W² + 28u²W² + 21u²W², and 4u²W² for the reach: 256u²W²
  // is safe. The part that is relative to the value cannot change its sign.
  const V size = x + y + reach;
  // The bound overflows well before a square does, since a split product can overflow just earlier.
  const V error =
      hn::MulAdd(times(4, size) * size, constant(x, 0x1p-100), constant(x, pair::underflow_error));

  const V least = constant(x, 0x1p-400);  // Above this, the tail of a square cannot underflow.
  const auto in_range = [&](V a) HWY_ATTR { return hn::Or(a > least, a == zero); };
  const auto heads_only =
      hn::Abs(pair.x.tail) + hn::Abs(pair.y.tail) + hn::Abs(pair.reach.tail) == zero;
  const auto squares_tie = hn::And(hn::And(c.tails == zero, c.value == zero),
                                   hn::And(hn::And(in_range(x), in_range(y)), in_range(reach)));
  const auto ties_on_an_axis = hn::And(hn::Min(x, y) == zero, hn::Max(x, y) == reach);
  const auto tie = hn::And(heads_only, hn::Or(squares_tie, ties_on_an_axis));
  return {hn::IfThenZeroElse(tie, c.value), hn::IfThenZeroElse(tie, error)};
}

/// A `FineRelative` with its exact relative velocity.
template <class V>
struct FineMotion {
  FineRelative<V> now;
  Split<V> vx, vy;
};

template <class V>
HWY_INLINE FineMotion<V> fine_motion(const PairLanes<V>& pair) {
  return {fine_relative(pair), two_difference(pair.b.vx, pair.a.vx),
          two_difference(pair.b.vy, pair.a.vy)};
}

/// d + v·t on one axis. With S = |d| + |v·t| the tail is at most 3uS, and is off by 12u²S.
template <class V>
HWY_INLINE Split<V> advance(Split<V> d, Split<V> v, V t) {
  const Split<V> travel = two_product(v.head, t);
  const Split<V> sum = two_sum(d.head, travel.head);
  return {sum.head, (sum.tail + travel.tail) + hn::MulAdd(v.tail, t, d.tail)};
}

/// The time of entry (`side` -1) or exit (+1) in plain doubles. See `exact::approximate_root`.
template <class V>
HWY_INLINE V guess_root(const FineMotion<V>& motion, V side) {
  const V dx = motion.now.x.head;
  const V dy = motion.now.y.head;
  const V vx = motion.vx.head;
  const V vy = motion.vy.head;
  const V reach = motion.now.reach.head;
  const V a = hn::MulAdd(vx, vx, vy * vy);
  const V b = hn::MulAdd(dx, vx, dy * vy);
  const V c = hn::MulAdd(dx, dx, hn::MulSub(dy, dy, reach * reach));
  const V aside = hn::MulSub(dx, vy, dy * vx);
  const V q = side * (hn::Abs(b) + hn::Sqrt(hn::MulSub(reach * reach, a, aside * aside)));
  const auto is_nearer = b * side > constant(b, 0);
  return hn::IfThenElse(is_nearer, hn::Neg(c), q) / hn::IfThenElse(is_nearer, q, a);
}

/// That time correctly rounded, from any guess t, or NaN if that cannot be proved.
///
/// Let f be the clearance, w = d + v·t and g = w·v, so f(t + δ) = f(t) + 2gδ + aδ². Let
///   L = |dx| + |dy| + |vx·t| + |vy·t| + R,  W = |wx| + |wy| + R + 4uL,  V = |vx| + |vy| >= √a.
/// The tails add up to T <= 3uL <= W, and W <= 2L. So the computed f(t) is off by u|f| and
///   24u²LW from `advance` and the reach, and 18u²LW + 42u²LW + 42u²LW from `fine_clearance`,
/// under Ef = 256u²LW. The computed g is off by 4uWV + 12u²LV, under Eg = 16uWV.
/// With δ = -f/2g as computed, |f + 2gδ| <= N = Ef + 3Eg·|δ|, as 2u|f| is under Eg·|δ|. Take
///   e = (N + 2V²δ²) / |g|,  and require Eg <= |g|/8 and V²e <= |g|/8.
/// At δ ± e the linear term moves by at least 1.75|g|e, and the rest is at most
/// N + 2aδ² + 2ae² <= 1.25|g|e. So f changes sign between them, falling if g < 0, and the margin
/// covers the rounding of e and δ ± e. If both ends round to the same double, so does the root.
/// With W and V within 2^±200 nothing overflows, and what underflows is far below these bounds.
template <class V>
HWY_INLINE V certified_root(const FineMotion<V>& motion, V t, V side) {
  const auto& [now, vx, vy] = motion;
  const V dx = now.x.head;
  const V dy = now.y.head;
  const V reach = now.reach.head;

  const FineRelative<V> then{advance(now.x, vx, t), advance(now.y, vy, t), now.reach};
  const V f = fine_clearance(then).value;
  const V g = hn::MulAdd(then.x.head + then.x.tail, vx.head, (then.y.head + then.y.tail) * vy.head);
  const V inverse = constant(dx, 1) / g;
  const V step = times(-0.5, f) * inverse;

  const V speed = hn::Abs(vx.head) + hn::Abs(vy.head);
  const V extent = hn::MulAdd(speed, hn::Abs(t), hn::Abs(dx) + hn::Abs(dy) + reach);
  const V size = hn::MulAdd(constant(dx, 0x1p-51), extent,
                            hn::Abs(then.x.head) + hn::Abs(then.y.head) + reach);
  const V g_error = times(0x1p-49, size) * speed;
  const V residue = hn::MulAdd(times(0x1p-98, extent), size, times(3, g_error) * hn::Abs(step));
  const V drift = speed * step;
  const V error = hn::MulAdd(drift + drift, drift, residue) * hn::Abs(inverse);

  const V root = t + (step - error);
  const V eighth = times(0.125, g * side);  // Negative, and so failing, at the other root.
  const auto proved = hn::And(hn::And(g_error <= eighth, speed * speed * error <= eighth),
                              root == t + (step + error));
  const auto in_range = hn::And(hn::Min(size, speed) > constant(dx, 0x1p-200),
                                hn::Max(size, speed) < constant(dx, 0x1p200));
  return hn::IfThenElse(hn::And(proved, in_range), root, constant(dx, math::nan));
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
