// The curved mode of carom_soak.
#pragma once

#include <cstdint>

namespace carom::oracle {

/// Checks `count` hard pairs and a fortieth as many walls, prints a table and the slowest call of
/// each kind, and returns whether every answer was right.
bool curved_soak(std::uint64_t count, std::uint64_t seed);

}  // namespace carom::oracle
