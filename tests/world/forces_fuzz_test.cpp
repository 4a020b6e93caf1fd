// Random worlds with forces, against an event loop that has no lists and no queue. Between its
// events, the exact curved calls look for anything that passes through something else.
#include <algorithm>
#include <tuple>

#include "support/seeds.hpp"
#include "world/forces/curved_predictor.hpp"
#include "world/forces/events.hpp"
#include "world/random_forces.hpp"
#include "world/saving/format.hpp"

namespace carom::test {
namespace {

using world::Partner;
using world::Role;

/// What the runs have come upon, so that the test can tell that it reaches every rule.
struct Coverage {
  std::size_t sleepers = 0;
  std::size_t bursts = 0;
  std::size_t own_events = 0;
  std::size_t sensor_events = 0;
};

class PlainLoop {
 public:
  /// Two things pass through each other if they sink in by `depth`.
  PlainLoop(const World& world, double depth, Coverage& coverage)
      : state_(world::from_bytes(world.save())),
        walls_(world.walls()),
        depth_(depth),
        coverage_(coverage) {}

  std::vector<Event> advance_to(double time, std::size_t max_events) {
    std::vector<Event> events(state_.pending.begin(), state_.pending.end());
    state_.pending.clear();
    const world::Time end{time, 0};
    while (events.size() < max_events && !testing::Test::HasFailure()) {
      world::EventKey key;
      for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc)
        key = std::min(key, predict(disc));
      const world::Time next = std::max(state_.now, std::min(key.time, end));
      expect_no_tunnelling(next - state_.now);
      state_.now = next;
      if (end < key.time) break;
      Event event;
      const world::Outcome outcome = resolve(key.parties, event);
      if (outcome != world::Outcome::nothing) events.push_back(event);
      if (outcome == world::Outcome::jammed) break;
    }
    return events;
  }

  [[nodiscard]] std::uint64_t hash() const { return checksum_of(state_); }

 private:
  template <class Visit>
  void each_image(const Visit& visit) const {
    const int images = state_.wraps() ? 1 : 0;
    for (int y = -images; y <= images; ++y) {
      for (int x = -images; x <= images; ++x) visit(world::PeriodicImage{x, y});
    }
  }

  [[nodiscard]] std::vector<Partner> neighbours_of(std::uint32_t disc) const {
    std::vector<Partner> partners;
    for (std::uint32_t other = 0; other < state_.flights.size(); ++other) {
      const Role role = state_.flights[other].role;
      if (other == disc || !may_meet(state_.bodies[disc].filter, state_.bodies[other].filter) ||
          (role == state_.flights[disc].role && role != Role::movable))
        continue;
      each_image([&](auto image) { partners.push_back(Partner::disc(other, image)); });
    }
    return partners;
  }

  [[nodiscard]] std::vector<world::Surface> surfaces_of(std::uint32_t disc) const {
    std::vector<world::Surface> surfaces;
    if (state_.flights[disc].role != Role::movable) return surfaces;
    each_image([&](auto image) {
      find_surfaces(*state_.forces->level, state_.bodies[disc].filter, {0, 0, depth_ * 1e12}, 0,
                    image, surfaces);
    });
    return surfaces;
  }

  [[nodiscard]] world::EventKey predict(std::uint32_t disc) const {
    world::EventKey key;
    const Role role = state_.flights[disc].role;
    if (role == Role::vacant) return key;
    world::CurvedPredictor predictor(state_, disc, key);
    // The reverse of the engine's order, so that each has a different horizon.
    if (role != Role::sensor) {
      predictor.consider_exits();
      predictor.consider_surfaces(surfaces_of(disc));
      predictor.consider_neighbours(neighbours_of(disc));
    }
    if (state_.is_boxed(role)) predictor.consider_sides();
    predictor.consider_own_events();
    return key;
  }

  world::Outcome resolve(world::Parties parties, Event& event) {
    const auto each_neighbour = [&](std::uint32_t disc, world::Change::VisitNeighbour visit) {
      for (const Partner partner : neighbours_of(disc)) visit(partner);
    };
    std::vector<std::uint32_t> changed;
    std::vector<world::Surface> surfaces;
    const auto all_surfaces = [&](std::uint32_t disc) {
      surfaces = surfaces_of(disc);
      return std::span<const world::Surface>(surfaces);
    };
    world::Change change(state_, each_neighbour, all_surfaces, changed);
    const std::uint32_t a = parties.a();
    const world::Outcome outcome = resolve_curved_event(change, parties, event);
    coverage_.sleepers += state_.forces->rests[a].is_asleep ? 1 : 0;
    coverage_.bursts += state_.flights[a].in_burst ? 1 : 0;
    coverage_.own_events += parties.is_own() ? 1 : 0;
    coverage_.sensor_events += event.type == EventType::leave ? 1 : 0;
    return outcome;
  }

  /// The disc from now on, made smaller by `thinning`.
  [[nodiscard]] Trajectory path_of(std::uint32_t disc, double thinning, double duration,
                                   world::Vector shift) const {
    const auto [at, velocity, r] = state_.present(disc);
    const world::Curve& curve = state_.forces->curves[disc];
    Trajectory path{at.x + shift.x,       at.y + shift.y, std::max(r - thinning, 0.0),
                    velocity.x,           velocity.y,     curve.acceleration.x,
                    curve.acceleration.y, curve.growth};
    path.stop = duration;
    if (std::min(r, r + curve.growth * duration) <= 2 * thinning) path.r = path.growth = 0;
    return path;
  }

  void expect_no_tunnelling(double duration) const {
    for (std::uint32_t disc = 0; disc < state_.flights.size() && duration > 0; ++disc) {
      if (state_.flights[disc].role != Role::movable) continue;
      const Trajectory path = path_of(disc, depth_, duration, {});
      for (const Partner other : neighbours_of(disc)) {
        if (state_.flights[other.index()].role == Role::sensor) continue;
        const Trajectory its =
            path_of(other.index(), depth_, duration, state_.shift_of(other.image()));
        // Edits make overlaps, and points may slip past each other.
        if (path.r + its.r == 0 || collides({path.x, path.y, path.r}, {its.x, its.y, its.r}))
          continue;
        EXPECT_FALSE(first_curved_hit(path, its, duration)) << disc << " and " << other.index();
      }
      const auto [layer, mask, group] = state_.bodies[disc].filter;
      const QueryOptions filter{layer, mask, group};
      each_image([&](auto image) {
        const Trajectory shifted = path_of(disc, depth_, duration, state_.shift_of(image));
        const auto hit = state_.forces->level->first_curved_hit(shifted, duration, filter);
        // A point cannot be made smaller, and does touch a thick wall at its bounce.
        const bool is_its_bounce = hit && shifted.r == 0 && hit->time > duration * (1 - 1e-6) &&
                                   hit->target.index < walls_.shapes.size() &&
                                   walls_.shapes[hit->target.index].r > 0;
        EXPECT_FALSE(hit && hit->time > 0 && !is_its_bounce)
            << disc << " and solid " << hit->target.index;
      });
    }
  }

  world::WorldState state_;
  ShapeList<Wall> walls_;
  double depth_;
  Coverage& coverage_;
};

auto summary_of_event(const Event& event) {
  return std::tuple(event.time, static_cast<int>(event.type), static_cast<int>(event.party),
                    event.a.index, event.b.index, event.impulse);
}

TEST(Differential, WorldsWithForcesHaveTheEventsOfBruteForceAndNoTunnelling) {
  Coverage coverage;
  for_each_seed(70, [&](oracle::Random& random) {
    RandomForces scene(random, 10);
    for (int round = 0; round < 4; ++round) {
      const double time = scene.later();
      PlainLoop loop(scene.world, scene.side * 1e-10, coverage);
      const std::vector<Event> expected = loop.advance_to(time, 60);
      const std::vector<Event> events = scene.world.advance_to(time, {.max_events = 60}).events;
      for (std::size_t i = 0; i < std::min(events.size(), expected.size()); ++i)
        ASSERT_EQ(summary_of_event(events[i]), summary_of_event(expected[i])) << "event " << i;
      ASSERT_EQ(scene.world.hash(), loop.hash());
      // This skips ahead, to where discs have come to rest.
      (void)scene.world.advance_to(scene.later(), {.max_events = 500});
      scene.edit();
    }
  });
  for (const std::size_t count :
       {coverage.sleepers, coverage.bursts, coverage.own_events, coverage.sensor_events})
    EXPECT_GT(count, 10U);
}

TEST(Differential, WorldsWithForcesAreTheSameHoweverTheyAreSplitCopiedAndSaved) {
  for_each_seed(60, [](oracle::Random& random) {
    oracle::Random same = random;
    oracle::Random splits(random.bits());
    same.bits();
    RandomForces whole(random, 60);
    RandomForces pieces(same, 60);
    for (int round = 0; round < 6; ++round) {
      const double time = whole.later();
      ASSERT_EQ(pieces.later(), time);
      const Advance advance = whole.world.advance_to(time, {.max_events = 2000});
      const double start = pieces.world.time();
      std::size_t left = advance.status == Status::reached ? 2000 : advance.events.size();
      for (double share = 0; share < 1 && left > 0;) {
        share += splits.uniform(0, 0.3);
        const double until = share < 1 ? start + share * (whole.world.time() - start) : time;
        const Advance piece =
            pieces.world.advance_to(std::max(until, pieces.world.time()), {.max_events = left});
        left -= piece.events.size();
        if (splits.one_in(2))
          pieces.world = splits.one_in(2) ? World(pieces.world) : World::load(pieces.world.save());
      }
      ASSERT_EQ(pieces.world.hash(), whole.world.hash());
      whole.edit();
      pieces.edit();
    }
  });
}

}  // namespace
}  // namespace carom::test
