// Seeded tracks: their part of the corpus, and their cases for the bindings.
#include <carom/carom.hpp>
#include <cmath>
#include <vector>

#include "determinism/cases.hpp"
#include "determinism/corpus.hpp"
#include "determinism/digest.hpp"
#include "oracle/random.hpp"

namespace carom::corpus {
namespace {

using oracle::Random;

struct Waypoint {
  std::uint32_t id = 0;
  double t = 0;
  double x = 0;
  double y = 0;
  double r = 0;
};

using Plan = std::vector<Waypoint>;

Json to_json(const Waypoint& w) {
  return object({{"id", w.id}, {"t", w.t}, {"x", w.x}, {"y", w.y}, {"r", w.r}});
}

Tracks columns_of(const Plan& plan) {
  return {{plan, &Waypoint::id},
          {plan, &Waypoint::t},
          {plan, &Waypoint::x},
          {plan, &Waypoint::y},
          {plan, &Waypoint::r}};
}

/// Random walks of up to 8 waypoints that begin in a square, soon after `epoch`. Every other one
/// keeps to a lattice in space and time, where touches and ties are common. Some list their
/// waypoints backwards in time. The ids rise, so a binding that numbers them in order of first
/// appearance gives the same a and b.
Plan walks(Random& random, std::uint32_t count, double side, double epoch) {
  Plan plan;
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto draw = [&](double low, double high) {
      const double value = random.uniform(low, high);
      return i % 2 == 0 ? std::floor(2 * value) / 2 : value;
    };
    Waypoint at{7 + 3 * i, epoch + draw(0, 4), draw(0, side), draw(0, side), draw(0.2, 0.9)};
    for (int left = random.between(1, 8); left > 0; --left) {
      plan.push_back(at);
      at.t += i % 5 == 4 ? -draw(0.5, 2.5) : draw(0.5, 2.5);
      if (random.one_in(5)) continue;
      at.x += draw(-2, 2.5);
      at.y += draw(-2, 2.5);
    }
  }
  return plan;
}

/// One solid of each type, within a square of 12. Solid i goes on the layer of bit i.
std::vector<Solid> furniture() {
  return {Wall{0.1, 11, 5, 9.3, 0.125}, Box{8, 1, 10, 3.5},
          Polygon{{{7, 7}, {11.3, 8}, {9, 9}, {8, 11.7}}},
          Tiles{3, 3, {1, 1, 0, 0, 1, 0, 1, 0, 1}, 1.5, {1, 1}}, Ring{6, 6, 7.1}};
}

Index furnished() {
  Index level;
  std::uint32_t bit = 0;
  for (const Solid& solid : furniture()) level.add_solid(solid, {.layer = 1U << bit++});
  return level;
}

constexpr double unix_time = 1.7e9;

constexpr TrackOptions track_settings[] = {{},
                                           {.tolerance = 0.3},
                                           {.hold = true},
                                           {.max_gap = 1.5},
                                           {.tolerance = 0.5, .hold = true, .max_gap = 2}};

}  // namespace

std::uint64_t tracks() {
  Random random(11);
  const Index level = furnished();
  Digest digest;
  for (const double epoch : {0.0, unix_time}) {
    for (TrackOptions options : track_settings) {
      const Plan many = walks(random, 150, 30, epoch);
      const Plan few = walks(random, 20, 12, epoch);
      digest.add(find_encounters(columns_of(many), options),
                 find_encounters_between(columns_of(few), columns_of(many), options),
                 find_wall_encounters(columns_of(few), level, options));
      options.mask = 0b01010;
      digest.add(find_wall_encounters(columns_of(few), level, options));
      const Plan sparse = walks(random, 10, 60, epoch);
      digest.add(least_clearance(columns_of(many), options).value(),
                 least_clearance(columns_of(sparse), options).value(),
                 least_clearance_between(columns_of(sparse), columns_of(few), options).value());
    }
  }
  return digest.hash();
}

void add_tracks(Cases& cases) {
  const Index level = furnished();
  cases.add("Index", {}, none, none);
  std::uint32_t slot = 0;
  for (const Solid& solid : furniture()) {
    cases.add("index.add_solid", {solid}, Filter{.layer = 1U << slot}, SolidId{slot, 0});
    ++slot;
  }

  Random random(12);
  for (TrackOptions options : track_settings) {
    const Json given = object(
        {{"tolerance", options.tolerance}, {"hold", options.hold}, {"max_gap", options.max_gap}});
    const double epoch = options.tolerance > 0 ? unix_time : 0;
    const Plan first = walks(random, 16, 12, epoch);
    const Plan second = walks(random, 5, 12, epoch);
    cases.add("find_encounters", {first}, given, find_encounters(columns_of(first), options));
    cases.add("find_encounters_between", {first, second}, given,
              find_encounters_between(columns_of(first), columns_of(second), options));
    cases.add("least_clearance", {second}, given, least_clearance(columns_of(second), options));
    cases.add("least_clearance_between", {first, second}, given,
              least_clearance_between(columns_of(first), columns_of(second), options));
    cases.add("find_wall_encounters", {second}, given,
              find_wall_encounters(columns_of(second), level, options));
    options.mask = 0b01010;
    cases.add("find_wall_encounters", {first}, joined(given, object({{"mask", options.mask}})),
              find_wall_encounters(columns_of(first), level, options));
  }
  const Plan alone = walks(random, 1, 12, 0);
  cases.add("find_encounters", {alone}, none, find_encounters(columns_of(alone)));
  cases.add("least_clearance", {alone}, none, least_clearance(columns_of(alone)));
}

}  // namespace carom::corpus
