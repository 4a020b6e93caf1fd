// Vectors from scattered doubles. Plain loads and inserts beat the gather instructions, several
// times over on processors whose microcode guards against leaks through those.
#if defined(CAROM_INPUT_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_INPUT_ROWS_INL
#undef CAROM_INPUT_ROWS_INL
#else
#define CAROM_INPUT_ROWS_INL
#endif

#include <hwy/highway.h>

#include <cstddef>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// `Width` doubles from each of at(First), at(First + Step), and so on.
template <std::size_t Width, std::size_t First, std::size_t Step, class D, class At>
HWY_INLINE hn::Vec<D> load_pieces(D d, const At& at) {
  if constexpr (hn::MaxLanes(D()) <= Width) {
    return hn::LoadU(d, at(First));
  } else {
#if HWY_TARGET != HWY_SCALAR
    const hn::Half<D> half;
    constexpr std::size_t upper = First + Step * hn::MaxLanes(half) / Width;
    return hn::Combine(d, load_pieces<Width, upper, Step>(half, at),
                       load_pieces<Width, First, Step>(half, at));
#endif
  }
}

/// Lane k is *at(k).
template <class D, class At>
HWY_INLINE hn::Vec<D> load_each(D d, const At& at) {
  return load_pieces<1, 0, 1>(d, at);
}

template <class D>
struct TwoColumns {
  hn::Vec<D> first, second;
};

/// Lane k is at(k)[0] in the first vector, and at(k)[1] in the second.
template <class D, class At>
HWY_INLINE TwoColumns<D> load_each_two(D d, const At& at) {
#if HWY_TARGET == HWY_SCALAR
  return {hn::LoadU(d, at(0)), hn::LoadU(d, at(0) + 1)};
#else
  const auto even = load_pieces<2, 0, 2>(d, at);
  const auto odd = load_pieces<2, 1, 2>(d, at);
  return {hn::InterleaveLower(d, even, odd), hn::InterleaveUpper(d, even, odd)};
#endif
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
