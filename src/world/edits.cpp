// The caller's edits to discs, forces and the level. Each keeps the invariant of engine.hpp.
#include <utility>

#include "world/engine.hpp"
#include "world/forces/contact.hpp"
#include "world/forces/level_bounds.hpp"
#include "world/forces/sleep.hpp"
#include "world/response/sensors.hpp"

namespace carom::world {
namespace {

/// Returns where a disc that is put at this place is, and notes how often it wraps to get there.
Vector wrap_into_box(WorldState& state, std::uint32_t disc, Vector position) {
  if (!state.wraps()) return position;
  Vector turns{};
  // The remainder is exact, so every C library gives the same one.
  const auto wrapped = [](double value, double side, double& count) {
    const double remainder = std::fmod(value, side);
    const double inside = remainder < 0 ? remainder + side : remainder;
    count = std::floor((value - inside) / side + 0.5);
    return inside;
  };
  const Vector inside{wrapped(position.x, state.options.width, turns.x),
                      wrapped(position.y, state.options.height, turns.y)};
  if (!is_zero(turns) || disc < state.windings.size()) state.winding(disc) = turns;
  return inside;
}

/// Queues a `leave` for each pair of the disc with a sensor that is still inside.
void queue_leaves(WorldState& state, std::uint32_t disc) {
  state.pair_states.each_of(disc, [&](Partner partner, PairState pair_state) {
    if (pair_state == PairState::finished) return;
    const Parties parties = Parties::of(disc, partner);
    Event event{EventType::leave,
                Party::disc,
                rounded_up(state.now),
                state.handle(parties.a()),
                state.handle(parties.b().index()),
                {},
                {}};
    describe_contact(state, parties.a(), parties.b(), event);
    state.pending.push_back(event);
  });
}

/// As `apply_edit`, for a world with forces.
void apply_curved_edit(Change& change, std::uint32_t disc, const Snapshot& edited, bool is_moved) {
  WorldState& state = change.state;
  const Flight& flight = state.flights[disc];
  const bool resets = is_moved || flight.start_time < state.now;
  const bool in_burst = flight.in_burst && !resets;
  if (resets) {
    state.bodies[disc].short_flights = 0;
    state.bodies[disc].jam = {};
  }
  if (resets || change.forces.rests[disc].is_asleep) wake(change, disc);
  release_load(change.forces.rests[disc]);
  change.restart(disc, edited);
  state.flights[disc].in_burst = in_burst;
}

}  // namespace

void Engine::need_forces() {
  if (state_.forces) return;
  add_forces(state_);
  *this = Engine(std::move(state_));
}

void Engine::release_sleepers(std::uint32_t disc) {
  register_new_slots();
  if (!state_.forces || state_.forces->rests[disc].leeway == 0) return;
  while (!lists_.waiting().empty()) do_chore();
  apply([&](Change& change) { stop_supporting(change, disc); });
}

void Engine::edit(std::uint32_t disc, const Snapshot& edited, bool is_displaced) {
  if (is_displaced) lists_.displace(state_, disc);
  if (state_.forces)
    return apply([&](Change& change) { apply_curved_edit(change, disc, edited, is_displaced); });
  apply_edit(state_, disc, edited);
  note_change(disc);
  if (!lists_.is_waiting(disc)) reschedule_with_dependants(disc);
}

std::uint32_t Engine::add(const Disc& disc) {
  auto slot = static_cast<std::uint32_t>(state_.flights.size());
  if (state_.free_slots.empty()) {
    state_.flights.emplace_back();
    state_.bodies.emplace_back();
    state_.generations.push_back(0);
    if (state_.forces) {
      state_.forces->curves.emplace_back();
      state_.forces->rests.emplace_back();
    }
  } else {
    slot = state_.free_slots.back();
    state_.free_slots.pop_back();
  }
  state_.flights[slot].role = role_of(disc);
  Body& body = state_.bodies[slot];
  body.mass = disc.mass;
  body.restitution = disc.restitution + 0.0;
  body.filter = {disc.layer, disc.mask, disc.group};
  const Vector position = wrap_into_box(state_, slot, {disc.x, disc.y});
  apply_edit(state_, slot, {position, {disc.vx, disc.vy}, disc.r + 0.0});
  if (state_.forces) {
    reset_radius(state_, slot);
    state_.forces->curves[slot].acceleration = acceleration_of(state_, slot, {disc.vx, disc.vy});
    state_.forces->rests[slot].anchor = position;
    state_.forces->rests[slot].since = state_.now;
  }
  if (slot < last_changes_.size()) {
    note_change(slot);
    lists_.displace(state_, slot);
  }
  return slot;
}

void Engine::remove(std::uint32_t disc) {
  release_sleepers(disc);
  if (state_.options.leave_on_remove) queue_leaves(state_, disc);
  state_.pair_states.erase_all(disc);
  state_.flights[disc] = {};
  state_.bodies[disc] = {};
  state_.bodies[disc].last_change = ++state_.change_count;
  if (state_.forces) {
    state_.forces->curves[disc] = {};
    state_.forces->rests[disc] = {};
  }
  ++state_.generations[disc];
  state_.free_slots.push_back(disc);
  note_change(disc);
  lists_.erase(disc);
  queue_.key_to_replace(disc) = {};
  queue_.schedule(disc, 0);
}

void Engine::set_position(std::uint32_t disc, Vector position) {
  release_sleepers(disc);
  Snapshot edited = state_.present(disc);
  edited.position = wrap_into_box(state_, disc, position);
  edit(disc, edited, true);
}

void Engine::set_velocity(std::uint32_t disc, Vector velocity) {
  register_new_slots();
  Snapshot edited = state_.present(disc);
  edited.velocity = velocity;
  edit(disc, edited, false);
}

void Engine::set_radius(std::uint32_t disc, double radius) {
  release_sleepers(disc);
  Snapshot edited = state_.present(disc);
  edited.r = radius + 0.0;
  edit(disc, edited, true);
  if (state_.forces) reset_radius(state_, disc);
}

void Engine::set_growth(std::uint32_t disc, double growth) {
  if (growth == (state_.forces ? state_.forces->curves[disc].growth : 0)) return;
  need_forces();
  release_sleepers(disc);
  // The disc now waits, so it is predicted only after its growth is set.
  edit(disc, state_.present(disc), true);
  Curve& curve = state_.forces->curves[disc];
  curve.growth = growth + 0.0;
  curve.set_radius = state_.flights[disc].r;
  curve.set_time = state_.now;
}

void Engine::set_deceleration(std::uint32_t disc, double deceleration) {
  if (deceleration == (state_.forces ? state_.forces->curves[disc].deceleration : 0)) return;
  need_forces();
  register_new_slots();
  state_.forces->curves[disc].deceleration = deceleration + 0.0;
  edit(disc, state_.present(disc), false);
}

void Engine::set_gravity(Vector gravity) {
  if (is_zero(gravity - from_public(state_.options.gravity))) return;
  need_forces();
  register_new_slots();
  state_.options.gravity = to_public(gravity);
  apply([&](Change& change) {
    for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
      if (state_.flights[disc].role == Role::vacant) continue;
      change.forces.rests[disc].leeway = 0;
      wake(change, disc);
      change.restart(disc);
      lists_.displace(state_, disc);
    }
  });
}

/// A disc that touches what was edited starts a new flight, and wakes. Any other keeps its flight,
/// and `level_time` hides what that would have met earlier.
void Engine::set_level(std::shared_ptr<Index> level, std::span<const Aabb> edited) {
  need_forces();
  register_new_slots();
  state_.forces->level = std::move(level);
  state_.forces->level_time = state_.now;
  for (const Aabb& bounds : edited) lists_.relist_near(state_, bounds);
  apply([&](Change& change) {
    for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
      // `relist_near` has made every disc wait that could be near.
      if (state_.flights[disc].role != Role::movable || !lists_.is_waiting(disc)) continue;
      const Snapshot now = state_.present(disc);
      const double margin = 0x1p-43 * (l1_norm(now.position) + now.r);
      const Aabb around =
          Aabb::around(now.position, now.r + margin + support_range(state_, disc) / 2);
      for (const Aabb& bounds : edited) {
        if (!overlaps_any_image(state_, bounds, around)) continue;
        if (change.forces.rests[disc].is_asleep) wake(change, disc);
        change.restart(disc, now);
      }
    }
  });
}

void Engine::set_wall_restitution(std::uint32_t slot, std::optional<double> restitution) {
  if (!restitution && !(state_.forces && state_.forces->restitution_of(slot))) return;
  need_forces();
  std::vector<double>& restitutions = state_.forces->restitutions;
  while (restitutions.size() <= slot) restitutions.push_back(-1);
  restitutions[slot] = restitution ? *restitution + 0.0 : -1;
}

}  // namespace carom::world
