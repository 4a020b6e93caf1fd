// Fills the tables of the top-level index.
#include "index/bvh/top_level_index.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "support/math.hpp"

namespace carom::index {

/// Spreads the columns of side k over the entries' sides that are within `reach`, and puts each
/// entry in its own column only. Returns how many columns are then in use.
std::size_t TopLevelIndex::fit_columns(std::size_t k, std::span<const Entry> entries, float reach) {
  float low = reach;
  float high = -reach;
  for (const Entry& entry : entries) {
    const float side = entry.aabb.side[k];
    if (math::abs(side) > reach) continue;
    low = math::min(low, side);
    high = math::max(high, side);
  }
  // The first column is left for what lies below the range, so a column is wider than an ulp.
  const float width = math::max((high - low) / (columns - 3),
                                math::abs(low) * 0x1p-20F + static_cast<float>(least_padding));
  least[k] = low - width;
  scale[k] = 1 / width;
  distant[k] = reach;

  tables[k].fill(0);
  std::size_t used = 0;
  for (std::size_t bit = 0; bit < entries.size(); ++bit) {
    const std::size_t column = column_of(k, entries[bit].aabb.side[k]);
    entry_columns[k][bit] = static_cast<std::uint8_t>(column);
    used += tables[k][column] == 0 ? 1 : 0;
    tables[k][column] |= Set{1} << bit;
  }
  return used;
}

void TopLevelIndex::build(std::span<const Entry> entries, float reach) {
  constexpr auto everywhere = static_cast<float>(2 * largest_size);
  reach = math::min(reach, everywhere);
  speed = 0;
  for (std::size_t k = 0; k < 4; ++k) {
    bool has_outliers = false;
    for (const Entry& entry : entries) {
      speed = math::max(speed, -entry.aabb.rate[k]);
      has_outliers |= math::abs(entry.aabb.side[k]) > reach;
    }
    // Far outliers would crowd all the rest into one column. Many near ones, as around a dense
    // horde, are better off with columns of their own.
    const std::size_t used = fit_columns(k, entries, reach);
    if (has_outliers && fit_columns(k, entries, everywhere) < used) fit_columns(k, entries, reach);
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

void TopLevelIndex::move(std::size_t bit, const KineticAabb& aabb) {
  for (std::size_t k = 0; k < 4; ++k) {
    const std::size_t from = entry_columns[k][bit];
    const std::size_t to = column_of(k, aabb.side[k]);
    entry_columns[k][bit] = static_cast<std::uint8_t>(to);
    for (std::size_t at = math::min(from, to), end = math::max(from, to); at < end; ++at)
      tables[k][at] ^= Set{1} << bit;
  }
}

}  // namespace carom::index
