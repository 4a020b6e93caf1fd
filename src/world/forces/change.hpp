// One event or edit in a world with forces. It can reach beyond its own discs, by waking their
// neighbours, so it lists all those that need a new prediction.
#pragma once

#include <span>
#include <vector>

#include "support/function_ref.hpp"
#include "world/forces/surfaces.hpp"

namespace carom::world {

class Change {
 public:
  using VisitNeighbour = FunctionRef<void(Partner)>;
  /// Offers each disc that one may meet and that is within `support_range` of it, and others.
  using EachNeighbour = FunctionRef<void(std::uint32_t disc, VisitNeighbour)>;
  /// The same for surfaces. The result lasts until the next call.
  using SurfacesOf = FunctionRef<std::span<const Surface>(std::uint32_t disc)>;

  Change(WorldState& world, EachNeighbour neighbours, SurfacesOf surfaces,
         std::vector<std::uint32_t>& changed)
      : state(world),
        forces(*world.forces),
        each_neighbour(neighbours),
        surfaces_of(surfaces),
        changed_(changed) {
    ++state.change_count;
  }

  /// Starts a new flight now, from where the disc is, and as it is moving.
  void restart(std::uint32_t disc) { restart(disc, state.present(disc)); }
  void restart(std::uint32_t disc, const Snapshot& from);
  /// For a disc that needs a new prediction, though its flight is the same.
  void note(std::uint32_t disc) {
    if (changed_.empty() || changed_.back() != disc) changed_.push_back(disc);
  }

  WorldState& state;
  Forces& forces;
  EachNeighbour each_neighbour;
  SurfacesOf surfaces_of;

 private:
  std::vector<std::uint32_t>& changed_;
};

/// That of a flight which starts with this velocity.
Vector acceleration_of(const WorldState& state, std::uint32_t disc, Vector velocity);

/// Whether a world with these options has `forces` from its start.
inline bool needs_forces(const WorldOptions& options) {
  return !is_zero(from_public(options.gravity)) || options.friction > 0 || options.stop_pushers;
}

/// Gives a world its `forces`, and moves its walls there. Every flight starts again, since the old
/// ones hold events that the new rules would find a second time.
void add_forces(WorldState& state);
/// Resets what `forces` holds of a disc that is new or has a new radius.
void reset_radius(WorldState& state, std::uint32_t disc);

/// An index of these walls, with the filters of the world's own.
std::shared_ptr<Index> index_of_walls(const WorldState& state, const std::vector<Wall>& walls);

/// Its walls, as the level of a world with forces would have them.
std::shared_ptr<Index> level_of(const WorldState& state);

}  // namespace carom::world
