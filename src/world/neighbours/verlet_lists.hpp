// Verlet lists (Verlet, 1967): for each disc, the discs and walls that it could meet before it or
// they leave their fat AABBs. Prediction looks at no others.
//
// Leaving the AABB is an event, which rebuilds that one disc's list and patches its neighbours'
// lists, as in Donev, Torquato and Stillinger (2005). Each disc adapts its skin to its
// surroundings.
#pragma once

#include <carom/index.hpp>
#include <memory>

#include "support/prefetch.hpp"
#include "world/neighbours/hierarchical_grid.hpp"
#include "world/neighbours/partner_list.hpp"

namespace carom::world {

class VerletLists {
 public:
  /// The region in which a disc's list is valid, and the counts that choose its next skin. It
  /// repeats two fields of the `FatAabb`, so that a bounce need not read the grid.
  struct alignas(32) Neighbourhood {
    Vector centre{};
    double skin = 0;
    /// At the last build, how many walls the AABB overlapped, and AABBs whose skin was not much
    /// larger than its own. Shrinking its skin would do little to shed the larger ones.
    std::uint8_t crowding = 0;
    /// How many of those AABBs had a much smaller skin.
    std::uint8_t smaller_neighbours = 0;
    /// Since the last build.
    std::uint16_t bounces = 0;
    /// How many AABBs and walls it overlapped in all, modulo 256.
    std::uint8_t overlaps = 0;
    /// How many builds in a row found the same number of overlaps, with no bounce between them.
    std::uint8_t idle_rebuilds = 0;
    /// Whether the disc could reach a side of the box.
    bool near_side = false;
  };

  explicit VerletLists(const WorldState& state);

  void resize(std::size_t discs);

  /// Centres the disc's AABB on where it is now, and lists its neighbours. Call it for a disc that
  /// is new, or has been moved or wrapped.
  void build(const WorldState& state, std::uint32_t disc);
  /// Adapts the skin and then builds, for a disc that has flown to the edge of its AABB.
  void rebuild(const WorldState& state, std::uint32_t disc);
  void erase(std::uint32_t disc);

  void count_bounce(std::uint32_t disc) { ++neighbourhoods_[disc].bounces; }

  void prefetch_list(std::uint32_t disc) const {
    prefetch(&neighbourhoods_[disc]);
    prefetch(&lists_[disc]);
  }

  // The three steps of prefetching for a `rebuild` at `position`. Each reads what the one before
  // it has fetched.
  void prefetch_proxy(std::uint32_t disc) const { grid_.prefetch_proxy(disc); }
  void prefetch_buckets_and_lists(std::uint32_t disc, Vector position) const;
  void prefetch_candidates(std::uint32_t disc, Vector position) {
    grid_.prefetch_candidates(disc, position, near_discs_);
  }

  /// The disc's neighbours, in no order. If a lists b, then b lists a.
  [[nodiscard]] std::span<const Partner> of(std::uint32_t disc) const { return lists_[disc].all(); }
  [[nodiscard]] const Neighbourhood& neighbourhood(std::uint32_t disc) const {
    return neighbourhoods_[disc];
  }

 private:
  void find_discs(std::uint32_t disc, const FatAabb& aabb, PeriodicImage image);
  void find_walls(const WorldState& state, std::uint32_t disc, const FatAabb& aabb,
                  PeriodicImage image);
  /// Makes `found_` the disc's list, and updates the lists of the neighbours it gains and loses.
  void replace_list(std::uint32_t disc);

  /// The walls never change, so copies of a world share their index. It is null if there are none.
  std::shared_ptr<const Index> walls_;
  double thickest_wall_ = 0;
  HierarchicalGrid grid_;
  std::vector<Neighbourhood> neighbourhoods_;
  std::vector<PartnerList> lists_;

  // Scratch space for `build`.
  std::vector<Partner> found_;
  std::vector<Partner> near_discs_;
  std::vector<Target> near_walls_;
  std::size_t overlaps_ = 0;
  std::size_t crowding_ = 0;
  std::size_t smaller_neighbours_ = 0;
};

}  // namespace carom::world
