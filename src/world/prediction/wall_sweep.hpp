// Turns a disc's flight into the moving circle that the exact calls sweep against a wall. A disc
// that is too small gets a collision margin, so that rounding cannot tunnel it through the wall.
#pragma once

#include "pair/answers.hpp"
#include "support/math.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

/// A centre stops short of a wall's segment by at least this fraction of their coordinates. Without
/// it, a point could be rounded across the segment, and start its next flight on the other side.
/// The value is a judgement: 2^9 times the rounding of a position. To change it changes results.
inline constexpr double wall_margin = 0x1p-44;

/// The magnitude of the wall's coordinates.
inline double extent_of(const Wall& wall) {
  return math::max(l1_norm({wall.x1, wall.y1}), l1_norm({wall.x2, wall.y2}));
}

/// The disc at the start of its flight, in the frame of the wall's periodic image. If it will hit
/// the wall, its radius is raised as far as `wall_margin` needs.
inline MovingCircle sweep_against_wall(const WorldState& state, const Flight& flight,
                                       Partner partner) {
  const Wall& wall = state.walls[partner.index()];
  const Vector start = flight.start - state.shift_of(partner.image());
  MovingCircle disc{start.x, start.y, flight.r, flight.velocity.x, flight.velocity.y};
  const double disc_extent =
      l1_norm(flight.start) + (state.wraps() ? state.options.width + state.options.height : 0);
  if (disc.r + wall.r >= wall_margin * (disc_extent + extent_of(wall))) [[likely]] {
    return disc;
  }
  const double delay =
      pair::first_wall_hit_time(disc, wall, forever, {.start = Start::if_approaching});
  if (delay == forever) return disc;
  // A wall that stands for a whole line has distant ends, which must not thicken it here. So its
  // extent counts only up to a multiple of the flight's own. The factor 2^10 is a judgement.
  const double nearby = 0x1p10 * (disc_extent + l1_norm(flight.velocity) * delay);
  disc.r =
      math::max(disc.r, wall_margin * (disc_extent + math::min(extent_of(wall), nearby)) - wall.r);
  return disc;
}

}  // namespace carom::world
