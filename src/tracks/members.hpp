// The tracks that take part in one window of the broad phase, and how a window is cut in two.
#pragma once

#include <span>

#include "support/prefetch.hpp"
#include "tracks/piece.hpp"

namespace carom::tracks {

/// It has copies of what each window asks of it, since many tracks' waypoints overflow the cache.
struct Member : Section {
  /// The times of `first` and `last`.
  Window span;
  bool is_second;
  /// Its pairs with other settled members have been offered, in a window that holds this one.
  bool is_settled;
};
using Members = std::vector<Member>;

/// Waypoints that lie strictly inside a window.
inline std::span<const Waypoint> waypoints_inside(const Member& member, Window window) {
  const Waypoint* begin = member.first + (member.span.from <= window.from ? 1 : 0);
  const Waypoint* end = member.last + (member.span.to < window.to ? 1 : 0);
  return {begin, math::max(begin, end)};
}

/// A judgement. With more members than this, their waypoints are worth prefetching.
inline constexpr std::size_t cached_members = 1000;

/// Asks for a member's track and first few waypoints.
inline void prefetch_member(const Member& member) {
  prefetch(member.track);
  const Waypoint* last = member.first + math::min(member.legs(), std::size_t{12});
  for (const Waypoint* at = member.first; at < last; at += math::min<std::ptrdiff_t>(2, last - at))
    prefetch(at);
  prefetch(last);
}

/// About the median time of the `count` waypoints inside a window. There must be some.
double median_time(const Members& members, Window window, std::uint64_t count);

/// The member's last waypoint that is not after `time`, which must be within its span.
const Waypoint* last_by(const Member& member, double time);

/// The member, cut down to the leg that starts at a waypoint.
inline Member one_leg_of(Member member, const Waypoint* from) {
  member.last = member.leg_from(from).to;
  member.first = from;
  member.span = {from->t, member.last->t};
  return member;
}

/// Returns the members of the window up to `time`, and leaves those of the window after it. A track
/// that starts then is in both, and one that ends then is only in the first.
Members split_off(Members& members, double time);

}  // namespace carom::tracks
