// Four small tables that lead a short query past the top of a tree, with no branch.
#pragma once

#include <cstdint>
#include <span>

#include "index/outline.hpp"
#include "support/math.hpp"

namespace carom::index {

/// Each shortcut is one bit, which stands for an outline and for the node that holds what is in it.
/// For each side, a table gives those whose side lies in a given column or before it.
struct Shortcuts {
  static constexpr std::size_t capacity = 64;
  static constexpr std::size_t columns = 128;
  /// Adding this rounds a small float to a whole number, which is then its lowest bits.
  static constexpr float whole_floats = 0x1p23F;
  using Set = std::uint64_t;

  struct Entry {
    Outline outline;
    std::uint32_t node;
  };

  void build(std::span<const Entry> entries);
  /// Widens an entry to hold this outline too.
  void include(std::size_t bit, const Outline& outline);

  /// It never falls as the side rises, so its rounding cannot lose an entry. `shortcuts_within`
  /// repeats it in a vector.
  [[nodiscard]] std::size_t column_of(std::size_t k, float side) const {
    const float place = math::clamp((side - least[k]) * scale[k], 0.0F, float{columns - 1});
    return static_cast<std::uint32_t>(place + whole_floats) % columns;
  }

  std::array<float, 4> least{};
  std::array<float, 4> scale{1, 1, 1, 1};
  /// No side moves outward faster.
  float speed = 0;
  std::array<std::uint32_t, capacity> nodes{};
  /// For each, those that lead to other nodes.
  std::array<Set, capacity> others{};
  std::array<std::array<Set, columns>, 4> tables{};
};

}  // namespace carom::index
