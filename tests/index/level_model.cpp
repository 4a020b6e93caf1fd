#include "index/level_model.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "oracle/solid_oracle.hpp"
#include "oracle/wall_oracle.hpp"

namespace carom::test {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

int sign_of(Relation relation) {
  return relation == Relation::separate ? 1 : relation == Relation::touching ? 0 : -1;
}

double time_of(const std::optional<Hit>& hit) { return hit ? hit->time : forever; }

bool sees(const QueryOptions& options, Target target, Filter filter) {
  return (filter.layer & options.mask) != 0 && (filter.mask & options.layer) != 0 &&
         (options.group == 0 || filter.group != options.group) &&
         std::count(options.ignore.begin(), options.ignore.end(), target) == 0;
}

void shift(Solid& solid, Vec2 by) {
  const auto move = [by](double& x, double& y) {
    x += by.x;
    y += by.y;
  };
  std::visit(Overloaded{[&](Wall& wall) { move(wall.x1, wall.y1), move(wall.x2, wall.y2); },
                        [&](Box& box) { move(box.x0, box.y0), move(box.x1, box.y1); },
                        [&](Polygon& polygon) {
                          for (Vec2& corner : polygon.corners) move(corner.x, corner.y);
                        },
                        [&](Tiles& tiles) { move(tiles.origin.x, tiles.origin.y); },
                        [&](Ring& ring) { move(ring.x, ring.y); }},
             solid);
}

bool is_valid(const Solid& solid) {
  if (const auto* box = std::get_if<Box>(&solid)) return box->x0 < box->x1 && box->y0 < box->y1;
  const auto* polygon = std::get_if<Polygon>(&solid);
  return polygon == nullptr ||
         (!oracle::first_crossing(*polygon) && oracle::outline_of(*polygon).size() >= 3);
}

Piece piece_of(Target target, const Polygon& polygon) {
  Piece piece{target, polygon};
  for (const Wall& edge : oracle::outline_of(polygon)) piece.edges.emplace_back(edge, edge);
  return piece;
}

void add_tiles(const Tiles& tiles, const SolidSlot& slot, const QueryOptions& options,
               std::vector<Piece>& pieces) {
  const auto columns = static_cast<int>(tiles.columns);
  const auto rows = static_cast<int>(tiles.rows);
  const auto target = [&](int x, int y) {
    return Target{Kind::wall, slot.first_tile + static_cast<std::uint32_t>(y * columns + x)};
  };
  const auto is_solid = [&](int x, int y) {
    return x >= 0 && x < columns && y >= 0 && y < rows && tiles.grid[y * columns + x] != 0 &&
           sees(options, target(x, y), slot.filter);
  };
  const auto box = [&](int x, int y) {
    const auto [left, bottom] = tiles.origin;
    return Box{left + x * tiles.size, bottom + y * tiles.size, left + (x + 1) * tiles.size,
               bottom + (y + 1) * tiles.size};
  };
  // Side k of a tile runs in the direction steps[k], and the neighbour beyond it is on its right.
  constexpr std::array<std::array<int, 2>, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const auto side = [&](int x, int y, std::size_t k) {
    const auto corners = oracle::polygon_of(box(x, y)).corners;
    return Wall{corners[k].x, corners[k].y, corners[(k + 1) % 4].x, corners[(k + 1) % 4].y};
  };
  for (int tile = 0; tile < rows * columns; ++tile) {
    const int x = tile % columns;
    const int y = tile / columns;
    if (!is_solid(x, y)) continue;
    Piece& piece = pieces.emplace_back(Piece{target(x, y), box(x, y)});
    for (std::size_t k = 0; k < 4; ++k) {
      const int dx = steps.at(k)[0];
      const int dy = steps.at(k)[1];
      const auto is_exposed = [&](int n) {
        return is_solid(x + n * dx, y + n * dy) && !is_solid(x + n * dx + dy, y + n * dy - dx);
      };
      if (!is_exposed(0)) continue;
      int back = 0;
      int on = 0;
      while (is_exposed(back - 1)) --back;
      while (is_exposed(on + 1)) ++on;
      const Wall first = side(x + back * dx, y + back * dy, k);
      const Wall last = side(x + on * dx, y + on * dy, k);
      piece.edges.emplace_back(side(x, y, k), Wall{first.x1, first.y1, last.x2, last.y2});
    }
  }
}

}  // namespace

Polygon random_polygon(const Layout& layout, Random& random) {
  const Circle middle = layout.circle(random, 0);
  const int count = random.one_in(4) ? random.between(17, 40) : random.between(3, 8);
  const double winding = random.either_sign(2 * std::numbers::pi / count);
  Polygon polygon;
  for (int i = 0; i < count; ++i) {
    const double radius = random.uniform(0.4, 1) * (2 + count / 3.0);
    const double x = radius * std::cos(i * winding);
    const double y = radius * std::sin(i * winding);
    polygon.corners.push_back(
        {middle.x + layout.draw(random, x, x), middle.y + layout.draw(random, y, y)});
    if (random.one_in(20)) polygon.corners.push_back(polygon.corners.back());
  }
  return polygon;
}

Solid random_solid(const Layout& layout, Random& random) {
  const auto draw = [&]() -> Solid {
    const Circle at = layout.circle(random, 0);
    const Vec2 size{layout.draw(random, 1, 6), layout.draw(random, 1, 6)};
    switch (random.between(0, 4)) {
      case 0:
        return Wall{at.x, at.y, at.x + size.x, at.y - size.y, random.one_in(2) ? 0 : at.r / 2};
      case 1:
        return Box{at.x, at.y, at.x + size.x, at.y + size.y};
      case 2:
        return random_polygon(layout, random);
      case 3:
        return Ring{at.x, at.y, random.one_in(8) ? at.r : size.x + size.y};
      default:
        break;
    }
    // A long map has more than one word of bits in a row, or in a column.
    const bool is_long = random.one_in(5);
    Tiles tiles{random.between(1U, 6U),
                is_long ? 70 : random.between(1U, 6U),
                {},
                layout.draw(random, 1, 2),
                {at.x, at.y}};
    if (is_long) {
      tiles.columns = random.between(1U, 2U);
      tiles.origin.y -= 62 * tiles.size;
      if (random.one_in(2)) {
        std::swap(tiles.columns, tiles.rows);
        tiles.origin = {at.x - 62 * tiles.size, at.y};
      }
    }
    const int free_one_in = random.between(2, 9);
    while (tiles.grid.size() < std::size_t{tiles.columns} * tiles.rows)
      tiles.grid.push_back(random.one_in(free_one_in) ? 0 : 1);
    return tiles;
  };
  Solid solid = draw();
  while (!is_valid(solid)) solid = draw();
  return solid;
}

int Piece::gap_sign(const Circle& circle, double tolerance) const {
  const auto of_pair = [&](const auto& truth) {
    return tolerance > 0 ? (truth.collides() ? -1 : 1) : sign_of(truth.relation());
  };
  return std::visit(
      Overloaded{
          [&](const MovingCircle& other) {
            return of_pair(oracle::Truth(circle, other, tolerance));
          },
          [&](const Wall& wall) { return of_pair(oracle::WallTruth(circle, wall, tolerance)); },
          [&](const auto& solid) { return oracle::gap_sign(circle, solid, tolerance); }},
      shape);
}

double Piece::rough_gap(const Circle& circle) const {
  return std::visit(
      Overloaded{[&](const MovingCircle& other) { return contact(circle, other).gap; },
                 [&](const Wall& wall) { return wall_contact(circle, wall).gap; },
                 [&](const Box& box) { return oracle::rough_gap(circle, oracle::polygon_of(box)); },
                 [&](const auto& solid) { return oracle::rough_gap(circle, solid); }},
      shape);
}

double Piece::hit_time(const MovingCircle& shot, const QueryOptions& options) const {
  const double tolerance = options.tolerance;
  const Start start = options.wall_start;
  if (const auto* other = std::get_if<MovingCircle>(&shape))
    return time_of(first_hit(shot, *other, forever, {tolerance, options.start}));
  if (const auto* wall = std::get_if<Wall>(&shape))
    return time_of(first_wall_hit(shot, *wall, forever, {tolerance, start}));
  if (const auto* ring = std::get_if<Ring>(&shape))
    return oracle::ring_hit_time(shot, *ring, {tolerance, start});
  if (start == Start::report && gap_sign(shot, tolerance) <= 0) return 0;
  double first = forever;
  for (const auto& [edge, whole] : edges) {
    const double time = time_of(first_wall_hit(shot, edge, forever, {tolerance}));
    if (time == forever || !oracle::heads_left_of(edge, shot)) continue;
    const Hit on_whole = first_wall_hit(shot, whole, forever, {tolerance}).value();
    const bool enters = on_whole.approaching || wall_contact({shot.x, shot.y}, whole).gap == 0;
    const bool is_skipped = start == Start::skip || (start == Start::if_approaching && !enters);
    if (!on_whole.started_in_contact || !is_skipped) first = std::min(first, time);
  }
  return first;
}

double Piece::touch_time(const MovingCircle& shot, double tolerance) const {
  const auto* box = std::get_if<Box>(&shape);
  if (box == nullptr && !std::holds_alternative<Polygon>(shape))
    return hit_time(shot, {.tolerance = tolerance});
  if (gap_sign(shot, tolerance) <= 0) return 0;
  const auto corners =
      (box != nullptr ? oracle::polygon_of(*box) : std::get<Polygon>(shape)).corners;
  double first = forever;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 next = corners[(i + 1) % corners.size()];
    const Wall edge{corners[i].x, corners[i].y, next.x, next.y};
    first = std::min(first, time_of(first_wall_hit(shot, edge, forever, {tolerance})));
  }
  return first;
}

LevelModel::LevelModel(const Layout& layout, Random& random, int count, int edits)
    : layout_(layout), random_(random) {
  for (int i = 0; i < count; ++i) {
    add_circle();
    add_solid(random_solid(layout, random));
  }
  for (int i = 0; i < edits; ++i) edit();
}

Filter LevelModel::random_filter() {
  if (!random_.one_in(3)) return {};
  return {random_.between(1U, 7U), random_.between(0U, 7U), random_.between(0U, 3U)};
}

void LevelModel::add_circle() {
  const CircleSlot added{layout_.circle(random_, 2), random_filter()};
  std::size_t slot = 0;
  while (slot < circles_.size() && circles_[slot].filter.layer != 0) ++slot;
  circles_.resize(std::max(circles_.size(), slot + 1));
  circles_[slot] = added;
  EXPECT_EQ(index_.add_circle(added.shape, added.filter), slot);
}

void LevelModel::add_solid(const Solid& solid, Filter filter) {
  std::uint32_t slot = 0;
  while (slot < solids_.size() && solids_[slot].solid) ++slot;
  if (slot == solids_.size()) solids_.emplace_back();
  const SolidId id = index_.add_solid(solid, filter);
  EXPECT_EQ(id, (SolidId{slot, solids_[slot].generation}));
  solids_[slot] = {solid, filter, id.generation, true, index_.solids().at(slot).first_tile};
}

void LevelModel::edit() {
  const int choice = random_.between(0, 19);
  if (choice < 2 || circles_.empty()) {
    add_circle();
  } else if (choice < 4 || solids_.empty()) {
    const Solid solid = random_solid(layout_, random_);
    add_solid(solid, random_filter());
  } else if (choice < 8) {
    edit_circle();
  } else if (choice < 18) {
    edit_solid();
  } else if (choice == 18) {
    index_ = Index(index_);
  } else {
    index_.set_solids(index_.solids());
  }
}

void LevelModel::edit_circle() {
  const auto slot = random_.between<std::size_t>(0, circles_.size() - 1);
  CircleSlot& circle = circles_[slot];
  if (circle.filter.layer == 0) {
    EXPECT_THROW(index_.remove_circle(slot), InvalidInput);
  } else if (random_.one_in(2)) {
    index_.remove_circle(slot);
    circle = {};
  } else {
    circle.shape = layout_.circle(random_, 2);
    index_.set_circle(slot, circle.shape);
  }
}

void LevelModel::edit_solid() {
  const auto number =
      static_cast<std::uint32_t>(random_.between<std::size_t>(0, solids_.size() - 1));
  SolidSlot& slot = solids_[number];
  const SolidId id{number, slot.generation};
  if (slot.generation > 0) {
    EXPECT_THROW(index_.remove_solid({number, slot.generation - 1}), InvalidInput);
  }
  if (!slot.solid) return;
  auto* const tiles = std::get_if<Tiles>(&*slot.solid);
  if (random_.one_in(5)) {
    index_.remove_solid(id);
    slot = {.solid = std::nullopt, .generation = slot.generation + 1};
  } else if (random_.one_in(4)) {
    slot.enabled = !random_.one_in(2);
    index_.enable_solid(id, slot.enabled);
  } else if (tiles != nullptr && !random_.one_in(3)) {
    const auto tile = random_.between(0U, tiles->columns * tiles->rows - 1);
    tiles->grid[tile] = random_.one_in(2) ? 1 : 0;
    index_.set_tile(id, tile % tiles->columns, tile / tiles->columns, tiles->grid[tile] != 0);
  } else {
    const Vec2 offset{layout_.draw(random_, -3, 3), layout_.draw(random_, -3, 3)};
    Solid moved = *slot.solid;
    shift(moved, offset);
    if (is_valid(moved)) {
      index_.move_solid(id, offset);
      slot.solid = moved;
    } else {
      EXPECT_THROW(index_.move_solid(id, offset), InvalidInput);
    }
  }
}

std::vector<Piece> LevelModel::pieces(const QueryOptions& options) const {
  std::vector<Piece> all;
  for (std::uint32_t i = 0; i < circles_.size(); ++i) {
    const auto& [shape, filter] = circles_[i];
    if (sees(options, {Kind::circle, i}, filter))
      all.push_back({{Kind::circle, i}, options.hold_still ? MovingCircle(Circle(shape)) : shape});
  }
  for (std::uint32_t i = 0; i < solids_.size(); ++i) {
    const SolidSlot& slot = solids_[i];
    const Target target{Kind::wall, i};
    if (!slot.solid || !slot.enabled || !sees(options, target, slot.filter)) continue;
    std::visit(Overloaded{[&](const Tiles& tiles) { add_tiles(tiles, slot, options, all); },
                          [&](const Box& box) {
                            all.push_back(piece_of(target, oracle::polygon_of(box)));
                          },
                          [&](const Polygon& polygon) { all.push_back(piece_of(target, polygon)); },
                          [&](const auto& shape) {
                            all.push_back({target, shape});
                          }},
               *slot.solid);
  }
  std::sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.target < b.target; });
  return all;
}

}  // namespace carom::test
