// A disc on a curved flight against the level. The level is broken into *surfaces*: its walls, the
// edges of its solids, and its rings. Each disc keeps a list of those that are near it.
#pragma once

#include <vector>

#include "index/solids/primitives.hpp"
#include "input/access.hpp"
#include "world/forces/arc.hpp"

namespace carom::world {

inline const index::Contents& contents_of(const Index& level) {
  return detail::Access::state(level);
}

struct Surface {
  index::Primitive primitive;
  /// Its slot in the level, and its periodic image.
  Partner partner;
  /// A point p is dot(normal, p) - offset to the right of its line. Both are 0 if it has no length.
  Vector normal;
  double offset;
};

/// Appends every surface in this image that the shot could touch by `until`, and perhaps others.
/// The shot is in the image's frame.
void find_surfaces(const Index& level, input::CollisionFilter filter, const MovingCircle& shot,
                   double until, PeriodicImage image, std::vector<Surface>& out);

/// The part of a surface that a disc meets. The outside of a ring is its first end.
enum class Feature : std::uint8_t { right_face, left_face, first_end, second_end, hole };

struct SurfaceHit {
  /// From the start of the flight.
  double delay = forever;
  Feature feature = Feature::right_face;
  /// Whether the two are so thin that only `wall_margin` keeps them apart.
  bool uses_margin = false;
};

/// As for `first_contact`, a hit after the horizon may be left out.
SurfaceHit first_surface_hit(const WorldState& state, std::uint32_t disc, const Surface& surface,
                             double horizon);

/// The unit vector from a disc to the feature.
Vector normal_to(const WorldState& state, const Snapshot& disc, const Surface& surface,
                 Feature feature);

/// The way from a disc to the nearest point of a surface, of any length, and the gap between them.
/// The gap is `forever` behind an edge.
struct Nearest {
  Vector offset;
  double gap;
};
Nearest nearest_on(const WorldState& state, const Snapshot& disc, const Surface& surface);

/// When the gap c0 + c1·t + c2·t² to a flat face closes, for a disc of this speed.
double first_face_fall(double c0, double c1, double c2, double speed);

}  // namespace carom::world
