// Doubles as integers, for what must not depend on how the processor treats subnormals.
#pragma once

#include <cstdint>
#include <cstring>

namespace carom::exact {

inline constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;
inline constexpr std::uint64_t infinity_bits = std::uint64_t{0x7FF} << 52;

// Emscripten's standard library has no std::bit_cast.
inline std::uint64_t bits_of(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

inline double from_bits(std::uint64_t bits) {
  double value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

inline std::uint64_t magnitude_bits(double value) { return bits_of(value) & ~sign_bit; }

/// Below zero, however slightly. -0 is not.
inline bool is_negative(double value) { return bits_of(value) > sign_bit; }

/// Whether `value` is zero, or has a magnitude in [2^-Exponent, 2^Exponent).
template <int Exponent>
bool is_moderate(double value) {
  constexpr std::uint64_t least = std::uint64_t{1023 - Exponent} << 52;
  constexpr std::uint64_t span = std::uint64_t{Exponent} << 53;
  const std::uint64_t magnitude = magnitude_bits(value);
  return magnitude - least < span || magnitude == 0;
}

}  // namespace carom::exact
