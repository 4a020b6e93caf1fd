// Copies the caller's circles and walls into an Index, and builds their BVHs.
#include "index/contents.hpp"

#include "input/checks.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

Square square_of(const MovingCircle& circle) { return {{circle.x, circle.y}, circle.r}; }
Square square_of(const Wall& wall) {
  return {{wall.x1 / 2 + wall.x2 / 2, wall.y1 / 2 + wall.y2 / 2},
          math::max(math::abs(wall.x2 - wall.x1), math::abs(wall.y2 - wall.y1)) / 2 + wall.r};
}

const Wall& shape_at(const input::WallView& view, std::size_t i) { return view[i]; }
MovingCircle shape_at(const input::View& view, std::size_t i) {
  return view.packed ? input::read_as<MovingCircle>(view.x.at(i)) : view[i];
}

template <class Shape, class View>
void copy(const View& view, ShapeSet<Shape>& set) {
  input::check_shape(view);
  input::check_values(view);
  // Only these two lines allocate, and both come before any change.
  set.bvh.reserve(view.size);
  set.items.resize(view.size);
  for (std::size_t i = 0; i < view.size; ++i) {
    auto& [shape, filter] = set.items[i];
    filter = filter_of(view, i);
    shape = filter.layer != 0 ? shape_at(view, i) : Shape{};
  }
}

template <class Shape>
void build(ShapeSet<Shape>& set) {
  const auto* const items = set.items.data();
  const auto square_at = [items](std::size_t slot) {
    const auto& [shape, filter] = items[slot];
    return filter.layer != 0 ? std::optional(square_of(shape)) : std::nullopt;
  };
  const auto leaf_at = [items](std::uint32_t slot, Vec2 origin) {
    const auto& [shape, filter] = items[slot];
    return Node::Child{aabb_of(shape, origin), filter.layer, slot | Node::leaf};
  };
  set.bvh.build(set.items.size(), square_at, leaf_at);
}

}  // namespace

void Contents::set_walls(const Walls& given) {
  copy(input::WallView(given), walls);
  build(walls);

  const std::vector<Node>& nodes = walls.bvh.nodes();
  slabs.resize(nodes.size());
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    for (std::size_t lane = 0; lane < Node::width; ++lane) {
      const std::uint32_t child = nodes[number].child[lane];
      if ((child & Node::leaf) == 0) break;
      const Slab slab = slab_of(walls.items[child - Node::leaf].shape, walls.bvh.core().origin);
      slabs[number].normal_x[lane] = slab.normal_x;
      slabs[number].normal_y[lane] = slab.normal_y;
      slabs[number].height[lane] = slab.height;
      slabs[number].reach[lane] = slab.reach;
    }
  }
}

void Contents::set_circles(const Circles& given) {
  copy(input::View(given, input::Fields::moving, "circles"), circles);
  build(circles);
}

void Contents::set_circle(std::size_t slot, const MovingCircle& circle) {
  circles.items[slot].shape = circle;
  if (!circles.bvh.move(slot, aabb_of(circle, circles.bvh.core().origin))) build(circles);
}

}  // namespace carom::index
