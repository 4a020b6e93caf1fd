// Builds one disc's Verlet list from the hierarchical grid and the index of walls, and adapts its
// skin. A thick skin makes long lists and a thin one frequent rebuilds, but none changes a result.
#include "world/neighbours/verlet_lists.hpp"

#include "support/math.hpp"
#include "world/prediction/wall_sweep.hpp"

namespace carom::world {
namespace {

/// A disc's first skin, in radii. It was chosen as the quickest for a dense gas, such as that of
/// bench/sections/world.cpp.
constexpr double usual_skin = 0.75;
/// The least skin, in radii, to which a large disc among small ones shrinks. It is a judgement.
constexpr double least_skin = 1.0 / 64;

/// Positions along a flight, and times of impact turned into distances, are good to a few 2^-53 of
/// the coordinates at both ends. An AABB's margin is 2^-42 of those coordinates, so two discs are
/// always neighbours before the time at which they are computed to meet.
constexpr double margin = 0x1p-42;
/// A skin is at least this many margins, so that each rebuild takes the disc much farther than its
/// position is rounded. The factor is a judgement.
constexpr double least_margins_in_a_skin = 64;

// When `rebuild` doubles or halves a skin. These are judgements. The wide gap between the limits
// for growing and for shrinking keeps a skin from doing each by turns.

/// A disc with no more crowding and bounces than these has room to itself, and its skin grows. So
/// one that flies off needs only a logarithmic number of rebuilds.
constexpr int most_crowding_to_grow = 2;
constexpr int most_bounces_to_grow = 3;
/// After this many idle rebuilds the skin grows however crowded it is. The neighbours then travel
/// with the disc, and no skin is thin enough to part points that coincide.
constexpr int idle_rebuilds_to_grow = 16;
/// A skin above the usual shrinks beyond either of these. The first is about where a list outgrows
/// its cache line.
constexpr int most_crowding = 14;
constexpr int most_bounces = 16;
/// A skin no thicker than the usual shrinks only beyond this.
constexpr int most_smaller_neighbours = 32;
/// Skins mostly differ by powers of two, so these ratios tell a skin of twice this disc's, and one
/// of under half, from the rest.
constexpr double much_larger = 1.5;
constexpr double much_smaller = 0.5;

/// Comparing an old list with a new one takes quadratic time, so a longer list than this is removed
/// and added whole. It is a judgement.
constexpr std::size_t longest_to_compare = 32;

/// √2, rounded up: the circle around a square has this many times its half-width.
constexpr double root_two = 1.42;

std::uint8_t saturated(std::size_t count) {
  return static_cast<std::uint8_t>(math::min<std::size_t>(count, 0xFF));
}

/// Along one axis, the first and last periodic image that come within `reach` of `position`.
std::pair<int, int> images_near(double position, double reach, double side) {
  const auto beyond = [side](double by) { return by < 0 ? 0 : by < side ? 1 : 2; };
  return {-beyond(reach - position), beyond(position + reach - side)};
}

}  // namespace

VerletLists::VerletLists(const WorldState& state) {
  if (state.walls.empty()) return;
  using input::CollisionFilter;
  const std::vector<CollisionFilter>& rows = state.wall_filters;
  const Filters filters{{rows, &CollisionFilter::layer},
                        {rows, &CollisionFilter::mask},
                        {rows, &CollisionFilter::group}};
  // Each wall is thickened by its own share of `wall_margin`. An AABB's margin covers the disc's.
  std::vector<Wall> walls = state.walls;
  for (Wall& wall : walls) {
    wall.r += wall_margin * extent_of(wall);
    thickest_wall_ = math::max(thickest_wall_, wall.r);
  }
  walls_ = std::make_shared<Index>(Circles(), Walls(walls, filters));
}

void VerletLists::resize(std::size_t discs) {
  grid_.resize(discs);
  neighbourhoods_.resize(discs);
  lists_.resize(discs);
}

void VerletLists::rebuild(const WorldState& state, std::uint32_t disc) {
  Neighbourhood& own = neighbourhoods_[disc];
  const double r = state.flights[disc].r;
  if (own.bounces > 0) own.idle_rebuilds = 0;
  if ((own.crowding <= most_crowding_to_grow && own.bounces <= most_bounces_to_grow) ||
      own.idle_rebuilds >= idle_rebuilds_to_grow) {
    own.skin *= 2;
  } else if (own.skin > usual_skin * r ? own.crowding > most_crowding || own.bounces > most_bounces
                                       : own.smaller_neighbours > most_smaller_neighbours) {
    own.skin = math::max(own.skin / 2, least_skin * r);
  }
  build(state, disc);
}

void VerletLists::build(const WorldState& state, std::uint32_t disc) {
  const Flight& flight = state.flights[disc];
  const double width = state.options.width;
  const double height = state.options.height;
  Neighbourhood& own = neighbourhoods_[disc];
  const Vector centre = state.position(flight);
  // The magnitude of the coordinates. The last term gives a point at the origin a skin too.
  const double extent = l1_norm(flight.start) + l1_norm(centre) + flight.r +
                        (state.wraps() ? width + height : 0) + 1 / world_limit;
  if (own.skin == 0) own.skin = usual_skin * flight.r;
  own.skin = math::max(own.skin, least_margins_in_a_skin * margin * extent);
  // No radius is over half a side. With this cap, every neighbour is then within two images.
  if (state.wraps()) own.skin = math::min(own.skin, math::min(width, height) / 4);
  const FatAabb aabb{centre, own.skin, flight.r + margin * (extent + own.skin)};
  grid_.put(disc, aabb, {state.bodies[disc].filter, flight.role});

  found_.clear();
  overlaps_ = crowding_ = smaller_neighbours_ = 0;
  const double reach =
      state.wraps() ? aabb.half_width() + math::max(grid_.max_half_width(), thickest_wall_) : 0;
  const auto [left, right] = state.wraps() ? images_near(centre.x, reach, width) : std::pair(0, 0);
  const auto [low, high] = state.wraps() ? images_near(centre.y, reach, height) : std::pair(0, 0);
  for (int y = low; y <= high; ++y) {
    for (int x = left; x <= right; ++x) {
      const FatAabb shifted{centre - state.shift_of({x, y}), aabb.skin, aabb.r};
      find_discs(disc, shifted, {x, y});
      if (walls_ && flight.role == Role::movable) find_walls(state, disc, shifted, {x, y});
    }
  }
  replace_list(disc);

  const auto overlaps = static_cast<std::uint8_t>(overlaps_);
  own.idle_rebuilds =
      overlaps == own.overlaps ? saturated(own.idle_rebuilds + 1U) : std::uint8_t{0};
  own.overlaps = overlaps;
  own.centre = centre;
  own.crowding = saturated(crowding_);
  own.smaller_neighbours = saturated(smaller_neighbours_);
  own.bounces = 0;
  own.near_side = state.is_boxed(flight.role) &&
                  math::min(math::min(centre.x, centre.y),
                            math::min(width - centre.x, height - centre.y)) <= aabb.half_width();
}

void VerletLists::prefetch_buckets_and_lists(std::uint32_t disc, Vector position) const {
  grid_.prefetch_buckets(disc, position);
  for (const Partner partner : of(disc)) {
    if (!partner.is_wall()) prefetch(&lists_[partner.index()]);
  }
}

void VerletLists::find_discs(std::uint32_t disc, const FatAabb& aabb, PeriodicImage image) {
  const NeighbourFilter filter = grid_.filter_of(disc);
  grid_.query(aabb, near_discs_, [&](std::uint32_t other) {
    if (other == disc) return;
    prefetch(&lists_[other]);
    ++overlaps_;
    crowding_ += static_cast<std::size_t>(grid_.aabb_of(other).skin < much_larger * aabb.skin);
    smaller_neighbours_ +=
        static_cast<std::size_t>(grid_.aabb_of(other).skin < much_smaller * aabb.skin);
    if (filter.may_meet(grid_.filter_of(other))) found_.push_back(Partner::disc(other, image));
  });
}

void VerletLists::find_walls(const WorldState& state, std::uint32_t disc, const FatAabb& aabb,
                             PeriodicImage image) {
  const input::CollisionFilter filter = state.bodies[disc].filter;
  walls_->collisions({aabb.centre.x, aabb.centre.y, root_two * aabb.skin + aabb.r}, near_walls_,
                     {.layer = filter.layer, .mask = filter.mask, .group = filter.group});
  overlaps_ += near_walls_.size();
  crowding_ += near_walls_.size();
  for (const Target wall : near_walls_) found_.push_back(Partner::wall(wall.index, image));
}

void VerletLists::replace_list(std::uint32_t disc) {
  const std::span<const Partner> before = of(disc);
  // Most neighbours stay. Leaving their lists alone matters when one of those lists is long.
  const bool compares = before.size() <= longest_to_compare;
  const auto is_in = [compares](std::span<const Partner> list, Partner partner) {
    std::uint32_t found = 0;
    if (compares) {
      for (const Partner each : list)
        found |= static_cast<std::uint32_t>(each.bits == partner.bits);
    }
    return found != 0;
  };
  for (const Partner partner : before) {
    if (!partner.is_wall() && !is_in(found_, partner)) {
      lists_[partner.index()].remove(partner.back_to(disc));
    }
  }
  for (const Partner partner : found_) {
    if (!partner.is_wall() && !is_in(before, partner)) {
      lists_[partner.index()].add(partner.back_to(disc));
    }
  }
  lists_[disc].assign(found_);
}

void VerletLists::erase(std::uint32_t disc) {
  found_.clear();
  replace_list(disc);
  grid_.erase(disc);
  neighbourhoods_[disc] = {};
}

}  // namespace carom::world
