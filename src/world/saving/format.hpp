// A world as bytes, in the format that docs/world.md gives. The bytes are the same on every
// platform, and end with a checksum that also serves as `World::hash`.
#pragma once

#include <span>

#include "world/state/world_state.hpp"

namespace carom::world {

std::vector<std::byte> to_bytes(const WorldState& state);

/// The checksum with which `to_bytes` ends.
std::uint64_t checksum_of(const WorldState& state);

/// Throws InvalidInput. It validates every field, since anyone can compute a right checksum.
WorldState from_bytes(std::span<const std::byte> bytes);

/// What the writer and the reader share. Everything is a little-endian 64-bit word.
namespace format {

/// "CAROMWLD"
inline constexpr std::uint64_t magic = 0x444C574D4F524143;
/// A world that format 1 can hold is saved in that.
inline constexpr std::uint64_t version = 2;

/// The bits of format 2's first word.
enum Flags : std::uint64_t {
  has_forces = 1,
  stop_pushers = 2,
  leave_on_remove = 4,
  save_totals = 8
};

/// One step of the checksum: a multiplication by 2^64 over the golden ratio, and an xorshift. Each
/// step is one-to-one, so a change to any single word always changes the result.
inline std::uint64_t mix(std::uint64_t sum, std::uint64_t word) {
  const std::uint64_t product = (sum ^ word) * 0x9E3779B97F4A7C15;
  return product ^ product >> 32;
}

}  // namespace format
}  // namespace carom::world
