// Each allocation of a call fails in turn. The object must stay whole, or refuse further use.
#include <gtest/gtest.h>

#include <carom/carom.hpp>
#include <functional>
#include <new>

#include "scenes/scenes.hpp"
#include "scenes/zoo.hpp"
#include "support/allocations.hpp"

namespace carom::test {
namespace {

/// Runs `call(subject)` on a new `make()` with its first allocation failing, then with its second,
/// and so on. Each time that it throws, `check(subject)` follows, with memory to spare again.
/// Returns how often that was.
template <class Make, class Call, class Check>
std::size_t fail_each_allocation(const Make& make, const Call& call, const Check& check) {
  std::size_t failures = 0;
  for (const bool for_good : {false, true}) {
    bool struck = true;
    for (std::size_t spared = 0; struck && !testing::Test::HasFailure(); ++spared) {
      SCOPED_TRACE(spared);
      auto subject = make();
      try {
        const Shortage shortage(spared, for_good);
        call(subject);
        struck = shortage.has_struck();
      } catch (const std::bad_alloc&) {
        ++failures;
        check(subject);
      }
    }
  }
  return failures;
}

TEST(OutOfMemory, AttemptReportsItAndOtherwiseAllocatesNothing) {
  const std::vector<Circle> circles{{0, 0, 1}, {1, 0, 1}};
  std::optional<CallError> of_search;
  std::optional<CallError> of_pair;
  {
    const Shortage shortage(0, true);
    of_pair = attempt([&] { static_cast<void>(collides(circles[0], circles[1])); });
    of_search = attempt([&] { static_cast<void>(find_collisions(circles)); });
  }
  EXPECT_FALSE(of_pair);
  ASSERT_TRUE(of_search);
  EXPECT_EQ(of_search->code, CallError::Code::out_of_memory);
}

bool is_lost(const World& world) {
  try {
    static_cast<void>(world.hash());
    return false;
  } catch (const InvalidInput& error) {
    EXPECT_NE(std::string(error.what()).find("memory ran out"), std::string::npos);
    return true;
  }
}

void expect_refusal(World& world) {
  const Handle first{0, 0};
  EXPECT_EQ(world.size(), 0U);
  EXPECT_EQ(world.time(), 0);
  EXPECT_FALSE(world.contains(first));
  EXPECT_THROW((void)world.save(), InvalidInput);
  EXPECT_THROW((void)world.handles(), InvalidInput);
  EXPECT_THROW((void)world.disc(first), InvalidInput);
  EXPECT_THROW((void)World(world), InvalidInput);
  EXPECT_THROW((void)world.advance_to(9, {.max_events = 0}), InvalidInput);
  EXPECT_THROW(world.add({}), InvalidInput);
  EXPECT_THROW(world.remove(first), InvalidInput);
  EXPECT_THROW(world.set_position(first, {}), InvalidInput);
  EXPECT_THROW(world.set_velocity(first, {}), InvalidInput);
}

std::uint64_t hash_at(World world, double time) {
  static_cast<void>(world.advance_to(time));
  return world.hash();
}

TEST(OutOfMemory, AWorldIsUnchangedByAnEditThatFailsOrRefusesUse) {
  World original = scenes::zoo(Boundary::wrap, 1);
  static_cast<void>(original.advance_to(2));
  const Handle sensor = original.add({.x = 9, .y = 9, .r = 8, .vx = 1, .sensor = true});
  static_cast<void>(original.advance_to(2.1));
  const auto bytes = original.save();
  const std::uint64_t future = hash_at(original, 2.5);

  const std::function<void(World&)> edits[] = {
      [&](World& world) {
        world.add({9, 9, 5, 1, 1});
      },
      [&](World& world) { world.remove(sensor); },
      [&](World& world) {
        world.set_position(sensor, {20, 20});
      },
      [&](World& world) {
        world.set_velocity(sensor, {0, 3});
      },
      [&](World& world) {
        world.set_gravity({0, -1});
      },
      [&](World& world) { world.set_growth(sensor, 1); },
      [&](World& world) {
        world.add_solid(Polygon{{{1, 1}, {3, 1}, {2, 3}}});
      },
      [&](World& world) {
        static_cast<void>(world.all_hits({9, 9, 1, 1, 1}, 9));
      },
      [&](World& world) { world = original; },
      [&](World& world) { world = World::load(bytes); },
      [&](World& world) { static_cast<void>(world.save()); }};
  const auto check = [&](World& world) {
    if (is_lost(world)) {
      expect_refusal(world);
      world = original;
    }
    EXPECT_EQ(world.save(), bytes);
    EXPECT_EQ(world.size(), world.handles().size());
    EXPECT_EQ(hash_at(std::move(world), 2.5), future);
  };
  for (const auto& edit : edits) {
    EXPECT_GT(fail_each_allocation([&] { return original; }, edit, check), 0U);
  }
}

TEST(OutOfMemory, AWorldGoesOnAfterAnAdvanceThatFailsOrRefusesUse) {
  for (const Boundary boundary : {Boundary::reflect, Boundary::wrap}) {
    const World original = scenes::zoo(boundary, 2);
    const std::uint64_t future = hash_at(original, 2);
    int lost = 0;
    int whole = 0;
    fail_each_allocation([&] { return World(original); },
                         [](World& world) { static_cast<void>(world.advance_to(2)); },
                         [&](World& world) {
                           if (is_lost(world)) {
                             ++lost;
                             return expect_refusal(world);
                           }
                           ++whole;
                           EXPECT_EQ(hash_at(World::load(world.save()), 2), future);
                           EXPECT_EQ(hash_at(std::move(world), 2), future);
                         });
    EXPECT_GT(lost, 0);
    EXPECT_GT(whole, 0);
  }
}

TEST(OutOfMemory, AnIndexIsUnchangedByACallThatFails) {
  const std::vector<Wall> walls{{0, 0, 50, 50, 0.1}, {9, 0, 9, 30, 1e-300}};
  const scenes::Crowd few = scenes::named("uniform").make(100);
  const scenes::Crowd many = scenes::named("uniform").make(1000, 2);
  const Index other(many.view());
  const auto answers = [&](const Index& index) {
    std::vector<std::optional<CastHit>> hits(many.circles.size());
    index.first_hits(many.view(), 5, hits);
    std::vector<std::pair<Target, double>> rows;
    for (const auto& hit : hits) {
      if (hit) rows.emplace_back(hit->target, hit->time);
    }
    return rows;
  };
  const auto make = [&] { return Index(few.view(), walls); };
  const auto before = answers(make());
  const auto after = answers(Index(many.view(), walls));

  const std::function<void(Index&)> calls[] = {
      [&](Index& index) { index.set_circles(many.view()); }, [&](Index& index) { index = other; },
      [&](Index& index) { index = Index(many.view(), walls); },
      [&](Index& index) {
        std::vector<CastHit> hits;
        index.all_hits({0, 5, 1, 1, 0}, forever, hits);
      }};
  const auto check = [&](Index& index) {
    EXPECT_EQ(answers(index), before);
    index.set_circles(many.view());
    EXPECT_EQ(answers(index), after);
  };
  for (const auto& call : calls) EXPECT_GT(fail_each_allocation(make, call, check), 0U);
}

TEST(OutOfMemory, ASearcherIsFitForUseAfterASearchThatFails) {
  for (const auto& [name, count] :
       {std::pair("volleys", 3000), {"thin-gas", 3000}, {"mixed", 3000}, {"fast-few", 33'000}}) {
    SCOPED_TRACE(name);
    const scenes::Crowd crowd = scenes::named(name).make(count);
    const auto expected = find_hits(crowd.view(), 1);
    const auto finds_all = [&](Searcher& searcher) {
      const auto found = searcher.find_hits(crowd.view(), 1, {.threads = 2});
      return std::equal(
          found.begin(), found.end(), expected.begin(), expected.end(),
          [](PairHit p, PairHit q) { return p.a == q.a && p.b == q.b && p.time == q.time; });
    };
    // A search that cannot start a thread goes on without it.
    bool all_right = true;
    const std::size_t failures = fail_each_allocation(
        [] { return Searcher(); }, [&](Searcher& searcher) { all_right &= finds_all(searcher); },
        [&](Searcher& searcher) { EXPECT_TRUE(finds_all(searcher)); });
    EXPECT_GT(failures, 20U);
    EXPECT_TRUE(all_right);
  }
}

}  // namespace
}  // namespace carom::test
