// What is asked, and the pieces that the planner cuts it into.
#pragma once

#include <carom/pair.hpp>
#include <cstdint>
#include <span>

#include "input/block.hpp"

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
  /// Null for the whole view.
  const Slot* slots = nullptr;
  std::size_t size = 0;

  [[nodiscard]] Slot slot(std::size_t i) const {
    return slots != nullptr ? slots[i] : static_cast<Slot>(i);
  }
  [[nodiscard]] Part with(std::span<const Slot> chosen) const {
    return {view, chosen.data(), chosen.size()};
  }
};

/// Loads up to a block of the part from `first` on, checks it, and returns how many that was.
/// `slots` has room for a block.
std::size_t load(const Query& query, const Part& part, std::size_t first, input::Block& block,
                 Slot* slots);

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

  [[nodiscard]] std::size_t circles() const { return within ? a.size : a.size + b.size; }
  [[nodiscard]] double pairs() const {
    const auto count = static_cast<double>(a.size);
    return within ? count * (count - 1) / 2 : count * static_cast<double>(b.size);
  }
};

struct Tags {
  std::uint32_t layer = 0;
  std::uint32_t mask = 0;
  std::uint32_t group = 0;
};

inline Tags tags_of(const input::View& view, Slot slot) {
  return {view.layer[slot], view.mask[slot], view.group[slot]};
}

inline bool share_a_group(Tags a, Tags b) { return (a.group == b.group) & (a.group != 0); }

inline bool may_meet(Tags a, Tags b) {
  return ((a.layer & b.mask) != 0) & ((b.layer & a.mask) != 0) & !share_a_group(a, b);
}

inline bool has_one_set_of_tags(const input::View& view) {
  return view.layer.is_constant() && view.mask.is_constant() && view.group.is_constant();
}

/// Whether some pairs may be allowed and others not.
inline bool is_selective(const Query& query) {
  return !has_one_set_of_tags(*query.first) || !has_one_set_of_tags(*query.second);
}

}  // namespace carom::search
