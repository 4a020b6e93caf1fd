// Seeded work for every part of the library, each reduced to a hash of all its output bits. The
// input is made with no function that libraries round differently.
#pragma once

#include <cstdint>

namespace carom::corpus {

std::uint64_t pairs();
std::uint64_t walls();
std::uint64_t searches(unsigned threads);
std::uint64_t queries();
std::uint64_t slides();
std::uint64_t worlds();
/// A world that was saved on x86-64.
std::uint64_t resumed();

}  // namespace carom::corpus
