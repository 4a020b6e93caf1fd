// Searches with narrow phases of their own, over proxy circles, against brute force.
#include <algorithm>
#include <cmath>
#include <compare>
#include <map>
#include <optional>
#include <thread>

#include "scenes/dice.hpp"
#include "search/brute_force.hpp"
#include "search/engine.hpp"

namespace carom::search {
namespace {

using scenes::Dice;

/// Small enough that a few thousand circles keep three threads busy.
constexpr std::size_t grain = 128;

bool used(const Engine& engine, Strategy strategy) {
  return engine.strategies()[static_cast<std::size_t>(strategy)];
}

/// Gives every job a thread. The last starts first, so that worker 0 does not take all the items.
void run_last_job_first(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::vector<std::thread> threads;
  while (count > 0) threads.emplace_back(job, --count);
  for (std::thread& thread : threads) thread.join();
}

// The first example: accelerating circles, with results of their own type.

struct Projectile {
  MovingCircle start;
  Vec2 acceleration;

  /// A straight circle that encloses this one in the window: the chord of the arc, widened by the
  /// arc's greatest distance from it, and by far more than any rounding.
  [[nodiscard]] MovingCircle proxy(Window window) const {
    const auto [ax, ay] = acceleration;
    const auto [from, to] = window;
    return {start.x - ax * from * to / 2, start.y - ay * from * to / 2,
            start.r + std::hypot(ax, ay) * (to - from) * (to - from) / 8 + 1e-6,
            start.vx + ax * (from + to) / 2, start.vy + ay * (from + to) / 2};
  }
};

struct Impact {
  double time;
  Slot a, b;
  double distance;

  friend auto operator<=>(const Impact&, const Impact&) = default;
};

/// Stands in for an exact test: the first of the times k/64 up to 1 at which the two overlap. Those
/// times include the ones at which the planner splits the window.
std::optional<Impact> first_impact(const Projectile& p, const Projectile& q, Slot a, Slot b) {
  const MovingCircle d{q.start.x - p.start.x, q.start.y - p.start.y, p.start.r + q.start.r,
                       q.start.vx - p.start.vx, q.start.vy - p.start.vy};
  const Vec2 half{(q.acceleration.x - p.acceleration.x) / 2,
                  (q.acceleration.y - p.acceleration.y) / 2};
  if (std::abs(d.x) > d.r + std::abs(d.vx) + std::abs(half.x)) return std::nullopt;
  if (std::abs(d.y) > d.r + std::abs(d.vy) + std::abs(half.y)) return std::nullopt;
  for (int k = 0; k <= 64; ++k) {
    const double t = k / 64.0;
    const double x = d.x + (d.vx + half.x * t) * t;
    const double y = d.y + (d.vy + half.y * t) * t;
    if (x * x + y * y <= d.r * d.r) return Impact{t, a, b, std::sqrt(x * x + y * y)};
  }
  return std::nullopt;
}

struct Projectiles {
  Projectiles(std::size_t count, std::uint32_t seed) {
    Dice dice(seed);
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 centre = dice.within(600);
      const Vec2 velocity = dice.heading(dice() * 320);
      all.push_back({scenes::circle_at(centre, 0.5, velocity), dice.heading(dice() * 4)});
      groups.push_back(static_cast<std::uint32_t>(i % 7));
    }
  }

  [[nodiscard]] std::vector<MovingCircle> proxies(Window window) const {
    std::vector<MovingCircle> circles(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) circles[i] = all[i].proxy(window);
    return circles;
  }

  std::vector<Projectile> all;
  std::vector<std::uint32_t> groups;
};

/// Passing one set twice searches within it. Each of the windows gets proxies of its own.
std::vector<Impact> find_impacts(Engine& engine, const Projectiles& first,
                                 const Projectiles& second, const std::vector<Window>& windows,
                                 const SearchOptions& options) {
  const bool within = &first == &second;
  std::vector<std::vector<Impact>> found(
      engine.begin(options, first.all.size(), within ? 0 : second.all.size()));
  const auto narrow_phase = [&](const CandidateBatch& batch) {
    std::vector<Impact>& out = found.at(batch.worker);
    const std::size_t before = out.size();
    for (std::size_t i = 0; i < batch.count; ++i) {
      const Slot a = batch.a[i];
      const Slot b = batch.b[i];
      const auto impact = first_impact(first.all[a], second.all[b], a, b);
      if (impact && batch.window.contains(impact->time)) out.push_back(*impact);
    }
    return out.size() - before;
  };
  for (const Window window : windows) {
    const auto proxies_a = first.proxies(window);
    const auto proxies_b = second.proxies(window);
    const input::View a({proxies_a, {.group = first.groups}}, input::Fields::moving, "first");
    const input::View b({proxies_b, {.group = second.groups}}, input::Fields::moving, "second");
    engine.search({&a, within ? &a : &b, 0, window}, narrow_phase);
  }
  std::vector<Impact> impacts;
  for (const auto& list : found) impacts.insert(impacts.end(), list.begin(), list.end());
  std::sort(impacts.begin(), impacts.end());
  return impacts;
}

std::vector<Impact> all_impacts(const Projectiles& first, const Projectiles& second) {
  std::vector<Impact> impacts;
  for (Slot a = 0; a < first.all.size(); ++a) {
    for (Slot b = &first == &second ? a + 1 : 0; b < second.all.size(); ++b) {
      if (first.groups[a] != 0 && first.groups[a] == second.groups[b]) continue;
      if (const auto impact = first_impact(first.all[a], second.all[b], a, b))
        impacts.push_back(*impact);
    }
  }
  std::sort(impacts.begin(), impacts.end());
  return impacts;
}

TEST(Threads, ANarrowPhaseForAcceleratingCirclesEqualsBruteForceThroughSplitsInTime) {
  const Projectiles some(2500, 1);
  const Projectiles more(3000, 2);
  Engine engine(grain);
  for (const auto& [first, second] : {std::pair(&more, &more), {&some, &more}, {&more, &some}}) {
    const auto expected = all_impacts(*first, *second);
    ASSERT_GT(expected.size(), 500U);
    for (const unsigned threads : {1, 3}) {
      const SearchOptions options{.threads = threads, .run_jobs = run_last_job_first};
      EXPECT_TRUE(find_impacts(engine, *first, *second, {{0, 1}}, options) == expected);
      EXPECT_TRUE(used(engine, Strategy::split_in_time));
      const std::vector<Window> halves{{0, 0.5}, {std::nextafter(0.5, 1.0), 1}};
      EXPECT_TRUE(find_impacts(engine, *first, *second, halves, options) == expected);
    }
  }
}

TEST(Threads, MaxPairsCountsWhatANarrowPhaseKeepsOverAllItsSearches) {
  const Projectiles set(2000, 3);
  const std::size_t count = all_impacts(set, set).size();
  const std::vector<Window> halves{{0, 0.5}, {std::nextafter(0.5, 1.0), 1}};
  Engine engine(grain);
  EXPECT_THROW(find_impacts(engine, set, set, halves, {.threads = 3, .max_pairs = count - 1}),
               TooManyPairs);
  EXPECT_EQ(find_impacts(engine, set, set, halves, {.threads = 3, .max_pairs = count}).size(),
            count);
}

// The second example: a periodic box, with results that the engine sorts.

constexpr double period = 64;

/// Every number is a multiple of 2^-10, so that moving a circle by the period is exact.
std::vector<MovingCircle> circles_in_the_box(std::size_t count) {
  Dice dice(4);
  const auto below = [&](double end) { return std::floor(dice() * end * 1024) / 1024; };
  std::vector<MovingCircle> circles(count);
  for (MovingCircle& c : circles)
    c = {below(period), below(period), 0.5, below(2) - 1, below(2) - 1};
  return circles;
}

double time_of_impact(const MovingCircle& a, const MovingCircle& b) {
  const auto hit = first_hit(a, b, 1);
  return hit ? hit->time : forever;
}

TEST(Threads, ANarrowPhaseForPeriodicImagesEqualsBruteForce) {
  const auto circles = circles_in_the_box(1000);
  std::vector<PairHit> expected;
  for (Slot a = 0; a < circles.size(); ++a) {
    for (Slot b = a + 1; b < circles.size(); ++b) {
      MovingCircle nearest = circles[b];
      nearest.x -= period * std::round((nearest.x - circles[a].x) / period);
      nearest.y -= period * std::round((nearest.y - circles[a].y) / period);
      const double time = time_of_impact(circles[a], nearest);
      if (time != forever) expected.push_back({a, b, time});
    }
  }
  std::stable_sort(expected.begin(), expected.end(),
                   [](PairHit p, PairHit q) { return p.time < q.time; });
  ASSERT_GT(expected.size(), find_hits(circles, 1).size());

  // Circle k has the images 9k to 9k + 8. The paths are too short for two of them to hit one
  // circle.
  std::vector<MovingCircle> images;
  for (const MovingCircle& c : circles) {
    for (const double dx : {-period, 0.0, period}) {
      for (const double dy : {-period, 0.0, period})
        images.push_back({c.x + dx, c.y + dy, c.r, c.vx, c.vy});
    }
  }
  const auto narrow_phase = [&](const CandidateBatch& batch) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < batch.count; ++i) {
      const Slot a = batch.a[i];
      const Slot b = batch.b[i] / 9;
      const double time = a < b ? time_of_impact(circles[a], images[batch.b[i]]) : forever;
      if (!batch.window.contains(time)) continue;
      batch.pairs.add(a, b, time);
      ++kept;
    }
    return kept;
  };
  const input::View first(circles, input::Fields::moving, "circles");
  const input::View second(images, input::Fields::moving, "images");
  Engine engine(grain);
  for (const unsigned threads : {1, 3}) {
    const SearchOptions options{.threads = threads, .run_jobs = run_last_job_first};
    EXPECT_EQ(engine.begin(options, circles.size()), threads);
    engine.search({&first, &second, 0, {0, 1}}, narrow_phase);
    std::vector<PairHit> found;
    engine.sort(found);
    EXPECT_TRUE(test::same(found, expected));
  }
}

// The promises of narrow_phase.hpp hold for every time of a contact, and not only for its start.
TEST(NarrowPhase, APairArrivesOnceForEachTimeAtWhichItsProxiesCollide) {
  Strategies reached;
  for (const scenes::Scene& scene : scenes::awkward()) {
    SCOPED_TRACE(scene.name);
    const scenes::Crowd crowd = scene.make(3000);
    const input::View view(crowd.view(), input::Fields::moving, "circles");
    std::map<std::pair<Slot, Slot>, std::vector<Window>> arrivals;
    const SearchOptions options;
    Engine engine;
    engine.begin(options, view.size);
    engine.search({&view, &view, 0, {0, crowd.until}}, [&](const CandidateBatch& batch) {
      for (std::size_t i = 0; i < batch.count; ++i)
        arrivals[{batch.a[i], batch.b[i]}].push_back(batch.window);
      return std::size_t{0};
    });
    reached |= engine.strategies();

    for (auto& [pair, windows] : arrivals) {
      ASSERT_LT(pair.first, pair.second);
      ASSERT_TRUE(test::allowed(crowd[pair.first], crowd[pair.second]));
      std::sort(windows.begin(), windows.end(), [](Window p, Window q) { return p.from < q.from; });
      for (std::size_t i = 1; i < windows.size(); ++i)
        ASSERT_LT(windows[i - 1].to, windows[i].from);
    }
    for (const PairHit& hit : find_hits(crowd.view(), crowd.until)) {
      const double exit = contact_times(crowd.circles[hit.a], crowd.circles[hit.b])->exit;
      const double last = std::min({exit, crowd.until, math::largest});
      const std::vector<Window>& windows = arrivals[{hit.a, hit.b}];
      for (const double time : {hit.time, hit.time + (last - hit.time) / 2, last}) {
        ASSERT_TRUE(std::any_of(windows.begin(), windows.end(),
                                [&](Window window) { return window.contains(time); }));
      }
    }
  }
  EXPECT_TRUE(reached[static_cast<std::size_t>(Strategy::split_in_time)]);
  EXPECT_TRUE(reached[static_cast<std::size_t>(Strategy::fragments)]);
}

}  // namespace
}  // namespace carom::search
