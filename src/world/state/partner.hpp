// A reference from a disc to a possible collision partner: a disc or a wall, and under periodic
// boundaries the image that it is in. It packs into 32 bits, which the saved format stores as they
// are.
#pragma once

#include <compare>
#include <cstdint>

namespace carom::world {

/// A copy of a wrapping box, counted in boxes from the real one: -4 to 3 along each axis.
struct PeriodicImage {
  int x = 0;
  int y = 0;
};

/// From the top: a bit for a wall, 25 bits of index, and three bits each for the image's y and x.
struct Partner {
  /// The most discs or walls that 25 bits can number, since all ones is taken.
  static constexpr std::uint32_t max_count = (1U << 25) - 1;
  static constexpr std::uint32_t wall_bit = 1U << 31;

  /// The default refers to nothing.
  std::uint32_t bits = 0xFFFFFFFF;

  static Partner disc(std::uint32_t index, PeriodicImage image = {}) {
    return {index << 6 | static_cast<std::uint32_t>((image.y & 7) << 3 | (image.x & 7))};
  }
  static Partner wall(std::uint32_t index, PeriodicImage image) {
    return {disc(index, image).bits | wall_bit};
  }

  [[nodiscard]] bool is_wall() const { return bits >= wall_bit; }
  [[nodiscard]] std::uint32_t index() const { return (bits & ~wall_bit) >> 6; }
  /// For a disc, 64 times its index: where its `Flight` is among the others, in bytes.
  [[nodiscard]] std::uint32_t offset() const { return bits & ~63U; }
  /// Whether it is in any image but the real box.
  [[nodiscard]] bool is_shifted() const { return (bits & 63) != 0; }
  [[nodiscard]] PeriodicImage image() const {
    return {static_cast<int>((bits & 7) ^ 4) - 4, static_cast<int>((bits >> 3 & 7) ^ 4) - 4};
  }

  /// If the disc `owner` holds this reference, the one that the other disc holds to `owner`.
  [[nodiscard]] Partner back_to(std::uint32_t owner) const {
    return {owner << 6 | ((64 - (bits & 56)) & 56) | ((8 - (bits & 7)) & 7)};
  }

  friend auto operator<=>(const Partner&, const Partner&) = default;
};

}  // namespace carom::world
