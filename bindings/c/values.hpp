// Converts the plain values that several parts of the C API share, to and from C++.
#pragma once

#include <carom/c/curved.h>
#include <carom/c/pair.h>
#include <carom/c/solids.h>

#include <carom/curved.hpp>
#include <carom/pair.hpp>
#include <carom/solids.hpp>
#include <optional>

#include "sized.hpp"

namespace carom::c {

inline Vec2 read(const carom_vec2* vector, const char* name) {
  const auto& [x, y] = given(vector, name);
  return {x, y};
}

inline MovingCircle read(const carom_circle* circle, const char* name) {
  const auto& [x, y, r, vx, vy] = given(circle, name);
  return {x, y, r, vx, vy};
}

inline Trajectory read(const carom_trajectory* trajectory, const char* name) {
  const auto& [x, y, r, vx, vy, ax, ay, growth, stop] = given(trajectory, name);
  return {x, y, r, vx, vy, ax, ay, growth, stop};
}

inline Wall read_wall(const carom_wall* wall) {
  const auto& [x1, y1, x2, y2, r] = given(wall, "wall");
  return {x1, y1, x2, y2, r};
}

inline Box read(const carom_box* box, const char* name) {
  const auto& [x0, y0, x1, y1] = given(box, name);
  return {x0, y0, x1, y1};
}

/// Null stands for the defaults.
inline Filter read_filter(const carom_filter* filter) {
  return filter == nullptr ? Filter{} : Filter{filter->layer, filter->mask, filter->group};
}

/// The caller's own array, as the C++ type.
inline std::span<const Vec2> vectors(const carom_vec2* first, std::size_t count, const char* name) {
  static_assert(sizeof(Vec2) == sizeof(carom_vec2) && offsetof(Vec2, y) == offsetof(carom_vec2, y));
  return given(reinterpret_cast<const Vec2*>(first), count, name);
}

inline HitOptions hit_options(const carom_pair_options* given_options) {
  const auto options = read_sized(given_options, CAROM_PAIR_DEFAULTS);
  return {options.tolerance, static_cast<Start>(options.start)};
}

inline PairOptions pair_options(const carom_pair_options* options) {
  return {hit_options(options).tolerance};
}

inline carom_vec2 to_c(Vec2 vector) { return {vector.x, vector.y}; }

inline carom_circle to_c(const MovingCircle& c) { return {c.x, c.y, c.r, c.vx, c.vy}; }

inline carom_hit to_c(const std::optional<Hit>& hit) {
  if (!hit) return {};
  return {true,      hit->started_in_contact, hit->approaching, hit->time,
          hit->exit, to_c(hit->point),        to_c(hit->normal)};
}

inline carom_approach approach_to_c(const Approach& found) {
  return {static_cast<carom_relation>(found.relation), found.time, found.gap};
}

}  // namespace carom::c
