// Everything that decides a world's future, and so everything that is saved. The Verlet lists and
// the event queue are rebuilt from it. They find the next event faster, and never change it.
//
// Discs are updated lazily, as in Lubachevsky (1991): each stores its position at its own last
// event, and an event touches only the discs that take part.
#pragma once

#include <carom/world.hpp>
#include <list>
#include <optional>
#include <vector>

#include "input/collision_filter.hpp"
#include "support/math.hpp"
#include "world/state/forces.hpp"
#include "world/state/jam_detector.hpp"
#include "world/state/pair_states.hpp"
#include "world/state/time.hpp"
#include "world/state/vector.hpp"

namespace carom::world {

/// The order matters. Of two discs with different roles, only the one with the greater role
/// predicts their events. So the long neighbour list of a large sensor or piston is not scanned
/// each time that something meets it. The saved format stores these values.
enum class Role : std::uint8_t { vacant, sensor, immovable, movable };

inline Role role_of(const Disc& disc) {
  return disc.sensor ? Role::sensor : disc.mass == forever ? Role::immovable : Role::movable;
}

/// A disc's free flight: the path that it has followed since its last event or edit, which is
/// straight unless the disc has a `Curve`. Advancing the clock and reading a disc never start a new
/// flight, so results cannot depend on how the caller divides the time. It is all that prediction
/// reads of a neighbour, in one cache line.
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
  /// Whether the bounce that started this flight was part of the disc's `Burst`.
  bool in_burst = false;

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

/// A run of a disc's bounces between which it has next to no room to move. Inelastic collapse is a
/// burst that has no end. response/collapse.hpp gives the rules.
struct Burst {
  /// The fastest approach in it, and in the bursts of the discs that it has met.
  double speed = 0;
  std::uint32_t bounces = 0;
  /// Whether any of those bounces was off something that stands fast.
  bool is_grounded = false;
  /// Whether it has collapsed with more than three discs, or a loop of them.
  bool is_large = false;
  /// The last two discs that this one met. Its own slot stands for none.
  std::uint32_t last = 0;
  std::uint32_t before_last = 0;
};

/// A disc at one instant.
struct Snapshot {
  Vector position;
  Vector velocity;
  double r;
};

struct WorldState {
  WorldOptions options;
  /// Once the world has `forces`, its walls are there instead.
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
  /// These two reach only to the last slot that ever needed them. `windings` counts the times that
  /// a disc has wrapped along each axis.
  std::vector<Burst> bursts;
  std::vector<Vector> windings;
  WorldTotals totals;
  /// The `leave` events of removed discs that have yet to be reported.
  std::list<Event> pending;

  /// A world without these has only straight flights and fixed walls, and runs faster code.
  std::optional<Forces> forces;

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

  /// Rounding must never take a centre out of its box.
  [[nodiscard]] Vector clamped(Vector at, Role role) const {
    if (!is_boxed(role)) return at;
    return {math::clamp(at.x, 0.0, options.width), math::clamp(at.y, 0.0, options.height)};
  }

  /// Where a disc in straight flight is now.
  [[nodiscard]] Vector position(const Flight& flight) const {
    return clamped(flight.at(now), flight.role);
  }

  [[nodiscard]] double largest_radius(Role role) const {
    return is_boxed(role) ? math::min(options.width, options.height) / 2 : world_limit;
  }

  /// Any disc as it is now.
  [[nodiscard]] Snapshot present(std::uint32_t disc) const {
    const Flight& flight = flights[disc];
    if (!forces) return {position(flight), flight.velocity, flight.r};
    const Curve& curve = forces->curves[disc];
    const double age = now - flight.start_time;
    return {clamped(flight.start + curve.displacement(flight.velocity, age), flight.role),
            flight.velocity + curve.acceleration * age,
            curve.growth == 0
                ? flight.r
                : math::clamp(curve.radius_at(now), 0.0, largest_radius(flight.role))};
  }

  /// Whether the disc stays as it is until something disturbs it.
  [[nodiscard]] bool is_still(std::uint32_t disc) const {
    if (!is_zero(flights[disc].velocity)) return false;
    return !forces ||
           (is_zero(forces->curves[disc].acceleration) && forces->curves[disc].growth == 0);
  }

  Vector& winding(std::uint32_t disc) {
    if (disc >= windings.size()) windings.resize(flights.size());
    return windings[disc];
  }

  void set_pair_state(std::uint32_t disc, Partner partner, PairState pair_state) {
    pair_states.set(disc, partner, pair_state);
    flights[disc].may_have_pair_state = true;
    if (!partner.is_wall()) flights[partner.index()].may_have_pair_state = true;
  }
};

}  // namespace carom::world
