// Converts the caller's views of circles and walls to C++ views. Nothing is copied.
#pragma once

#include <carom/c/circles.h>

#include <carom/circles.hpp>
#include <carom/wall.hpp>

namespace carom::c {

Circles view(const carom_circles* circles, const char* name);

/// Null stands for none.
Walls view(const carom_walls* walls);

}  // namespace carom::c
