// The world's broad phase: the discs' fat AABBs in a 16-way R-tree (Guttman, 1984).
//
// A tree has no cell size, so it suits discs and skins of any mix of sizes, anywhere. Each node
// also sums up the collision filters and the drifts below it. So a query skips a crowd that it
// cannot meet, or that moves along with it, however much their AABBs overlap.
//
// An update only ever enlarges the nodes. The tree counts the work of its queries, and its owner
// rebuilds it when that is a few times the cost of doing so.
#pragma once

#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "support/function_ref.hpp"
#include "support/prefetch.hpp"
#include "world/neighbours/fat_aabb.hpp"

namespace carom::world {

/// What decides whether two discs can have an event at all, wherever they are. It can also stand
/// for a set of discs, and then passes if any of them could. The default is the empty set.
struct NeighbourFilter {
  input::CollisionFilter filter;
  /// One bit for each `Role`.
  std::uint32_t roles = 0;

  static constexpr std::uint32_t bit_of(Role role) { return 1U << static_cast<unsigned>(role); }

  /// This must be one disc's. Two sensors ignore each other, and so do two immovable discs.
  [[nodiscard]] bool may_meet(const NeighbourFilter& other) const {
    return ((other.roles & (~roles | bit_of(Role::movable))) != 0) &&
           input::may_meet(filter, other.filter);
  }

  friend bool operator==(const NeighbourFilter& a, const NeighbourFilter& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
  }

  void include(const NeighbourFilter& other) {
    filter.layer |= other.filter.layer;
    filter.mask |= other.filter.mask;
    filter.group = roles == 0 || filter.group == other.filter.group ? other.filter.group : 0;
    roles |= other.roles;
  }
};

class AabbTree {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFF;
  static constexpr std::uint32_t width = AabbLanes::size;

  /// What the tree is told of a disc.
  struct Proxy {
    FatAabb aabb;
    NeighbourFilter filter;
    /// Null if the AABB stands still.
    const Drift* drift = nullptr;

    /// All that the AABB covers until it expires.
    [[nodiscard]] Aabb swept() const;
  };

  /// What lies below a node.
  struct Summary {
    NeighbourFilter filter;
    /// Whether any AABB stands still.
    bool has_still = false;
    /// It includes those that drift. Its time 0 is `epoch_`.
    KineticAabb drifting;

    void include(const Summary& other);
  };

  /// A *slot* is a node's index times `width`, plus a lane.
  struct Node {
    /// Discs in a leaf, and nodes elsewhere, with their swept AABBs. Those from `count` on are
    /// empty.
    AabbLanes children;
    std::uint32_t count = 0;
    /// The slot that holds this node.
    std::uint32_t slot = none;
    /// A leaf's is 0.
    std::uint32_t height = 0;
    Summary summary;
  };

  struct Point {
    Vector position;
    std::uint32_t id;
  };

  using ProxyOf = FunctionRef<Proxy(std::uint32_t, double)>;

  void resize(std::size_t discs) { places_.resize(discs); }

  /// Inserts the disc's proxy, in place of any that it had. `is_near` says that it has only flown
  /// on from there.
  void put(std::uint32_t disc, const Proxy& proxy, bool is_near);
  void erase(std::uint32_t disc);

  /// Builds the tree anew, of these discs at these places. `proxy_of(disc, spacing)` is told about
  /// how far apart the discs are around each one.
  void rebuild(std::span<Point> discs, const Time& now, ProxyOf proxy_of);

  /// Every disc that the proxy may meet and could overlap, and some others. A drift must start now.
  /// It gives up once it has come upon more than `most` nodes and discs.
  std::optional<std::span<std::uint32_t>> query(const Proxy& proxy, std::size_t most);

  /// How many nodes the queries have visited since `rebuild`.
  [[nodiscard]] std::size_t work() const { return work_; }
  /// No AABB drifts faster than this along either axis.
  [[nodiscard]] double fastest_drift() const;
  /// It includes every swept AABB.
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }

  void prefetch_slot(std::uint32_t disc) const { prefetch(&places_[disc]); }
  void prefetch_leaf(std::uint32_t disc) const;

 private:
  /// Where a disc is.
  struct Place {
    std::uint32_t slot = none;
    /// How many times it has moved without leaving that leaf.
    std::uint8_t stays = 0;
    bool is_still = false;
  };

  [[nodiscard]] KineticAabb kinetic_aabb_of(const Proxy& proxy) const;
  /// Keeps the nodes below which the proxy could meet a disc, going by their summaries. Returns the
  /// new end.
  std::uint32_t* drop_unmeetable(const Proxy& proxy, std::span<std::uint32_t> nodes) const;
  std::uint32_t add_node(std::uint32_t height);
  /// Adds a child to a node that has room.
  void attach(std::uint32_t node, std::uint32_t child, const Aabb& aabb);
  /// Enlarges the node and all above it to take in this proxy, which sweeps `aabb`.
  void enlarge(std::uint32_t node, const Aabb& aabb, const Proxy& proxy);
  /// Clears `has_still` from the node upwards, as far as that is true.
  void update_has_still(std::uint32_t node);
  [[nodiscard]] Aabb bounds_of(std::uint32_t node) const;
  [[nodiscard]] std::uint32_t best_child(std::uint32_t node, const Aabb& aabb) const;
  std::uint32_t leaf_with_room(const Aabb& aabb);
  void split(std::uint32_t node);
  /// Shares the discs out among this many new children of the node.
  void fill(std::uint32_t node, std::span<Point> discs, std::uint32_t parts, ProxyOf proxy_of);
  void fill(std::uint32_t node, std::span<Point> discs, ProxyOf proxy_of);

  std::vector<Node> nodes_{1};
  std::uint32_t root_ = 0;
  Aabb bounds_;
  std::vector<Place> places_;
  /// That of the last disc that was put in, and whether any other's has differed from it.
  NeighbourFilter last_filter_;
  bool is_mixed_ = false;
  /// When it was rebuilt.
  Time epoch_;
  std::size_t work_ = 0;

  /// Scratch space for `query`.
  std::vector<std::uint32_t> reached_;
};

}  // namespace carom::world
