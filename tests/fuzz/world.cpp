// Any bytes are either refused or a world that runs, saves and loads again.
#include <carom/world.hpp>
#include <cstdlib>
#include <cstring>

#include "world/saving/format.hpp"

namespace {

using carom::World;

/// The fuzzer could never guess a checksum, so its words are given the right one.
std::vector<std::byte> with_checksum(const std::uint8_t* data, std::size_t size) {
  std::vector<std::byte> bytes(size / 8 * 8);
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at < bytes.size(); at += 8) {
    std::uint64_t word = sum;
    if (at + 8 < bytes.size()) std::memcpy(&word, data + at, 8);
    std::memcpy(&bytes[at], &word, 8);
    sum = carom::world::format::mix(sum, word);
  }
  return bytes;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  World world;
  try {
    world = World::load(with_checksum(data, size));
  } catch (const carom::InvalidInput&) {
    return 0;
  }
  if (world.time() > 1e49) return 0;
  const double time = world.time() + 4;
  static_cast<void>(world.advance_to(time, {.max_events = 20}));
  if (World::load(world.save()).hash() != world.hash()) std::abort();
  return 0;
}
