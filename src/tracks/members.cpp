#include "tracks/members.hpp"

#include <algorithm>

#include "support/sort.hpp"

namespace carom::tracks {

// The sample has one waypoint from each of 15 equal ranges. The places within the ranges step by
// the golden ratio, which is 40503/65536, so that they do not repeat with the tracks' lengths.
double median_time(const Members& members, Window window, std::uint64_t count) {
  std::array<double, 15> times{};
  auto member = members.begin();
  std::uint64_t passed = 0;
  for (std::uint64_t k = 0; k < times.size(); ++k) {
    const std::uint64_t rank = (k * count + ((k + 1) * 40503 % 65536 * count >> 16)) / 15;
    for (; passed + waypoints_inside(*member, window).size() <= rank; ++member)
      passed += waypoints_inside(*member, window).size();
    times[static_cast<std::size_t>(k)] =
        waypoints_inside(*member, window)[static_cast<std::size_t>(rank - passed)].t;
  }
  compact_sort(times.data(), times.data() + times.size(), [](double a, double b) { return a < b; });
  return times[times.size() / 2];
}

namespace {

/// Samples are mostly regular, so this is usually `last_by`.
const Waypoint* interpolated(const Member& member, double time) {
  const double share = share_of(member.span, math::clamp(time, member.span.from, member.span.to));
  return member.first + static_cast<std::size_t>(share * static_cast<double>(member.legs()));
}

}  // namespace

const Waypoint* last_by(const Member& member, double time) {
  const Waypoint* guess = interpolated(member, time);
  const auto is_by = [time](const Waypoint& at) { return at.t <= time; };
  if (!is_by(*guess))
    return is_by(guess[-1]) ? guess - 1 : std::partition_point(member.first, guess, is_by) - 1;
  if (guess == member.last || !is_by(guess[1])) return guess;
  return std::partition_point(guess, member.last + 1, is_by) - 1;
}

Members split_off(Members& members, double time) {
  Members earlier;
  earlier.reserve(members.size());
  std::size_t kept = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (members.size() > cached_members && i + 16 < members.size()) {
      const Waypoint* guess = interpolated(members[i + 16], time);
      prefetch(guess);
      prefetch(guess + 1);
    }
    Member member = members[i];
    if (member.span.from <= time) earlier.push_back(member);
    if (member.span.to <= time) continue;
    if (member.span.from <= time) {
      member.first = last_by(member, time);
      member.span.from = member.first->t;
      earlier.back().last = member.first + (member.span.from < time ? 1 : 0);
      earlier.back().span.to = earlier.back().last->t;
    }
    members[kept++] = member;
  }
  members.resize(kept);
  return earlier;
}

}  // namespace carom::tracks
