#include "scenes/dice.hpp"

namespace carom::scenes {
namespace {

constexpr std::uint32_t words = 624;

}  // namespace

// MT19937, seeded from an array of one word, which std::mt19937 cannot be.
Dice::Dice(std::uint32_t seed) : state_(words, 19650218) {
  const auto folded = [&](std::uint32_t i) { return state_[i - 1] ^ state_[i - 1] >> 30; };
  for (std::uint32_t i = 1; i < words; ++i) state_[i] = 1812433253 * folded(i) + i;
  std::uint32_t i = 1;
  for (std::uint32_t round = 0; round < 2 * words - 1; ++round) {
    state_[i] = round < words ? (state_[i] ^ folded(i) * 1664525) + seed
                              : (state_[i] ^ folded(i) * 1566083941) - i;
    if (++i == words) {
      state_[0] = state_[words - 1];
      i = 1;
    }
  }
  state_[0] = 0x80000000;
}

std::uint32_t Dice::next_word() {
  const std::uint32_t joined =
      (state_[at_] & 0x80000000) | (state_[(at_ + 1) % words] & 0x7FFFFFFF);
  std::uint32_t word = state_[(at_ + 397) % words] ^ joined >> 1 ^ (joined % 2) * 0x9908B0DF;
  state_[at_] = word;
  at_ = (at_ + 1) % words;
  word ^= word >> 11;
  word ^= word << 7 & 0x9D2C5680;
  word ^= word << 15 & 0xEFC60000;
  return word ^ word >> 18;
}

double Dice::operator()() {
  const double high = next_word() >> 5;
  return (high * 0x1p26 + (next_word() >> 6)) * 0x1p-53;
}

}  // namespace carom::scenes
