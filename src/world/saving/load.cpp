#include <algorithm>
#include <string>
#include <tuple>

#include "support/math.hpp"
#include "world/checks.hpp"
#include "world/saving/format.hpp"

namespace carom::world {
namespace {

std::uint64_t word_at(std::span<const std::byte> bytes, std::size_t offset) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < 8; ++i)
    word |= static_cast<std::uint64_t>(bytes[offset + i]) << 8 * i;
  return word;
}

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

class Reader {
 public:
  explicit Reader(std::span<const std::byte> bytes) : bytes_(bytes) {}

  Record read() {
    word();
    require(word() == format::version, "there is no such format");
    read_options();
    read_walls();
    read_discs();
    read_marks();
    return std::move(record_);
  }

  [[nodiscard]] std::size_t offset() const { return at_; }

 private:
  static void require(bool holds, const char* cause) {
    if (!holds) throw InvalidInput(cause);
  }

  std::uint64_t word() {
    require(at_ < bytes_.size(), "it ends too soon");
    at_ += 8;
    return word_at(bytes_, at_ - 8);
  }

  std::pair<std::uint32_t, std::uint32_t> halves() {
    const std::uint64_t both = word();
    return {static_cast<std::uint32_t>(both), static_cast<std::uint32_t>(both >> 32)};
  }

  double real() { return exact::from_bits(word()) + 0.0; }

  double real_within(double limit) {
    const double value = real();
    require(math::abs(value) <= limit, "a number is out of range");
    return value;
  }

  Moment moment() {
    const Moment moment{real_within(world_limit), real_within(world_limit)};
    require(moment.high >= 0 && moment.high + moment.low == moment.high, "a time is malformed");
    return moment;
  }

  std::size_t count() {
    const std::uint64_t count = word();
    require(count <= Link::max_count && count <= (bytes_.size() - at_) / 8, "a count is too large");
    return static_cast<std::size_t>(count);
  }

  void read_options() {
    const auto [boundary, jam_bounces] = halves();
    record_.options = {static_cast<Boundary>(boundary), real(), real(), 0, real(), jam_bounces};
    check(record_.options);
    record_.now = moment();
    record_.changes = word();
    require(record_.changes < std::uint64_t{1} << 63, "the count of changes is too large");
  }

  void read_walls() {
    for (std::size_t i = 0, walls = count(); i < walls; ++i) {
      record_.walls.push_back({real(), real(), real(), real(), real()});
      check(record_.walls.back(), i, record_.options);
      const auto [layer, mask] = halves();
      record_.wall_filters.push_back({layer, mask, halves().first});
    }
  }

  void read_disc(Flight& flight, Body& body) {
    // Flights and bounces take a disc beyond what can be added, but never near these.
    flight.start = {real_within(1e180), real_within(1e180)};
    flight.r = real();
    flight.velocity = {real_within(1e125), real_within(1e125)};
    body.mass = real();
    body.restitution = real();
    Disc disc{.r = flight.r, .mass = body.mass, .restitution = body.restitution};
    disc.sensor = flight.role == Role::sensor;
    check(disc, record_.options);
    require(role_of(disc) == flight.role, "a disc's role does not suit its mass");
    if (record_.is_boxed(flight.role)) {
      check_place({flight.start.x, flight.start.y}, Role::movable,
                  {Boundary::reflect, record_.options.width, record_.options.height}, "disc");
    }
    flight.since = moment();
    require(!(record_.now < flight.since), "a flight starts in the future");
    if (record_.is_boxed(flight.role)) {
      const Vector strayed = flight.at(record_.now) - record_.place(flight);
      require(length(strayed) <= record_.options.width + record_.options.height,
              "a disc has flown out of the box");
    }

    std::tie(body.filter.layer, body.filter.mask) = halves();
    std::tie(body.filter.group, flight.partner.bits) = halves();
    body.stamp = word();
    require(body.stamp <= record_.changes, "a disc's stamp is in the future");
    body.watch.longest = real_within(1e180);
    body.watch.yardstick = real_within(1e180);
    const auto [bounces, counts] = halves();
    body.watch.bounces = bounces;
    body.watch.strikes = counts & 0xFFFF;
    body.streak = counts >> 16;
  }

  void read_discs() {
    std::vector<bool> unlisted;
    for (std::size_t i = 0, slots = count(); i < slots; ++i) {
      const auto [role, generation] = halves();
      require(role <= static_cast<std::uint32_t>(Role::movable), "a disc has no such role");
      record_.generations.push_back(generation);
      Flight& flight = record_.flights.emplace_back();
      Body& body = record_.bodies.emplace_back();
      flight.role = static_cast<Role>(role);
      unlisted.push_back(flight.role == Role::vacant);
      if (flight.role != Role::vacant) read_disc(flight, body);
    }
    for (auto left = std::count(unlisted.begin(), unlisted.end(), true); left > 0; --left) {
      const auto [slot, excess] = halves();
      require(excess == 0 && slot < unlisted.size() && unlisted[slot], "a vacancy is not vacant");
      unlisted[slot] = false;
      record_.vacancies.push_back(slot);
    }
  }

  [[nodiscard]] Role role_at(std::uint32_t slot) const {
    require(slot < record_.flights.size() && record_.flights[slot].role != Role::vacant,
            "a mark is on no disc");
    return record_.flights[slot].role;
  }

  void read_marks() {
    while (at_ < bytes_.size()) {
      const auto [disc, bits] = halves();
      const Link link{bits};
      const std::uint64_t mark = word();
      const bool is_sensor = role_at(disc) == Role::sensor;
      bool senses = false;
      if (link.is_wall()) {
        require(link.index() < record_.walls.size(), "a mark is on no wall");
      } else {
        require(link.index() > disc, "a mark's discs are out of order");
        senses = is_sensor != (role_at(link.index()) == Role::sensor);
        record_.flights[link.index()].marked = true;
      }
      require(mark <= static_cast<std::uint64_t>(senses ? Mark::carried : Mark::spent),
              "a mark does not suit its pair");
      record_.flights[disc].marked = true;
      record_.marks.set(disc, link, static_cast<Mark>(mark));
    }
  }

  std::span<const std::byte> bytes_;
  std::size_t at_ = 0;
  Record record_;
};

}  // namespace

Record from_bytes(std::span<const std::byte> bytes) {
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
