// The passes of a periodic search read circles with this, since a dead slot must not be read.
#pragma once

#include "search/task.hpp"

namespace carom::search {

/// Reads the live circles in a run of slots, a block at a time. It does not check them.
class LiveBlocks {
 public:
  explicit LiveBlocks(const Subset& run)
      : view_(*run.view), next_(run.first), end_(next_ + run.size) {}
  explicit LiveBlocks(const input::View& view) : LiveBlocks(Subset{&view, nullptr, view.size}) {}

  /// Loads the next block, or returns false at the end.
  bool advance();

  [[nodiscard]] Slot slot(std::size_t i) const {
    return are_consecutive_ ? static_cast<Slot>(first_ + i) : slots_[i];
  }
  /// If the view reads no velocities, they are 0.
  [[nodiscard]] MovingCircle operator[](std::size_t i) const {
    return view_.fields == input::Fields::moving ? block.moving(i) : MovingCircle(block.still(i));
  }

  input::Block block;
  std::size_t count = 0;

 private:
  const input::View& view_;
  std::size_t first_ = 0;
  std::size_t next_;
  std::size_t end_;
  bool are_consecutive_ = true;
  Slot slots_[input::Block::capacity];
};

inline bool LiveBlocks::advance() {
  for (count = 0; count == 0;) {
    if (next_ == end_) return false;
    first_ = next_;
    next_ = math::min(end_, first_ + input::Block::capacity);
    if (view_.layer.is_constant()) {
      count = view_.layer.constant != 0 ? next_ - first_ : 0;
      continue;
    }
    const input::Source<std::uint32_t> layer = view_.layer;
    std::size_t live = 0;
    for (std::size_t i = first_, end = next_; i < end; ++i) {
      slots_[live] = static_cast<Slot>(i);
      live += layer[i] != 0 ? 1 : 0;
    }
    count = live;
  }
  are_consecutive_ = count == next_ - first_;
  are_consecutive_ ? input::load_range(view_, first_, count, block)
                   : input::load_slots(view_, slots_, count, block);
  return true;
}

}  // namespace carom::search
