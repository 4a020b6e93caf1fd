// Seeded work for every part of the library, each reduced to a hash of all its output bits. The
// input is made with no function that libraries round differently.
#pragma once

#include <cstdint>
#include <string>

namespace carom::corpus {

std::uint64_t pairs();
std::uint64_t walls();
std::uint64_t searches(unsigned threads);
std::uint64_t queries();
std::uint64_t slides();
/// Queries among solids that are edited meanwhile.
std::uint64_t solids();
/// The calls for trajectories.
std::uint64_t curves();
std::uint64_t crowds();
/// The results of `separate`.
std::uint64_t layouts();
std::uint64_t worlds();
/// A world that was saved on x86-64.
std::uint64_t resumed();
/// Worlds with gravity, deceleration, growth, friction and solids, and their queries and edits.
std::uint64_t forces();
/// Encounters and least clearances.
std::uint64_t tracks();
/// The pair calls and the searches that wrap.
std::uint64_t periodic_boxes(unsigned threads);

/// Calls and their results as text, for the C, Python and JavaScript tests to replay.
std::string binding_cases();

}  // namespace carom::corpus
