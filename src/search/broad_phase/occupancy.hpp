// A bitmap of where the primary entries lie, which drops most probes of a sparse crowd for the
// price of one load each. It is a Bloom filter with one hash, as databases use before a join.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "search/broad_phase/grid.hpp"
#include "support/buffer.hpp"

namespace carom::search {

/// Each bit stands for a stretch of `hashed_x`, which wraps around the bitmap.
class Occupancy {
 public:
  /// A stretch is 2^7 grid units, about a median AABB. The widest AABB then covers 17 bits, which
  /// one 32-bit load holds wherever they start in a byte.
  static constexpr int stretch_bits = 7;
  static_assert((Grid::max_width >> stretch_bits) + 1 + 7 <= 32);

  void build(const BinView<GridEntry>& entries) {
    // From 32 to 64 bits for each entry, so that a few in 100 are set. A judgement: more would drop
    // few more probes, and take more of the cache.
    const auto bytes = math::clamp<std::size_t>(std::bit_ceil(4 * entries.size()), 64, 1 << 22);
    byte_mask_ = static_cast<std::uint32_t>(bytes - 1);
    std::uint8_t* bits = bits_ = memory_.reserve(bytes + 4);
    std::fill_n(bits, bytes + 4, 0);
    const auto set = [bits](std::size_t byte, std::uint32_t more) {
      more |= input::read_as<std::uint32_t>(reinterpret_cast<const std::byte*>(bits + byte));
      std::memcpy(bits + byte, &more, sizeof more);
    };
    entries.for_each_page([&set, byte_mask = byte_mask_](std::span<const GridEntry> page) {
      for (const GridEntry entry : page) {
        const std::uint32_t first = entry.hashed_x >> stretch_bits;
        const std::uint32_t more =
            (entry.hashed_x % (1U << stretch_bits) + entry.width()) >> stretch_bits;
        set(first / 8 & byte_mask, ((2U << more) - 1) << first % 8);
      }
    });
    // The last four bytes repeat the first.
    set(0, word(static_cast<std::uint32_t>(bytes)));
    set(bytes, word(0));
  }

  /// A stretch's number over 8, masked with this, is its byte.
  [[nodiscard]] std::uint32_t byte_mask() const { return byte_mask_; }

  /// The 32 bits from that byte on.
  [[nodiscard]] std::uint32_t word(std::uint32_t byte) const {
    static_assert(std::endian::native == std::endian::little);
    return input::read_as<std::uint32_t>(reinterpret_cast<const std::byte*>(bits_ + byte));
  }

 private:
  Buffer<std::uint8_t> memory_;
  std::uint8_t* bits_ = nullptr;
  std::uint32_t byte_mask_ = 0;
};

}  // namespace carom::search
