// Vectors of 32-bit words, in which the search does most of its work.
#if defined(CAROM_SEARCH_WORDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_WORDS_INL
#undef CAROM_SEARCH_WORDS_INL
#else
#define CAROM_SEARCH_WORDS_INL
#endif

#include <cstdint>

#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

/// At most eight. A sweep runs as long as its longest lane, and a probe meets only a few entries,
/// so more lanes would mostly be idle.
using Words = hn::CappedTag<std::uint32_t, 8>;
using WordLanes = hn::Vec<Words>;
using WordMask = hn::Mask<Words>;
using Ints = hn::RebindToSigned<Words>;
using IntLanes = hn::Vec<Ints>;

inline constexpr std::size_t word_lanes = hn::MaxLanes(Words());

HWY_INLINE WordLanes all_words(std::uint32_t value) { return hn::Set(Words(), value); }
HWY_INLINE WordLanes load_words(const std::uint32_t* from) { return hn::LoadU(Words(), from); }
HWY_INLINE void store_words(WordLanes values, std::uint32_t* to) {
  hn::StoreU(values, Words(), to);
}

/// `first`, `first` + 1, and so on.
HWY_INLINE WordLanes counting_from(std::size_t first) {
  alignas(32) static constexpr std::uint32_t lanes[8] = {0, 1, 2, 3, 4, 5, 6, 7};
  return load_words(lanes) + all_words(static_cast<std::uint32_t>(first));
}

template <class V>
HWY_INLINE WordLanes as_words(V values) {
  return hn::BitCast(Words(), values);
}
HWY_INLINE IntLanes as_ints(WordLanes values) { return hn::BitCast(Ints(), values); }

/// Compares as signed numbers, which every instruction set does in one step.
HWY_INLINE WordMask is_less(WordLanes a, WordLanes b) {
  return hn::RebindMask(Words(), as_ints(a) < as_ints(b));
}

/// One bit for each lane that is not zero.
HWY_INLINE unsigned nonzero_lanes(WordLanes values) {
  return lane_bits(Words(), values == all_words(0)) ^ ((1U << word_lanes) - 1);
}

/// One bit for each of the first `count` lanes.
HWY_INLINE unsigned first_lanes(std::size_t count) {
  return (1U << (count < word_lanes ? count : word_lanes)) - 1;
}

/// Stream compaction: stores the chosen lanes of any number of vectors, in order and without gaps.
class ChosenLanes {
 public:
  HWY_INLINE explicit ChosenLanes(unsigned bits)
      : order_(hn::PromoteTo(Ints(),
                             hn::LoadU(hn::Rebind<std::uint8_t, Words>(), lane_lists.lanes[bits]))),
        count_(lane_lists.counts[bits]) {}

  /// It writes a whole vector.
  HWY_INLINE void store(WordLanes values, std::uint32_t* to) const {
    store_words(hn::TableLookupLanes(values, hn::IndicesFromVec(Words(), order_)), to);
  }
  [[nodiscard]] HWY_INLINE std::size_t count() const { return count_; }

 private:
  IntLanes order_;
  std::size_t count_;
};

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
