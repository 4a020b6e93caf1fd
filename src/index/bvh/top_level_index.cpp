// Fills the tables of the top-level index.
#include "index/bvh/top_level_index.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "support/math.hpp"

namespace carom::index {

void TopLevelIndex::build(std::span<const Entry> entries) {
  speed = 0;
  for (std::size_t k = 0; k < 4; ++k) {
    constexpr auto far = static_cast<float>(2 * largest_size);
    float greatest = -far;
    least[k] = far;
    for (const Entry& entry : entries) {
      speed = math::max(speed, -entry.aabb.rate[k]);
      if (entry.aabb.side[k] == -unbounded) continue;
      least[k] = math::min(least[k], entry.aabb.side[k]);
      greatest = math::max(greatest, entry.aabb.side[k]);
    }
    scale[k] = (columns - 1) / math::max(greatest - least[k], static_cast<float>(least_padding));

    tables[k].fill(0);
    for (std::size_t bit = 0; bit < entries.size(); ++bit)
      tables[k][column_of(k, entries[bit].aabb.side[k])] |= Set{1} << bit;
    std::partial_sum(tables[k].begin(), tables[k].end(), tables[k].begin(), std::bit_or());
  }

  // Entries that lead to the same node are next to each other.
  for (std::size_t first = 0, end = 0; first < entries.size(); first = end) {
    Set same = 0;
    for (; end < entries.size() && entries[end].node == entries[first].node; ++end)
      same |= Set{1} << end;
    std::fill(nodes.begin() + first, nodes.begin() + end, entries[first].node);
    std::fill(others.begin() + first, others.begin() + end, ~same);
  }
}

void TopLevelIndex::include(std::size_t bit, const KineticAabb& aabb) {
  const Set own = Set{1} << bit;
  for (std::size_t k = 0; k < 4; ++k) {
    speed = math::max(speed, -aabb.rate[k]);
    for (std::size_t at = column_of(k, aabb.side[k]); at < columns && (tables[k][at] & own) == 0;
         ++at) {
      tables[k][at] |= own;
    }
  }
}

}  // namespace carom::index
