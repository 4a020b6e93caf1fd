// Turns the estimates of the vector filter into verdicts: which pairs collide now, which never hit,
// and which need a root.
#if defined(CAROM_PAIR_VERDICTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_PAIR_VERDICTS_INL
#undef CAROM_PAIR_VERDICTS_INL
#else
#define CAROM_PAIR_VERDICTS_INL
#endif

#include <carom/pair.hpp>

#include "pair/answers.hpp"
#include "pair/compensated-inl.hpp"
#include "support/math.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using Doubles = hn::ScalableTag<double>;
using DoubleLanes = hn::Vec<Doubles>;

/// Stands for an answer that the vector code could not prove.
inline constexpr double open = math::nan;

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

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
