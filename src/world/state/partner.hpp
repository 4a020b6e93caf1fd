// How one disc refers to a disc or a wall.
#pragma once

#include <compare>
#include <cstdint>

namespace carom::world {

/// In a wrapping box, which copy of the box the other party is in, from -4 to 3 along each axis.
struct Image {
  int x = 0;
  int y = 0;
};

/// From the top: a bit for a wall, 25 bits of index, and three bits each for the image's y and x.
struct Link {
  static constexpr std::uint32_t max_count = (1U << 25) - 1;
  static constexpr std::uint32_t wall_bit = 1U << 31;

  /// The default refers to nothing.
  std::uint32_t bits = 0xFFFFFFFF;

  static Link to_disc(std::uint32_t index, Image image = {}) {
    return {index << 6 | static_cast<std::uint32_t>((image.y & 7) << 3 | (image.x & 7))};
  }
  static Link to_wall(std::uint32_t index, Image image) {
    return {to_disc(index, image).bits | wall_bit};
  }

  [[nodiscard]] bool is_wall() const { return bits >= wall_bit; }
  [[nodiscard]] std::uint32_t index() const { return (bits & ~wall_bit) >> 6; }
  [[nodiscard]] bool is_shifted() const { return (bits & 63) != 0; }
  [[nodiscard]] Image image() const {
    return {static_cast<int>((bits & 7) ^ 4) - 4, static_cast<int>((bits >> 3 & 7) ^ 4) - 4};
  }

  /// The link that the other disc has to `owner`.
  [[nodiscard]] Link back_to(std::uint32_t owner) const {
    return to_disc(owner, {-image().x, -image().y});
  }

  friend auto operator<=>(const Link&, const Link&) = default;
};

}  // namespace carom::world
