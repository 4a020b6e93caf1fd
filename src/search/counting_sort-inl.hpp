// Counting sort, with a vector prefix sum. It sorts both the sweep arrays and the results.
#if defined(CAROM_SEARCH_COUNTING_SORT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_COUNTING_SORT_INL
#undef CAROM_SEARCH_COUNTING_SORT_INL
#else
#define CAROM_SEARCH_COUNTING_SORT_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstdint>
#include <span>

#include "support/math.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// An exclusive prefix sum: replaces each count with the sum of those before it. Returns the
/// largest count. It may read and write three elements past the end.
HWY_INLINE std::uint32_t counts_to_starts(std::uint32_t* counts, std::size_t size) {
#if HWY_TARGET == HWY_SCALAR
  std::uint32_t total = 0;
  std::uint32_t largest = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint32_t count = counts[i];
    largest = math::max(largest, count);
    counts[i] = total;
    total += count;
  }
  return largest;
#else
  const hn::Full128<std::uint32_t> d;
  auto total = hn::Zero(d);
  auto largest = total;
  for (std::size_t i = 0; i < size; i += 4) {
    const auto four = hn::LoadU(d, counts + i);
    largest = hn::Max(largest, four);
    auto sums = four + hn::ShiftLeftLanes<1>(d, four);
    sums = sums + hn::ShiftLeftLanes<2>(d, sums);
    hn::StoreU(total + (sums - four), d, counts + i);
    total = total + hn::Broadcast<3>(sums);
  }
  return hn::GetLane(hn::MaxOfLanes(d, largest));
#endif
}

/// Writes the items to `out` in the order of `bucket_of`, and returns the size of the largest
/// bucket. Bucket k then runs from starts[k] to starts[k + 1]. `starts` has room for `buckets` + 4.
template <class Items, class BucketOf, class T>
HWY_INLINE std::uint32_t counting_sort(const Items& items, std::size_t buckets, BucketOf bucket_of,
                                       std::uint32_t* starts, T* out) {
  std::fill_n(starts, buckets + 4, 0);
  std::uint32_t* next = starts + 1;
  items.for_each_page([=](std::span<const T> page) HWY_ATTR {
    for (const T& item : page) ++next[bucket_of(item)];
  });
  const std::uint32_t largest = counts_to_starts(next, buckets);
  items.for_each_page([=](std::span<const T> page) HWY_ATTR {
    for (const T& item : page) out[next[bucket_of(item)]++] = item;
  });
  return largest;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
