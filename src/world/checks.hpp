// Validation of what a world is given. Each check throws InvalidInput, naming the field and the
// cause.
#pragma once

#include <string>

#include "world/state/world_state.hpp"

namespace carom::world {

void check(const WorldOptions& options);
void check(const Wall& wall, std::size_t index, const WorldOptions& options);
void check(const Disc& disc, const WorldOptions& options, const char* name = "disc");

/// For a wall or a solid, whose other faults `Index` finds.
void check_extent(const Solid& solid, const WorldOptions& options, const std::string& name);

/// `name` is what the message calls the value.
void check_amount(double value, const char* name);
/// For a growth or an acceleration, which must be 0 or not too small.
void check_rate(double rate, const char* name);
void check_gravity(Vec2 gravity);
void check_radius(double radius, Role role, const WorldOptions& options, const char* name);
void check_vector(Vec2 vector, const char* name);
void check_position(Vec2 position, Role role, const WorldOptions& options, const char* name);

}  // namespace carom::world
