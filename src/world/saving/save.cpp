// Writes a world. One class lists the words of the format, and serves to count, hash and store
// them.
#include "world/forces/surfaces.hpp"
#include "world/response/collapse.hpp"
#include "world/saving/format.hpp"

namespace carom::world {
namespace {

/// Turns values into words, which it hands to `put`.
template <class Put>
struct Words {
  /// Adding 0 turns -0 into +0. The sign of a zero has no effect on a world, but processors differ
  /// in which of two zeros they take as the lesser.
  void reals(auto... values) const { (put(exact::bits_of(values + 0.0)), ...); }
  void halves(auto low, auto high) const {
    put(static_cast<std::uint64_t>(low) | static_cast<std::uint64_t>(high) << 32);
  }

  const Put& put;
};

using AnyPut = FunctionRef<void(std::uint64_t)>;
using AnyWords = Words<AnyPut>;

std::uint64_t flags_of(const WorldState& state) {
  const auto flag = [](bool holds, std::uint64_t bit) { return holds ? bit : 0; };
  return flag(state.forces.has_value(), format::has_forces) |
         flag(state.options.stop_pushers, format::stop_pushers) |
         flag(state.options.leave_on_remove, format::leave_on_remove) |
         flag(state.options.save_totals, format::save_totals);
}

std::size_t count_bursts(const WorldState& state) {
  std::size_t count = 0;
  for (std::uint32_t disc = 0; disc < state.bursts.size(); ++disc)
    count += is_in_burst(state, disc, state.now) ? 1 : 0;
  return count;
}

void write_tiles(const index::TileMap& map, const AnyWords& out) {
  out.halves(map.extent(0), map.extent(1));
  out.reals(map.size(), map.origin().x, map.origin().y);
  for (std::int64_t row = 0; row < map.extent(1); ++row) {
    for (std::int64_t word = 0; 64 * word < map.extent(0); ++word) out.put(map.bits(0, row, word));
  }
}

void write_level(const Forces& forces, const AnyWords& out) {
  const index::Level& level = contents_of(*forces.level).level;
  out.reals(forces.level_time.high, forces.level_time.low);
  out.put(level.items().size());
  for (std::uint32_t i = 0; i < level.items().size(); ++i) {
    const index::Level::Item& item = level.items()[i];
    const SolidSlot slot = level.read_slot_without_solid(i);
    const bool is_free = slot.filter.layer == 0;
    out.halves(is_free ? 0 : static_cast<std::uint32_t>(item.type) + 1, slot.generation);
    if (is_free) continue;
    out.halves(slot.filter.layer, slot.filter.mask);
    out.halves(slot.filter.group, slot.enabled);
    out.reals(forces.restitution_of(i).value_or(-1.0));
    if (item.type == index::SolidType::polygon) {
      const std::vector<Vec2>& corners = level.polygon(i).corners();
      out.put(corners.size());
      for (const Vec2 corner : corners) out.reals(corner.x, corner.y);
    } else if (item.type == index::SolidType::tiles) {
      out.put(slot.first_tile);
      write_tiles(level.map(i), out);
    } else {
      out.reals(item.shape.x1, item.shape.y1, item.shape.x2, item.shape.y2, item.shape.r);
    }
  }
}

void write_format_2(const WorldState& state, const AnyWords& out) {
  const WorldOptions& options = state.options;
  const auto each_disc = [&](const auto& write) {
    for (std::uint32_t disc = 0; disc < state.flights.size(); ++disc) {
      if (state.flights[disc].role != Role::vacant) write(disc);
    }
  };
  out.put(flags_of(state));
  out.reals(options.gravity.x, options.gravity.y, options.friction, options.rest_speed);
  out.put(count_bursts(state));
  each_disc([&](std::uint32_t disc) {
    if (!is_in_burst(state, disc, state.now)) return;
    const Burst& burst = state.bursts[disc];
    out.halves(disc, burst.bounces | static_cast<std::uint32_t>(burst.is_grounded) << 16 |
                         static_cast<std::uint32_t>(burst.is_large) << 17);
    out.halves(burst.last, burst.before_last);
    out.reals(burst.speed);
  });
  out.put(state.pending.size());
  for (const Event& event : state.pending) {
    out.halves(event.a.index, event.a.generation);
    out.halves(event.b.index, event.b.generation);
    out.reals(event.point.x, event.point.y, event.normal.x, event.normal.y);
  }
  if (options.save_totals) {
    out.put(state.totals.bounces);
    out.put(state.totals.slow_bounces);
    out.reals(state.totals.virial, state.totals.wall_impulse);
    each_disc([&](std::uint32_t disc) {
      const Vector turns = disc < state.windings.size() ? state.windings[disc] : Vector{};
      if (state.wraps()) out.reals(turns.x, turns.y);
    });
  }
  if (!state.forces) return;
  write_level(*state.forces, out);
  each_disc([&](std::uint32_t disc) {
    const Curve& curve = state.forces->curves[disc];
    out.reals(curve.deceleration, curve.growth, curve.set_radius, curve.set_time.high,
              curve.set_time.low, curve.least_size);
    const Rest& rest = state.forces->rests[disc];
    out.halves(rest.bounces, rest.is_asleep);
    out.reals(rest.anchor.x, rest.anchor.y, rest.since.high, rest.since.low, rest.leeway,
              rest.support.x, rest.support.y, rest.load, rest.last_push.high, rest.last_push.low);
  });
}

template <class Put>
void write(const WorldState& state, const Put& put) {
  const Words<Put> out{put};
  const WorldOptions& options = state.options;
  const bool needs_format_2 =
      flags_of(state) != 0 || options.rest_speed != 0 || count_bursts(state) != 0;
  put(format::magic);
  put(needs_format_2 ? 2 : 1);
  out.halves(options.boundary, options.jam_bounces);
  out.reals(options.width, options.height, options.collapse_time, state.now.high, state.now.low);
  put(state.change_count);

  put(state.walls.size());
  for (std::size_t i = 0; i < state.walls.size(); ++i) {
    const Wall& wall = state.walls[i];
    out.reals(wall.x1, wall.y1, wall.x2, wall.y2, wall.r);
    out.halves(state.wall_filters[i].layer, state.wall_filters[i].mask);
    put(state.wall_filters[i].group);
  }

  put(state.flights.size());
  for (std::size_t i = 0; i < state.flights.size(); ++i) {
    const Flight& flight = state.flights[i];
    const Body& body = state.bodies[i];
    out.halves(flight.role, state.generations[i]);
    if (flight.role == Role::vacant) continue;
    out.reals(flight.start.x, flight.start.y, flight.r, flight.velocity.x, flight.velocity.y,
              body.mass, body.restitution, flight.start_time.high, flight.start_time.low);
    out.halves(body.filter.layer, body.filter.mask);
    out.halves(body.filter.group, flight.last_partner.bits);
    put(body.last_change);
    out.reals(body.jam.longest_path, body.jam.reference_path);
    out.halves(body.jam.bounces, body.jam.strikes | body.short_flights << 16);
  }
  for (const std::uint32_t slot : state.free_slots) put(slot);

  if (needs_format_2) write_format_2(state, {AnyPut(put)});

  for (std::uint32_t disc = 0; disc < state.flights.size(); ++disc) {
    state.pair_states.each_of(disc, [&](Partner partner, PairState pair_state) {
      // A pair of discs is listed twice, and is written once.
      if (!partner.is_wall() && partner.index() < disc) return;
      out.halves(disc, partner.bits);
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
