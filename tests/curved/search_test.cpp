// The curved searches against the pair call, which the oracle vouches for, on all pairs.
#include "support/targets.hpp"
// After Highway's settings.
#include <gtest/gtest.h>

#include <algorithm>
#include <carom/search.hpp>
#include <cmath>
#include <tuple>
#include <vector>

#include "oracle/curved_draft.hpp"
#include "oracle/curved_families.hpp"
#include "pair/bits.hpp"
#include "pair/every_call.hpp"
#include "support/seeds.hpp"

namespace carom::test {
namespace {

using oracle::Random;

struct Swarm {
  std::vector<Trajectory> all;
  std::vector<std::uint32_t> layers, masks, groups;

  void add(const Trajectory& c, Filter filter = {}) {
    all.push_back(c);
    layers.push_back(filter.layer);
    masks.push_back(filter.mask);
    groups.push_back(filter.group);
  }
  Trajectories view() const { return {all, {layers, masks, groups}}; }
};

using Found = std::vector<std::tuple<double, std::uint32_t, std::uint32_t>>;

Found listed(std::span<const PairHit> hits) {
  Found found;
  for (const PairHit& hit : hits) found.emplace_back(hit.time, hit.a, hit.b);
  return found;
}

/// If `a` and `b` are one object, the pairs within it.
Found all_pairs(const Swarm& a, const Swarm& b, double until, HitOptions options) {
  Found found;
  for (std::uint32_t i = 0; i < a.all.size(); ++i) {
    for (std::uint32_t j = &a == &b ? i + 1 : 0; j < b.all.size(); ++j) {
      if ((a.layers[i] & b.masks[j]) == 0 || (b.layers[j] & a.masks[i]) == 0) continue;
      if (a.groups[i] != 0 && a.groups[i] == b.groups[j]) continue;
      const auto hit = first_curved_hit(a.all[i], b.all[j], until, options);
      if (hit) found.emplace_back(hit->time, i, j);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

testing::AssertionResult same_hits(const Found& found, const Found& expected) {
  if (found == expected) return testing::AssertionSuccess();
  const auto [got, wanted] =
      std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
  auto failure = testing::AssertionFailure();
  failure << found.size() << " hits for " << expected.size();
  if (got != found.end()) failure << ", first found " << testing::PrintToString(*got);
  if (wanted != expected.end()) failure << ", first expected " << testing::PrintToString(*wanted);
  return failure;
}

/// Returns the number of hits. One Searcher serves all calls, so stale state would show.
std::size_t expect_all_pairs(const Swarm& a, const Swarm& b, double until, HitOptions options) {
  static Searcher searcher;
  const Found expected = all_pairs(a, b, until, options);
  const SearchOptions search{options.tolerance, options.start};
  const bool within = &a == &b;
  EXPECT_TRUE(
      same_hits(listed(within ? find_curved_hits(a.view(), until, search)
                              : find_curved_hits_between(a.view(), b.view(), until, search)),
                expected));
  EXPECT_TRUE(same_hits(
      listed(within ? searcher.find_curved_hits(a.view(), until, search)
                    : searcher.find_curved_hits_between(a.view(), b.view(), until, search)),
      expected));
  return expected.size();
}

/// What the circles of a random swarm have in common.
struct Habits {
  double side = 60;
  double speed = 2;
  double acceleration = 2;
  Vec2 gravity{};
  /// One in this many stops, grows or is a hundred times as lively as the rest. 0 is for none.
  int stopping = 0;
  int growing = 0;
  int lively = 0;
  bool filtered = false;
};

Swarm random_swarm(std::size_t count, const Habits& habits, Random& random) {
  const auto draw = [&](double size) { return random.uniform(-size, size); };
  const auto chance = [&](int n) { return n != 0 && random.one_in(n); };
  Swarm swarm;
  while (swarm.all.size() < count) {
    const double vigour = chance(habits.lively) ? 100 : 1;
    Trajectory c{draw(habits.side / 2),
                 draw(habits.side / 2),
                 random.one_in(20) ? 0 : random.uniform(0.1, 1),
                 draw(habits.speed * vigour),
                 draw(habits.speed),
                 habits.gravity.x + draw(habits.acceleration),
                 habits.gravity.y + draw(habits.acceleration * vigour)};
    if (chance(habits.stopping)) c.stop = random.one_in(8) ? 0 : random.uniform(0, 3);
    if (chance(habits.growing)) c.growth = random.uniform(-1, 2);
    if (c.growth < 0) c.stop = std::min(c.stop, oracle::curved_draft::latest_stop(c));
    Filter filter;
    if (habits.filtered) {
      filter = {random.between(0U, 7U), random.between(1U, 7U), random.between(0U, 3U)};
    }
    // The numbers of a dead slot are never read.
    if (filter.layer == 0) c.ax = c.stop = std::nan("");
    swarm.add(c, filter);
  }
  return swarm;
}

Habits random_habits(Random& random) {
  const auto sometimes = [&] { return random.one_in(2) ? 0 : random.between(1, 12); };
  Habits habits{random.uniform(10, 90), random.one_in(6) ? 0 : random.magnitude(-3, 2),
                random.one_in(3) ? 0 : random.magnitude(-6, 3)};
  if (random.one_in(2)) habits.gravity = {random.uniform(-1, 1), -random.magnitude(0, 8)};
  habits.stopping = sometimes();
  habits.growing = sometimes();
  habits.lively = random.one_in(4) ? 30 : 0;
  habits.filtered = random.one_in(3);
  return habits;
}

HitOptions random_options(Random& random) {
  return {random.one_in(3) ? random.uniform(0, 1) : 0, starts[random.between(0, 2)]};
}

double random_window(Random& random) {
  const std::array windows{0.0, forever, random.magnitude(3, 12), random.magnitude(12, 1023)};
  return random.one_in(2) ? random.uniform(0, 5) : windows[random.between(0, 3)];
}

TEST(CurvedSearch, RandomSwarmsEqualBruteForce) {
  std::size_t hits = 0;
  for_each_seed(200, [&](Random& random) {
    const Habits habits = random_habits(random);
    const Swarm swarm = random_swarm(random.between(0U, 220U), habits, random);
    const double until = random_window(random);
    hits += expect_all_pairs(swarm, swarm, until, random_options(random));
  });
  EXPECT_GT(hits, 10'000U);
}

TEST(CurvedSearch, SearchesBetweenSwarmsEqualBruteForce) {
  std::size_t hits = 0;
  for_each_seed(200, [&](Random& random) {
    Habits habits = random_habits(random);
    const Swarm first = random_swarm(random.between(0U, 200U), habits, random);
    if (random.one_in(2)) habits = random_habits(random);
    const Swarm second = random_swarm(random.between(0U, 120U), habits, random);
    const double until = random_window(random);
    hits += expect_all_pairs(first, second, until, random_options(random));
  });
  EXPECT_GT(hits, 10'000U);
}

TEST(CurvedSearch, HugeTinyAndDistantSwarmsEqualBruteForce) {
  namespace draft = oracle::curved_draft;
  std::size_t hits = 0;
  for_each_seed(60, [&](Random& random) {
    Habits habits = random_habits(random);
    habits.side = 16;
    habits.filtered = false;
    Swarm swarm = random_swarm(30, habits, random);
    const std::array lengths{0, random.between(-1070, -990), random.between(990, 1020),
                             random.between(-990, 990)};
    const int length = lengths[random.between(0, 3)];
    const int time = random.one_in(2) ? 0 : length / 2;
    const double shift = length == 0 ? random.magnitude(30, 55) : 0;
    for (Trajectory& c : swarm.all) {
      c.x += shift;
      Random same_mirror(1);
      c = draft::finished(draft::scaled({c}, length, time), same_mirror).a;
    }
    const double until = std::ldexp(random.uniform(0, 9), time);
    hits += expect_all_pairs(swarm, swarm, until, {.start = starts[random.between(0, 2)]});
  });
  EXPECT_GT(hits, 1000U);
}

// A bound that is an ulp too tight would lose a graze, or a hit at the very end of the window.
TEST(CurvedSearch, HardPairsAreFoundInWindowsThatEndAtTheirHits) {
  std::size_t hits = 0;
  for (std::uint64_t i = 0; i < 2500 && !HasFailure(); ++i) {
    const oracle::CurvedPair p = oracle::curved_pair(i, 10);
    const HitOptions options{p.tolerance, starts[i % starts.size()]};
    const auto hit = first_curved_hit(p.a, p.b, forever, options);
    if (!hit) continue;
    SCOPED_TRACE(describe(p) + ", start " + std::to_string(i % starts.size()));
    Swarm first;
    Swarm second;
    first.add(p.a, {1, 2});
    second.add(p.b, {2, 1});
    Swarm both = first;
    both.add(p.b, {2, 1});
    // These meet nothing. They are there because a search may test every pair of a small set.
    for (int copy = 0; copy < 70; ++copy) both.add(copy % 2 == 0 ? p.a : p.b, {4, 8});
    hits += expect_all_pairs(both, both, hit->time, options);
    hits += expect_all_pairs(first, second, hit->time * (i % 2 == 0 ? 1 : 2), options);
  }
  EXPECT_GT(hits, 2000U);
}

TEST(CurvedSearch, EachTargetFindsTheSameHits) {
  Random random(1);
  const Swarm swarm = random_swarm(400, {.stopping = 4, .growing = 9, .filtered = true}, random);
  const Found expected = all_pairs(swarm, swarm, 3, {});
  ASSERT_GT(expected.size(), 100U);
  for_each_target(
      [&] { EXPECT_TRUE(same_hits(listed(find_curved_hits(swarm.view(), 3)), expected)); });
}

TEST(CurvedSearch, ThreadsChangeNothingInASwarmThatIsLargeEnoughForThem) {
  Random random(2);
  const Swarm swarm = random_swarm(50'000, {.side = 700, .stopping = 9, .growing = 50}, random);
  const Found alone = listed(find_curved_hits(swarm.view(), 1));
  EXPECT_TRUE(same_hits(listed(find_curved_hits(swarm.view(), 1, {.threads = 3})), alone));

  // Brute force can afford the pairs that one of the first few circles is in.
  constexpr std::uint32_t few = 30;
  Swarm front;
  for (std::size_t i = 0; i < few; ++i) front.add(swarm.all[i]);
  Found expected = all_pairs(front, swarm, 1, {});
  EXPECT_TRUE(same_hits(
      listed(find_curved_hits_between(front.view(), swarm.view(), 1, {.threads = 3})), expected));
  std::erase_if(expected, [](const auto& hit) { return std::get<1>(hit) >= std::get<2>(hit); });
  Found part = alone;
  std::erase_if(part, [](const auto& hit) { return std::get<1>(hit) >= few; });
  EXPECT_GT(expected.size(), 10U);
  EXPECT_TRUE(same_hits(part, expected));
}

TEST(CurvedSearch, StraightTrajectoriesGiveTheHitsOfTheStraightSearch) {
  Random random(3);
  const Swarm swarm = random_swarm(2000, {.side = 200, .acceleration = 0}, random);
  std::vector<MovingCircle> circles;
  circles.reserve(swarm.all.size());
  for (const Trajectory& c : swarm.all) circles.push_back({c.x, c.y, c.r, c.vx, c.vy});
  for (const double until : {0.0, 2.0, forever}) {
    const Found expected = listed(find_hits(circles, until));
    EXPECT_GT(expected.size(), 50U);
    EXPECT_TRUE(same_hits(listed(find_curved_hits(swarm.all, until)), expected));
  }
}

TEST(CurvedSearch, MaxPairsCountsEachHitOnce) {
  Random random(4);
  const Swarm swarm = random_swarm(300, {.side = 40, .growing = 5}, random);
  const std::size_t count = all_pairs(swarm, swarm, 20, {}).size();
  EXPECT_EQ(find_curved_hits(swarm.view(), 20, {.max_pairs = count}).size(), count);
  EXPECT_THROW(static_cast<void>(find_curved_hits(swarm.view(), 20, {.max_pairs = count - 1})),
               TooManyPairs);
}

}  // namespace
}  // namespace carom::test
