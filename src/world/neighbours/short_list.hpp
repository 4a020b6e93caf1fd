// The part of a Verlet list that the vector code reads: up to fifteen solid discs. It fills one
// cache line, and its count is kept beside it.
#pragma once

#include <array>
#include <cstdint>

#include "world/state/partner.hpp"

namespace carom::world {

struct alignas(64) ShortList {
  static constexpr std::uint32_t capacity = 15;

  /// The places that are not in use, of which the last is always one, hold the owner.
  std::array<Partner, capacity + 1> partners;

  [[nodiscard]] Partner owner() const { return partners[capacity]; }

  /// `last` is the last place that is in use.
  void erase(int place, std::uint32_t last) {
    partners[place] = partners[last];
    partners[last] = owner();
  }
};

}  // namespace carom::world
