// Reads the words of a saved world, and refuses those that are out of range.
#pragma once

#include <span>
#include <utility>

#include "world/state/world_state.hpp"

namespace carom::world {

inline std::uint64_t word_at(std::span<const std::byte> bytes, std::size_t offset) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < 8; ++i)
    word |= static_cast<std::uint64_t>(bytes[offset + i]) << 8 * i;
  return word;
}

/// Flights and bounces can take a disc beyond `world_limit`, to positions near 1e150 and speeds
/// near 1e100. These limits are a judgement: far above those, and far below overflow.
inline constexpr double greatest_distance = 1e180;
inline constexpr double greatest_speed = 1e125;

class WordReader {
 public:
  explicit WordReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

  [[nodiscard]] std::size_t offset() const { return at_; }
  [[nodiscard]] std::size_t words_left() const { return (bytes_.size() - at_) / 8; }

  static void require(bool holds, const char* cause) {
    if (!holds) throw InvalidInput(cause);
  }

  std::uint64_t word() {
    require(at_ < bytes_.size(), "it ends too soon");
    at_ += 8;
    return word_at(bytes_, at_ - 8);
  }

  std::pair<std::uint32_t, std::uint32_t> halves() {
    const std::uint64_t both = word();
    return {static_cast<std::uint32_t>(both), static_cast<std::uint32_t>(both >> 32)};
  }

  double real() { return exact::from_bits(word()) + 0.0; }

  double real_within(double limit) {
    const double value = real();
    require(math::abs(value) <= limit, "a number is out of range");
    return value;
  }

  Time read_time() {
    const Time time{real_within(world_limit), real_within(world_limit)};
    require(time.high >= 0 && time.high + time.low == time.high, "a time is malformed");
    return time;
  }

  std::size_t count() {
    const std::uint64_t count = word();
    require(count <= Partner::max_count && count <= words_left(), "a count is too large");
    return static_cast<std::size_t>(count);
  }

 private:
  std::span<const std::byte> bytes_;
  std::size_t at_ = 0;
};

/// Reads what format 2 adds to a state that has its options and discs.
void read_format_2(WordReader& reader, WorldState& state);

}  // namespace carom::world
