// When a circle on one leg collides with a whole wall or solid.
#pragma once

#include "tracks/wall_contacts.hpp"

namespace carom::tracks {

/// A shot for the level's traversals, which by time 2 covers all that is within `margin` of the
/// leg. The margin may have been rounded down.
MovingCircle shot_around(Leg leg, double margin);

/// The contacts in order of time, each with its least gap. No two share an instant.
std::vector<WallContact> contacts_with(const index::SolidView& solid, Leg leg, double r,
                                       double tolerance);

}  // namespace carom::tracks
