#include "world/saving/format.hpp"

namespace carom::world {
namespace {

template <class Put>
void write(const Record& record, const Put& put) {
  // A zero's sign has no effect on a world, and processors differ in which of two zeros is less.
  const auto reals = [&](auto... values) { (put(exact::bits_of(values + 0.0)), ...); };
  const auto halves = [&](auto low, auto high) {
    put(static_cast<std::uint64_t>(low) | static_cast<std::uint64_t>(high) << 32);
  };
  const WorldOptions& options = record.options;
  put(format::magic);
  put(format::version);
  halves(options.boundary, options.jam_bounces);
  reals(options.width, options.height, options.collapse_time, record.now.high, record.now.low);
  put(record.changes);

  put(record.walls.size());
  for (std::size_t i = 0; i < record.walls.size(); ++i) {
    const Wall& wall = record.walls[i];
    reals(wall.x1, wall.y1, wall.x2, wall.y2, wall.r);
    halves(record.wall_filters[i].layer, record.wall_filters[i].mask);
    put(record.wall_filters[i].group);
  }

  put(record.flights.size());
  for (std::size_t i = 0; i < record.flights.size(); ++i) {
    const Flight& flight = record.flights[i];
    const Body& body = record.bodies[i];
    halves(flight.role, record.generations[i]);
    if (flight.role == Role::vacant) continue;
    reals(flight.start.x, flight.start.y, flight.r, flight.velocity.x, flight.velocity.y, body.mass,
          body.restitution, flight.since.high, flight.since.low);
    halves(body.filter.layer, body.filter.mask);
    halves(body.filter.group, flight.partner.bits);
    put(body.stamp);
    reals(body.watch.longest, body.watch.yardstick);
    halves(body.watch.bounces, body.watch.strikes | body.streak << 16);
  }
  for (const std::uint32_t slot : record.vacancies) put(slot);

  for (const auto& [key, mark] : record.marks.table()) {
    const auto [disc, link] = key;
    if (!link.is_wall() && link.index() < disc) continue;
    halves(disc, link.bits);
    put(static_cast<std::uint64_t>(mark));
  }
}

}  // namespace

std::uint64_t checksum_of(const Record& record) {
  std::uint64_t sum = 0;
  write(record, [&](std::uint64_t word) { sum = format::mix(sum, word); });
  return sum;
}

std::vector<std::byte> to_bytes(const Record& record) {
  std::size_t words = 1;
  write(record, [&](std::uint64_t) { ++words; });
  std::vector<std::byte> bytes(8 * words);
  std::byte* at = bytes.data();
  std::uint64_t sum = 0;
  const auto put = [&](std::uint64_t word) {
    for (int i = 0; i < 8; ++i) at[i] = static_cast<std::byte>(word >> 8 * i);
    at += 8;
    sum = format::mix(sum, word);
  };
  write(record, put);
  put(sum);
  return bytes;
}

}  // namespace carom::world
