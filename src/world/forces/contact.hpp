// A bounce in a world with forces: restitution, growth, friction, and the least parting speed.
//
// Every bounce starts new flights, and leaves the pair parting as prediction will see it. So no
// pair is ever set aside, as one may be in straight flight. Under a force it would sink in.
#pragma once

#include <optional>

#include "world/forces/change.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// A wall, a solid or a side, where a disc meets it.
struct FixedContact {
  /// The unit vector from the disc.
  Vector normal;
  std::optional<double> restitution{};
  /// Whether it is the inside of a ring.
  bool is_concave = false;
  /// As in `SurfaceHit`.
  bool uses_margin = false;
};

/// These set the event's point, normal and impulse.
Outcome bounce_pair(Change& change, std::uint32_t a, Partner b, Event& event);
Outcome bounce_off_fixed(Change& change, std::uint32_t disc, const Snapshot& now,
                         const FixedContact& contact, Event& event);

/// The caller has set this immovable disc's velocity, so it may push again.
void release_load(Rest& rest);

}  // namespace carom::world
