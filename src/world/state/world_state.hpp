// Everything that decides a world's future, and so everything that is saved. The Verlet lists and
// the event queue are rebuilt from it. They find the next event faster, and never change it.
//
// Discs are updated lazily, as in Lubachevsky (1991): each stores its position at its own last
// event, and an event touches only the discs that take part.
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

inline double l1_norm(Vector vector) { return math::abs(vector.x) + math::abs(vector.y); }

/// The order matters. Of two discs with different roles, only the one with the greater role
/// predicts their events. So the long neighbour list of a large sensor or piston is not scanned
/// each time that something meets it. The saved format stores these values.
enum class Role : std::uint8_t { vacant, sensor, immovable, movable };

inline Role role_of(const Disc& disc) {
  return disc.sensor ? Role::sensor : disc.mass == forever ? Role::immovable : Role::movable;
}

/// A disc's free flight: the straight line that it has followed since its last event or edit.
/// Advancing the clock and reading a disc never start a new flight, so results cannot depend on how
/// the caller divides the time. It is all that prediction reads of a neighbour, in one cache line.
struct alignas(64) Flight {
  Vector start{};
  Vector velocity{};
  Time start_time;
  double r = 0;
  /// The disc or wall whose bounce started this flight, if any.
  Partner last_partner;
  Role role = Role::vacant;
  /// If false, none of the disc's pairs has a `PairState`, and the lookup can be skipped.
  bool may_have_pair_state = false;

  [[nodiscard]] Vector at(const Time& time) const { return start + velocity * (time - start_time); }
};

/// The rest of a disc, which prediction seldom reads.
struct alignas(64) Body {
  double mass = 0;
  double restitution = 0;
  /// `WorldState::change_count` when the present flight started.
  std::uint64_t last_change = 0;
  JamDetector jam;
  /// How many flights in a row were shorter than the collapse time.
  std::uint32_t short_flights = 0;
  input::CollisionFilter filter;
};

static_assert(sizeof(Flight) == 64 && sizeof(Body) == 64);

struct WorldState {
  WorldOptions options;
  std::vector<Wall> walls;
  std::vector<input::CollisionFilter> wall_filters;

  Time now;
  /// The number of events and edits so far. It puts in order even those that share a time.
  std::uint64_t change_count = 0;

  // The pool of discs. A disc's slot in these arrays is the `index` of its handle.
  std::vector<Flight> flights;
  std::vector<Body> bodies;
  std::vector<std::uint32_t> generations;
  /// The vacant slots. The last is reused first.
  std::vector<std::uint32_t> free_slots;

  PairStates pair_states;

  [[nodiscard]] bool wraps() const { return options.boundary == Boundary::wrap; }
  [[nodiscard]] Handle handle(std::uint32_t disc) const { return {disc, generations[disc]}; }

  /// The translation from the real box to this image of it.
  [[nodiscard]] Vector shift_of(PeriodicImage image) const {
    return {image.x * options.width, image.y * options.height};
  }

  /// Whether the box confines discs of this role.
  [[nodiscard]] bool is_boxed(Role role) const {
    return wraps() || (options.boundary == Boundary::reflect && role == Role::movable);
  }

  /// Where a disc is now. It is clamped, so that rounding never takes a centre out of its box.
  [[nodiscard]] Vector position(const Flight& flight) const {
    const Vector at = flight.at(now);
    if (!is_boxed(flight.role)) return at;
    return {math::clamp(at.x, 0.0, options.width), math::clamp(at.y, 0.0, options.height)};
  }

  void set_pair_state(std::uint32_t disc, Partner partner, PairState pair_state) {
    pair_states.set(disc, partner, pair_state);
    flights[disc].may_have_pair_state = true;
    if (!partner.is_wall()) flights[partner.index()].may_have_pair_state = true;
  }
};

}  // namespace carom::world
