// All that decides a world's future, and so all that is saved. The neighbours and the calendar only
// find the next event faster: they never change it.
#pragma once

#include <carom/world.hpp>
#include <vector>

#include "exact/vector.hpp"
#include "input/collision_filter.hpp"
#include "support/math.hpp"
#include "world/state/jam_detector.hpp"
#include "world/state/pair_states.hpp"
#include "world/state/time.hpp"

namespace carom::world {

using Vector = exact::Vector<double>;

inline double taxicab(Vector vector) { return math::abs(vector.x) + math::abs(vector.y); }

/// Of two discs, the later kind forecasts their events, so that a large sensor or piston is not
/// gone over each time that something meets it.
enum class Role : std::uint8_t { vacant, sensor, immovable, movable };

inline Role role_of(const Disc& disc) {
  return disc.sensor ? Role::sensor : disc.mass == forever ? Role::immovable : Role::movable;
}

/// A disc's straight line. Only an event or an edit starts a new one: stepping and reading never
/// do, which is why the split of the time cannot matter. It fills one cache line.
struct alignas(64) Flight {
  Vector start{};
  Vector velocity{};
  Moment since;
  double r = 0;
  /// What it bounced off to start this flight.
  Link partner;
  Role role = Role::vacant;
  /// It may have marks.
  bool marked = false;

  [[nodiscard]] Vector at(const Moment& time) const { return start + velocity * (time - since); }
};

struct alignas(64) Body {
  double mass = 0;
  double restitution = 0;
  /// The world's count of changes when this flight started.
  std::uint64_t stamp = 0;
  JamWatch watch;
  /// How many flights in a row were shorter than the collapse time.
  std::uint32_t streak = 0;
  input::CollisionFilter filter;
};

static_assert(sizeof(Flight) == 64 && sizeof(Body) == 64);

struct Record {
  WorldOptions options;
  std::vector<Wall> walls;
  std::vector<input::CollisionFilter> wall_filters;

  Moment now;
  std::uint64_t changes = 0;
  // By slot.
  std::vector<Flight> flights;
  std::vector<Body> bodies;
  std::vector<std::uint32_t> generations;
  /// The last is filled first.
  std::vector<std::uint32_t> vacancies;
  Marks marks;

  [[nodiscard]] bool wraps() const { return options.boundary == Boundary::wrap; }
  [[nodiscard]] Handle handle(std::uint32_t disc) const { return {disc, generations[disc]}; }

  [[nodiscard]] Vector shift_of(Image image) const {
    return {image.x * options.width, image.y * options.height};
  }

  [[nodiscard]] bool is_boxed(Role role) const {
    return wraps() || (options.boundary == Boundary::reflect && role == Role::movable);
  }

  /// Where a disc is now. Rounding never takes a centre out of its box.
  [[nodiscard]] Vector place(const Flight& flight) const {
    const Vector place = flight.at(now);
    if (!is_boxed(flight.role)) return place;
    return {math::clamp(place.x, 0.0, options.width), math::clamp(place.y, 0.0, options.height)};
  }
};

}  // namespace carom::world
