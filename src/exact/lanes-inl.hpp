// Vectors of doubles that read like arithmetic, and their error-free transformations. Highway
// compiles this once for each instruction set. exact/scalar.hpp is its counterpart for one double.
#if defined(CAROM_EXACT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_EXACT_LANES_INL
#undef CAROM_EXACT_LANES_INL
#else
#define CAROM_EXACT_LANES_INL
#endif

#include <hwy/highway.h>

#include "support/inlining.hpp"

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

#include "exact/error_free-generic.hpp"

/// Exact unless the tail underflows. An overflow gives an infinity or a NaN.
template <class V>
HWY_INLINE Split<V> two_product(V a, V b) {
#if (HWY_TARGET <= HWY_AVX2 && !defined(HWY_DISABLE_BMI2_FMA)) || \
    (HWY_ARCH_ARM_A64 && HWY_TARGET == HWY_NEON)
  const V product = a * b;
  return {product, hn::MulSub(a, b, product)};  // Fused on these targets.
#else
  return dekker_product(a, b);
#endif
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
