// The correctly rounded time at which a circle reaches a wall's face, in pairs of doubles. Like
// `certified_root`, it answers only what it can prove.
#if defined(CAROM_PAIR_FACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_PAIR_FACE_INL
#undef CAROM_PAIR_FACE_INL
#else
#define CAROM_PAIR_FACE_INL
#endif

#include <carom/wall.hpp>

#include "exact/lanes-inl.hpp"
#include "support/math.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

/// With tails of at most 2u of their heads, it is off by 18u² of itself, and its tail is within 5u.
template <class V>
HWY_INLINE Split<V> fine_product(Split<V> a, Split<V> b) {
  const Split<V> product = two_product(a.head, b.head);
  return {product.head, product.tail + hn::MulAdd(a.head, b.tail, a.tail * b.head)};
}

/// a + sign·b. With tails within 5u, it is off by 12u²(|a| + |b|), and its tail is within u.
template <class V>
HWY_INLINE Split<V> fine_sum(Split<V> a, V sign, Split<V> b) {
  const Split<V> sum = two_sum(a.head, sign * b.head);
  return two_sum(sum.head, sum.tail + hn::MulAdd(sign, b.tail, a.tail));
}

/// The time of entry (`side` -1) or exit (+1), or NaN.
///
/// With e along the wall and q from its first end to the centre, the time is N / g, where
/// g = e×v and N = -(e×q) + side·sign(g)·R·|e|. Let Mh and Mg add up the magnitudes of the products
/// in e×q and g, which are then off by 30u²Mh and 30u²Mg. e·e is off by 30u² of itself, so |e| is
/// off by 25u², and R·|e| by 47u². So N is off by at most 59u²M, where M = Mh + R·|e|. Dividing
/// adds 20u² of t. If |g| > 2^-48·Mg, the time is off by less than 100u²(M + |t|·Mg) / |g|; the
/// bound takes 512u². The range checks keep overflow out, and underflow far below that.
template <class D>
HWY_INLINE hn::Vec<D> certified_face_time(D d, const MovingCircle& circle, const Wall& wall,
                                          double tolerance, double side) {
  using V = hn::Vec<D>;
  const auto lanes = [d](double value) HWY_ATTR { return hn::Set(d, value); };
  const Split<V> ex = two_difference(lanes(wall.x2), lanes(wall.x1));
  const Split<V> ey = two_difference(lanes(wall.y2), lanes(wall.y1));
  const Split<V> radii = two_sum(lanes(circle.r), lanes(wall.r));
  Split<V> reach = two_sum(radii.head, lanes(tolerance));
  reach.tail = reach.tail + radii.tail;

  const Split<V> exqy = fine_product(ex, two_difference(lanes(circle.y), lanes(wall.y1)));
  const Split<V> eyqx = fine_product(ey, two_difference(lanes(circle.x), lanes(wall.x1)));
  const Split<V> exvy = fine_product(ex, {lanes(circle.vy), lanes(0)});
  const Split<V> eyvx = fine_product(ey, {lanes(circle.vx), lanes(0)});
  const Split<V> g = fine_sum(exvy, lanes(-1), eyvx);

  const Split<V> squared = fine_sum(fine_product(ex, ex), lanes(1), fine_product(ey, ey));
  const V length = hn::Sqrt(squared.head);
  const Split<V> again = two_product(length, length);
  const Split<V> margin = fine_product(
      reach,
      {length, ((squared.head - again.head) - again.tail + squared.tail) / (length + length)});
  const Split<V> n = fine_sum(fine_sum(eyqx, lanes(-1), exqy),
                              lanes(side) * hn::CopySign(lanes(1), g.head), margin);

  const V inverse = lanes(1) / g.head;
  const V t = n.head / g.head;
  const Split<V> back = two_product(t, g.head);
  const V step = ((n.head - back.head) - back.tail + hn::NegMulAdd(t, g.tail, n.tail)) * inverse;

  const V size = hn::Abs(exqy.head) + hn::Abs(eyqx.head) + margin.head;
  const V rate = hn::Abs(exvy.head) + hn::Abs(eyvx.head);
  const V error = times(0x1p-97, hn::MulAdd(hn::Abs(t), rate, size)) * hn::Abs(inverse);
  const V time = t + (step - error);
  const auto proved = hn::And(hn::Abs(g.head) > times(0x1p-48, rate), time == t + (step + error));
  const auto in_range = hn::And(hn::Min(length, hn::Min(size, rate)) > lanes(0x1p-200),
                                length + size + rate < lanes(0x1p200));
  return hn::IfThenElse(hn::And(proved, in_range), time, lanes(math::nan));
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
