// Validation of what a world is given. Each check throws InvalidInput, naming the field and the
// cause.
#pragma once

#include "world/state/world_state.hpp"

namespace carom::world {

void check(const WorldOptions& options);
void check(const Wall& wall, std::size_t index, const WorldOptions& options);
void check(const Disc& disc, const WorldOptions& options);

/// `name` is what the message calls the value.
void check_time(double time, const char* name);
void check_vector(Vec2 vector, const char* name);
void check_position(Vec2 position, Role role, const WorldOptions& options, const char* name);

}  // namespace carom::world
