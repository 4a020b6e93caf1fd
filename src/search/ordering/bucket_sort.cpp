// Bucket sort: a counting sort on the leading bits, repeated for any bucket that is overfull, and
// then one insertion sort over all the keys.
#include "search/ordering/bucket_sort.hpp"

#include <algorithm>
#include <bit>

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

/// A bucket with more keys than this is distributed again. A judgement: insertion sort is quadratic
/// in the size of a bucket, and each distribution has a fixed cost.
constexpr std::uint32_t max_bucket_size = 24;

/// More keys than this go into at most 2^9 buckets first, which are then distributed one by one.
/// Both are judgements: this many keys take 400 KB, and beyond that their scattered writes would
/// miss a second-level cache.
constexpr std::size_t max_cached_keys = 50'000;
constexpr int coarse_bucket_bits = 9;

/// Gives a span the interface of a `BinView`.
struct OnePage {
  std::span<const Key> keys;

  [[nodiscard]] std::size_t size() const { return keys.size(); }
  template <class Visit>
  HWY_INLINE void for_each_page(const Visit& visit) const {
    visit(keys);
  }
};

/// Writes the keys to `out` in the order of buckets that cover equal ranges, about one key to a
/// bucket, and lists the overfull buckets in `memory`.
template <class Keys>
void distribute(const Keys& keys, Key least, Key greatest, Key* out, SortMemory& memory) {
  const std::size_t size = keys.size();
  const int bucket_bits = size > max_cached_keys
                              ? coarse_bucket_bits
                              : static_cast<int>(std::bit_width(size + size / 2));
  const int shift = math::max(0, static_cast<int>(std::bit_width(greatest - least)) - bucket_bits);
  const auto buckets = static_cast<std::size_t>((greatest - least) >> shift) + 1;
  std::uint32_t* starts = memory.starts.reserve(buckets + 4);
  const auto bucket_of = [least, shift](Key key) { return (key - least) >> shift; };
  if (counting_sort(keys, buckets, bucket_of, starts, out) <= max_bucket_size || shift == 0) return;
  for (std::size_t k = 0; k < buckets; ++k) {
    if (starts[k + 1] - starts[k] > max_bucket_size) {
      memory.overfull.emplace_back(out + starts[k], out + starts[k + 1]);
    }
  }
}

HWY_INLINE void order_two(Key& low, Key& high) {
  const Key first = low;
  low = math::min(first, high);
  high = first ^ high ^ low;
}

/// The three greatest keys so far stay in registers, where a new key sinks among them without a
/// branch. Four zeros must come before `keys`: three for those registers to be stored in, and a
/// sentinel for the rare key that sinks farther.
void insertion_sort(Key* keys, std::size_t size) {
  Key third = 0;
  Key second = 0;
  Key top = 0;
  Key* settled = keys - 3;
  for (std::size_t i = 0; i < size; ++i) {
    Key key = keys[i];
    order_two(top, key);
    order_two(second, top);
    order_two(third, second);
    Key* at = settled++;
    for (; HWY_UNLIKELY(third < at[-1]); --at) *at = at[-1];
    *at = third;
    third = second;
    second = top;
    top = key;
  }
  settled[0] = third;
  settled[1] = second;
  settled[2] = top;
}

template <class Keys>
std::span<Key> sort(const Keys& keys, Key least, Key greatest, SortMemory& memory) {
  const std::size_t size = keys.size();
  Key* out = std::fill_n(memory.sorted.reserve(size + 4), 4, 0);
  if (size == 0) return {};
  memory.overfull.clear();
  distribute(keys, least, greatest, out, memory);
  while (!memory.overfull.empty()) {
    const std::span<Key> bucket = memory.overfull.back();
    memory.overfull.pop_back();
    Key* copy = memory.copy.reserve(bucket.size());
    Key low = bucket[0];
    Key high = low;
    for (std::size_t i = 0; i < bucket.size(); ++i) {
      copy[i] = bucket[i];
      low = math::min(low, bucket[i]);
      high = math::max(high, bucket[i]);
    }
    distribute(OnePage{{copy, bucket.size()}}, low, high, bucket.data(), memory);
  }
  insertion_sort(out, size);
  return {out, size};
}

}  // namespace

std::span<Key> sort_bin(const search::BinView<Key>& keys, Key least, Key greatest,
                        SortMemory& memory) {
  return sort(keys, least, greatest, memory);
}

std::span<Key> sort_span(std::span<const Key> keys, Key least, Key greatest, SortMemory& memory) {
  return sort(OnePage{keys}, least, greatest, memory);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(sort_bin);
HWY_EXPORT(sort_span);

std::span<search::Key> search::sort_keys(const BinView<Key>& keys, Key least, Key greatest,
                                         SortMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(sort_bin)(keys, least, greatest, memory);
}

std::span<search::Key> search::sort_keys(std::span<const Key> keys, Key least, Key greatest,
                                         SortMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(sort_span)(keys, least, greatest, memory);
}

}  // namespace carom
#endif
