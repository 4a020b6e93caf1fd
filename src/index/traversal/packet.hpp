// Packet traversal: the candidates of many short shots at once. The shots go down a BVH together,
// breadth first, so that no branch depends on where any one of them is.
#pragma once

#include "index/bvh/bvh.hpp"
#include "input/block.hpp"

namespace carom::index {

struct Packet {
  static constexpr std::size_t capacity = input::Block::capacity;

  input::Block shots;
  std::uint32_t masks[capacity];
  std::size_t count;
  double tolerance;
  /// No earlier than any true time that counts, and less than `largest_size`.
  double horizon;
  /// Whether the circles stay where they are at time 0.
  bool frozen = false;
};

/// Offers each shot every target that it could hit and whose layer matches its mask. A shot that
/// has too many candidates is marked in `diverged` instead. It is quicker to cast that one alone,
/// since its first hit then cuts the traversal short.
void traverse_packet(Bvhs bvhs, const Packet& packet, bool (&diverged)[Packet::capacity],
                     FunctionRef<void(std::size_t shot, Target)> visit);

}  // namespace carom::index
