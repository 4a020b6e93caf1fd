// Verlet lists (Verlet, 1967): for each disc, the discs and walls that it could meet before it or
// they leave their fat AABBs. Prediction looks at no others.
//
// Leaving the AABB is an event, which rebuilds that one disc's list and patches its neighbours'
// lists, as in Donev, Torquato and Stillinger (2005). Each disc adapts its skin to its
// surroundings.
#pragma once

#include <carom/index.hpp>
#include <memory>

#include "support/inlining.hpp"
#include "support/prefetch.hpp"
#include "world/forces/surfaces.hpp"
#include "world/neighbours/aabb_tree.hpp"
#include "world/neighbours/short_list.hpp"
#include "world/neighbours/skin_tuner.hpp"

namespace carom::world {

/// A disc's list is in no order, and has two parts: its `ShortList`, and the `others` that do not
/// suit or fit that. If a lists b, then b lists a.
class VerletLists {
 public:
  /// All that most discs need, in two cache lines.
  struct Neighbourhood {
    FatAabb aabb;
    NeighbourFilter filter;
    SkinTuner tuner;
    /// How much of `list` is in use.
    std::uint8_t count = 0;
    bool has_others = false;
    bool drifts = false;
    /// Whether the disc could reach a side of the box.
    bool near_side = false;
    ShortList list;

    [[nodiscard]] std::span<const Partner> short_list() const {
      return {list.partners.data(), count};
    }
  };
  static_assert(sizeof(Neighbourhood) == 128);

  explicit VerletLists(const WorldState& state);

  void resize(std::size_t discs);

  /// Notes that the disc is new, or has been moved, and waits for `build`. Its list is wrong until
  /// then. Waiting lets many such discs share one rebuild of the tree, and see each other.
  void displace(const WorldState& state, std::uint32_t disc);
  /// The discs that wait for `build`: those that were displaced, and those whose lists have grown
  /// too long. Some may since have been removed.
  [[nodiscard]] std::vector<std::uint32_t>& waiting() { return waiting_; }
  [[nodiscard]] bool is_waiting(std::uint32_t disc) const { return details_[disc].is_waiting; }

  /// Puts a new AABB around a disc that waits, and lists its neighbours.
  void build(const WorldState& state, std::uint32_t disc);
  /// The same for a disc whose AABB is valid until `due`. It adapts the skin and the drift.
  void rebuild(const WorldState& state, std::uint32_t disc, const Time& due);
  void erase(std::uint32_t disc);

  /// Notes that the level has changed within these bounds. The discs that are near wait for
  /// `build`.
  void relist_near(const WorldState& state, const Aabb& bounds);

  void count_bounce(std::uint32_t disc) { neighbourhoods_[disc].tuner.count_bounce(); }
  /// The same in a world with forces. A disc that has landed in a pile never leaves the AABB that
  /// suited its fall, so this thins the skin.
  void count_curved_bounce(std::uint32_t disc);

  [[nodiscard]] const Neighbourhood& neighbourhood(std::uint32_t disc) const {
    return neighbourhoods_[disc];
  }
  [[nodiscard]] std::span<const Partner> others(std::uint32_t disc) const {
    return details_[disc].others;
  }
  /// In a world with forces, these take the place of the walls among the `others`.
  [[nodiscard]] std::span<const Surface> surfaces(std::uint32_t disc) const {
    return curved_[disc].surfaces;
  }
  /// Only for a disc that `drifts`.
  [[nodiscard]] const Drift& drift(std::uint32_t disc) const { return drifts_[disc]; }

  /// How long after the start of its flight the disc's centre leaves its skin.
  [[nodiscard]] double delay_to_exit(std::uint32_t disc, const Flight& flight) const {
    const Neighbourhood& own = neighbourhoods_[disc];
    Vector from = flight.start - own.aabb.centre;
    Vector velocity = flight.velocity;
    if (own.drifts) [[unlikely]] {
      from = from - drifts_[disc].offset_at(flight.start_time);
      velocity = velocity - drifts_[disc].velocity;
    }
    const auto along = [&](double position, double speed) {
      // The distance is kept above 0, so that a speed of 0 gives infinity without a branch.
      const double ahead = own.aabb.skin - position * std::copysign(1.0, speed);
      return math::max(ahead, math::least_normal) / math::abs(speed);
    };
    return math::min(along(from.x, velocity.x), along(from.y, velocity.y));
  }

  /// The same in a world with forces, but from now. Growth uses up the skin as motion does.
  [[nodiscard]] double curved_delay_to_exit(const WorldState& state, std::uint32_t disc) const;

  void prefetch_list(std::uint32_t disc) const {
    prefetch(&neighbourhoods_[disc]);
    prefetch(&neighbourhoods_[disc].list);
  }
  void prefetch_slot(std::uint32_t disc) const { tree_.prefetch_slot(disc); }
  /// It reads what those two have fetched.
  void prefetch_for_rebuild(std::uint32_t disc) const;

 private:
  /// What a bounce seldom reads.
  struct Details {
    std::vector<Partner> others;
    /// Twice the length of `others` at its last build, or a little more.
    std::uint32_t most_others = 0;
    bool is_waiting = false;
    // Why it waits.
    bool is_displaced = false;
    bool is_crowded = false;
  };

  /// What a disc needs in a world with forces.
  struct Curved {
    std::vector<Surface> surfaces;
    /// When its AABB was placed.
    double r = 0;
  };

  [[nodiscard]] AabbTree::Proxy proxy_of(std::uint32_t disc) const;
  void rebuild_tree(const WorldState& state);
  [[nodiscard]] double shortest_lifetime(double skin, const Drift& drift) const;
  /// Sets the disc's AABB, as near to this skin and drift as rounding and the box allow. It
  /// stands still if the drift has no velocity and the default lifetime.
  void place(const WorldState& state, std::uint32_t disc, double skin, Drift drift);
  /// The mean velocity of the disc and its short list, if they travel together, and else 0.
  [[nodiscard]] Vector common_velocity(const WorldState& state, std::uint32_t disc) const;
  void relist(const WorldState& state, std::uint32_t disc, double skin, Drift drift);
  /// Sets `kept_` and `found_`, unless that would make more than `most` neighbours.
  bool find_neighbours(const WorldState& state, std::uint32_t disc, std::size_t most);
  /// For two AABBs, at least one of which drifts.
  CAROM_NOINLINE bool meets_on_path(const AabbTree::Proxy& own, const AabbTree::Proxy& other,
                                    const Time& now);
  void find_discs(const WorldState& state, std::uint32_t disc, const AabbTree::Proxy& proxy,
                  std::span<const std::uint32_t> candidates, PeriodicImage image);
  void find_walls(const WorldState& state, std::uint32_t disc, const AabbTree::Proxy& proxy,
                  PeriodicImage image);
  /// Makes them the disc's list, and updates the lists of the neighbours it gains and loses.
  void replace_list(std::uint32_t disc);
  void add(std::uint32_t disc, Partner partner, bool suits_short_list);
  void add_to_others(std::uint32_t disc, Partner partner);
  void remove(std::uint32_t disc, Partner partner);
  void make_wait(std::uint32_t disc);

  /// Without forces the walls never change, so copies of a world share their index. It is null if
  /// there are none.
  std::shared_ptr<const Index> walls_;
  /// In a wrapping box, it includes the walls.
  Aabb bounds_of_walls_;
  AabbTree tree_;
  std::vector<Neighbourhood> neighbourhoods_;
  std::vector<Details> details_;
  bool has_forces_ = false;
  std::vector<Curved> curved_;
  /// It is empty until a disc drifts.
  std::vector<Drift> drifts_;
  std::vector<std::uint32_t> waiting_;
  /// How many times a disc was displaced since the tree was rebuilt.
  std::size_t displacements_ = 0;

  // Scratch space for `relist`.
  /// The places in the disc's short list that stay, one bit each, and all its other neighbours.
  std::uint32_t kept_ = 0;
  std::vector<Partner> found_;
  std::vector<Partner> former_;
  Crowding crowding_;
  std::vector<CastHit> near_walls_;
  std::vector<Target> touched_walls_;
};

}  // namespace carom::world
