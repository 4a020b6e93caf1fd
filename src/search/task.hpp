// What is asked, and the pieces that the planner cuts it into.
#pragma once

#include <carom/pair.hpp>
#include <cstdint>
#include <span>

#include "input/block.hpp"
#include "input/collision_filter.hpp"
#include "support/math.hpp"

namespace carom::search {

/// A circle's position in its view.
using Slot = std::uint32_t;

struct Query {
  const input::View* first;
  /// The same as `first` for a search within one set.
  const input::View* second;
  HitOptions options;
  double until = 0;

  [[nodiscard]] bool is_moving() const { return first->fields == input::Fields::moving; }
  [[nodiscard]] bool is_between() const { return first != second; }

  /// Throws InvalidInput for the first bad circle, if there is one.
  void check_values() const;
};

/// Some live circles of a view.
struct Part {
  const input::View* view = nullptr;
  /// In rising order. Null for `size` slots in a row, from `first` on.
  const Slot* slots = nullptr;
  std::size_t size = 0;
  std::size_t first = 0;

  [[nodiscard]] Slot slot(std::size_t i) const {
    return slots != nullptr ? slots[i] : static_cast<Slot>(first + i);
  }
  /// Up to `count` circles, from the one at `from` on.
  [[nodiscard]] Part piece(std::size_t from, std::size_t count) const {
    return {view, slots != nullptr ? slots + from : nullptr, math::min(count, size - from),
            first + from};
  }
  [[nodiscard]] Part with(std::span<const Slot> chosen) const {
    return {view, chosen.data(), chosen.size()};
  }
};

/// Loads and checks a part of up to a block. `slots` has room for a block.
void load(const Query& query, const Part& part, input::Block& block, Slot* slots);

/// Calls `visit(block, slots, count)` for all the part's circles.
template <class Visit>
void each_block(const Query& query, const Part& part, const Visit& visit) {
  input::Block block;
  alignas(64) Slot slots[input::Block::capacity] = {};
  for (std::size_t from = 0; from < part.size; from += input::Block::capacity) {
    const Part piece = part.piece(from, input::Block::capacity);
    load(query, piece, block, slots);
    visit(block, slots, piece.size);
  }
}

/// The hits whose rounded time is from `from` to `to`, inclusive.
struct Window {
  double from = 0;
  double to = 0;
};

/// The pairs of one circle from each part, or if `within` the pairs of `a`, that hit in the window.
struct Task {
  Part a{};
  Part b{};
  bool within = false;
  Window window;

  [[nodiscard]] const Part& larger() const { return a.size >= b.size ? a : b; }
  [[nodiscard]] const Part& smaller() const { return a.size >= b.size ? b : a; }
  [[nodiscard]] std::size_t circles() const { return within ? a.size : a.size + b.size; }
  [[nodiscard]] double pairs() const {
    const auto count = static_cast<double>(a.size);
    return within ? count * (count - 1) / 2 : count * static_cast<double>(b.size);
  }
};

using input::CollisionFilter;
using input::filter_of;

inline bool has_one_filter(const input::View& view) {
  return view.layer.is_constant() && view.mask.is_constant() && view.group.is_constant();
}

/// Whether some pairs may be allowed and others not.
inline bool is_selective(const Query& query) {
  return !has_one_filter(*query.first) || !has_one_filter(*query.second);
}

}  // namespace carom::search
