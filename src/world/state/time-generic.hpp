// Double-double arithmetic on times (Dekker, 1971), for doubles and for Highway vectors.
//
// It is included inside a namespace, for the reason that exact/error_free-generic.hpp gives: by
// time.hpp for doubles, and by prediction/earliest_bounce-inl.hpp for each instruction set.

/// The number high + low. `high` is that sum rounded to nearest, so two such numbers compare as
/// their high parts do, and then as their low parts.
template <class Real>
struct DoubleDouble {
  Real high{};
  Real low{};
};

/// The time from b to a, rounded to one double.
template <class Real>
CAROM_ALWAYS_INLINE Real operator-(const DoubleDouble<Real>& a, const DoubleDouble<Real>& b) {
  return (a.high - b.high) + (a.low - b.low);
}

/// False for NaN, and for a delay so long that no clock can reach its end.
template <class Real>
CAROM_ALWAYS_INLINE auto is_reachable(Real delay) {
  return delay <= constant(delay, world_limit);
}

/// The delay must not be negative, and the result means nothing unless it `is_reachable`.
template <class Real>
CAROM_ALWAYS_INLINE DoubleDouble<Real> add_delay(const DoubleDouble<Real>& from, Real delay) {
  const auto sum = two_sum(from.high, delay);
  const auto normalised = fast_two_sum(sum.head, sum.tail + from.low);
  return {normalised.head, normalised.tail};
}
