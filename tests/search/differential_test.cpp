// The searches against brute force, on random crowds of thousands at every scale.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "scenes/random_crowd.hpp"
#include "search/brute_force.hpp"
#include "search/engine.hpp"
#include "support/seeds.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

using oracle::Random;
using search::Strategy;

/// No product of a few doubles overflows or underflows a long double.
struct LongCircle {
  long double x, y, r, vx, vy;
};

/// Spares the exact pair calls those pairs that miss by far more than any rounding.
bool clearly_misses(const LongCircle& a, const LongCircle& b, long double until,
                    long double tolerance) {
  constexpr long double more = 1 + 1e-9L;
  const long double reach = (a.r + b.r + tolerance) * more;
  const auto stays_apart = [&](long double offset, long double speed) {
    const bool closes = offset * speed < 0;
    return std::abs(offset) > reach + (closes ? std::abs(speed) * until * more : 0);
  };
  const LongCircle d{b.x - a.x, b.y - a.y, 0, b.vx - a.vx, b.vy - a.vy};
  return stays_apart(d.x, d.vx) || stays_apart(d.y, d.vy) ||
         std::abs(d.x * d.vy - d.y * d.vx) >
             reach * (std::abs(d.vx) + std::abs(d.vy)) + std::abs(d.x * d.vy) * (more - 1);
}

/// The allowed pairs that may hit, in order. None if they are more than `most`.
std::optional<std::vector<Pair>> near_pairs(const Crowd& first, const Crowd* second,
                                            double tolerance, std::size_t most) {
  const Crowd& others = second != nullptr ? *second : first;
  const auto lengthen = [](const MovingCircle& c) { return LongCircle{c.x, c.y, c.r, c.vx, c.vy}; };
  std::vector<LongCircle> long_others(others.circles.size());
  std::transform(others.circles.begin(), others.circles.end(), long_others.begin(), lengthen);
  // A true time may round down to `until`, and none beyond the largest double counts.
  const long double until = std::min<long double>(first.until, std::numeric_limits<double>::max()) +
                            std::numeric_limits<double>::denorm_min();
  std::vector<Pair> pairs;
  for (std::uint32_t a = 0; a < first.circles.size(); ++a) {
    const LongCircle circle = lengthen(first.circles[a]);
    for (std::uint32_t b = second != nullptr ? 0 : a + 1; b < long_others.size(); ++b) {
      if (!clearly_misses(circle, long_others[b], until, tolerance) && allowed(first[a], others[b]))
        pairs.push_back({a, b});
    }
    if (pairs.size() > most) return std::nullopt;
  }
  return pairs;
}

/// How many searches used each of the planner's strategies, on one thread and on several.
struct Coverage {
  void add(search::Strategies used, bool threaded) {
    for (std::size_t k = 0; k < used.size(); ++k) searches.at(threaded).at(k) += used[k];
  }

  std::array<std::array<int, static_cast<std::size_t>(Strategy::count)>, 2> searches{};
};

/// Returns false, and checks nothing, if so many pairs hit that it would take too long.
bool compare(const Crowd& first, const Crowd* second, HitOptions options, Coverage& coverage) {
  const auto near = near_pairs(first, second, options.tolerance, 15'000);
  if (!near) return false;
  std::vector<PairHit> collisions;
  std::vector<PairHit> hits;
  for (const auto [a, b] : *near) {
    const MovingCircle& p = first.circles[a];
    const MovingCircle& q = (second != nullptr ? *second : first).circles[b];
    if (collides(p, q, {options.tolerance})) collisions.push_back({a, b, 0});
    double time = 0;
    batch::first_hit_time(std::span(&p, 1), std::span(&q, 1), {&time, 1}, first.until, options);
    if (time != forever) hits.push_back({a, b, time});
  }
  std::stable_sort(hits.begin(), hits.end(), [](PairHit p, PairHit q) { return p.time < q.time; });

  search::Engine engine(256);  // With the default grain, threads would need 32,768 circles.
  const Circles others = second != nullptr ? second->view() : Circles();
  for (const unsigned threads : {1, 3}) {
    const SearchOptions search{options.tolerance, options.start, threads};
    const auto expect_to_find = [&](auto found, double until,
                                    const std::vector<PairHit>& expected) {
      engine.find(first.view(), second != nullptr ? &others : nullptr, until, search, found);
      EXPECT_TRUE(same(found, expected)) << threads << " threads";
      coverage.add(engine.strategies(), threads > 1);
    };
    expect_to_find(std::vector<Pair>(), 0, collisions);
    expect_to_find(std::vector<PairHit>(), first.until, hits);
  }
  return true;
}

void compare_a_random_search(Random& random, Coverage& coverage) {
  const std::size_t count = random.one_in(30) ? 9000 : random.between(1000, 3000);
  const Crowd crowd = scenes::random_crowd(random, count);
  const HitOptions options{random.one_in(5) ? crowd.circles[0].r : 0,
                           static_cast<Start>(random.between(0, 2))};
  const double share = random.one_in(3) ? random.magnitude(-8, -1) : 0;
  const bool swapped = random.one_in(2);
  const auto targets = hwy::SupportedAndGeneratedTargets();
  const ForcedTarget target(targets[random.bits() % targets.size()]);
  for (std::size_t size = crowd.circles.size();; size = size * 2 / 3) {
    const auto cut = static_cast<std::size_t>(share * static_cast<double>(size));
    const Crowd few = slice(crowd, 0, cut);
    const Crowd rest = slice(crowd, cut, size);
    if (cut == 0 ? compare(rest, nullptr, options, coverage)
                 : compare(swapped ? rest : few, swapped ? &few : &rest, options, coverage)) {
      return;
    }
  }
}

TEST(Differential, RandomSearchesEqualBruteForceAndReachEveryStrategy) {
  if (std::numeric_limits<long double>::max_exponent < 8192) GTEST_SKIP() << "long double is short";
  Coverage coverage;
  // The grid is abandoned only if every box is infinite, which is rare in a random crowd.
  const Crowd endless{{170, {0, 0, std::numeric_limits<double>::max()}}, {}, {}, {}, 1};
  ASSERT_TRUE(compare(endless, nullptr, {}, coverage));
  for_each_seed(28, [&](Random& random) { compare_a_random_search(random, coverage); });
  RecordProperty("searches by strategy", testing::PrintToString(coverage.searches));
  for (const auto& by_strategy : coverage.searches) {
    EXPECT_EQ(std::count(by_strategy.begin(), by_strategy.end(), 0), 0)
        << testing::PrintToString(by_strategy);
  }
}

}  // namespace
}  // namespace carom::test
