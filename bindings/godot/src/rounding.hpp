// Rounds places to Godot's 32-bit vectors without rounding a circle into a wall, or across one.
#pragma once

#include <carom/index.hpp>

namespace carom::godot {

/// The distance between floats as large as any coordinate of the circle along this move.
double float_spacing(const Circle& circle, Vec2 move = {});

/// The nearest of the four pairs of floats around the centre that the circle can reach unblocked.
std::optional<Vec2> round_clear(const Index& index, const Circle& circle, QueryOptions options);

}  // namespace carom::godot
