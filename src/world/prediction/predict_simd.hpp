// The first bounce of a disc with any of its neighbours, in the usual case, a vector at a time.
#pragma once

#include <span>

#include "world/state/world_state.hpp"

namespace carom::world {

struct Soonest {
  Moment time = never;
  /// If the time is never, any of the links.
  Link link;
};

/// Gives the bits that meeting.hpp would, and takes no notice of marks or partners. It returns
/// false for what needs more care: a wall, a sensor, an image, a tie, or a course for the exact
/// stages. There must be a link.
bool find_soonest(const Flight& flight, const Flight* flights, std::span<const Link> links,
                  Soonest& soonest);

}  // namespace carom::world
