// Reads the part of a saved world that format 2 adds, and validates each field.
#include <string>

#include "world/checks.hpp"
#include "world/forces/sleep.hpp"
#include "world/response/collapse.hpp"
#include "world/saving/format.hpp"
#include "world/saving/word_reader.hpp"

namespace carom::world {
namespace {

class Format2Reader {
 public:
  Format2Reader(WordReader& in, WorldState& state) : in_(in), state_(state) {}

  void read() {
    const std::uint64_t flags = in_.word();
    require(flags < 2 * format::save_totals, "there is no such flag");
    WorldOptions& options = state_.options;
    options.stop_pushers = (flags & format::stop_pushers) != 0;
    options.leave_on_remove = (flags & format::leave_on_remove) != 0;
    options.save_totals = (flags & format::save_totals) != 0;
    options.gravity = {in_.real(), in_.real()};
    options.friction = in_.real();
    options.rest_speed = in_.real();
    check(options);
    read_bursts();
    read_pending();
    if (options.save_totals) read_totals();
    if ((flags & format::has_forces) == 0)
      return require(!needs_forces(options), "its options need forces, and it has none");
    require(state_.walls.empty(), "it has both walls and a level");
    Forces& forces = state_.forces.emplace();
    read_level(forces);
    forces.curves.resize(state_.flights.size());
    forces.rests.resize(state_.flights.size());
    for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
      if (state_.flights[disc].role == Role::vacant) continue;
      read_curve(disc, forces.curves[disc]);
      read_rest(disc, forces.rests[disc]);
      forces.curves[disc].acceleration =
          acceleration_of(state_, disc, state_.flights[disc].velocity);
    }
  }

 private:
  static void require(bool holds, const char* cause) { WordReader::require(holds, cause); }

  Vector read_place() {
    return {in_.real_within(greatest_distance), in_.real_within(greatest_distance)};
  }

  double read_amount(double limit) {
    const double value = in_.real_within(limit);
    require(value >= 0, "a number is negative");
    return value;
  }

  Time read_past_time() {
    const Time time = in_.read_time();
    require(!(state_.now < time), "a time is in the future");
    return time;
  }

  Handle read_handle() {
    const auto [index, generation] = in_.halves();
    return {index, generation};
  }

  void read_bursts() {
    for (std::size_t left = in_.count(); left > 0; --left) {
      const auto [disc, counts] = in_.halves();
      require(disc < state_.flights.size() && state_.flights[disc].role == Role::movable,
              "a burst names no movable disc");
      const auto [last, before_last] = in_.halves();
      const Burst burst{read_amount(greatest_speed),
                        counts & 0xFFFF,
                        (counts >> 16 & 1) != 0,
                        (counts >> 17 & 1) != 0,
                        last,
                        before_last};
      require(burst.speed > 0 && burst.bounces <= longest_burst, "a burst is malformed");
      state_.bursts.resize(state_.flights.size());
      state_.bursts[disc] = burst;
      state_.flights[disc].in_burst = true;
    }
  }

  void read_pending() {
    for (std::size_t left = in_.count(); left > 0; --left) {
      require(state_.options.leave_on_remove, "it has an event that its options rule out");
      state_.pending.push_back({EventType::leave, Party::disc, rounded_up(state_.now),
                                read_handle(), read_handle(), to_public(read_place()),
                                to_public(read_place())});
    }
  }

  void read_totals() {
    state_.totals = {in_.word(), in_.word(), read_amount(forever), read_amount(forever)};
    if (!state_.wraps()) return;
    for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
      if (state_.flights[disc].role != Role::vacant) state_.winding(disc) = read_place();
    }
  }

  Tiles read_tiles() {
    const auto [columns, rows] = in_.halves();
    Tiles tiles{columns, rows, {}, in_.real(), {in_.real(), in_.real()}};
    const std::uint64_t words = (std::uint64_t{columns} + 63) / 64;
    require(columns > 0 && words * rows <= in_.words_left(), "a map's size is out of range");
    for (std::uint32_t row = 0; row < rows; ++row) {
      std::uint64_t bits = 0;
      for (std::uint32_t column = 0; column < columns; ++column, bits >>= 1) {
        if (column % 64 == 0) bits = in_.word();
        tiles.grid.push_back(static_cast<std::uint8_t>(bits & 1));
      }
    }
    return tiles;
  }

  /// The types are numbered from 1, in the order of `Solid`.
  Solid read_solid(std::uint32_t type, SolidSlot& slot) {
    require(type <= std::variant_size_v<Solid>, "a solid has no such type");
    if (type == 3) {
      Polygon polygon;
      for (std::size_t left = in_.count(); left > 0; --left)
        polygon.corners.push_back({in_.real(), in_.real()});
      return polygon;
    }
    if (type == 4) {
      slot.first_tile = in_.halves().first;
      return read_tiles();
    }
    const Wall shape{in_.real(), in_.real(), in_.real(), in_.real(), in_.real()};
    if (type == 1) return shape;
    if (type == 2) return Box{shape.x1, shape.y1, shape.x2, shape.y2};
    return Ring{shape.x1, shape.y1, shape.r};
  }

  void read_level(Forces& forces) {
    forces.level_time = read_past_time();
    std::vector<SolidSlot> slots(in_.count());
    for (SolidSlot& slot : slots) {
      const auto [type, generation] = in_.halves();
      slot.generation = generation;
      forces.restitutions.push_back(-1);
      if (type == 0) continue;
      const auto [layer, mask] = in_.halves();
      const auto [group, enabled] = in_.halves();
      slot.filter = {layer, mask, group};
      slot.enabled = enabled != 0;
      forces.restitutions.back() = in_.real_within(world_limit);
      slot.solid = read_solid(type, slot);
      check_extent(*slot.solid, state_.options, "a solid");
    }
    forces.level = std::make_shared<Index>();
    forces.level->set_solids(slots);
  }

  void read_curve(std::uint32_t disc, Curve& curve) {
    const Flight& flight = state_.flights[disc];
    curve.deceleration = read_amount(world_limit);
    curve.growth = in_.real();
    check_rate(curve.deceleration, "a deceleration");
    check_rate(curve.growth, "a growth");
    require(curve.deceleration == 0 || flight.role != Role::movable || !has_gravity(state_),
            "a disc has both gravity and a deceleration");
    curve.set_radius = read_amount(state_.largest_radius(flight.role));
    curve.set_time = read_past_time();
    curve.least_size = read_amount(world_limit);
    require(curve.least_size > 0, "a disc's least size is 0");
    const double r =
        math::clamp(curve.radius_at(flight.start_time), 0.0, state_.largest_radius(flight.role));
    require(flight.r == r, "a disc's radius does not suit its growth");
  }

  void read_rest(std::uint32_t disc, Rest& rest) {
    const Flight& flight = state_.flights[disc];
    const auto [bounces, is_asleep] = in_.halves();
    rest = {read_place(),
            read_past_time(),
            bounces,
            is_asleep != 0,
            read_amount(world_limit),
            read_place(),
            read_amount(world_limit),
            read_past_time()};
    require(!rest.is_asleep || (flight.role == Role::movable && is_zero(flight.velocity) &&
                                state_.forces->curves[disc].growth == 0),
            "a disc that is asleep is not at rest");
    require(has_gravity(state_) || (!rest.is_asleep && rest.leeway == 0),
            "a disc sleeps without gravity");
  }

  WordReader& in_;
  WorldState& state_;
};

}  // namespace

void read_format_2(WordReader& reader, WorldState& state) { Format2Reader(reader, state).read(); }

}  // namespace carom::world
