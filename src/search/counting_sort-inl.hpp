// Counting sort, with a vector prefix sum. It sorts both the sweep arrays and the results.
#if defined(CAROM_SEARCH_COUNTING_SORT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_COUNTING_SORT_INL
#undef CAROM_SEARCH_COUNTING_SORT_INL
#else
#define CAROM_SEARCH_COUNTING_SORT_INL
#endif

#include <algorithm>
#include <cstdint>
#include <span>

#include "search/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

/// An inclusive prefix sum. It may read and write seven elements past the end.
HWY_INLINE void add_up(std::uint32_t* counts, std::size_t size) {
  WordLanes total = all_words(0);
  for (std::size_t i = 0; i < size; i += word_lanes) {
    WordLanes sums = load_words(counts + i);
#if HWY_TARGET == HWY_SCALAR
    total = total + sums;
    store_words(total, counts + i);
#else
    // These shifts and the broadcast stay within each group of four lanes.
    const Words d;
    sums = sums + hn::ShiftLeftLanes<1>(d, sums);
    sums = sums + hn::ShiftLeftLanes<2>(d, sums);
    WordLanes last = hn::Broadcast<3>(sums);
    if constexpr (word_lanes == 8) {
      sums = sums + hn::ConcatLowerLower(d, last, all_words(0));
      last = last + hn::ConcatLowerUpper(d, last, last);
    }
    store_words(total + sums, counts + i);
    total = total + last;
#endif
  }
}

/// Writes the items to `out` in the order of `bucket_of`. Bucket k then runs from starts[k] to
/// starts[k + 1]. `starts` has room for `buckets` + 16, and those after the last bucket are empty.
template <class Items, class BucketOf, class T>
HWY_INLINE void counting_sort(const Items& items, std::size_t buckets, BucketOf bucket_of,
                              std::uint32_t* starts, T* out) {
  std::fill_n(starts, buckets + 16, 0);
  // Each loop works on copies, since the compiler must assume that its stores change the captures.
  const auto count = [&](std::span<const T> page) HWY_ATTR {
    const BucketOf bucket = bucket_of;
    std::uint32_t* counts = starts;
    HWY_UNROLL(4)
    for (const T& item : page) ++counts[bucket(item)];
  };
  const auto place = [&](std::span<const T> page) HWY_ATTR {
    const BucketOf bucket = bucket_of;
    std::uint32_t* ends = starts;
    T* sorted = out;
    HWY_UNROLL(4)
    for (const T& item : page) {
      const T copy = item;
      sorted[--ends[bucket(item)]] = copy;
    }
  };
  items.for_each_page(count, true);
  add_up(starts, buckets + 9);
  items.for_each_page(place);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
