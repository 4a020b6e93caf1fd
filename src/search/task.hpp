// What a search is asked (`Query`), and the smaller problems that the planner splits it into
// (`Task`).
#pragma once

#include <carom/pair.hpp>
#include <cstdint>
#include <span>

#include "input/block.hpp"
#include "input/collision_filter.hpp"
#include "support/math.hpp"

namespace carom::search {

/// A circle's position in the caller's array.
using Slot = std::uint32_t;

/// The rounded times from `from` to `to`, both included. 0 <= from <= to, and only `to` may be
/// infinite.
struct Window {
  double from = 0;
  double to = 0;

  /// `forever` stands for no hit, so no window contains it.
  [[nodiscard]] bool contains(double time) const {
    return from <= time && time <= math::min(to, math::largest);
  }
};

/// All that the planner and the broad phase know: one or two sets of circles, at rest or moving in
/// straight lines.
struct Query {
  const input::View* first;
  /// The same as `first` for a search within one set.
  const input::View* second;
  double tolerance = 0;
  /// {0, 0} for circles at rest.
  Window window{};

  [[nodiscard]] bool is_moving() const { return first->fields == input::Fields::moving; }
  [[nodiscard]] bool is_between() const { return first != second; }

  /// Throws InvalidInput for the first bad circle, if there is one.
  void check_values() const;
};

/// Some of the live circles of a view. It does not own its list of slots.
struct Subset {
  const input::View* view = nullptr;
  /// In rising order. Null stands for the `size` consecutive slots from `first` on.
  const Slot* slots = nullptr;
  std::size_t size = 0;
  std::size_t first = 0;

  [[nodiscard]] Slot slot(std::size_t i) const {
    return slots != nullptr ? slots[i] : static_cast<Slot>(first + i);
  }
  /// Up to `count` circles, from the one at `from` on.
  [[nodiscard]] Subset piece(std::size_t from, std::size_t count) const {
    return {view, slots != nullptr ? slots + from : nullptr, math::min(count, size - from),
            first + from};
  }
  /// Other circles of the same view.
  [[nodiscard]] Subset with(std::span<const Slot> chosen) const {
    return {view, chosen.data(), chosen.size()};
  }
};

/// Copies a subset that fits one block into `block`, and its slots into `slots`, which has room for
/// a whole block.
void load_unchecked(const Subset& subset, input::Block& block, Slot* slots);

/// Throws InvalidInput if one of the first `count` circles of the block is bad.
void check_loaded(const Query& query, const input::Block& block, std::size_t count);

/// Loads the subset a block at a time, and calls `visit(block, slots, count)` for each.
template <class Visit>
void for_each_unchecked_block(const Subset& subset, const Visit& visit) {
  input::Block block;
  alignas(64) Slot slots[input::Block::capacity] = {};
  for (std::size_t from = 0; from < subset.size; from += input::Block::capacity) {
    const Subset piece = subset.piece(from, input::Block::capacity);
    load_unchecked(piece, block, slots);
    visit(block, slots, piece.size);
  }
}

/// The same, but throws InvalidInput if a circle is bad. Checking here saves reading the whole
/// input once more.
template <class Visit>
void for_each_block(const Query& query, const Subset& subset, const Visit& visit) {
  for_each_unchecked_block(subset,
                           [&](const input::Block& block, const Slot* slots, std::size_t count) {
                             check_loaded(query, block, count);
                             visit(block, slots, count);
                           });
}

/// Asks for the pairs that collide during `window`, with one circle from `a` and one from `b`. If
/// `within` is set, `b` is the same as `a`, and each unordered pair counts once.
struct Task {
  Subset a{};
  Subset b{};
  bool within = false;
  Window window;

  [[nodiscard]] const Subset& larger() const { return a.size >= b.size ? a : b; }
  [[nodiscard]] const Subset& smaller() const { return a.size >= b.size ? b : a; }
  [[nodiscard]] std::size_t circles() const { return within ? a.size : a.size + b.size; }
  [[nodiscard]] double pairs() const {
    const auto count = static_cast<double>(a.size);
    return within ? count * (count - 1) / 2 : count * static_cast<double>(b.size);
  }
};

using input::CollisionFilter;
using input::filter_of;

inline bool has_uniform_filter(const input::View& view) {
  return view.layer.is_constant() && view.mask.is_constant() && view.group.is_constant();
}

/// Whether the collision filters may allow some pairs and forbid others.
inline bool has_varying_filters(const Query& query) {
  return !has_uniform_filter(*query.first) || !has_uniform_filter(*query.second);
}

}  // namespace carom::search
