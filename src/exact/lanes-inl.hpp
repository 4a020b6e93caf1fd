// Vectors of doubles that read like arithmetic, and their error-free transformations. Highway
// compiles this once for each instruction set.
#if defined(CAROM_EXACT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_EXACT_LANES_INL
#undef CAROM_EXACT_LANES_INL
#else
#define CAROM_EXACT_LANES_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class V>
HWY_INLINE V constant(V /*like*/, double value) {
  return hn::Set(hn::DFromV<V>(), value);
}

template <class V>
HWY_INLINE V times(double factor, V a) {
  return constant(a, factor) * a;
}

/// head + tail is the exact result, and head is the rounded one.
template <class V>
struct Split {
  V head;
  V tail;
};

template <class V>
HWY_INLINE Split<V> two_sum(V a, V b) {
  const V sum = a + b;
  const V b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

template <class V>
HWY_INLINE Split<V> two_difference(V a, V b) {
  const V difference = a - b;
  const V b_part = a - difference;
  return {difference, (a - (difference + b_part)) + (b_part - b)};
}

/// Exact unless the tail underflows. An overflow gives an infinity or a NaN.
template <class V>
HWY_INLINE Split<V> two_product(V a, V b) {
  const V product = a * b;
#if (HWY_TARGET <= HWY_AVX2 && !defined(HWY_DISABLE_BMI2_FMA)) || \
    (HWY_ARCH_ARM_A64 && HWY_TARGET == HWY_NEON)
  return {product, hn::MulSub(a, b, product)};  // Fused on these targets.
#else
  const V a_scaled = times(0x1p27 + 1, a);
  const V b_scaled = times(0x1p27 + 1, b);
  const V a_head = a_scaled - (a_scaled - a);
  const V b_head = b_scaled - (b_scaled - b);
  const V a_tail = a - a_head;
  const V b_tail = b - b_head;
  return {product,
          ((a_head * b_head - product) + a_head * b_tail + a_tail * b_head) + a_tail * b_tail};
#endif
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
