// The rule of Filters.
#pragma once

#include <cstddef>
#include <cstdint>

namespace carom::input {

struct Tags {
  std::uint32_t layer = 0;
  std::uint32_t mask = 0;
  std::uint32_t group = 0;
};

// Returned from a call, the three words go through memory in a way that stalls the next load.
template <class View>
[[gnu::always_inline]] inline Tags tags_of(const View& view, std::size_t slot) {
  return {view.layer[slot], view.mask[slot], view.group[slot]};
}

// These do not branch: the answers are hard to predict.

inline bool share_a_group(Tags a, Tags b) { return (a.group == b.group) & (a.group != 0); }

inline bool may_meet(Tags a, Tags b) {
  return ((a.layer & b.mask) != 0) & ((b.layer & a.mask) != 0) & !share_a_group(a, b);
}

}  // namespace carom::input
