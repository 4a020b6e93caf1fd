// The R-tree's updates, bulk loading and queries. The constants here affect speed alone, and were
// tuned on bench/sections/world.cpp.
#include "world/neighbours/aabb_tree.hpp"

#include <cmath>
#include <utility>

#include "support/math.hpp"
#include "world/kernels.hpp"

namespace carom::world {
namespace {

/// `rebuild` puts at most this many discs in a leaf, which leaves room for some to move in.
constexpr std::size_t discs_in_a_leaf = 13;
/// How much a child's size counts against it, beside how much it would have to grow.
constexpr double size_weight = 0.1;
/// A disc that flies on stays in its leaf this many times, and is then inserted afresh. Staying is
/// quicker, but stretches the leaf.
constexpr int most_stays = 6;

Aabb bounds_of_points(std::span<const AabbTree::Point> points) {
  Aabb bounds;
  for (const AabbTree::Point& point : points) bounds.include({point.position, point.position});
  return bounds;
}

/// Moves the points that are below `pivot` to the front, and returns their number.
std::size_t partition_points(std::span<AabbTree::Point> points, double Vector::*axis,
                             double pivot) {
  std::size_t below = 0;
  for (AabbTree::Point& point : points) {
    const bool is_below = point.position.*axis < pivot;
    std::swap(point, points[below]);
    below += static_cast<std::size_t>(is_below);
  }
  return below;
}

/// Moves the `count` lowest points along the longer side of their bounds to the front.
void bisect_points(std::span<AabbTree::Point> points, std::size_t count) {
  const Aabb bounds = bounds_of_points(points);
  const Vector sides = bounds.high - bounds.low;
  if (l1_norm(sides) == 0) return;  // Their order is then likely to be that of their memory.
  const auto axis = sides.x < sides.y ? &Vector::y : &Vector::x;
  // This is quickselect. `std::nth_element` is slower, since it branches on each comparison.
  std::uint64_t random = 0;
  while (count > 0 && count < points.size()) {
    random = random * 6364136223846793005 + 1442695040888963407;  // Knuth's, for MMIX.
    const double pivot =
        points[static_cast<std::size_t>((random >> 32) * points.size() >> 32)].position.*axis;
    std::size_t below = partition_points(points, axis, pivot);
    if (below == 0) {
      // The pivot is the least, so those that equal it are split off.
      below = partition_points(points, axis, std::nextafter(pivot, forever));
      if (count <= below) return;
    }
    points = count < below ? points.first(below) : points.subspan(below);
    count -= count < below ? 0 : below;
  }
}

/// How many discs a tree of this height holds, if its leaves are filled as `rebuild` does and each
/// other node has this many children.
std::size_t discs_below(std::uint32_t height, std::size_t children) {
  std::size_t discs = discs_in_a_leaf;
  for (; height > 0; --height) discs *= children;
  return discs;
}

/// One bit for each side of `p` that `q` is beyond.
int sides_cleared(const Aabb& p, const Aabb& q) {
  return static_cast<int>(p.high.x < q.low.x) | static_cast<int>(q.high.x < p.low.x) << 1 |
         static_cast<int>(p.high.y < q.low.y) << 2 | static_cast<int>(q.high.y < p.low.y) << 3;
}

}  // namespace

Aabb AabbTree::Proxy::swept() const {
  Aabb bounds = aabb.bounds();
  if (drift != nullptr) {
    const Vector path = drift->velocity * drift->lifetime;
    bounds.include({bounds.low + path, bounds.high + path});
  }
  return bounds;
}

void AabbTree::Summary::include(const Summary& other) {
  filter.include(other.filter);
  has_still |= other.has_still;
  drifting.include(other.drifting);
}

/// Going to the epoch and back rounds a side by under 2^-50 of the way there, which is added. The
/// AABB's own margin covers the rounding that is in proportion to its coordinates and its path.
KineticAabb AabbTree::kinetic_aabb_of(const Proxy& proxy) const {
  const Vector offset = proxy.drift->offset_at(epoch_);
  const double half_width = proxy.aabb.skin + proxy.aabb.r + 0x1p-48 * l1_norm(offset);
  return {Aabb::around(proxy.aabb.centre + offset, half_width),
          {proxy.drift->velocity, proxy.drift->velocity}};
}

std::uint32_t AabbTree::add_node(std::uint32_t height) {
  nodes_.emplace_back().height = height;
  return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void AabbTree::attach(std::uint32_t node, std::uint32_t child, const Aabb& aabb) {
  Node& parent = nodes_[node];
  const std::uint32_t lane = parent.count++;
  if (lane == 0) parent.children.origin = (aabb.low + aabb.high) / 2.0;
  parent.children.ids[lane] = child;
  parent.children.set(lane, aabb);
  (parent.height == 0 ? places_[child].slot : nodes_[child].slot) = node * width + lane;
}

Aabb AabbTree::bounds_of(std::uint32_t node) const {
  Aabb bounds;
  for (std::uint32_t lane = 0; lane < nodes_[node].count; ++lane) {
    bounds.include(nodes_[node].children.get(lane));
  }
  return bounds;
}

void AabbTree::enlarge(std::uint32_t node, const Aabb& aabb, const Proxy& proxy) {
  bounds_.include(aabb);
  if (proxy.filter != last_filter_) [[unlikely]] {
    is_mixed_ |= last_filter_.roles != 0;
    last_filter_ = proxy.filter;
  }
  for (;;) {
    Summary& summary = nodes_[node].summary;
    const bool is_summed_up =
        proxy.drift == nullptr && summary.has_still && summary.filter == proxy.filter;
    if (!is_summed_up) {
      summary.filter.include(proxy.filter);
      if (proxy.drift == nullptr) {
        summary.has_still = true;
      } else {
        summary.drifting.include(kinetic_aabb_of(proxy));
      }
    }
    const std::uint32_t slot = nodes_[node].slot;
    if (slot == none) return;
    node = slot / width;
    Aabb bounds = nodes_[node].children.get(slot % width);
    // Whatever a node takes in, so do all above it.
    if (is_summed_up && bounds.contains(aabb)) return;
    bounds.include(aabb);
    nodes_[node].children.set(slot % width, bounds);
  }
}

void AabbTree::update_has_still(std::uint32_t node) {
  for (Node* at = &nodes_[node];; at = &nodes_[at->slot / width]) {
    for (const std::uint32_t id : std::span(at->children.ids).first(at->count)) {
      if (at->height == 0 ? places_[id].is_still : nodes_[id].summary.has_still) return;
    }
    at->summary.has_still = false;
    if (at->slot == none) return;
  }
}

/// The lane whose perimeter would grow the least, with a preference for small ones.
std::uint32_t AabbTree::best_child(std::uint32_t node, const Aabb& aabb) const {
  std::uint32_t best = 0;
  double least = forever;
  for (std::uint32_t lane = 0; lane < nodes_[node].count; ++lane) {
    Aabb child = nodes_[node].children.get(lane);
    const double before = l1_norm(child.high - child.low);
    child.include(aabb);
    const double cost = l1_norm(child.high - child.low) - (1 - size_weight) * before;
    best = cost < least ? lane : best;
    least = math::min(least, cost);
  }
  return nodes_[node].children.ids[best];
}

/// Moves half of a full node's children to a new sibling. Its parent must have room.
void AabbTree::split(std::uint32_t node) {
  const std::uint32_t sibling = add_node(nodes_[node].height);
  const Node old = nodes_[node];
  std::array<Point, width> points;
  for (std::uint32_t lane = 0; lane < width; ++lane) {
    const Aabb aabb = old.children.get(lane);
    points[lane] = {aabb.low + aabb.high, lane};
  }
  bisect_points(points, width / 2);
  nodes_[node].children = {};
  nodes_[node].count = 0;
  nodes_[sibling].summary = old.summary;
  for (std::uint32_t i = 0; i < width; ++i) {
    attach(i < width / 2 ? node : sibling, old.children.ids[points[i].id],
           old.children.get(points[i].id));
  }
  nodes_[old.slot / width].children.set(old.slot % width, bounds_of(node));
  attach(old.slot / width, sibling, bounds_of(sibling));
}

/// It splits each full node on the way down, so that a split always finds room in the parent.
std::uint32_t AabbTree::leaf_with_room(const Aabb& aabb) {
  if (nodes_[root_].count == width) {
    const std::uint32_t old = std::exchange(root_, add_node(nodes_[root_].height + 1));
    nodes_[root_].summary = nodes_[old].summary;
    attach(root_, old, bounds_);
  }
  std::uint32_t node = root_;
  while (nodes_[node].height > 0) {
    std::uint32_t child = best_child(node, aabb);
    if (nodes_[child].count == width) {
      split(child);
      // The best child may now be another full one, and the node may have no room to split that.
      const std::uint32_t best = best_child(node, aabb);
      if (nodes_[best].count < width) child = best;
    }
    node = child;
  }
  return node;
}

void AabbTree::erase(std::uint32_t disc) {
  const std::uint32_t slot = places_[disc].slot;
  if (slot == none) return;
  Node& leaf = nodes_[slot / width];
  const std::uint32_t last = --leaf.count;
  leaf.children.ids[slot % width] = leaf.children.ids[last];
  leaf.children.set(slot % width, leaf.children.get(last));
  leaf.children.set(last, {});
  places_[leaf.children.ids[last]].slot = slot;
  places_[disc] = {};
}

void AabbTree::put(std::uint32_t disc, const Proxy& proxy, bool is_near) {
  const Aabb aabb = proxy.swept();
  Place& place = places_[disc];
  // A disc that drifts takes its leaf along. Where no disc can meet it, it does not matter which
  // leaf it is in.
  if (is_near && (proxy.drift != nullptr || !proxy.filter.may_meet(nodes_[root_].summary.filter) ||
                  ++place.stays <= most_stays)) {
    nodes_[place.slot / width].children.set(place.slot % width, aabb);
  } else {
    erase(disc);
    attach(leaf_with_room(proxy.aabb.bounds()), disc, aabb);
  }
  enlarge(place.slot / width, aabb, proxy);
  if (std::exchange(place.is_still, proxy.drift == nullptr) && !place.is_still) {
    update_has_still(place.slot / width);
  }
}

void AabbTree::fill(std::uint32_t node, std::span<Point> discs, std::uint32_t parts,
                    ProxyOf proxy_of) {
  if (parts > 1) {
    const auto count = static_cast<std::size_t>(std::uint64_t{discs.size()} * (parts / 2) / parts);
    bisect_points(discs, count);
    fill(node, discs.first(count), parts / 2, proxy_of);
    fill(node, discs.subspan(count), parts - parts / 2, proxy_of);
    return;
  }
  const std::uint32_t child = add_node(nodes_[node].height - 1);
  fill(child, discs, proxy_of);
  attach(node, child, bounds_of(child));
  nodes_[node].summary.include(nodes_[child].summary);
}

void AabbTree::fill(std::uint32_t node, std::span<Point> discs, ProxyOf proxy_of) {
  if (nodes_[node].height > 0) {
    std::uint32_t parts = 1;
    while (discs_below(nodes_[node].height, parts) < discs.size()) ++parts;
    fill(node, discs, parts, proxy_of);
    return;
  }
  // The half-perimeter of n points that are scattered in a square is about 2√n - 1 spacings.
  const Aabb bounds = bounds_of_points(discs);
  const double spacing =
      l1_norm(bounds.high - bounds.low) / (2 * std::sqrt(static_cast<double>(discs.size())) - 1);
  for (const Point& disc : discs) {
    const Proxy proxy = proxy_of(disc.id, spacing);
    const Aabb aabb = proxy.swept();
    places_[disc.id] = {.is_still = proxy.drift == nullptr};
    attach(node, disc.id, aabb);
    enlarge(node, aabb, proxy);
  }
}

void AabbTree::rebuild(std::span<Point> discs, const Time& now, ProxyOf proxy_of) {
  std::uint32_t height = 0;
  while (discs_below(height, width - 1) < discs.size()) ++height;
  nodes_.clear();
  // A judgement: the leaves come out nearly full, and some nodes will be split.
  nodes_.reserve(discs.size() / (discs_in_a_leaf - 4));
  root_ = add_node(height);
  bounds_ = {};
  epoch_ = now;
  work_ = 0;
  is_mixed_ = false;
  last_filter_ = {};
  fill(root_, discs, proxy_of);
}

std::uint32_t* AabbTree::drop_unmeetable(const Proxy& proxy, std::span<std::uint32_t> nodes) const {
  const bool drifts = proxy.drift != nullptr;
  const double from = drifts ? proxy.drift->since - epoch_ : 0;
  const double to = drifts ? from + proxy.drift->lifetime : 0;
  const KineticAabb own = drifts ? kinetic_aabb_of(proxy) : KineticAabb{};
  const Aabb first = own.at(from);
  const Aabb last = own.at(to);
  std::uint32_t* end = nodes.data();
  for (const std::uint32_t node : nodes) {
    const Summary& summary = nodes_[node].summary;
    // AABBs that are beyond the same side at both times are so in between.
    const bool stay_apart = drifts && !summary.has_still &&
                            (sides_cleared(first, summary.drifting.at(from)) &
                             sides_cleared(last, summary.drifting.at(to))) != 0;
    *end = node;
    end += static_cast<std::size_t>(proxy.filter.may_meet(summary.filter) & !stay_apart);
  }
  return end;
}

std::optional<std::span<std::uint32_t>> AabbTree::query(const Proxy& proxy, std::size_t most) {
  if (reached_.size() < most + std::size_t{2} * width)
    reached_.resize(most + std::size_t{2} * width);
  const auto append_overlapping = kernels().append_overlapping;
  const Aabb aabb = proxy.swept();
  const bool reads_summaries =
      is_mixed_ || proxy.drift != nullptr || !proxy.filter.may_meet(last_filter_);
  // It goes breadth first, so what is reached from the last level is the discs.
  std::uint32_t* at = reached_.data();
  std::uint32_t* end = at;
  *end++ = root_;
  for (std::uint32_t levels = nodes_[root_].height + 1; levels > 0; --levels) {
    work_ += static_cast<std::size_t>(end - at);
    if (reads_summaries) end = drop_unmeetable(proxy, {at, end});
    const std::span<const std::uint32_t> level(std::exchange(at, end), end);
    end = append_overlapping(nodes_.data(), level, aabb, end, reached_.data() + most);
    if (end == nullptr) return std::nullopt;
  }
  return std::span<std::uint32_t>(at, end);
}

double AabbTree::fastest_drift() const {
  const auto [low, high] = nodes_[root_].summary.drifting.velocity;
  return math::max(0.0, math::max(-math::min(low.x, low.y), math::max(high.x, high.y)));
}

void AabbTree::prefetch_leaf(std::uint32_t disc) const {
  const std::uint32_t slot = places_[disc].slot;
  if (slot == none) return;
  const Node& leaf = nodes_[slot / width];
  prefetch(&leaf.children.get(slot % width));
  prefetch(&leaf.summary);
  for (const auto* keys :
       {&leaf.children.low_x, &leaf.children.low_y, &leaf.children.high_x, &leaf.children.high_y})
    prefetch(keys);
  prefetch(&leaf.children.ids);
  prefetch(&leaf.children.origin);
}

}  // namespace carom::world
