// The counterpart of prediction/predictor.hpp for a world with forces. It defines that world's
// events. Each time depends on the state alone, and not on when or in what order it is asked for.
#pragma once

#include <span>

#include "world/forces/surfaces.hpp"
#include "world/queue/scheduled_event.hpp"

namespace carom::world {

/// How long a disc takes to get `distance` from the origin along either axis, if it starts at
/// `from` and its edge grows as well.
double delay_to_leave(Vector from, Vector velocity, Vector acceleration, double growth,
                      double distance);

/// Holds the earliest of the events that it has considered for one disc. It is quickest if early
/// ones come first.
class CurvedPredictor {
 public:
  CurvedPredictor(const WorldState& state, std::uint32_t disc, EventKey& earliest)
      : state_(state),
        disc_(disc),
        flight_(state.flights[disc]),
        curve_(state.forces->curves[disc]),
        is_still_(state.is_still(disc)),
        earliest_(earliest) {}

  void consider_rebuild(const Time& time);
  void consider_own_events();
  void consider_sides();
  void consider_surfaces(std::span<const Surface> surfaces);
  /// It passes over the sensors that the disc is inside.
  void consider_neighbours(std::span<const Partner> neighbours);
  void consider_exits();

 private:
  void consider_disc(Partner partner);
  void consider_sensor(Partner partner, Crossing crossing);
  /// How long after this time an event could still be the earliest.
  [[nodiscard]] double horizon_from(const Time& start) const;
  void consider(const Time& start, double delay, Parties parties);

  const WorldState& state_;
  std::uint32_t disc_;
  const Flight& flight_;
  const Curve& curve_;
  bool is_still_;
  EventKey& earliest_;
};

}  // namespace carom::world
