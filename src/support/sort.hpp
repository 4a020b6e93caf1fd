// Sorting, for lists that are usually short.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace carom {

/// It is `std::sort`, except in WebAssembly, where each use of that adds 2 to 5 kB to the module.
/// There it is Shellsort with the gaps 1, 4, 13 and so on, which takes O(n^1.5) steps at worst.
template <class Iterator, class Less = std::less<>>
// NOLINTNEXTLINE(performance-unnecessary-value-param): iterators are passed by value
void compact_sort(Iterator first, Iterator last, Less less = {}) {
#ifdef __wasm__
  const std::ptrdiff_t count = last - first;
  std::ptrdiff_t gap = 1;
  while (gap < count / 9) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (std::ptrdiff_t next = gap; next < count; ++next) {
      const auto value = first[next];
      std::ptrdiff_t at = next;
      for (; at >= gap && less(value, first[at - gap]); at -= gap) first[at] = first[at - gap];
      first[at] = value;
    }
  }
#else
  std::sort(first, last, less);
#endif
}

}  // namespace carom
