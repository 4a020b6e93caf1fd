// A block is up to 128 circles, copied out of the caller's memory into a structure of arrays, which
// is the form that vector code reads.
#pragma once

#include <carom/shapes.hpp>
#include <cstddef>
#include <cstdint>

#include "input/view.hpp"

namespace carom::input {

/// The most 32-bit lanes in a vector. Buffers are padded by this, so that loops need no scalar
/// tail.
inline constexpr std::size_t max_lanes = 16;

inline constexpr std::size_t padded(std::size_t count) {
  return (count + max_lanes - 1) / max_lanes * max_lanes;
}

/// Loading repeats the last circle up to a multiple of `max_lanes`.
struct alignas(64) Block {
  /// Two blocks and their results fit well within the first-level cache.
  static constexpr std::size_t capacity = 128;

  double x[capacity];
  double y[capacity];
  double r[capacity];
  double vx[capacity];
  double vy[capacity];

  [[nodiscard]] Circle still(std::size_t i) const { return {x[i], y[i], r[i]}; }
  [[nodiscard]] MovingCircle moving(std::size_t i) const {
    return {x[i], y[i], r[i], vx[i], vy[i]};
  }
};

/// Loads `count` circles, from 1 to a block, starting at `first`.
void load_range(const View& view, std::size_t first, std::size_t count, Block& block);

/// Loads the `count` circles that `slots` lists. `fields` may be fewer than the view's.
void load_slots(const View& view, Fields fields, const std::uint32_t* slots, std::size_t count,
                Block& block);

inline void load_slots(const View& view, const std::uint32_t* slots, std::size_t count,
                       Block& block) {
  load_slots(view, view.fields, slots, count, block);
}

/// Whether the loaded circles are all finite, with no negative radius.
bool is_valid(const Block& block, std::size_t count, Fields fields);

}  // namespace carom::input
