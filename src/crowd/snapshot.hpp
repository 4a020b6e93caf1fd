// All that a Crowd carries from one step to the next, and so all that is copied and saved.
#pragma once

#include <carom/crowd.hpp>
#include <vector>

namespace carom::crowd {

/// Two numbers as one, which sorts as they do.
inline std::uint64_t key_of(std::uint32_t first, std::uint32_t second) {
  return std::uint64_t{first} << 32 | second;
}

/// How far one primitive of a wall or solid pushed a circle.
struct WallPush {
  std::uint32_t circle;
  /// The wall's slot in the index.
  std::uint32_t slot;
  /// Which of that slot's primitives it was.
  std::uint64_t primitive;
  float push;

  [[nodiscard]] bool precedes(const WallPush& other) const {
    const std::uint64_t own = key_of(circle, slot);
    const std::uint64_t its = key_of(other.circle, other.slot);
    return own != its ? own < its : primitive < other.primitive;
  }
};

struct Snapshot {
  /// Pushes are floats in units of 2^exponent, which is near the largest radius.
  static constexpr int greatest_exponent = 1000;
  /// A warm start is cut down to this many units, which keeps every sum far from overflow.
  static constexpr float greatest_push = 0x1p20F;

  int exponent = 0;
  /// In the canonical order, so those between circles come first.
  std::vector<CrowdContact> contacts;
  /// How far each contact between circles pushed them apart.
  std::vector<float> pushes;
  /// Sorted by `precedes`.
  std::vector<WallPush> wall_pushes;
};

std::vector<std::byte> to_bytes(const Snapshot& snapshot);

/// Throws InvalidInput. It validates every field, since anyone can compute a right checksum.
Snapshot from_bytes(std::span<const std::byte> bytes);

}  // namespace carom::crowd
