// The plane vector of doubles that a world computes with.
#pragma once

#include <carom/shapes.hpp>

#include "exact/vector.hpp"
#include "support/math.hpp"

namespace carom::world {

using Vector = exact::Vector<double>;

inline double l1_norm(Vector vector) { return math::abs(vector.x) + math::abs(vector.y); }
inline double max_norm(Vector vector) {
  return math::max(math::abs(vector.x), math::abs(vector.y));
}
inline bool is_zero(Vector vector) { return vector.x == 0 && vector.y == 0; }

/// The unit vector along one that is not zero, however short or long that is.
inline Vector direction_of(Vector vector) {
  const Vector scaled = vector / max_norm(vector);
  return scaled / length(scaled);
}

/// Adding 0 turns -0 into +0.
inline Vec2 to_public(Vector vector) { return {vector.x + 0.0, vector.y + 0.0}; }
inline Vector from_public(Vec2 vector) { return {vector.x, vector.y}; }

}  // namespace carom::world
