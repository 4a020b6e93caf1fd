// Writes a world. One function lists the words of the format, and serves to count, hash and store
// them.
#include "world/saving/format.hpp"

namespace carom::world {
namespace {

template <class Put>
void write(const WorldState& state, const Put& put) {
  // Adding 0 turns -0 into +0. The sign of a zero has no effect on a world, but processors differ
  // in which of two zeros they take as the lesser.
  const auto reals = [&](auto... values) { (put(exact::bits_of(values + 0.0)), ...); };
  const auto halves = [&](auto low, auto high) {
    put(static_cast<std::uint64_t>(low) | static_cast<std::uint64_t>(high) << 32);
  };
  const WorldOptions& options = state.options;
  put(format::magic);
  put(format::version);
  halves(options.boundary, options.jam_bounces);
  reals(options.width, options.height, options.collapse_time, state.now.high, state.now.low);
  put(state.change_count);

  put(state.walls.size());
  for (std::size_t i = 0; i < state.walls.size(); ++i) {
    const Wall& wall = state.walls[i];
    reals(wall.x1, wall.y1, wall.x2, wall.y2, wall.r);
    halves(state.wall_filters[i].layer, state.wall_filters[i].mask);
    put(state.wall_filters[i].group);
  }

  put(state.flights.size());
  for (std::size_t i = 0; i < state.flights.size(); ++i) {
    const Flight& flight = state.flights[i];
    const Body& body = state.bodies[i];
    halves(flight.role, state.generations[i]);
    if (flight.role == Role::vacant) continue;
    reals(flight.start.x, flight.start.y, flight.r, flight.velocity.x, flight.velocity.y, body.mass,
          body.restitution, flight.start_time.high, flight.start_time.low);
    halves(body.filter.layer, body.filter.mask);
    halves(body.filter.group, flight.last_partner.bits);
    put(body.last_change);
    reals(body.jam.longest_path, body.jam.reference_path);
    halves(body.jam.bounces, body.jam.strikes | body.short_flights << 16);
  }
  for (const std::uint32_t slot : state.free_slots) put(slot);

  for (std::uint32_t disc = 0; disc < state.flights.size(); ++disc) {
    state.pair_states.each_of(disc, [&](Partner partner, PairState pair_state) {
      // A pair of discs is listed twice, and is written once.
      if (!partner.is_wall() && partner.index() < disc) return;
      halves(disc, partner.bits);
      put(static_cast<std::uint64_t>(pair_state));
    });
  }
}

}  // namespace

std::uint64_t checksum_of(const WorldState& state) {
  std::uint64_t sum = 0;
  write(state, [&](std::uint64_t word) { sum = format::mix(sum, word); });
  return sum;
}

std::vector<std::byte> to_bytes(const WorldState& state) {
  std::size_t words = 1;
  write(state, [&](std::uint64_t) { ++words; });
  std::vector<std::byte> bytes(8 * words);
  std::byte* at = bytes.data();
  std::uint64_t sum = 0;
  const auto put = [&](std::uint64_t word) {
    for (int i = 0; i < 8; ++i) at[i] = static_cast<std::byte>(word >> 8 * i);
    at += 8;
    sum = format::mix(sum, word);
  };
  write(state, put);
  put(sum);
  return bytes;
}

}  // namespace carom::world
