// Builds one disc's Verlet list from the tree of fat AABBs and the index of walls.
#include "world/neighbours/verlet_lists.hpp"

#include <algorithm>
#include <bit>

#include "support/math.hpp"
#include "world/forces/curved_predictor.hpp"
#include "world/forces/level_bounds.hpp"
#include "world/forces/sleep.hpp"
#include "world/kernels.hpp"
#include "world/prediction/wall_sweep.hpp"

namespace carom::world {
namespace {

/// Positions along a flight, and times of impact turned into distances, are good to a few 2^-53 of
/// the coordinates at both ends. An AABB's margin is 2^-42 of those coordinates, so two discs are
/// always neighbours before the time at which they are computed to meet.
constexpr double margin = 0x1p-42;
/// A skin is at least this many margins, so that each rebuild takes the disc much farther than its
/// position is rounded. The factor is a judgement.
constexpr double least_margins_in_a_skin = 64;
/// A drift covers at most this many skins, so that its share of the margin, 2^-8 of a skin, does
/// not thicken the skin.
constexpr double longest_drift = 0x1p34;

// The rest are judgements, and affect speed alone.

/// The least skin, in radii, to which a large disc among small ones shrinks.
constexpr double least_skin = 1.0 / 64;
/// A drift lasts at least as long as the fastest takes to cover this many skins.
constexpr double shortest_drift = 4;
/// Discs travel together if their speeds are this many times those relative to their mean.
constexpr double least_speed_over_spread = 2.5;

/// The tree is rebuilt when queries have visited this many nodes for each disc, which takes several
/// times as long as rebuilding it.
constexpr std::size_t work_per_disc = 50;
/// A displaced disc counts as this much work, so the tree is rebuilt if a quarter are displaced.
constexpr std::size_t work_per_displacement = 4 * work_per_disc;

/// Comparing an old list with a new one takes quadratic time, so if it has more `others` than this,
/// they are removed and added whole.
constexpr std::size_t longest_to_compare = 32;

/// A disc shrinks its AABB when its neighbours have doubled its `others`, and added this many more.
constexpr std::size_t spare_others = 16;

/// A disc in a pile thins its skin after this many bounces, unless it lists no more than can touch
/// it.
constexpr std::uint32_t bounces_before_thinning = 16;
constexpr std::size_t touching_discs = 6;

/// √2, rounded up: the circle around a square has this many times its half-width.
constexpr double root_two = 1.42;

/// How many periodic images to one side come within a distance `by`. Two discs, or a disc and a
/// wall, have their centres in the box and a reach of at most one side. So they never touch across
/// more than two images.
int images_within(double by, double side) { return by < 0 ? 0 : by < side ? 1 : 2; }

bool is_sensor(const VerletLists::Neighbourhood& neighbourhood) {
  return neighbourhood.filter.roles == NeighbourFilter::bit_of(Role::sensor);
}

}  // namespace

VerletLists::VerletLists(const WorldState& state) : has_forces_(state.forces.has_value()) {
  if (has_forces_) bounds_of_walls_ = bounds_of_level(*state.forces->level);
  if (state.walls.empty()) return;
  // Each wall is thickened by its own share of `wall_margin`. An AABB's margin covers the disc's.
  std::vector<Wall> walls = state.walls;
  for (Wall& wall : walls) {
    wall.r += wall_margin * extent_of(wall);
    bounds_of_walls_.include(bounds_of_solid(wall));
  }
  walls_ = index_of_walls(state, walls);
}

void VerletLists::resize(std::size_t discs) {
  tree_.resize(discs);
  details_.resize(discs);
  if (has_forces_) curved_.resize(discs);
  auto disc = static_cast<std::uint32_t>(neighbourhoods_.size());
  neighbourhoods_.resize(discs);
  for (; disc < discs; ++disc) neighbourhoods_[disc].list.partners.fill(Partner::disc(disc));
}

void VerletLists::prefetch_for_rebuild(std::uint32_t disc) const {
  tree_.prefetch_leaf(disc);
  for (const Partner partner : neighbourhoods_[disc].short_list()) prefetch_list(partner.index());
}

void VerletLists::make_wait(std::uint32_t disc) {
  if (!details_[disc].is_waiting) waiting_.push_back(disc);
  details_[disc].is_waiting = true;
}

void VerletLists::displace(const WorldState& state, std::uint32_t disc) {
  neighbourhoods_[disc].filter = {state.bodies[disc].filter,
                                  NeighbourFilter::bit_of(state.flights[disc].role)};
  make_wait(disc);
  displacements_ += std::exchange(details_[disc].is_displaced, true) ? 0 : 1;
}

void VerletLists::relist_near(const WorldState& state, const Aabb& bounds) {
  bounds_of_walls_.include(bounds);
  for (std::uint32_t disc = 0; disc < neighbourhoods_.size(); ++disc) {
    if (state.flights[disc].role != Role::movable) continue;
    // `find_walls` searches the circle around the square.
    AabbTree::Proxy proxy = proxy_of(disc);
    proxy.aabb.skin *= root_two;
    if (overlaps_any_image(state, bounds, proxy.swept())) make_wait(disc);
  }
}

void VerletLists::count_curved_bounce(std::uint32_t disc) {
  Neighbourhood& own = neighbourhoods_[disc];
  own.tuner.count_bounce();
  const std::uint32_t bounces = own.tuner.bounces();
  const std::size_t length = own.count + surfaces(disc).size();
  // Each try costs a rebuild, so they come at the powers of two.
  if (bounces >= bounces_before_thinning && std::has_single_bit(bounces) &&
      length > touching_discs) {
    details_[disc].is_crowded = true;
    make_wait(disc);
  }
}

double VerletLists::curved_delay_to_exit(const WorldState& state, std::uint32_t disc) const {
  const Neighbourhood& own = neighbourhoods_[disc];
  if (!own.drifts && state.is_still(disc)) return forever;
  const Curve& curve = state.forces->curves[disc];
  Snapshot now = state.present(disc);
  if (own.drifts) {
    now.position = now.position - drifts_[disc].offset_at(state.now);
    now.velocity = now.velocity - drifts_[disc].velocity;
  }
  return delay_to_leave(now.position - own.aabb.centre, now.velocity, curve.acceleration,
                        math::max(curve.growth, 0.0),
                        own.aabb.skin - math::max(now.r - curved_[disc].r, 0.0));
}

AabbTree::Proxy VerletLists::proxy_of(std::uint32_t disc) const {
  const Neighbourhood& own = neighbourhoods_[disc];
  return {own.aabb, own.filter, own.drifts ? &drifts_[disc] : nullptr};
}

void VerletLists::rebuild_tree(const WorldState& state) {
  std::vector<AabbTree::Point> discs(state.flights.size() - state.free_slots.size());
  for (std::uint32_t disc = 0, count = 0; count < discs.size(); ++disc) {
    const Flight& flight = state.flights[disc];
    if (flight.role != Role::vacant) discs[count++] = {state.present(disc).position, disc};
  }
  tree_.rebuild(discs, state.now, [&](std::uint32_t disc, double spacing) {
    if (displacements_ > 0 && std::exchange(details_[disc].is_displaced, false)) {
      const double skin = neighbourhoods_[disc].aabb.skin;
      place(state, disc, skin > 0 ? skin : SkinTuner::first_skin(state.flights[disc].r, spacing),
            {});
    }
    return proxy_of(disc);
  });
  displacements_ = 0;
}

double VerletLists::shortest_lifetime(double skin, const Drift& drift) const {
  return shortest_drift * skin / math::max(l1_norm(drift.velocity), tree_.fastest_drift());
}

void VerletLists::place(const WorldState& state, std::uint32_t disc, double skin, Drift drift) {
  const Flight& flight = state.flights[disc];
  const double width = state.options.width;
  const double height = state.options.height;
  Neighbourhood& own = neighbourhoods_[disc];
  const auto [position, velocity, r] = state.present(disc);
  // The magnitude of the coordinates. The last term gives a point at the origin a skin too.
  double extent = l1_norm(flight.start) + l1_norm(position) + r +
                  (state.wraps() ? width + height : 0) + 1 / world_limit;
  double reach = r;
  if (has_forces_) {
    // A curved flight may have come back from far away.
    extent += (l1_norm(flight.velocity) + l1_norm(velocity)) * (state.now - flight.start_time);
    reach += support_range(state, disc);
    curved_[disc].r = r;
  }
  skin = math::max(skin, math::max(least_skin * r, least_margins_in_a_skin * margin * extent));
  // These caps keep a disc from listing many images of one neighbour.
  if (state.wraps()) skin = math::min(skin, math::min(width, height) / 4);
  const double speed = l1_norm(drift.velocity);
  own.drifts = speed > 0 || drift.lifetime < world_limit;
  if (own.drifts) {
    const double longest =
        math::min(longest_drift * skin, state.wraps() ? math::min(width, height) / 2 : forever);
    drift.lifetime = math::min(math::max(drift.lifetime, shortest_lifetime(skin, drift)),
                               math::min(longest / speed, world_limit));
    drift.since = state.now;
    extent += speed * drift.lifetime;
    if (drifts_.size() <= disc) drifts_.resize(neighbourhoods_.size());
    drifts_[disc] = drift;
  }
  const Vector heading = velocity - drift.velocity;
  const double fastest = math::max(math::abs(heading.x), math::abs(heading.y));
  const Vector lead = heading / math::max(fastest, math::least_normal) * (own.tuner.lead() * skin);
  own.aabb = {position + lead, skin, reach + margin * (extent + 4 * skin)};
  const Aabb swept = proxy_of(disc).swept();
  own.near_side =
      state.is_boxed(flight.role) && (math::min(swept.low.x, swept.low.y) <= 0 ||
                                      math::min(width - swept.high.x, height - swept.high.y) <= 0);
}

Vector VerletLists::common_velocity(const WorldState& state, std::uint32_t disc) const {
  const Neighbourhood& own = neighbourhoods_[disc];
  const auto velocity_of = [&](std::uint32_t any) {
    return has_forces_ ? state.present(any).velocity : state.flights[any].velocity;
  };
  const Vector velocity = velocity_of(disc);
  const auto velocity_at = [&](std::uint32_t place) {
    return velocity_of(own.list.partners[place].index());
  };
  // A disc with no neighbours needs no drift, because its skin can grow. The first neighbour rules
  // out most discs of a gas. The place after the last neighbour holds the disc itself.
  if (own.count == 0 && !own.drifts && !own.has_others) return {};
  if (2 * l1_norm(velocity_at(0) - velocity) >= l1_norm(velocity)) return {};
  Vector sum{};
  for (std::uint32_t i = 0; i < own.count; ++i) sum = sum + (velocity_at(i) - velocity);
  const Vector mean = velocity + sum / (own.count + 1.0);
  double spread = 0;
  for (std::uint32_t i = 0; i <= own.count; ++i) spread += l1_norm(velocity_at(i) - mean);
  // The second test keeps the rounding of the drift since the flight's start within the margin.
  const bool is_common = least_speed_over_spread * spread < (own.count + 1) * l1_norm(mean) &&
                         l1_norm(mean) < 2 * l1_norm(velocity);
  return is_common ? mean : Vector{};
}

void VerletLists::build(const WorldState& state, std::uint32_t disc) {
  if (state.flights[disc].role == Role::vacant) {
    details_[disc].is_waiting = false;
    return;
  }
  if (tree_.work() + work_per_displacement * displacements_ > work_per_disc * details_.size())
    rebuild_tree(state);
  Neighbourhood& own = neighbourhoods_[disc];
  Details& details = details_[disc];
  double skin = own.aabb.skin > 0 ? own.aabb.skin : SkinTuner::first_skin(state.flights[disc].r, 0);
  Drift drift =
      own.drifts ? Drift{common_velocity(state, disc), {}, drifts_[disc].lifetime} : Drift{};
  if (std::exchange(details.is_crowded, false)) {
    skin /= 2;
    drift.lifetime /= 8;
  }
  const bool is_near = !std::exchange(details.is_displaced, false);
  details.is_waiting = false;
  relist(state, disc, skin, drift);
  tree_.put(disc, proxy_of(disc), is_near);
}

void VerletLists::rebuild(const WorldState& state, std::uint32_t disc, const Time& due) {
  if (tree_.work() > work_per_disc * details_.size()) rebuild_tree(state);
  Neighbourhood& own = neighbourhoods_[disc];
  // A disc that has not come to the end of its skin needs no thicker one.
  const bool has_expired = own.drifts && !(due < drifts_[disc].expiry());
  Drift drift{common_velocity(state, disc), {}, own.drifts ? due - drifts_[disc].since : 0};
  drift.lifetime *= own.tuner.lifetime_factor();
  // With no velocity, it needs an expiry only while a crowd is coming.
  if (l1_norm(drift.velocity) == 0 && (!own.drifts || own.tuner.has_clear_path())) drift = {};
  relist(state, disc, own.aabb.skin * math::min(own.tuner.skin_factor(), has_expired ? 1 : forever),
         drift);
  own.tuner.learn(crowding_, own.aabb);
  tree_.put(disc, proxy_of(disc), true);
}

/// If it finds far more neighbours than the disc had, it tries a shorter lifetime, and then a
/// thinner skin. That skin shrinks ever faster while the limit doubles, so that a few tries find
/// the scale of any crowd, and a list that must be long costs only a few times its length.
void VerletLists::relist(const WorldState& state, std::uint32_t disc, double skin, Drift drift) {
  const Neighbourhood& own = neighbourhoods_[disc];
  std::size_t most = own.tuner.longest_list(own.count + (own.has_others ? others(disc).size() : 0) +
                                            (has_forces_ ? surfaces(disc).size() : 0));
  bool was_cut = false;
  for (double shrinkage = 0.5;;) {
    place(state, disc, skin, drift);
    if (find_neighbours(state, disc, most)) break;
    skin = own.aabb.skin;
    const double shortest = shortest_lifetime(skin, drift);
    const double lifetime = own.drifts ? drifts_[disc].lifetime : world_limit;
    if (lifetime > shortest) {
      drift.lifetime = own.drifts ? lifetime / 8 : 0;
    } else {
      if (own.drifts) drift.lifetime = 0;
      skin *= shrinkage;
      shrinkage *= shrinkage;
      most *= 2;
      was_cut = true;
    }
  }
  crowding_.was_cut = was_cut;
  replace_list(disc);
}

bool VerletLists::find_neighbours(const WorldState& state, std::uint32_t disc, std::size_t most) {
  found_.clear();
  kept_ = 0;
  crowding_ = {};
  if (has_forces_) curved_[disc].surfaces.clear();
  const Neighbourhood& own = neighbourhoods_[disc];
  const AabbTree::Proxy proxy = proxy_of(disc);
  PeriodicImage first;
  PeriodicImage last;
  if (state.wraps()) {
    const Vector box{state.options.width, state.options.height};
    Aabb all = tree_.bounds();
    all.include(bounds_of_walls_);
    const Aabb swept = proxy.swept();
    const Vector below = all.high - box - swept.low;
    const Vector above = swept.high - box - all.low;
    first = {-images_within(below.x, box.x), -images_within(below.y, box.y)};
    last = {images_within(above.x, box.x), images_within(above.y, box.y)};
  }
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      AabbTree::Proxy shifted = proxy;
      shifted.aabb.centre = proxy.aabb.centre - state.shift_of({x, y});
      // A query that finds n neighbours comes upon a few times n nodes and discs.
      auto candidates = tree_.query(shifted, 8 * most);
      if (!candidates) return false;
      // The tree's test is nearly as tight as ours for a still AABB, so it may keep a neighbour.
      if (!own.drifts) {
        kept_ |= kernels().drop_listed(own.list, {x, y}, *candidates) & ((1U << own.count) - 1);
      }
      find_discs(state, disc, shifted, *candidates, {x, y});
      if ((walls_ || has_forces_) && state.flights[disc].role == Role::movable)
        find_walls(state, disc, shifted, {x, y});
    }
  }
  crowding_.neighbours = static_cast<std::uint32_t>(found_.size()) + std::popcount(kept_);
  if (has_forces_) crowding_.neighbours += static_cast<std::uint32_t>(surfaces(disc).size());
  return crowding_.neighbours <= most;
}

bool VerletLists::meets_on_path(const AabbTree::Proxy& own, const AabbTree::Proxy& other,
                                const Time& now) {
  const Drift still{{}, now};
  const Drift& ours = own.drift != nullptr ? *own.drift : still;
  const Drift& theirs = other.drift != nullptr ? *other.drift : still;
  const Vector offset = other.aabb.centre - own.aabb.centre + theirs.offset_at(now);
  const Vector half_path =
      (theirs.velocity - ours.velocity) * (math::min(ours.lifetime, theirs.life_left(now)) / 2);
  // Along each axis, the least distance until one of the two expires.
  if (!could_touch(own.aabb, other.aabb, magnitudes(offset + half_path) - magnitudes(half_path)))
    return false;
  crowding_.on_path += could_touch(own.aabb, other.aabb, magnitudes(offset)) ? 0 : 1;
  return true;
}

void VerletLists::find_discs(const WorldState& state, std::uint32_t disc,
                             const AabbTree::Proxy& proxy,
                             std::span<const std::uint32_t> candidates, PeriodicImage image) {
  for (const std::uint32_t candidate : candidates) {
    prefetch_list(candidate);
    prefetch(&state.flights[candidate]);
  }
  for (const std::uint32_t candidate : candidates) {
    const Neighbourhood& other = neighbourhoods_[candidate];
    if (candidate == disc || !proxy.filter.may_meet(other.filter)) continue;
    if (other.drifts || proxy.drift != nullptr
            ? meets_on_path(proxy, proxy_of(candidate), state.now)
            : could_touch(proxy.aabb, other.aabb,
                          magnitudes(other.aabb.centre - proxy.aabb.centre))) {
      found_.push_back(Partner::disc(candidate, image));
    }
  }
}

void VerletLists::find_walls(const WorldState& state, std::uint32_t disc,
                             const AabbTree::Proxy& proxy, PeriodicImage image) {
  const auto [layer, mask, group] = proxy.filter.filter;
  const QueryOptions options{.layer = layer, .mask = mask, .group = group};
  const auto [x, y] = proxy.aabb.centre;
  const double r = root_two * proxy.aabb.skin + proxy.aabb.r;
  if (has_forces_) {
    const Drift drift = proxy.drift != nullptr ? *proxy.drift : Drift{{}, {}, 0};
    return find_surfaces(*state.forces->level, proxy.filter.filter,
                         {x, y, r, drift.velocity.x, drift.velocity.y}, drift.lifetime, image,
                         curved_[disc].surfaces);
  }
  if (proxy.drift == nullptr) {
    walls_->collisions({x, y, r}, touched_walls_, options);
    for (const Target wall : touched_walls_) found_.push_back(Partner::wall(wall.index, image));
    return;
  }
  const auto [vx, vy] = proxy.drift->velocity;
  walls_->all_hits({x, y, r, vx, vy}, proxy.drift->lifetime, near_walls_, options);
  for (const CastHit& hit : near_walls_) {
    found_.push_back(Partner::wall(hit.target.index, image));
    crowding_.on_path += hit.time > 0 ? 1 : 0;
  }
}

inline void VerletLists::add(std::uint32_t disc, Partner partner, bool suits_short_list) {
  Neighbourhood& own = neighbourhoods_[disc];
  if (suits_short_list && own.count < ShortList::capacity) [[likely]] {
    own.list.partners[own.count++] = partner;
  } else {
    add_to_others(disc, partner);
  }
}

void VerletLists::add_to_others(std::uint32_t disc, Partner partner) {
  Details& details = details_[disc];
  details.others.push_back(partner);
  neighbourhoods_[disc].has_others = true;
  if (details.others.size() > details.most_others + spare_others && !details.is_waiting) {
    details.is_crowded = true;
    make_wait(disc);
  }
}

void VerletLists::remove(std::uint32_t disc, Partner partner) {
  Neighbourhood& own = neighbourhoods_[disc];
  if (const std::uint32_t places = kernels().places_of(own.list, partner); places != 0) [[likely]] {
    own.list.erase(std::countr_zero(places), --own.count);
    return;
  }
  std::vector<Partner>& others = details_[disc].others;
  *std::find(others.begin(), others.end(), partner) = others.back();
  others.pop_back();
  own.has_others = !others.empty();
}

/// Most neighbours stay. Leaving their lists alone matters when one of those lists is long.
void VerletLists::replace_list(std::uint32_t disc) {
  Neighbourhood& own = neighbourhoods_[disc];
  Details& details = details_[disc];
  const auto unlink = [&](Partner partner) {
    if (!partner.is_wall()) remove(partner.index(), partner.back_to(disc));
  };
  // What is left in `former_` at the end is lost.
  former_.clear();
  const bool had_others = own.has_others;
  if (had_others) former_.swap(details.others);
  own.has_others = false;
  if (former_.size() > longest_to_compare) {
    for (const Partner partner : former_) unlink(partner);
    crowding_.lost_any = found_.size() < former_.size();
    former_.clear();
  }
  // It goes from the last place down, so that what fills a hole has been dealt with.
  for (std::uint32_t rest = ~kept_ & ((1U << own.count) - 1); rest != 0;) {
    const int place = 31 - std::countl_zero(rest);
    rest ^= 1U << place;
    const Partner partner = own.list.partners[place];
    own.list.erase(place, --own.count);
    if (own.drifts) {
      former_.push_back(partner);
    } else {
      remove(partner.index(), partner.back_to(disc));
      crowding_.lost_any = true;
    }
  }

  if (had_others || found_.size() > spare_others) {
    details.most_others = 2 * static_cast<std::uint32_t>(found_.size());
  }
  for (const Partner partner : found_) {
    add(disc, partner, !partner.is_wall() && !is_sensor(neighbourhoods_[partner.index()]));
    if (!former_.empty()) {
      if (const auto at = std::find(former_.begin(), former_.end(), partner); at != former_.end()) {
        *at = former_.back();
        former_.pop_back();
        continue;
      }
    }
    if (!partner.is_wall()) add(partner.index(), partner.back_to(disc), !is_sensor(own));
  }
  for (const Partner partner : former_) unlink(partner);
  crowding_.lost_any |= !former_.empty();
}

void VerletLists::erase(std::uint32_t disc) {
  found_.clear();
  kept_ = 0;
  replace_list(disc);
  tree_.erase(disc);
  Neighbourhood& own = neighbourhoods_[disc];
  own.aabb = {};
  own.tuner = {};
  own.drifts = false;
  if (has_forces_) curved_[disc] = {};
  details_[disc].is_displaced = details_[disc].is_crowded = false;
}

}  // namespace carom::world
