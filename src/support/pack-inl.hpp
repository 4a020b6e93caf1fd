// Moves the chosen lanes of a vector to its front.
#if defined(CAROM_SUPPORT_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SUPPORT_PACK_INL
#undef CAROM_SUPPORT_PACK_INL
#else
#define CAROM_SUPPORT_PACK_INL
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The lanes that a mask chooses, one bit each.
template <class D>
HWY_INLINE unsigned lane_bits(D d, hn::Mask<D> mask) {
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(d, mask, bytes);
  return hn::MaxLanes(d) > 8 ? bytes[0] | unsigned{bytes[1]} << 8 : bytes[0];
}

/// For each set of up to eight lanes, their numbers.
struct LaneLists {
  constexpr LaneLists() {
    for (unsigned bits = 0; bits < 256; ++bits) {
      for (std::uint8_t lane = 0; lane < 8; ++lane) {
        if ((bits >> lane & 1) != 0) lanes[bits][counts[bits]++] = lane;
      }
    }
  }

  std::uint8_t lanes[256][8] = {};
  std::uint8_t counts[256] = {};
};

inline constexpr LaneLists lane_lists;

/// Highway 1.0.3's own Compress, built with GCC, copies its table to the stack at every call on
/// the targets that need one, which is ten times slower.
template <class D>
HWY_INLINE hn::Vec<D> pack([[maybe_unused]] D d, hn::Vec<D> values, hn::Mask<D> chosen) {
  static_assert(sizeof(hn::TFromD<D>) == 4);
#if HWY_TARGET <= HWY_AVX3 || HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  return hn::Compress(values, chosen);
#else
  const auto lanes =
      hn::LoadU(hn::Rebind<std::uint8_t, D>(), lane_lists.lanes[lane_bits(d, chosen)]);
  return hn::TableLookupLanes(values,
                              hn::IndicesFromVec(d, hn::PromoteTo(hn::RebindToSigned<D>(), lanes)));
#endif
}

/// Appends `first` + k to `rows` for each chosen lane k, and returns the new end. It may write
/// eight bytes, and the numbers must stay below 249.
HWY_INLINE std::uint8_t* list_rows(std::size_t first, unsigned bits, std::uint8_t* rows) {
  std::uint64_t list = 0;
  hwy::CopyBytes<8>(lane_lists.lanes[bits], &list);
  list += first * 0x0101010101010101;
  hwy::CopyBytes<8>(&list, rows);
  return rows + lane_lists.counts[bits];
}

template <class D>
HWY_INLINE std::uint8_t* list_rows(D d, std::size_t first, hn::Mask<D> chosen, std::uint8_t* rows) {
  static_assert(hn::MaxLanes(D()) <= 8);
  return list_rows(first, lane_bits(d, chosen), rows);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
