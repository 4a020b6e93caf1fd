// Checks a polygon by exact segment intersection tests, and turns its corners into edges.
#include "index/solids/polygon.hpp"

#include <string>

#include "index/slots.hpp"
#include "pair/answers.hpp"
#include "pair/circle_sweep.hpp"
#include "pair/orientation.hpp"

namespace carom::index {
namespace {

/// With more edges than this, a BVH is quicker than a pass over them all. It is one node's worth.
constexpr std::size_t most_unindexed_edges = Node::width;

Vec2 tail_of(const Wall& edge) { return {edge.x1, edge.y1}; }
Vec2 head_of(const Wall& edge) { return {edge.x2, edge.y2}; }

/// For two edges in a row: positive for a left turn.
int turn_between(const Wall& edge, const Wall& next) {
  return pair::orientation(tail_of(edge), head_of(edge), head_of(next));
}

bool folds_back(const Wall& before, const Wall& after) {
  return turn_between(before, after) == 0 &&
         pair::dot_sign(tail_of(before), head_of(before), tail_of(after), head_of(after)) < 0;
}

bool intersect(const Wall& a, const Wall& b) {
  return pair::crossing_test({{a.x1, a.y1}, head_of(a)}, b) ||
         pair::wall_relation({a.x1, a.y1}, b, 0) != Relation::separate;
}

/// Joins the edges that lie on one line, and reverses them all if the inside is on their right.
std::vector<Wall> merged_and_oriented(const std::vector<Wall>& edges) {
  // The polygon is convex at its least corner, so the turn there gives the winding.
  std::vector<Vec2> turns;
  Vec2 least{forever, forever};
  int winding = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const int turn = turn_between(edges[i], edges[(i + 1) % edges.size()]);
    if (turn == 0) continue;
    const Vec2 corner = turns.emplace_back(head_of(edges[i]));
    if (corner.x < least.x || (corner.x == least.x && corner.y < least.y)) {
      least = corner;
      winding = turn;
    }
  }
  std::vector<Wall> merged(turns.size());
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Vec2 a = turns[(i == 0 ? turns.size() : i) - 1];
    const Vec2 b = turns[i];
    merged[i] = winding > 0 ? Wall{a.x, a.y, b.x, b.y} : Wall{b.x, b.y, a.x, a.y};
  }
  return merged;
}

}  // namespace

IndexedPolygon::IndexedPolygon(const std::vector<Vec2>& corners) : corners_(corners) {
  if (corners.size() > input::max_slots) throw InvalidInput("polygon has too many corners");
  // The number of each edge, among the given ones. Those of no length are left out.
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % corners.size()];
    if (!math::is_finite(a.x) || !math::is_finite(a.y))
      input::check(MovingCircle{a.x, a.y}, ("polygon.corners[" + std::to_string(i) + "]").c_str());
    bounds_ = {math::min(bounds_.x0, a.x), math::min(bounds_.y0, a.y), math::max(bounds_.x1, a.x),
               math::max(bounds_.y1, a.y)};
    if (a.x == b.x && a.y == b.y) continue;
    edges_.push_back({a.x, a.y, b.x, b.y});
    numbers.push_back(i);
  }
  if (edges_.size() < 3) throw InvalidInput("polygon has fewer than 3 different corners");
  index_edges();
  check_simple(numbers);
  edges_ = merged_and_oriented(edges_);
  index_edges();
}

void IndexedPolygon::index_edges() {
  if (edges_.size() <= most_unindexed_edges) return bvh_.reset();
  if (!bvh_) bvh_ = std::make_unique<Bvh>(true);
  bvh_->build(
      edges_.size(), [&](std::size_t i) { return std::optional(square_of(edges_[i])); },
      [&](std::uint32_t i, Vec2 origin) {
        return Node::Child{aabb_of(edges_[i], origin), 1, i | Node::leaf};
      });
  for (std::size_t i = 0; i < edges_.size(); ++i)
    bvh_->set_slab(i, slab_of(edges_[i], bvh_->core().origin));
}

/// It names the least pair of edges that meet, other than at the corner between them.
void IndexedPolygon::check_simple(const std::vector<std::size_t>& numbers) const {
  const std::size_t count = edges_.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Wall& edge = edges_[i];
    std::size_t first_met = count;
    // A ray runs along the edge. At half speed its velocity cannot overflow.
    const MovingCircle ray{edge.x1, edge.y1, math::least_normal, edge.x2 / 2 - edge.x1 / 2,
                           edge.y2 / 2 - edge.y1 / 2};
    outline().each_edge_near(ray, 0, 2, [&](const Wall& other) {
      const auto j = static_cast<std::size_t>(&other - edges_.data());
      if (j <= i || j >= first_met) return;
      const bool meet = j == i + 1           ? folds_back(edge, other)
                        : j - i == count - 1 ? folds_back(other, edge)
                                             : intersect(edge, other);
      if (meet) first_met = j;
    });
    if (first_met == count) continue;
    const auto name = [&](std::size_t k) {
      return "edge " + std::to_string(numbers[k]) + " (corners " + std::to_string(numbers[k]) +
             " to " + std::to_string((numbers[k] + 1) % corners_.size()) + ")";
    };
    throw InvalidInput("polygon crosses or touches itself: " + name(i) + " meets " +
                       name(first_met));
  }
}

}  // namespace carom::index
