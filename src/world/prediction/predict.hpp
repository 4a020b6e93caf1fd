// Event prediction: the next thing that will happen to one disc, if no other disc is deflected
// first.
#pragma once

#include <array>

#include "support/inlining.hpp"
#include "world/kernels.hpp"
#include "world/neighbours/verlet_lists.hpp"
#include "world/queue/scheduled_event.hpp"

namespace carom::world {

/// A disc's earliest event is that with a neighbour or a side of the box. If its centre reaches the
/// end of its skin before that, it is the rebuild of its Verlet list instead.
///
/// Finding it takes two steps. The first is in vector code, for several discs at once.
/// `finish_prediction` then takes its result, or the default for a disc that is not movable.
inline BounceQuery bounce_query(const WorldState& state, const VerletLists& lists,
                                std::uint32_t disc) {
  const VerletLists::Neighbourhood& own = lists.neighbourhood(disc);
  return {&own.list, own.count, lists.delay_to_exit(disc, state.flights[disc])};
}

void finish_unusual_prediction(const WorldState& state, const VerletLists& lists,
                               std::uint32_t disc, EarliestBounce bounce, EventKey& earliest);

CAROM_ALWAYS_INLINE void finish_prediction(const WorldState& state, const VerletLists& lists,
                                           std::uint32_t disc, EarliestBounce bounce,
                                           EventKey& earliest) {
  const Flight& flight = state.flights[disc];
  const VerletLists::Neighbourhood& own = lists.neighbourhood(disc);
  const auto [delay, partner] = bounce;
  if (!(own.has_others || own.drifts || own.near_side || flight.may_have_pair_state ||
        partner.is_shifted())) [[likely]] {
    // The processor cannot predict which flight is the later, so this indexes in place of
    // branching.
    const Flight& other = state.flights[partner.index()];
    const std::array<const Flight*, 2> both{&flight, &other};
    const Flight& later =
        *both[static_cast<std::size_t>(flight.start_time.high < other.start_time.high)];
    const Time time = later.start_time + delay;
    // The two may have just bounced off each other only if that began the later flight.
    const std::uint32_t last = later.last_partner.bits;
    const std::uint64_t apart =
        exact::magnitude_bits(flight.start_time.high - other.start_time.high);
    const bool is_tie = (apart | static_cast<std::uint64_t>(&flight == &other)) == 0;
    if (last != partner.bits && last != own.list.owner().bits && !is_tie &&
        time.high > state.now.high) [[likely]] {
      earliest = {time, Parties::of_listed(disc, partner)};
      return;
    }
  }
  finish_unusual_prediction(state, lists, disc, bounce, earliest);
}

}  // namespace carom::world
