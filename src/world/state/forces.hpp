// The part of a world's state that it gets with its first force, or its first edit to the level.
// The code that runs such a world is in world/forces/.
#pragma once

#include <carom/index.hpp>
#include <memory>
#include <vector>

#include "world/state/time.hpp"
#include "world/state/vector.hpp"

namespace carom::world {

/// What bends a disc's flight, and changes its radius. Prediction reads it for each neighbour.
struct alignas(64) Curve {
  /// It is constant during a flight, and follows from the rest of the state.
  Vector acceleration{};
  double growth = 0;
  double deceleration = 0;
  /// The radius when it or the growth was last set. Radii are computed from this, and not from
  /// flight to flight, where a growth of under half an ulp would be lost each time.
  double set_radius = 0;
  Time set_time;
  /// What stands in for a smaller radius in the rules for coming to rest, since those need a scale.
  double least_size = 0;

  [[nodiscard]] Vector displacement(Vector velocity, double age) const {
    return (velocity + acceleration * (age / 2)) * age;
  }
  [[nodiscard]] double radius_at(const Time& time) const {
    return set_radius + growth * (time - set_time);
  }
};

/// How near a disc is to rest. forces/sleep.hpp gives the rules.
struct Rest {
  /// The place that it has stayed near, since when, and for how many bounces.
  Vector anchor{};
  Time since;
  std::uint32_t bounces = 0;
  bool is_asleep = false;
  /// If a sleeping disc may lie against it: how far it may move from `support` without waking that.
  /// Otherwise 0.
  double leeway = 0;
  Vector support{};
  /// For `stop_pushers`: the pushes that an immovable disc has given, and the time of the last.
  double load = 0;
  Time last_push;
};

struct Forces {
  /// One of each for every slot.
  std::vector<Curve> curves;
  std::vector<Rest> rests;

  /// The walls and solids. Copies of a world share it until one of them edits it.
  std::shared_ptr<Index> level;
  /// When it was last edited. A flight that began earlier met nothing in it before then.
  Time level_time;
  /// For the first few slots of the level. It is negative where a disc uses its own.
  std::vector<double> restitutions;

  [[nodiscard]] std::optional<double> restitution_of(std::uint32_t slot) const {
    if (slot >= restitutions.size() || restitutions[slot] < 0) return std::nullopt;
    return restitutions[slot];
  }
};

}  // namespace carom::world
