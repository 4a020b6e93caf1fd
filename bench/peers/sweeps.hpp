// The textbook tests that a game would write over Box2D's tree, in floats.
#pragma once

#include <box2d/b2_math.h>

#include <algorithm>
#include <cmath>

#include "peers/arena_peer.hpp"

namespace carom::bench {

inline b2Vec2 centre_of(const Body& body) { return {body.x, body.y}; }
inline b2Vec2 velocity_of(const Body& body) { return {body.vx, body.vy}; }

/// A wall with its direction worked out beforehand.
struct Plank {
  explicit Plank(const Capsule& wall)
      : first(wall.x1, wall.y1),
        along(wall.x2 - wall.x1, wall.y2 - wall.y1),
        length(along.Normalize()),
        r(wall.r) {}

  /// From a point to the nearest point of the segment.
  [[nodiscard]] b2Vec2 offset_from(b2Vec2 point) const {
    return first + std::clamp(b2Dot(point - first, along), 0.0F, length) * along - point;
  }

  b2Vec2 first, along;
  float length, r;
};

/// Later than the end of any cast.
inline constexpr float never = 2;

/// `offset` leads from the mover to the circle.
inline float time_to_circle(b2Vec2 offset, b2Vec2 velocity, float reach) {
  if (offset.LengthSquared() <= reach * reach) return 0;
  const float closing = b2Dot(offset, velocity);
  const float aside = b2Cross(offset, velocity);
  const float speed2 = velocity.LengthSquared();
  const float discriminant = reach * reach * speed2 - aside * aside;
  if (closing <= 0 || discriminant < 0) return never;
  return (closing - std::sqrt(discriminant)) / speed2;
}

inline float time_to_plank(const Body& mover, const Plank& plank) {
  const b2Vec2 offset = centre_of(mover) - plank.first;
  const b2Vec2 velocity = velocity_of(mover);
  const float reach = mover.r + plank.r;
  const float height = b2Cross(plank.along, offset);
  const float gap = std::abs(height) - reach;
  float time = 0;
  if (gap > 0) {
    const float closing = b2Cross(velocity, plank.along) * std::copysign(1.0F, height);
    if (closing < gap) return never;
    time = gap / closing;
  }
  const float place = b2Dot(offset + time * velocity, plank.along);
  if (place >= 0 && place <= plank.length) return time;
  return time_to_circle((place < 0 ? 0 : plank.length) * plank.along - offset, velocity, reach);
}

}  // namespace carom::bench
