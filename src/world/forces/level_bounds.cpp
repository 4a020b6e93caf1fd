// The bounds of each type of solid.
#include "world/forces/level_bounds.hpp"

#include "world/forces/surfaces.hpp"

namespace carom::world {
namespace {

Aabb bounds_of_capsule(const Wall& wall) {
  Aabb bounds = Aabb::around({wall.x1, wall.y1}, wall.r);
  bounds.include(Aabb::around({wall.x2, wall.y2}, wall.r));
  return bounds;
}

}  // namespace

Aabb bounds_of_solid(const Solid& solid) {
  if (const auto* wall = std::get_if<Wall>(&solid)) return bounds_of_capsule(*wall);
  if (const auto* box = std::get_if<Box>(&solid)) return {{box->x0, box->y0}, {box->x1, box->y1}};
  if (const auto* ring = std::get_if<Ring>(&solid))
    return Aabb::around({ring->x, ring->y}, ring->r);
  if (const auto* map = std::get_if<Tiles>(&solid)) {
    const Vector origin = from_public(map->origin);
    return {origin, origin + Vector{map->columns * map->size, map->rows * map->size}};
  }
  Aabb bounds;
  for (const Vec2 corner : std::get<Polygon>(solid).corners)
    bounds.include(Aabb::around(from_public(corner), 0));
  return bounds;
}

Aabb bounds_of_slot(const Index& level, std::uint32_t slot) {
  return bounds_of_capsule(contents_of(level).level.items()[slot].shape);
}

Aabb bounds_of_level(const Index& level) {
  Aabb bounds;
  for (const index::Level::Item& item : contents_of(level).level.items()) {
    if (item.filter.layer != 0) bounds.include(bounds_of_capsule(item.shape));
  }
  return bounds;
}

bool overlaps_any_image(const WorldState& state, const Aabb& bounds, const Aabb& other) {
  const int images = state.wraps() ? 2 : 0;
  const auto along = [&](double Vector::*axis, double side) {
    for (int image = -images; image <= images; ++image) {
      if (bounds.low.*axis + image * side <= other.high.*axis &&
          other.low.*axis <= bounds.high.*axis + image * side)
        return true;
    }
    return false;
  };
  return along(&Vector::x, state.options.width) && along(&Vector::y, state.options.height);
}

}  // namespace carom::world
