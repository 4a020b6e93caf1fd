#include "nodes.hpp"

#include <algorithm>
#include <carom/validate.hpp>
#include <cmath>

namespace carom::godot {
namespace {

/// A Transform2D in doubles.
struct Affine {
  Vec2 x{1, 0};
  Vec2 y{0, 1};
  Vec2 origin{};

  Vec2 turn(Vec2 v) const { return {x.x * v.x + y.x * v.y, x.y * v.x + y.y * v.y}; }
  Vec2 operator()(Vec2 v) const { return {turn(v).x + origin.x, turn(v).y + origin.y}; }
  bool along_axes() const { return x.y == 0 && y.x == 0; }
};

Vec2 widened(Vector2 v) { return {v.x, v.y}; }
Vec2 vector_in(const Variant& value) { return read<Vec2>({value, "a vector of the node"}); }
std::uint32_t bits_in(const Variant& value) {
  return static_cast<std::uint32_t>(value.as<std::int64_t>());
}

bool is_a(const Variant& object, const char* name) {
  return object.object() != nullptr && object.call("is_class", {name}).as<bool>();
}

/// Godot's own global transform is rounded at each parent, and is stale outside the scene tree.
Affine global_transform(Variant node) {
  Affine total;
  for (; is_a(node, "CanvasItem"); node = node.call("get_parent")) {
    const auto local = node.call("get_transform").as<Transform2D>();
    const Affine outer{widened(local.x), widened(local.y), widened(local.origin)};
    total = {outer.turn(total.x), outer.turn(total.y), outer(total.origin)};
    if (node.get("top_level").as<bool>()) break;
  }
  return total;
}

/// Whether the corners are those of a square of this size around the origin, in order.
bool is_whole_square(const std::vector<Vec2>& corners, double size) {
  if (corners.size() != 4) return false;
  for (std::size_t i = 0; i < 4; ++i) {
    const Vec2 corner = corners[i];
    const Vec2 opposite = corners[(i + 2) % 4];
    const Vec2 next = corners[(i + 1) % 4];
    if (std::abs(corner.x) != size / 2 || std::abs(corner.y) != size / 2) return false;
    if (opposite.x != -corner.x || opposite.y != -corner.y) return false;
    if ((next.x == corner.x) == (next.y == corner.y)) return false;
  }
  return true;
}

class NodeReader {
 public:
  explicit NodeReader(const Argument& node)
      : node_(node.value),
        name_(node.name + " \"" + node_.get("name").text() + "\""),
        transform_(global_transform(node_)) {}

  std::vector<NodeSolid> read_node() {
    if (is_a(node_, "TileMapLayer")) {
      enabled_ = node_.get("enabled").as<bool>();
      read_tile_map();
      return std::move(solids_);
    }
    if (node_.get("one_way_collision").as<bool>()) fail("has one-way collision, which Carom lacks");
    enabled_ = !node_.get("disabled").as<bool>();
    const Variant body = node_.call("get_parent");
    if (is_a(body, "CollisionObject2D")) layer_ = bits_in(body.get("collision_layer"));
    if (is_a(node_, "CollisionShape2D")) {
      read_shape(node_.get("shape"));
    } else {
      read_polygon();
    }
    return std::move(solids_);
  }

 private:
  /// A grid takes a byte for each cell, used or not. Beyond this, each tile is a polygon.
  static constexpr double most_cells = 1 << 26;

  [[noreturn]] void fail(const std::string& cause) const {
    const std::string cell = cell_.is_nil() ? "" : " at cell " + cell_.text();
    throw InvalidInput(name_ + cell + " " + cause);
  }

  void add(Solid solid) {
    try {
      Index().add_solid(solid);
    } catch (const InvalidInput& error) {
      fail(std::string("has a shape that is not valid: ") + error.what());
    }
    solids_.push_back({std::move(solid), layer_, enabled_});
  }

  void add_wall(Vec2 from, Vec2 to, double radius = 0) {
    const Vec2 a = transform_(from);
    const Vec2 b = transform_(to);
    add(Wall{a.x, a.y, b.x, b.y, radius});
  }

  void add_polygon(std::vector<Vec2> corners) {
    for (Vec2& corner : corners) corner = transform_(corner);
    add(Polygon{std::move(corners)});
  }

  static std::vector<Vec2> points_in(const Variant& array) {
    const auto points = array.elements<Vector2>();
    std::vector<Vec2> result(points.size());
    std::transform(points.begin(), points.end(), result.begin(), widened);
    return result;
  }

  /// The radius once it is scaled. A rotation in floats is a similarity only to within rounding.
  double round_radius(const Variant& shape) const {
    const auto dot = [](Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; };
    const auto& [x, y, origin] = transform_;
    const double slack = 1e-5 * dot(x, x);
    if (std::abs(dot(x, x) - dot(y, y)) > slack || std::abs(dot(x, y)) > slack)
      fail("is round, but is skewed or scaled unevenly. Carom has no ellipses");
    return shape.get("radius").as<double>() * std::sqrt(dot(x, x));
  }

  void read_shape(const Variant& shape) {
    if (shape.object() == nullptr) fail("has no shape");
    if (is_a(shape, "CircleShape2D")) {
      add_wall({}, {}, round_radius(shape));
    } else if (is_a(shape, "CapsuleShape2D")) {
      const double half = shape.get("height").as<double>() / 2 - shape.get("radius").as<double>();
      add_wall({0, -half}, {0, half}, round_radius(shape));
    } else if (is_a(shape, "RectangleShape2D")) {
      const Vec2 size = vector_in(shape.get("size"));
      const double x = size.x / 2;
      const double y = size.y / 2;
      add_polygon({{-x, -y}, {x, -y}, {x, y}, {-x, y}});
    } else if (is_a(shape, "SegmentShape2D")) {
      add_wall(vector_in(shape.get("a")), vector_in(shape.get("b")));
    } else if (is_a(shape, "ConvexPolygonShape2D")) {
      add_polygon(points_in(shape.get("points")));
    } else if (is_a(shape, "ConcavePolygonShape2D")) {
      const std::vector<Vec2> ends = points_in(shape.get("segments"));
      for (std::size_t i = 0; i + 1 < ends.size(); i += 2) add_wall(ends[i], ends[i + 1]);
    } else {
      fail("has a " + shape.call("get_class").text() +
           ", which Carom lacks. Use a rectangle or a segment");
    }
  }

  void read_polygon() {
    constexpr std::uint32_t build_solids = 0;
    const std::vector<Vec2> corners = points_in(node_.get("polygon"));
    if (bits_in(node_.get("build_mode")) == build_solids) return add_polygon(corners);
    for (std::size_t i = 0; i < corners.size(); ++i)
      add_wall(corners[i], corners[(i + 1) % corners.size()]);
  }

  /// A grid over the map's used rectangle, if its cells are squares along the global axes.
  std::optional<Tiles> empty_grid(const Variant& tile_set) const {
    constexpr std::uint32_t shape_square = 0;
    const Vec2 size = vector_in(tile_set.get("tile_size"));
    const Variant used = node_.call("get_used_rect");
    const Vec2 first = vector_in(used.get("position"));
    const Vec2 cells = vector_in(used.get("size"));
    const double scale = transform_.x.x;
    if (bits_in(tile_set.get("tile_shape")) != shape_square || size.x != size.y ||
        !transform_.along_axes() || scale <= 0 || scale != transform_.y.y ||
        cells.x * cells.y > most_cells)
      return std::nullopt;
    Tiles tiles{static_cast<std::uint32_t>(cells.x),
                static_cast<std::uint32_t>(cells.y),
                {},
                size.x * scale,
                transform_({first.x * size.x, first.y * size.y})};
    tiles.grid.resize(std::size_t{tiles.columns} * tiles.rows);
    return tiles;
  }

  /// Flips a tile's polygon as the present cell is flipped, and moves it there.
  std::vector<Vec2> placed(std::vector<Vec2> corners) const {
    const bool transposed = node_.call("is_cell_transposed", {cell_}).as<bool>();
    const double x = node_.call("is_cell_flipped_h", {cell_}).as<bool>() ? -1 : 1;
    const double y = node_.call("is_cell_flipped_v", {cell_}).as<bool>() ? -1 : 1;
    const Vec2 centre = vector_in(node_.call("map_to_local", {cell_}));
    for (Vec2& corner : corners) {
      if (transposed) std::swap(corner.x, corner.y);
      corner = {centre.x + x * corner.x, centre.y + y * corner.y};
    }
    return corners;
  }

  void read_physics_layer(const Variant& tile_set, std::uint32_t physics) {
    layer_ = bits_in(tile_set.call("get_physics_layer_collision_layer", {physics}));
    std::optional<Tiles> tiles = empty_grid(tile_set);
    const double size = vector_in(tile_set.get("tile_size")).x;
    const Vec2 first = vector_in(node_.call("get_used_rect").get("position"));
    const std::ptrdiff_t earlier = std::ssize(solids_);
    const Variant cells = node_.call("get_used_cells");
    cells.call("sort");  // The ids must not depend on the order in which the map was painted.
    for (std::int64_t i = 0, count = static_cast<std::int64_t>(cells.size()); i < count; ++i) {
      cell_ = cells.get(i);
      const Variant tile = node_.call("get_cell_tile_data", {cell_});
      if (tile.object() == nullptr) continue;  // A scene, whose own nodes have its shapes.
      const std::uint32_t polygons = bits_in(tile.call("get_collision_polygons_count", {physics}));
      for (std::uint32_t polygon = 0; polygon < polygons; ++polygon) {
        if (tile.call("is_collision_polygon_one_way", {physics, polygon}).as<bool>())
          fail("has one-way collision, which Carom lacks");
        const auto corners =
            points_in(tile.call("get_collision_polygon_points", {physics, polygon}));
        if (tiles && is_whole_square(corners, size)) {
          const Vec2 cell = vector_in(cell_);
          tiles->grid.at(
              static_cast<std::size_t>((cell.y - first.y) * tiles->columns + cell.x - first.x)) = 1;
        } else if (!corners.empty()) {
          add_polygon(placed(corners));
        }
      }
    }
    cell_ = {};
    if (!tiles || tiles->grid.empty()) return;
    add(std::move(*tiles));
    std::rotate(solids_.begin() + earlier, solids_.end() - 1, solids_.end());
  }

  void read_tile_map() {
    const Variant tile_set = node_.get("tile_set");
    if (tile_set.object() == nullptr) fail("has no TileSet");
    const std::uint32_t layers = bits_in(tile_set.call("get_physics_layers_count"));
    if (layers == 0) fail("has a TileSet with no physics layer");
    for (std::uint32_t physics = 0; physics < layers; ++physics)
      read_physics_layer(tile_set, physics);
  }

  Variant node_;
  std::string name_;
  Affine transform_;
  Variant cell_;
  std::uint32_t layer_ = 1;
  bool enabled_ = true;
  std::vector<NodeSolid> solids_;
};

}  // namespace

std::vector<NodeSolid> solids_of_node(const Argument& node) {
  for (const char* known : {"TileMapLayer", "CollisionPolygon2D", "CollisionShape2D"})
    if (is_a(node.value, known)) return NodeReader(node).read_node();
  if (is_a(node.value, "CollisionObject2D"))
    node.fail("is a body or an area: pass each of its shapes");
  node.fail_type("a TileMapLayer, CollisionPolygon2D or CollisionShape2D");
}

}  // namespace carom::godot
