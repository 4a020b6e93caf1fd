// The world's broad phase: the discs' fat AABBs in a hierarchical hash grid.
//
// Each level has square cells whose width is a power of two. An AABB is stored once, in the cell of
// its centre, at the finest level whose cells are wider than it. A query visits every level. All
// cells hash into one table of buckets, so space has no edge and empty space costs nothing.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "support/math.hpp"
#include "support/prefetch.hpp"
#include "world/neighbours/fat_aabb.hpp"
#include "world/neighbours/partner_list.hpp"

namespace carom::world {

/// What decides whether two discs can have an event at all, wherever they are.
struct NeighbourFilter {
  input::CollisionFilter filter;
  Role role = Role::vacant;

  /// Two sensors ignore each other, and so do two immovable discs.
  [[nodiscard]] bool may_meet(const NeighbourFilter& other) const {
    return (role == Role::movable || role != other.role) && input::may_meet(filter, other.filter);
  }
};

class HierarchicalGrid {
 public:
  void resize(std::size_t discs);
  /// Inserts the disc's AABB, in place of any that it had.
  void put(std::uint32_t disc, const FatAabb& aabb, NeighbourFilter filter);
  void erase(std::uint32_t disc);

  [[nodiscard]] const FatAabb& aabb_of(std::uint32_t disc) const { return proxies_[disc].aabb; }
  [[nodiscard]] const NeighbourFilter& filter_of(std::uint32_t disc) const {
    return proxies_[disc].filter;
  }

  /// Calls `visit(disc)` once for each disc whose AABB overlaps this one.
  template <class Visit>
  void query(const FatAabb& aabb, std::vector<Partner>& scratch, const Visit& visit) const;

  void prefetch_proxy(std::uint32_t disc) const { prefetch(&proxies_[disc]); }
  /// Prefetches the buckets that `query` will read for the disc's AABB, moved to `position`.
  void prefetch_buckets(std::uint32_t disc, Vector position) const;
  /// Reads those buckets, and prefetches the proxies in them.
  void prefetch_candidates(std::uint32_t disc, Vector position,
                           std::vector<Partner>& scratch) const;

  /// An upper bound on the half-width of every AABB.
  [[nodiscard]] double max_half_width() const;

 private:
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  /// What the grid holds for one disc, in one cache line.
  struct alignas(64) Proxy {
    FatAabb aabb;
    std::uint32_t bucket = 0;
    NeighbourFilter filter;
    /// Its index in the `members` of its level, or `none` if the disc is not in the grid.
    std::uint32_t member_index = none;
    /// The `scale` of its level.
    int scale = 0;
  };

  struct Level {
    /// Cells are 2^scale wide.
    int scale = 0;
    double cells_per_unit = 0;
    /// The greatest of any AABB that this level has held.
    double max_half_width = 0;
    std::vector<Partner> members;
  };

  /// A rectangle of cells, no two of which share a bucket.
  struct CellRange {
    std::uint64_t first = 0;
    std::uint64_t columns = 0;
    std::uint64_t rows = 0;
  };

  /// The level's cells that could hold an AABB which overlaps this one. The range has no rows if
  /// the caller should scan all the level's members instead.
  [[nodiscard]] CellRange cells_near(const FatAabb& aabb, const Level& level) const;
  [[nodiscard]] std::uint64_t hash_cell(std::int64_t column, std::int64_t row, int scale) const;
  template <class Visit>
  void each_bucket(const CellRange& cells, const Visit& visit) const;
  /// Lists every disc of the level whose AABB overlaps this one. It lists other discs too, even of
  /// other levels, but none twice.
  std::span<const Partner> candidates(const FatAabb& aabb, const Level& level,
                                      std::vector<Partner>& scratch) const;
  /// Creates the level if there is none.
  Level& level_of(int scale);
  void add_to_bucket(std::uint32_t disc, const Level& level);
  void remove_from_bucket(std::uint32_t disc);
  void remove_from_level(std::uint32_t disc);
  [[nodiscard]] std::uint32_t bucket_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash & (buckets_.size() - 1));
  }

  std::vector<Proxy> proxies_;
  /// Their number is a power of two, and no less than that of the discs.
  std::vector<PartnerList> buckets_;
  /// How many buckets apart two adjacent rows of cells are.
  std::uint64_t stride_ = 1;
  /// The levels that have members, in no order.
  std::vector<Level> levels_;
};

template <class Visit>
void HierarchicalGrid::query(const FatAabb& aabb, std::vector<Partner>& scratch,
                             const Visit& visit) const {
  for (const Level& level : levels_) {
    // The tests go into a mask of 64 bits, since a branch on each would be hard to predict.
    for (auto rest = candidates(aabb, level, scratch); !rest.empty();) {
      const std::size_t count = math::min<std::size_t>(rest.size(), 64);
      std::uint64_t hits = 0;
      for (std::size_t i = count; i-- > 0;) {
        const Proxy& proxy = proxies_[rest[i].index()];
        hits = 2 * hits +
               static_cast<std::uint64_t>((proxy.scale == level.scale) & aabb.overlaps(proxy.aabb));
      }
      for (; hits != 0; hits &= hits - 1) visit(rest[std::countr_zero(hits)].index());
      rest = rest.subspan(count);
    }
  }
}

}  // namespace carom::world
