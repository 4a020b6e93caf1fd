// Bucket sort: a counting sort on the leading bits, repeated for any bucket that is overfull, and
// then one median filter over all the keys, which sorts the small buckets.
#include "search/ordering/bucket_sort.hpp"

#include <algorithm>
#include <bit>

#include "input/block.hpp"
#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/ordering/bucket_sort.cpp"
#include <hwy/foreach_target.h>

#include "search/counting_sort-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::Key;
using search::SortMemory;

/// The median filter sorts a bucket of up to this many keys.
constexpr std::uint32_t max_filtered_size = 3;
/// A bucket with more keys than this is distributed again. A judgement: insertion sort is quadratic
/// in the size of a bucket, and each distribution has a fixed cost.
constexpr std::uint32_t max_bucket_size = 12;
/// Read as doubles, keys below this are finite and positive, and so have the same order.
constexpr Key above_all_keys = Key{1} << 62;

/// More keys than this go into at most 2^9 buckets first, which are then distributed one by one.
/// Both are judgements: this many keys take 400 KB, and beyond that their scattered writes would
/// miss a second-level cache.
constexpr std::size_t max_cached_keys = 50'000;
constexpr int coarse_bucket_bits = 9;

/// Gives a span the interface of a `BinView`.
struct OnePage {
  std::span<const Key> keys;
  /// No key is less.
  Key least = 0;

  [[nodiscard]] std::size_t size() const { return keys.size(); }
  template <class Visit>
  HWY_INLINE void for_each_page(const Visit& visit, bool /*prefetch*/ = false) const {
    visit(keys);
  }
};

/// The keys of a bin count from 0, which saves a subtraction in each pass over them.
HWY_INLINE auto bucket_function(const search::BinView<Key>& /*bin*/, int shift) {
  return [shift](Key key) { return key >> shift; };
}
HWY_INLINE auto bucket_function(const OnePage& page, int shift) {
  return [least = page.least, shift](Key key) { return (key - least) >> shift; };
}

/// Each key sinks all the way, so that no branch depends on the keys.
HWY_INLINE void insertion_sort(Key* keys, std::size_t size) {
  for (std::size_t i = 1; i < size; ++i) {
    Key key = keys[i];
    for (std::size_t j = i; j > 0; --j) {
      const Key before = keys[j - 1];
      keys[j] = math::max(before, key);
      key = math::min(before, key);
    }
    keys[0] = key;
  }
}

/// Writes the keys to `out` in the order of buckets that cover equal ranges, about one key to two
/// buckets. It sorts those that are too large for the median filter, and lists the overfull ones in
/// `memory`.
template <class Keys>
void distribute(const Keys& keys, Key greatest, Key* out, SortMemory& memory) {
  const std::size_t size = keys.size();
  const int bucket_bits = size > max_cached_keys
                              ? coarse_bucket_bits
                              : static_cast<int>(std::bit_width(size + size / 2));
  const Key range = bucket_function(keys, 0)(greatest);
  const int shift = math::max(0, static_cast<int>(std::bit_width(range)) - bucket_bits);
  const auto bucket_of = bucket_function(keys, shift);
  const auto buckets = static_cast<std::size_t>(bucket_of(greatest)) + 1;
  std::uint32_t* starts = memory.starts.reserve(buckets + 16);
  counting_sort(keys, buckets, bucket_of, starts, out);
  if (shift == 0) return;
  for (std::size_t first = 0; first < buckets; first += word_lanes) {
    const WordLanes sizes = load_words(starts + first + 1) - load_words(starts + first);
    for (unsigned large = lane_bits(Words(), sizes > all_words(max_filtered_size));
         HWY_UNLIKELY(large != 0); large &= large - 1) {
      const std::size_t k = first + std::countr_zero(large);
      const std::span bucket(out + starts[k], out + starts[k + 1]);
      if (bucket.size() > max_bucket_size) {
        memory.overfull.push_back(bucket);
      } else {
        insertion_sort(bucket.data(), bucket.size());
      }
    }
  }
}

/// Sets each key of `out` to the median of the five around that place in `keys`. Those five hold
/// the whole bucket if it has up to three keys, and the rest are smaller on the left and larger on
/// the right. So the median is the key that belongs there. A sorted bucket stays as it is.
HWY_INLINE void median_filter(const Key* keys, std::size_t size, Key* out) {
  // Only doubles have a one-step minimum of 64 bits on every instruction set.
  const hn::ScalableTag<double> d;
  const hn::RebindToUnsigned<decltype(d)> du;
  for (std::size_t i = 0; i < size; i += hn::Lanes(d)) {
    const auto at = [&](int offset)
                        HWY_ATTR { return hn::BitCast(d, hn::LoadU(du, keys + i + offset)); };
    // The least and the greatest of the outer four cannot be the median.
    const auto p = hn::Max(hn::Min(at(-2), at(-1)), hn::Min(at(1), at(2)));
    const auto q = hn::Min(hn::Max(at(-2), at(-1)), hn::Max(at(1), at(2)));
    const auto median = hn::Max(hn::Min(p, q), hn::Min(hn::Max(p, q), at(0)));
    hn::StoreU(hn::BitCast(du, median), du, out + i);
  }
}

template <class Keys>
std::span<Key> sort(const Keys& keys, Key greatest, SortMemory& memory) {
  const std::size_t size = keys.size();
  if (size == 0) return {};
  Key* bucketed = std::fill_n(memory.bucketed.reserve(size + 2 + input::max_lanes), 2, 0);
  std::fill_n(bucketed + size, input::max_lanes, above_all_keys);
  Key* out = memory.sorted.reserve(size + input::max_lanes);
  memory.overfull.clear();
  distribute(keys, greatest, bucketed, memory);
  while (!memory.overfull.empty()) {
    const std::span<Key> bucket = memory.overfull.back();
    memory.overfull.pop_back();
    Key low = bucket[0];
    Key high = low;
    for (std::size_t i = 0; i < bucket.size(); ++i) {
      out[i] = bucket[i];
      low = math::min(low, bucket[i]);
      high = math::max(high, bucket[i]);
    }
    distribute(OnePage{{out, bucket.size()}, low}, high, bucket.data(), memory);
  }
  if (greatest >= above_all_keys) {  // It takes a billion circles to make such keys.
    for (std::size_t i = 0; i < size; ++i) {
      insertion_sort(bucketed + i, math::min<std::size_t>(max_filtered_size, size - i));
    }
    return {bucketed, size};
  }
  median_filter(bucketed, size, out);
  return {out, size};
}

}  // namespace

std::span<Key> sort_bin(const search::BinView<Key>& keys, Key greatest, SortMemory& memory) {
  return sort(keys, greatest, memory);
}

std::span<Key> sort_span(std::span<const Key> keys, Key greatest, SortMemory& memory) {
  return sort(OnePage{keys}, greatest, memory);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(sort_bin);
HWY_EXPORT(sort_span);

std::span<search::Key> search::sort_keys(const BinView<Key>& keys, Key greatest,
                                         SortMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(sort_bin)(keys, greatest, memory);
}

std::span<search::Key> search::sort_keys(std::span<const Key> keys, Key greatest,
                                         SortMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(sort_span)(keys, greatest, memory);
}

}  // namespace carom
#endif
