// Reads a saved world. It checks the magic word, the version and the checksum, and then validates
// each field, so that no bytes can give the engine a state that is unsafe to run.
#include <algorithm>
#include <string>
#include <tuple>

#include "support/math.hpp"
#include "world/checks.hpp"
#include "world/saving/format.hpp"
#include "world/saving/word_reader.hpp"

namespace carom::world {
namespace {

void check_envelope(std::span<const std::byte> bytes) {
  if (bytes.size() < 16 || word_at(bytes, 0) != format::magic) {
    throw InvalidInput("the bytes are not a saved world: they do not begin with CAROMWLD");
  }
  const std::uint64_t version = word_at(bytes, 8);
  if (version > format::version) {
    throw InvalidInput("the saved world has format " + std::to_string(version) +
                       ", which is newer than this Carom's " + std::to_string(format::version) +
                       ": load it with a newer Carom");
  }
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at + 16 <= bytes.size(); at += 8)
    sum = format::mix(sum, word_at(bytes, at));
  if (bytes.size() % 8 != 0 || sum != word_at(bytes, bytes.size() - 8)) {
    throw InvalidInput("the saved world is damaged or cut short: its checksum is wrong");
  }
}

class Reader : public WordReader {
 public:
  using WordReader::WordReader;

  WorldState read() {
    word();
    const std::uint64_t version = word();
    require(version != 0, "there is no such format");
    read_options();
    read_walls();
    read_discs();
    if (version >= 2) read_format_2(*this, state_);
    for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) check_flight(disc);
    read_pair_states();
    return std::move(state_);
  }

 private:
  void read_options() {
    const auto [boundary, jam_bounces] = halves();
    state_.options = {static_cast<Boundary>(boundary), real(), real(), 0, real(), jam_bounces};
    check(state_.options);
    state_.now = read_time();
    state_.change_count = word();
    require(state_.change_count < std::uint64_t{1} << 63, "the count of changes is too large");
  }

  void read_walls() {
    for (std::size_t i = 0, walls = count(); i < walls; ++i) {
      state_.walls.push_back({real(), real(), real(), real(), real()});
      check(state_.walls.back(), i, state_.options);
      const auto [layer, mask] = halves();
      state_.wall_filters.push_back({layer, mask, halves().first});
    }
  }

  void read_disc(Flight& flight, Body& body) {
    flight.start = {real_within(greatest_distance), real_within(greatest_distance)};
    flight.r = real();
    flight.velocity = {real_within(greatest_speed), real_within(greatest_speed)};
    body.mass = real();
    body.restitution = real();
    Disc disc{.mass = body.mass, .restitution = body.restitution};
    disc.sensor = flight.role == Role::sensor;
    check(disc, state_.options);
    require(role_of(disc) == flight.role, "a disc's role does not suit its mass");
    if (state_.is_boxed(flight.role)) {
      check_position({flight.start.x, flight.start.y}, Role::movable,
                     {Boundary::reflect, state_.options.width, state_.options.height}, "disc");
    }
    flight.start_time = read_time();
    require(!(state_.now < flight.start_time), "a flight starts in the future");

    std::tie(body.filter.layer, body.filter.mask) = halves();
    std::tie(body.filter.group, flight.last_partner.bits) = halves();
    const Partner last = flight.last_partner;
    require(last.is_wall() || last.index() != state_.flights.size() - 1,
            "a disc last bounced off itself");
    body.last_change = word();
    require(body.last_change <= state_.change_count, "a disc's last change is in the future");
    body.jam.longest_path = real_within(greatest_distance);
    body.jam.reference_path = real_within(greatest_distance);
    const auto [bounces, counts] = halves();
    body.jam.bounces = bounces;
    body.jam.strikes = counts & 0xFFFF;
    body.short_flights = counts >> 16;
  }

  /// What can be checked only once it is known how the disc's flight bends.
  void check_flight(std::uint32_t disc) const {
    const Flight& flight = state_.flights[disc];
    if (flight.role == Role::vacant) return;
    // A radius that changes passes through values that could not be given.
    if (!state_.forces) check_radius(flight.r, flight.role, state_.options, "disc.r");
    require(flight.r >= 0 && flight.r <= state_.largest_radius(flight.role),
            "a radius is out of range");
    if (!state_.is_boxed(flight.role)) return;
    const Curve curve = state_.forces ? state_.forces->curves[disc] : Curve{};
    const Vector at =
        flight.start + curve.displacement(flight.velocity, state_.now - flight.start_time);
    require(length(at - state_.clamped(at, flight.role)) <=
                state_.options.width + state_.options.height,
            "a disc has flown out of the box");
  }

  void read_discs() {
    std::vector<bool> unlisted;
    for (std::size_t i = 0, slots = count(); i < slots; ++i) {
      const auto [role, generation] = halves();
      require(role <= static_cast<std::uint32_t>(Role::movable), "a disc has no such role");
      state_.generations.push_back(generation);
      Flight& flight = state_.flights.emplace_back();
      Body& body = state_.bodies.emplace_back();
      flight.role = static_cast<Role>(role);
      unlisted.push_back(flight.role == Role::vacant);
      if (flight.role != Role::vacant) read_disc(flight, body);
    }
    for (auto left = std::count(unlisted.begin(), unlisted.end(), true); left > 0; --left) {
      const auto [slot, excess] = halves();
      require(excess == 0 && slot < unlisted.size() && unlisted[slot], "a free slot is not vacant");
      unlisted[slot] = false;
      state_.free_slots.push_back(slot);
    }
  }

  [[nodiscard]] Role role_at(std::uint32_t slot) const {
    require(slot < state_.flights.size() && state_.flights[slot].role != Role::vacant,
            "a pair state names no disc");
    return state_.flights[slot].role;
  }

  void read_pair_states() {
    while (words_left() > 0) {
      const auto [disc, bits] = halves();
      const Partner partner{bits};
      const std::uint64_t pair_state = word();
      const bool is_sensor = role_at(disc) == Role::sensor;
      bool has_one_sensor = false;
      if (partner.is_wall()) {
        require(partner.index() < state_.walls.size(), "a pair state names no wall");
      } else {
        require(partner.index() > disc, "a pair state's discs are out of order");
        has_one_sensor = is_sensor != (role_at(partner.index()) == Role::sensor);
      }
      require(pair_state <= static_cast<std::uint64_t>(has_one_sensor ? PairState::entered_earlier
                                                                      : PairState::finished),
              "a pair state does not suit its pair");
      require(!state_.forces || pair_state == static_cast<std::uint64_t>(PairState::entered),
              "a pair state does not suit a world with forces");
      state_.set_pair_state(disc, partner, static_cast<PairState>(pair_state));
    }
  }

  WorldState state_;
};

}  // namespace

WorldState from_bytes(std::span<const std::byte> bytes) {
  check_envelope(bytes);
  Reader reader(bytes.first(bytes.size() - 8));
  try {
    return reader.read();
  } catch (const InvalidInput& error) {
    throw InvalidInput("the saved world is damaged before byte " + std::to_string(reader.offset()) +
                       ": " + error.what());
  }
}

}  // namespace carom::world
