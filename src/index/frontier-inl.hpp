// A walk that visits the most promising children first, so that what it finds can cut it short.
#if defined(CAROM_INDEX_FRONTIER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_INDEX_FRONTIER_INL
#undef CAROM_INDEX_FRONTIER_INL
#else
#define CAROM_INDEX_FRONTIER_INL
#endif

#include "index/node-inl.hpp"
#include "index/walk.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using index::Tree;
using index::Visit;

/// A tree of 2^31 slots is eight nodes deep.
inline constexpr std::size_t most_levels = 8;

/// The key of a chosen child is not negative.
struct Ranked {
  FloatLanes key;
  Choice chosen;
};

/// The children that wait for a visit: a stack, from whose top few the least key is taken. So it
/// is nearly best first, without a branch, and each level adds at most a window and a node to it.
class Frontier {
 public:
  /// How many nodes a walk may begin with.
  static constexpr std::size_t most_starts = 6;

  HWY_INLINE Frontier() { hn::Store(hn::Set(Window(), 0x7FFFFFFF), Window(), keys_); }

  HWY_INLINE void add(const Node& node, std::size_t i, const Ranked& ranked) {
    const hn::RebindToSigned<Floats> d;
    hn::StoreU(pack(d, hn::BitCast(d, ranked.key), hn::RebindMask(d, ranked.chosen)), d,
               keys_ + size_);
    size_ = static_cast<std::size_t>(append_children(node, i, ranked.chosen, children_ + size_) -
                                     children_);
  }

  /// Whether there is a child with a key within the limit.
  HWY_INLINE bool take(float limit, std::uint32_t& child) {
    const Window d;
    constexpr auto lane_mask = static_cast<std::int32_t>(window - 1);
    std::int32_t most = 0;
    hwy::CopyBytes<sizeof most>(&limit, &most);
    for (; size_ > window; size_ -= window) {
      // The bits of a key order as it does. Its sign goes, and its last few give way to the lane.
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
      most_starts * Node::width + most_levels * (window + Node::width);

  /// A window of keys beyond every limit lies at the bottom.
  std::size_t size_ = window;
  alignas(64) std::int32_t keys_[capacity];
  std::uint32_t children_[capacity];
};

/// Every shortcut there could be, which is a walk from the root.
inline constexpr Shortcuts::Set from_the_root = ~Shortcuts::Set{0};

/// `rank(number, node, i, limit)` ranks a vector of children. A key above `limit()` is passed over.
/// A limit of minus infinity ends the walk.
template <class Rank, class Limit>
HWY_INLINE void walk_best_first(const Tree& tree, Kind kind, Shortcuts::Set starts,
                                std::uint32_t mask, const Rank& rank, const Limit& limit,
                                Visit visit) {
  if (starts == 0 || tree.nodes().empty()) return;
  const Node* nodes = tree.nodes().data();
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
    next = take_node(tree.shortcuts(), starts);
  }
  while (true) {
    open(next);
    if (starts != 0) {
      next = take_node(tree.shortcuts(), starts);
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
