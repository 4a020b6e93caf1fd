#include "world/neighbours/verlet_lists.hpp"

#include "support/math.hpp"
#include "world/prediction/time_of_impact.hpp"

namespace carom::world {
namespace {

/// A first shell's skin, in radii: the quickest for a dense gas.
constexpr double usual_skin = 0.75;
/// The least, in radii, to which a large disc among small ones shrinks it.
constexpr double least_skin = 1.0 / 64;

/// Places along a flight, and times of meeting turned into distances, are good to a few 2^-53 of
/// the coordinates at both ends. A shell's margin is 2^-42 of them, so two discs are always
/// neighbours before the time at which they are computed to meet.
constexpr double margin = 0x1p-42;

/// After so many renewals that changed nothing, a shell grows however crowded it is.
constexpr std::uint8_t most_idle = 16;

std::uint8_t saturated(std::size_t count) {
  return static_cast<std::uint8_t>(math::min<std::size_t>(count, 0xFF));
}

/// The images, along one axis, in which an anchor could be within `reach` of `place`.
std::pair<int, int> images_near(double place, double reach, double side) {
  const auto beyond = [side](double by) { return by < 0 ? 0 : by < side ? 1 : 2; };
  return {-beyond(reach - place), beyond(place + reach - side)};
}

}  // namespace

Neighbours::Neighbours(const Record& record) {
  if (record.walls.empty()) return;
  using input::CollisionFilter;
  const std::vector<CollisionFilter>& rows = record.wall_filters;
  const Filters filters{{rows, &CollisionFilter::layer},
                        {rows, &CollisionFilter::mask},
                        {rows, &CollisionFilter::group}};
  // A shell's margin covers the disc's part of the standoff.
  std::vector<Wall> walls = record.walls;
  for (Wall& wall : walls) {
    wall.r += standoff * extent_of(wall);
    thickest_wall_ = math::max(thickest_wall_, wall.r);
  }
  walls_ = std::make_shared<Index>(Circles(), Walls(walls, filters));
}

void Neighbours::make_room_for(std::size_t discs) {
  shells_.make_room_for(discs);
  tethers_.resize(discs);
  lists_.resize(discs);
}

void Neighbours::renew(const Record& record, std::uint32_t disc) {
  Tether& tether = tethers_[disc];
  const double r = record.flights[disc].r;
  // A disc with room to itself earns a larger shell, so one that flies off takes few renewals.
  // So does one whose company never changes: no shell is small enough to part coincident points.
  if (tether.bounces > 0) tether.idle = 0;
  if ((tether.crowd <= 2 && tether.bounces < 4) || tether.idle >= most_idle) {
    tether.skin *= 2;
  } else if (tether.skin > usual_skin * r ? tether.crowd > 14 || tether.bounces > 16
                                          : tether.small_fry > 32) {
    tether.skin = math::max(tether.skin / 2, least_skin * r);
  }
  place(record, disc);
}

void Neighbours::place(const Record& record, std::uint32_t disc) {
  const Flight& flight = record.flights[disc];
  const double width = record.options.width;
  const double height = record.options.height;
  Tether& tether = tethers_[disc];
  const Vector anchor = record.place(flight);
  const double extent = taxicab(flight.start) + taxicab(anchor) + flight.r +
                        (record.wraps() ? width + height : 0) + 1 / world_limit;
  if (tether.skin == 0) tether.skin = usual_skin * flight.r;
  tether.skin = math::max(tether.skin, 64 * margin * extent);
  // With this, and no radius over half a side, two boxes each way hold every neighbour.
  if (record.wraps()) tether.skin = math::min(tether.skin, math::min(width, height) / 4);
  const Shell shell{anchor, tether.skin, flight.r + margin * (extent + tether.skin)};
  shells_.put(disc, shell, {record.bodies[disc].filter, flight.role});

  found_.clear();
  company_ = crowd_ = small_fry_ = 0;
  const double reach =
      record.wraps() ? shell.half_width() + math::max(shells_.widest(), thickest_wall_) : 0;
  const auto [left, right] = record.wraps() ? images_near(anchor.x, reach, width) : std::pair(0, 0);
  const auto [low, high] = record.wraps() ? images_near(anchor.y, reach, height) : std::pair(0, 0);
  for (int y = low; y <= high; ++y) {
    for (int x = left; x <= right; ++x) {
      const Shell seen{anchor - record.shift_of({x, y}), shell.skin, shell.r};
      find_discs(disc, seen, {x, y});
      if (walls_ && flight.role == Role::movable) find_walls(record, disc, seen, {x, y});
    }
  }
  relink(disc);

  const auto company = static_cast<std::uint8_t>(company_);
  tether.idle = company == tether.company ? saturated(tether.idle + 1U) : std::uint8_t{0};
  tether.company = company;
  tether.anchor = anchor;
  tether.crowd = saturated(crowd_);
  tether.small_fry = saturated(small_fry_);
  tether.bounces = 0;
  tether.near_side =
      record.is_boxed(flight.role) &&
      math::min(math::min(anchor.x, anchor.y), math::min(width - anchor.x, height - anchor.y)) <=
          shell.half_width();
}

void Neighbours::fetch_for_renewal(std::uint32_t disc, Vector place) const {
  shells_.fetch_buckets(disc, place);
  for (const Link link : of(disc)) {
    if (!link.is_wall()) prefetch(&lists_[link.index()]);
  }
}

void Neighbours::find_discs(std::uint32_t disc, const Shell& shell, Image image) {
  const Kind kind = shells_.kind_of(disc);
  shells_.find(shell, near_discs_, [&](std::uint32_t other) {
    if (other == disc) return;
    prefetch(&lists_[other]);
    ++company_;
    crowd_ += static_cast<std::size_t>(shells_.of(other).skin < 1.5 * shell.skin);
    small_fry_ += static_cast<std::size_t>(shells_.of(other).skin < 0.5 * shell.skin);
    if (kind.may_meet(shells_.kind_of(other))) found_.push_back(Link::to_disc(other, image));
  });
}

void Neighbours::find_walls(const Record& record, std::uint32_t disc, const Shell& shell,
                            Image image) {
  const input::CollisionFilter filter = record.bodies[disc].filter;
  walls_->collisions({shell.anchor.x, shell.anchor.y, 1.42 * shell.skin + shell.r}, near_walls_,
                     {.layer = filter.layer, .mask = filter.mask, .group = filter.group});
  company_ += near_walls_.size();
  crowd_ += near_walls_.size();
  for (const Target wall : near_walls_) found_.push_back(Link::to_wall(wall.index, image));
}

void Neighbours::relink(std::uint32_t disc) {
  const std::span<const Link> before = of(disc);
  // Most neighbours stay, and leaving their lists alone matters when one of those is long.
  const bool few = before.size() <= 32;
  const auto is_in = [few](std::span<const Link> links, Link link) {
    std::uint32_t found = 0;
    if (few) {
      for (const Link each : links) found |= static_cast<std::uint32_t>(each.bits == link.bits);
    }
    return found != 0;
  };
  for (const Link link : before) {
    if (!link.is_wall() && !is_in(found_, link)) lists_[link.index()].remove(link.back_to(disc));
  }
  for (const Link link : found_) {
    if (!link.is_wall() && !is_in(before, link)) lists_[link.index()].add(link.back_to(disc));
  }
  lists_[disc].assign(found_);
}

void Neighbours::erase(std::uint32_t disc) {
  found_.clear();
  relink(disc);
  shells_.erase(disc);
  tethers_[disc] = {};
}

}  // namespace carom::world
