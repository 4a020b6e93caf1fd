// Copies the caller's circles and walls into an Index, and builds their BVHs.
#include "index/contents.hpp"

#include <algorithm>

#include "input/checks.hpp"

namespace carom::index {
namespace {

Vec2 place_of(const Wall& wall) { return {wall.x1, wall.y1}; }
Vec2 place_of(const MovingCircle& circle) { return {circle.x, circle.y}; }

/// The median of a sample of seven, so that a few strays cannot pull the origin away.
template <class Shape>
Vec2 median_place(const ShapeSet<Shape>& set) {
  std::array<Vec2, 7> few{};
  std::size_t count = 0;
  const std::size_t step = set.items.size() / few.size() + 1;
  for (std::size_t i = 0; i < set.items.size() && count < few.size(); ++i) {
    if (set.items[i].filter.layer == 0) continue;
    few[count++] = place_of(set.items[i].shape);
    i += step - 1;
  }
  const auto median = [&](double Vec2::*axis) {
    std::nth_element(few.begin(), few.begin() + count / 2, few.begin() + count,
                     [axis](const Vec2& a, const Vec2& b) { return a.*axis < b.*axis; });
    return few[count / 2].*axis;
  };
  return {median(&Vec2::x), median(&Vec2::y)};
}

template <class Shape, class View>
void copy(const View& view, ShapeSet<Shape>& set) {
  input::check_shape(view);
  input::check_values(view);
  // Only these two lines allocate, and both come before any change.
  set.bvh.reserve(view.size);
  set.items.resize(view.size);
  for (std::size_t i = 0; i < view.size; ++i) {
    const input::CollisionFilter filter = filter_of(view, i);
    set.items[i] = {filter.layer != 0 ? view[i] : Shape{}, filter};
  }
}

template <class Shape>
void build(ShapeSet<Shape>& set, Vec2 origin) {
  set.bvh.build({set.items.size(), [&](std::size_t i) { return set.items[i].filter.layer; },
                 [&](std::size_t i) { return aabb_of(set.items[i].shape, origin); }});
}

}  // namespace

void Contents::set_walls(const Walls& given) {
  copy(input::WallView(given), walls);
  origin = median_place(walls);
  build(walls, origin);

  const std::vector<Node>& nodes = walls.bvh.nodes();
  slabs.resize(nodes.size());
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    for (std::size_t lane = 0; lane < Node::width; ++lane) {
      const std::uint32_t child = nodes[number].child[lane];
      if ((child & Node::leaf) == 0) break;
      const Slab slab = slab_of(walls.items[child - Node::leaf].shape, origin);
      slabs[number].normal_x[lane] = slab.normal_x;
      slabs[number].normal_y[lane] = slab.normal_y;
      slabs[number].height[lane] = slab.height;
      slabs[number].reach[lane] = slab.reach;
    }
  }
}

void Contents::set_circles(const Circles& given) {
  copy(input::View(given, input::Fields::moving, "circles"), circles);
  if (walls.bvh.nodes().empty()) origin = median_place(circles);
  build(circles, origin);
}

}  // namespace carom::index
