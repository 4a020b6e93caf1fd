// The candidates of many short shots at once. They go down a tree together, a level at a time, so
// that no branch depends on where a shot is.
#pragma once

#include "index/scene.hpp"
#include "input/block.hpp"

namespace carom::index {

struct Volley {
  static constexpr std::size_t capacity = input::Block::capacity;

  input::Block shots;
  std::uint32_t masks[capacity];
  std::size_t count;
  double tolerance;
  /// No earlier than any true time that counts, and less than `largest_size`.
  double horizon;
};

/// Offers each shot every target that it could meet and whose layer meets its mask, unless it has
/// too many. Then it is marked in `crowded`, and does better to walk alone, the earliest first.
void walk_volley(const Scene& scene, const Volley& volley, bool (&crowded)[Volley::capacity],
                 FunctionRef<void(std::size_t shot, Target)> visit);

}  // namespace carom::index
