// Compares World with an event loop that has no neighbour lists, no queue and no vector code: each
// disc is tested against every disc and wall, in every periodic image.
#include <algorithm>
#include <tuple>

#include "support/seeds.hpp"
#include "support/targets.hpp"
#include "world/prediction/predictor.hpp"
#include "world/random_world.hpp"
#include "world/response/response.hpp"
#include "world/saving/format.hpp"

namespace carom::test {
namespace {

using world::EventKey;
using world::Partner;
using world::Role;

class BruteForce {
 public:
  explicit BruteForce(const World& world)
      : state_(world::from_bytes(world.save())), next_(state_.flights.size()) {
    for (std::uint32_t disc = 0; disc < next_.size(); ++disc) predict(disc);
  }

  std::vector<Event> advance_to(double time, std::size_t max_events) {
    const world::Time end{time, 0};
    std::vector<Event> events;
    while (events.size() < max_events) {
      const EventKey key = next_.empty() ? EventKey{} : std::ranges::min(next_, std::less<>());
      state_.now = std::max(state_.now, std::min(key.time, end));
      if (end < key.time) break;
      Event event;
      if (resolve_event(state_, key.parties, event) != world::Outcome::nothing) {
        events.push_back(event);
      }
      predict_after(key.parties);
    }
    return events;
  }

  [[nodiscard]] std::uint64_t hash() const { return checksum_of(state_); }

 private:
  static bool involves(world::Parties parties, std::uint32_t disc) {
    return !parties.is_rebuild() &&
           (parties.a() == disc || (parties.party() == Party::disc && parties.b().index() == disc));
  }

  /// Only a wrap changes the flight of a disc that leaves its predictions to the others.
  void predict_after(world::Parties parties) {
    const std::uint32_t a = parties.a();
    const std::uint32_t b = parties.party() == Party::disc ? parties.b().index() : a;
    const bool affects_all = a == b && state_.flights[a].role != Role::movable;
    for (std::uint32_t disc = 0; disc < next_.size(); ++disc) {
      const world::Parties old = next_[disc].parties;
      if (affects_all || disc == a || disc == b || involves(old, a) || involves(old, b)) {
        predict(disc);
      }
    }
  }

  void predict(std::uint32_t disc) {
    const Role role = state_.flights[disc].role;
    next_[disc] = {};
    if (role == Role::vacant) return;
    world::Predictor predictor(state_, disc, next_[disc]);
    if (state_.is_boxed(role)) predictor.consider_sides();
    if (role == Role::sensor) return;
    predictor.consider_exits();
    const input::CollisionFilter filter = state_.bodies[disc].filter;
    const int images = state_.wraps() ? 2 : 0;
    partners_.clear();
    for (int y = -images; y <= images; ++y) {
      for (int x = -images; x <= images; ++x) {
        for (std::uint32_t other = 0; other < next_.size(); ++other) {
          if (other != disc && may_meet(filter, state_.bodies[other].filter)) {
            partners_.push_back(Partner::disc(other, {x, y}));
          }
        }
        for (std::uint32_t wall = 0; wall < state_.walls.size(); ++wall) {
          if (role == Role::movable && may_meet(filter, state_.wall_filters[wall])) {
            partners_.push_back(Partner::wall(wall, {x, y}));
          }
        }
      }
    }
    predictor.consider_neighbours(partners_);
  }

  world::WorldState state_;
  std::vector<EventKey> next_;
  std::vector<Partner> partners_;
};

auto summary_of(const Event& event) {
  return std::tuple(event.time, static_cast<int>(event.type), static_cast<int>(event.party),
                    event.a.index, event.b.index, event.impulse);
}

void compare(oracle::Random& random, int most_discs, std::size_t max_events) {
  RandomWorld scene(random, most_discs);
  for (int round = 0; round < 4; ++round) {
    const double time = scene.later();
    BruteForce brute_force(scene.world);
    const std::vector<Event> expected = brute_force.advance_to(time, max_events);
    const std::vector<Event> events =
        scene.world.advance_to(time, {.max_events = max_events}).events;
    ASSERT_EQ(events.size(), expected.size());
    for (std::size_t i = 0; i < events.size(); ++i) {
      ASSERT_EQ(summary_of(events[i]), summary_of(expected[i])) << "event " << i;
    }
    ASSERT_EQ(scene.world.hash(), brute_force.hash());
    if (random.one_in(2)) scene.edit();
  }
}

TEST(Differential, SmallWorldsHaveTheEventsOfBruteForce) {
  for_each_target(
      [] { for_each_seed(30, [](oracle::Random& random) { compare(random, 20, 60); }); });
}

TEST(Differential, LargeWorldsHaveTheEventsOfBruteForce) {
  for_each_seed(25, [](oracle::Random& random) { compare(random, 150, 150); });
}

}  // namespace
}  // namespace carom::test
