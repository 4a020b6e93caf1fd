// The classes of the add-on.
#pragma once

#include <carom/crowd.hpp>
#include <carom/index.hpp>
#include <carom/world.hpp>

#include "gdextension/classes.hpp"

namespace carom::godot {

struct CircleSet;

template <>
inline constexpr const char* class_name<CircleSet> = "CaromCircles";
template <>
inline constexpr const char* class_name<Index> = "CaromIndex";
template <>
inline constexpr const char* class_name<Crowd> = "CaromCrowd";
template <>
inline constexpr const char* class_name<World> = "CaromWorld";
template <>
inline constexpr const char* enum_name<Relation> = "Carom.Relation";

ClassInfo carom_class();
ClassInfo circles_class();
ClassInfo index_class();
ClassInfo crowd_class();
ClassInfo world_class();

}  // namespace carom::godot
