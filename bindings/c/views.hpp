// Converts the caller's views of shapes and tracks to C++ views. Nothing is copied.
#pragma once

#include <carom/c/circles.h>
#include <carom/c/curved.h>
#include <carom/c/tracks.h>

#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/tracks.hpp>
#include <carom/wall.hpp>

namespace carom::c {

Circles view(const carom_circles* circles, const char* name);

/// A column of `count` floats or doubles, which is `otherwise` if the caller left it out.
Column<double> view_option(const carom_column& column, std::size_t count, const char* field,
                           const Column<double>& otherwise);

/// Null stands for none.
Walls view(const carom_walls* walls);

Trajectories view(const carom_trajectories* trajectories, const char* name);

Tracks view(const carom_tracks* tracks, const char* name);

}  // namespace carom::c
