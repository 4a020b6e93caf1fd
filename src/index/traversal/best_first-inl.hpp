// Best-first traversal: the children with the least key, such as the earliest or the nearest, are
// visited first. What is found there lowers a limit that culls the rest.
#if defined(CAROM_INDEX_BEST_FIRST_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_INDEX_BEST_FIRST_INL
#undef CAROM_INDEX_BEST_FIRST_INL
#else
#define CAROM_INDEX_BEST_FIRST_INL
#endif

#include "index/traversal/node_tests-inl.hpp"
#include "index/traversal/traversal.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using index::Bvh;
using index::Visit;

/// A vector of children: which of them are to be visited, and their keys, which are not negative.
struct Ranked {
  FloatLanes key;
  LaneMask chosen;
};

/// The children that wait for a visit. A heap would cost branches, so this is a stack, and `take`
/// picks the least key in a window of the top eight. That is nearly best first. Each level of the
/// BVH adds at most a window and a node to the stack.
class Frontier {
 public:
  /// If the top-level index gives more entries than this, the traversal starts at the root instead.
  /// It is a judgement: opening many nodes up front loses what the best-first order gains.
  static constexpr std::size_t most_starts = 6;

  HWY_INLINE Frontier() { hn::Store(hn::Set(Window(), 0x7FFFFFFF), Window(), keys_); }

  HWY_INLINE void add(const Node& node, std::size_t i, const Ranked& ranked) {
    const hn::RebindToSigned<Floats> d;
    hn::StoreU(pack(d, hn::BitCast(d, ranked.key), hn::RebindMask(d, ranked.chosen)), d,
               keys_ + size_);
    size_ = static_cast<std::size_t>(append_children(node, i, ranked.chosen, children_ + size_) -
                                     children_);
  }

  /// Removes a child whose key is within the limit. Returns false if there is none.
  HWY_INLINE bool take(float limit, std::uint32_t& child) {
    const Window d;
    constexpr auto lane_mask = static_cast<std::int32_t>(window - 1);
    std::int32_t most = 0;
    hwy::CopyBytes<sizeof most>(&limit, &most);
    for (; size_ > window; size_ -= window) {
      // Floats that are not negative order as their bits do. Putting the lane in the last bits
      // makes one minimum find both the least key and where it is.
      const std::size_t first = size_ - window;
      const auto keys = hn::LoadU(d, keys_ + first) & hn::Set(d, 0x7FFFFFFF - lane_mask);
      const std::int32_t least = hn::GetLane(hn::MinOfLanes(d, keys | hn::Iota(d, 0)));
      if (least > ((most & 0x7FFFFFFF) | lane_mask)) continue;
      const std::size_t at = first + static_cast<std::size_t>(least & lane_mask);
      child = children_[at];
      --size_;
      keys_[at] = keys_[size_];
      children_[at] = children_[size_];
      return true;
    }
    return false;
  }

 private:
  using Window = hn::CappedTag<std::int32_t, 8>;
  static constexpr std::size_t window = hn::MaxLanes(Window());
  static constexpr std::size_t capacity =
      most_starts * Node::width + Bvh::most_levels * (window + Node::width);

  /// The bottom of the stack is a window of keys beyond every limit, so a window can always be
  /// loaded.
  std::size_t size_ = window;
  alignas(64) std::int32_t keys_[capacity];
  std::uint32_t children_[capacity];
};

/// The set of all entries, which makes a traversal start at the root.
inline constexpr TopLevelIndex::Set from_the_root = ~TopLevelIndex::Set{0};

/// `rank(number, node, i, limit)` ranks a vector of children. A key above `limit()` is passed over.
/// A limit of minus infinity ends the traversal.
template <class Rank, class Limit>
HWY_INLINE void traverse_best_first(const Bvh& bvh, Kind kind, TopLevelIndex::Set starts,
                                    std::uint32_t mask, const Rank& rank, const Limit& limit,
                                    Visit visit) {
  if (starts == 0 || bvh.nodes().empty()) return;
  const Node* nodes = bvh.nodes().data();
  Frontier frontier;
  float most = limit();
  const auto open = [&](std::uint32_t number) HWY_ATTR {
    const Node& node = nodes[number];
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
      const Ranked ranked = rank(number, node, i, splat(most));
      frontier.add(node, i, {ranked.key, within_mask(node, i, mask, ranked.chosen)});
    }
  };
  std::uint32_t next = 0;
  if (hwy::PopCount(starts) > Frontier::most_starts) {
    starts = 0;
  } else {
    next = take_node(bvh.top_level(), starts);
  }
  while (true) {
    open(next);
    if (starts != 0) {
      next = take_node(bvh.top_level(), starts);
      continue;
    }
    while (true) {
      if (!frontier.take(most, next)) return;
      if ((next & Node::leaf) == 0) break;
      visit({kind, next - Node::leaf});
      most = limit();
      if (most < 0) return;
    }
  }
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
