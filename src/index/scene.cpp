#include "index/scene.hpp"

#include <algorithm>

#include "input/checks.hpp"

namespace carom::index {
namespace {

Vec2 place_of(const Wall& wall) { return {wall.x1, wall.y1}; }
Vec2 place_of(const MovingCircle& circle) { return {circle.x, circle.y}; }

/// The middle one of a few, so that a stray does not decide.
template <class Shape>
Vec2 usual_place(const Stock<Shape>& stock) {
  std::array<Vec2, 7> few{};
  std::size_t count = 0;
  const std::size_t step = stock.items.size() / few.size() + 1;
  for (std::size_t i = 0; i < stock.items.size() && count < few.size(); ++i) {
    if (stock.items[i].filter.layer == 0) continue;
    few[count++] = place_of(stock.items[i].shape);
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
void copy(const View& view, Stock<Shape>& stock) {
  input::check_shape(view);
  input::check_values(view);
  stock.tree.reserve(view.size);
  stock.items.resize(view.size);
  for (std::size_t i = 0; i < view.size; ++i) {
    const input::CollisionFilter filter = filter_of(view, i);
    stock.items[i] = {filter.layer != 0 ? view[i] : Shape{}, filter};
  }
}

template <class Shape>
void build(Stock<Shape>& stock, Vec2 origin) {
  stock.tree.build({stock.items.size(), [&](std::size_t i) { return stock.items[i].filter.layer; },
                    [&](std::size_t i) { return outline_of(stock.items[i].shape, origin); }});
}

}  // namespace

void Scene::set_walls(const Walls& given) {
  copy(input::WallView(given), walls);
  origin = usual_place(walls);
  build(walls, origin);

  const std::vector<Node>& nodes = walls.tree.nodes();
  strips.resize(nodes.size());
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    for (std::size_t lane = 0; lane < Node::width; ++lane) {
      const std::uint32_t child = nodes[number].child[lane];
      if ((child & Node::leaf) == 0) break;
      const Strip strip = strip_of(walls.items[child - Node::leaf].shape, origin);
      strips[number].normal_x[lane] = strip.normal_x;
      strips[number].normal_y[lane] = strip.normal_y;
      strips[number].height[lane] = strip.height;
      strips[number].reach[lane] = strip.reach;
    }
  }
}

void Scene::set_circles(const Circles& given) {
  copy(input::View(given, input::Fields::moving, "circles"), circles);
  if (walls.tree.nodes().empty()) origin = usual_place(circles);
  build(circles, origin);
}

}  // namespace carom::index
