// The bounds of walls and solids, by which an edit to the level finds the discs that it affects.
#pragma once

#include "world/neighbours/aabb.hpp"

namespace carom::world {

/// It may be any solid, valid or not.
Aabb bounds_of_solid(const Solid& solid);
/// The slot must hold a solid.
Aabb bounds_of_slot(const Index& level, std::uint32_t slot);
/// Of all that is enabled.
Aabb bounds_of_level(const Index& level);

/// Whether `other` overlaps the bounds or, in a wrapping box, a periodic image of them.
bool overlaps_any_image(const WorldState& state, const Aabb& bounds, const Aabb& other);

}  // namespace carom::world
