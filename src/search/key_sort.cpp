#include "search/key_sort.hpp"

#include <algorithm>
#include <bit>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/key_sort.cpp"
#include <hwy/foreach_target.h>

#include "search/counting-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::Key;
using search::SortMemory;

/// A bucket with more keys than this is spread again.
constexpr std::uint32_t crowd = 24;

struct OnePage {
  std::span<const Key> keys;

  [[nodiscard]] std::size_t size() const { return keys.size(); }
  template <class Visit>
  HWY_INLINE void each_page(const Visit& visit) const {
    visit(keys);
  }
};

/// Puts the keys into buckets of equal ranges, about one to a bucket, and notes the crowded ones.
/// More keys than the cache holds go into a few hundred, to be spread again one by one.
template <class Keys>
void spread(const Keys& keys, Key least, Key greatest, Key* out, SortMemory& memory) {
  const std::size_t size = keys.size();
  const int bucket_bits = size > 50'000 ? 9 : static_cast<int>(std::bit_width(size + size / 2));
  const int shift = math::max(0, static_cast<int>(std::bit_width(greatest - least)) - bucket_bits);
  const auto buckets = static_cast<std::size_t>((greatest - least) >> shift) + 1;
  std::uint32_t* starts = memory.starts.reserve(buckets + 4);
  const auto bucket_of = [least, shift](Key key) { return (key - least) >> shift; };
  if (counting_sort(keys, buckets, bucket_of, starts, out) <= crowd || shift == 0) return;
  for (std::size_t k = 0; k < buckets; ++k) {
    if (starts[k + 1] - starts[k] > crowd) {
      memory.crowded.emplace_back(out + starts[k], out + starts[k + 1]);
    }
  }
}

HWY_INLINE void order_two(Key& low, Key& high) {
  const Key first = low;
  low = math::min(first, high);
  high = first ^ high ^ low;
}

/// Insertion sort. The last three keys stay in registers, where a key sinks without branching.
/// Three zeros come before `keys`, and one more to stop the rare key that sinks farther.
void finish(Key* keys, std::size_t size) {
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
  memory.crowded.clear();
  spread(keys, least, greatest, out, memory);
  while (!memory.crowded.empty()) {
    const std::span<Key> bucket = memory.crowded.back();
    memory.crowded.pop_back();
    Key* copy = memory.copy.reserve(bucket.size());
    Key low = bucket[0];
    Key high = low;
    for (std::size_t i = 0; i < bucket.size(); ++i) {
      copy[i] = bucket[i];
      low = math::min(low, bucket[i]);
      high = math::max(high, bucket[i]);
    }
    spread(OnePage{{copy, bucket.size()}}, low, high, bucket.data(), memory);
  }
  finish(out, size);
  return {out, size};
}

}  // namespace

std::span<Key> sort_pile(const search::Pile<Key>& keys, Key least, Key greatest,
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

HWY_EXPORT(sort_pile);
HWY_EXPORT(sort_span);

std::span<search::Key> search::sort_keys(const Pile<Key>& keys, Key least, Key greatest,
                                         SortMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(sort_pile)(keys, least, greatest, memory);
}

std::span<search::Key> search::sort_keys(std::span<const Key> keys, Key least, Key greatest,
                                         SortMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(sort_span)(keys, least, greatest, memory);
}

}  // namespace carom
#endif
