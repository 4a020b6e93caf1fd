// Tells the kinds of event apart, and carries out those that are no bounce.
#include "world/forces/events.hpp"

#include <vector>

#include "world/forces/contact.hpp"
#include "world/forces/sleep.hpp"
#include "world/response/sensors.hpp"

namespace carom::world {
namespace {

void carry_out(Change& change, std::uint32_t disc, OwnEvent event) {
  if (event == OwnEvent::stops_supporting) return stop_supporting(change, disc);
  Snapshot now = change.state.present(disc);
  if (event == OwnEvent::stops) {
    now.velocity = {};
  } else {
    Curve& curve = change.forces.curves[disc];
    now.r = curve.growth > 0 ? change.state.largest_radius(change.state.flights[disc].role) : 0;
    curve.growth = 0;
    curve.set_radius = now.r;
  }
  change.restart(disc, now);
}

void wrap_disc(Change& change, std::uint32_t disc, const Snapshot& now, Vector normal) {
  WorldState& state = change.state;
  const PeriodicImage by{-static_cast<int>(normal.x), -static_cast<int>(normal.y)};
  const Vector shift = state.shift_of(by);
  change.restart(disc, {now.position + shift, now.velocity, now.r});
  state.winding(disc) = state.winding(disc) + normal;
  Rest& rest = change.forces.rests[disc];
  rest.anchor = rest.anchor + shift;
  rest.support = rest.support + shift;
  std::vector<Partner> inside;
  state.pair_states.each_of(disc, [&](Partner other, PairState) { inside.push_back(other); });
  state.pair_states.erase_all(disc);
  for (const Partner other : inside) {
    const PeriodicImage image{other.image().x + by.x, other.image().y + by.y};
    state.set_pair_state(disc, Partner::disc(other.index(), image), PairState::entered);
  }
}

Outcome meet_side(Change& change, std::uint32_t disc, std::uint32_t side, Event& event) {
  const WorldState& state = change.state;
  const auto axis = side < 2 ? &Vector::x : &Vector::y;
  const double length = side < 2 ? state.options.width : state.options.height;
  const bool far = side % 2 == 1;
  Vector normal{};
  normal.*axis = far ? 1 : -1;
  Snapshot now = state.present(disc);
  event.b = {side, 0};
  if (!state.wraps()) {
    // A disc that has flown here is put exactly in touch, so no error builds up across the box.
    const double in_touch = far ? length - now.r : now.r;
    if (math::abs(now.position.*axis - in_touch) <= 0x1p-44 * length) now.position.*axis = in_touch;
    return bounce_off_fixed(change, disc, now, {normal}, event);
  }
  now.position.*axis = far ? length : 0;
  // Rounding may have turned back a disc that only just reached the side.
  now.velocity.*axis = math::abs(now.velocity.*axis) * normal.*axis;
  event.type = EventType::wrap;
  event.point = to_public(now.position);
  event.normal = to_public(normal);
  wrap_disc(change, disc, now, normal);
  return Outcome::happened;
}

/// A tie goes by the geometry, since the order of the surfaces depends on the disc's list.
bool comes_before(const SurfaceHit& a, Vector normal_a, const SurfaceHit& b, Vector normal_b) {
  if (a.delay != b.delay) return a.delay < b.delay;
  const bool is_face = a.feature <= Feature::left_face;
  if (is_face != (b.feature <= Feature::left_face)) return is_face;
  return normal_a.x != normal_b.x ? normal_a.x < normal_b.x : normal_a.y < normal_b.y;
}

/// The event names only the solid, so its surfaces are swept again to find which was met.
Outcome meet_solid(Change& change, std::uint32_t disc, Partner solid, Event& event) {
  const WorldState& state = change.state;
  const Snapshot now = state.present(disc);
  const double horizon =
      (state.now - state.flights[disc].start_time) * (1 + 0x1p-40) + 0x1p-96 * state.now.high;
  const Surface* met = nullptr;
  SurfaceHit first;
  FixedContact contact{};
  for (const Surface& surface : change.surfaces_of(disc)) {
    if (surface.partner != solid) continue;
    const SurfaceHit hit = first_surface_hit(state, disc, surface, horizon);
    if (hit.delay == forever) continue;
    const Vector normal = normal_to(state, now, surface, hit.feature);
    if (!comes_before(hit, normal, first, contact.normal)) continue;
    met = &surface;
    first = hit;
    contact = {normal, change.forces.restitution_of(solid.index()), hit.feature == Feature::hole,
               hit.uses_margin};
  }
  if (met == nullptr) {
    change.restart(disc, now);
    return Outcome::nothing;
  }
  const Vector centre = now.position - state.shift_of(solid.image());
  event.b = {
      target_at(contents_of(*change.forces.level).level, met->primitive, to_public(centre)).index,
      0};
  return bounce_off_fixed(change, disc, now, contact, event);
}

void cross_rim(Change& change, std::uint32_t a, Partner b, Event& event) {
  WorldState& state = change.state;
  describe_contact(state, a, b, event);
  if (state.pair_states.find(a, b)) {
    event.type = EventType::leave;
    state.pair_states.erase(a, b);
  } else {
    event.type = EventType::enter;
    state.set_pair_state(a, b, PairState::entered);
  }
  change.restart(state.flights[a].role == Role::sensor ? b.index() : a);
}

}  // namespace

Outcome resolve_curved_event(Change& change, Parties parties, Event& event) {
  const WorldState& state = change.state;
  const std::uint32_t a = parties.a();
  const Partner b = parties.b();
  if (parties.is_own()) {
    carry_out(change, a, parties.own());
    return Outcome::nothing;
  }
  event = {EventType::bounce, parties.party(), rounded_up(state.now), state.handle(a), {}, {}, {}};
  if (event.party == Party::side) return meet_side(change, a, parties.side(), event);
  if (event.party == Party::wall) return meet_solid(change, a, b, event);
  event.b = state.handle(b.index());
  if (math::min(state.flights[a].role, state.flights[b.index()].role) != Role::sensor)
    return bounce_pair(change, a, b, event);
  cross_rim(change, a, b, event);
  return Outcome::happened;
}

}  // namespace carom::world
