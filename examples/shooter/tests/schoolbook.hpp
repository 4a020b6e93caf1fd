// Schoolbook geometry, which owes nothing to Carom.
#pragma once

#include "rules/game.hpp"

namespace shooter {

/// From the circle to the nearest tile, pillar, diamond or shut door; negative if it overlaps one.
/// It looks only a tile away, so a gap above 6 may be given too large. The radius must be above 0.
[[nodiscard]] double gap_to_scenery(const carom::Circle& circle,
                                    const std::array<Door, doorways.size()>& doors);

}  // namespace shooter
