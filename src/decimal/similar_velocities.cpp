// Groups circles by exact velocity, and finds neighbouring groups with a collision search in
// velocity space.
#include "decimal/similar_velocities.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "input/collision_filter.hpp"
#include "input/view.hpp"

namespace carom::decimal {
namespace {

struct Velocity {
  Number x, y;

  friend bool operator<(const Velocity& p, const Velocity& q) {
    const int x_order = (p.x - q.x).sign();
    return (x_order != 0 ? x_order : (p.y - q.y).sign()) < 0;
  }
};

/// The circles of both sets, numbered one set after the other, and grouped by written velocity.
struct VelocityGroups {
  /// For each group, a circle in velocity space whose radius reaches the similar velocities.
  std::vector<carom::Circle> velocities;
  std::vector<std::vector<std::uint32_t>> members;
};

VelocityGroups group_by_velocity(const WrittenCircles& first, const WrittenCircles& second) {
  const std::size_t split = first.nearest.size();
  std::vector<std::uint32_t> order(split + (&first == &second ? 0 : second.nearest.size()));
  std::iota(order.begin(), order.end(), 0);
  const auto rounded = [&](std::uint32_t i) {
    const MovingCircle& c = i < split ? first.nearest[i] : second.nearest[i - split];
    return std::pair(c.vx, c.vy);
  };
  const auto is_short = [&](std::uint32_t i) {
    return (i < split ? first.short_numbers[i] : second.short_numbers[i - split]) ==
           ShortNumbers::all;
  };
  std::sort(order.begin(), order.end(),
            [&](auto i, auto j) { return std::pair(rounded(i), i) < std::pair(rounded(j), j); });

  VelocityGroups groups;
  for (auto run = order.begin(); run != order.end();) {
    const auto v = rounded(*run);
    const auto end = std::find_if(run, order.end(), [&](auto i) { return rounded(i) != v; });
    const bool is_normal =
        std::fpclassify(v.first) != FP_SUBNORMAL && std::fpclassify(v.second) != FP_SUBNORMAL;
    const bool surely_equal = end - run == 1 || (v.first == 0 && v.second == 0) ||
                              (is_normal && std::all_of(run, end, is_short));
    std::map<Velocity, std::vector<std::uint32_t>> by_exact_velocity;
    for (; run != end; ++run) {
      const Circle c = surely_equal   ? Circle{}
                       : *run < split ? first.written(*run)
                                      : second.written(*run - split);
      by_exact_velocity[{c.vx, c.vy}].push_back(*run);
    }
    for (auto& [velocity, members] : by_exact_velocity) {
      // A subnormal speed's error is absolute. The last term covers it: 2⁻¹⁰⁷¹ over
      // `similar_fraction`, with room to spare.
      const double radius =
          similar_fraction * std::abs(v.first) + similar_fraction * std::abs(v.second) + 0x1p-1040;
      groups.velocities.push_back({v.first, v.second, radius});
      groups.members.push_back(std::move(members));
    }
  }
  return groups;
}

}  // namespace

std::vector<Pair> pairs_with_similar_velocities(const WrittenCircles& first,
                                                const WrittenCircles& second,
                                                const SearchOptions& options) {
  if (first.nearest.empty()) return {};
  const VelocityGroups groups = group_by_velocity(first, second);
  const input::View a({first.nearest, first.filters}, input::Fields::still, "first");
  const input::View b({second.nearest, second.filters}, input::Fields::still, "second");
  const auto split = static_cast<std::uint32_t>(&first == &second ? 0 : first.nearest.size());

  std::vector<Pair> pairs;
  std::size_t tried = 0;
  for (const Pair near :
       carom::find_collisions(groups.velocities, {.max_pairs = options.max_pairs})) {
    tried += groups.members[near.a].size() * groups.members[near.b].size();
    if (tried > options.max_pairs) throw TooManyPairs("too many pairs move almost alike");
    for (const std::uint32_t i : groups.members[near.a]) {
      for (const std::uint32_t j : groups.members[near.b]) {
        if (split != 0 && (i < split) == (j < split)) continue;
        const Pair pair{std::min(i, j), std::max(i, j) - split};
        if (may_meet(filter_of(a, pair.a), filter_of(b, pair.b))) pairs.push_back(pair);
      }
    }
  }
  return pairs;
}

}  // namespace carom::decimal
