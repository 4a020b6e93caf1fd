#include "index/shortcuts.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "support/math.hpp"

namespace carom::index {

void Shortcuts::build(std::span<const Entry> entries) {
  speed = 0;
  for (std::size_t k = 0; k < 4; ++k) {
    constexpr auto far = static_cast<float>(2 * largest_size);
    float greatest = -far;
    least[k] = far;
    for (const Entry& entry : entries) {
      speed = math::max(speed, -entry.outline.rate[k]);
      if (entry.outline.side[k] == -unbounded) continue;
      least[k] = math::min(least[k], entry.outline.side[k]);
      greatest = math::max(greatest, entry.outline.side[k]);
    }
    scale[k] = (columns - 1) / math::max(greatest - least[k], static_cast<float>(least_padding));

    tables[k].fill(0);
    for (std::size_t bit = 0; bit < entries.size(); ++bit)
      tables[k][column_of(k, entries[bit].outline.side[k])] |= Set{1} << bit;
    std::partial_sum(tables[k].begin(), tables[k].end(), tables[k].begin(), std::bit_or());
  }

  // The entries of one node come together.
  for (std::size_t first = 0, end = 0; first < entries.size(); first = end) {
    Set same = 0;
    for (; end < entries.size() && entries[end].node == entries[first].node; ++end)
      same |= Set{1} << end;
    std::fill(nodes.begin() + first, nodes.begin() + end, entries[first].node);
    std::fill(others.begin() + first, others.begin() + end, ~same);
  }
}

void Shortcuts::include(std::size_t bit, const Outline& outline) {
  const Set own = Set{1} << bit;
  for (std::size_t k = 0; k < 4; ++k) {
    speed = math::max(speed, -outline.rate[k]);
    for (std::size_t at = column_of(k, outline.side[k]); at < columns && (tables[k][at] & own) == 0;
         ++at) {
      tables[k][at] |= own;
    }
  }
}

}  // namespace carom::index
