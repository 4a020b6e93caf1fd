// Software prefetching of circles in the caller's memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "input/view.hpp"
#include "support/inlining.hpp"
#include "support/prefetch.hpp"

namespace carom::input {

/// Asks for circles some time before they are loaded, so that the wait overlaps with other work.
class Prefetcher {
 public:
  /// This one does nothing.
  Prefetcher() = default;

  explicit Prefetcher(const View& view) {
    if (view.size < least_size) return;
    const bool moving = view.fields == Fields::moving;
    const auto add = [this](const Source<double>& column) {
      if (!column.is_constant()) columns_[count_++] = {column.first, column.stride};
    };
    // A struct lies in the cache lines of its first field and its last.
    add(view.x);
    add(moving ? view.vy : view.r);
    are_structs_ = view.packed;
    if (are_structs_) return;
    add(view.y);
    if (moving) add(view.r);
    if (moving) add(view.vx);
  }

  template <std::size_t Extent>
  CAROM_ALWAYS_INLINE void fetch(std::span<const std::uint32_t, Extent> slots) const {
    if (are_structs_) {
      const Column first = columns_[0];
      const std::byte* last = columns_[1].first;
      for (const std::uint32_t slot : slots) {
        const std::ptrdiff_t offset = static_cast<std::ptrdiff_t>(slot) * first.stride;
        prefetch(first.first + offset);
        prefetch(last + offset);
      }
      return;
    }
    for (std::size_t k = 0; k < count_; ++k) {
      const Column column = columns_[k];
      for (const std::uint32_t slot : slots) {
        prefetch(column.first + static_cast<std::ptrdiff_t>(slot) * column.stride);
      }
    }
  }

 private:
  /// A judgement: fewer circles than this stay in a second-level cache by themselves.
  static constexpr std::size_t least_size = 12'000;

  struct Column {
    const std::byte* first;
    std::ptrdiff_t stride;
  };

  std::array<Column, 5> columns_{};
  std::size_t count_ = 0;
  bool are_structs_ = false;
};

}  // namespace carom::input
