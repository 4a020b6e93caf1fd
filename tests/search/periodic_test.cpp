// Periodic boxes: the pair calls against the oracle on every image, and the searches against the
// pair calls on every pair.
#include <algorithm>
#include <array>
#include <cmath>

#include "oracle/periodic_oracle.hpp"
#include "pair/compare.hpp"
#include "search/brute_force.hpp"
#include "support/seeds.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

using oracle::Random;

template <class T, std::size_t Count>
T any_of(Random& random, const T (&choices)[Count]) {
  return choices[random.between<std::size_t>(0, Count - 1)];
}

/// A box, and the kind of circles to draw in it. Radii and speeds are in its own units.
struct PeriodicScene {
  explicit PeriodicScene(Random& random) {
    const int exponent = any_of(random, {0, 0, 0, 0, 0, 0, 40, -70, 600, -990, 1012, -1062});
    unit = math::ldexp(random.one_in(3) ? 1 : random.uniform(1, 2), exponent);
    const double other = unit * any_of(random, {1.0, 1.0, 1.3, 7.7, 0.0, exponent == 0 ? 1e17 : 0});
    period = random.one_in(2) ? Vec2{unit, other} : Vec2{other, unit};
    origin = any_of(random, {0.0, 0.0, -0.5, 3.3});
    boxes = any_of(random, {0, 0, 0, 1, 50});
    radius = any_of(random, {0.01, 0.03, 0.05, 0.3});
    speed = any_of(random, {0.0, 0.02, 0.1, 0.1, 0.6, 2.0});
    flow = any_of(random, {0.0, 0.0, 0.0, 0.3, -3.0});
    has_outliers = random.one_in(3);
    is_on_a_lattice = random.one_in(5);
    int time_exponent = any_of(random, {0, 0, 0, 0, 0, 0, 0, 30, 900, -850, -1070});
    if (exponent - time_exponent > 1012) time_exponent = 0;
    speed_unit = math::ldexp(unit, -time_exponent);
    until = math::ldexp(any_of(random, {1.0, 1.0, 0.7, 0.0}), time_exponent);
    options = {random.one_in(3) ? unit / 64 : 0,
               any_of(random, {Start::report, Start::if_approaching, Start::skip})};
  }

  [[nodiscard]] MovingCircle draw(Random& random) const {
    const auto share = [&](double low, double high) {
      const double value = random.uniform(low, high);
      return is_on_a_lattice ? std::round(value * 16) / 16 : value;
    };
    const auto is_outlier = [&] { return has_outliers && random.one_in(30); };
    const auto place = [&](double side) {
      if (side != 0 && is_outlier()) return random.either_sign(random.magnitude(-1000, 1020));
      const double in_box = origin + share(0, 1);
      return side == 0 ? in_box * unit : (in_box + random.between(-boxes, boxes)) * side;
    };
    const double largest = is_outlier() ? 1.5 : radius;
    const double fastest = is_outlier() ? 4 : speed;
    return {place(period.x), place(period.y), share(0, largest) * unit,
            (flow + share(-fastest, fastest)) * speed_unit,
            (flow + share(-fastest, fastest)) * speed_unit};
  }

  /// Two circles that touch across the seam of x or y but for rounding, at time 0 or at `until`.
  [[nodiscard]] std::array<MovingCircle, 2> near_tie(Random& random) const {
    MovingCircle a = draw(random);
    MovingCircle b = draw(random);
    const bool along_x = period.y == 0 || (period.x != 0 && random.one_in(2));
    const double side = along_x ? period.x : period.y;
    const double time = random.one_in(2) ? 0 : until;
    const double reach = a.r + b.r + options.tolerance;
    a.x = origin * side + random.uniform(0, 1) * reach;
    b.x = a.x + side - reach + (a.vx - b.vx) * time;
    for (int ulps = random.between(0, 2); ulps > 0; --ulps) b.x = std::nextafter(b.x, 0);
    a.y = b.y = random.uniform(0, 1) * unit;
    b.vy = a.vy;
    if (along_x) return {a, b};
    return {MovingCircle{a.y, a.x, a.r, a.vy, a.vx}, MovingCircle{b.y, b.x, b.r, b.vy, b.vx}};
  }

  [[nodiscard]] Crowd crowd(Random& random, std::size_t count) const {
    Crowd made;
    made.until = until;
    while (made.circles.size() < count) {
      if (random.one_in(8)) {
        for (const MovingCircle& circle : near_tie(random)) made.circles.push_back(circle);
      } else {
        made.circles.push_back(draw(random));
      }
    }
    if (!random.one_in(3)) return made;
    for (MovingCircle& circle : made.circles) {
      made.layers.push_back(random.between(0U, 3U));
      made.masks.push_back(random.between(1U, 3U));
      made.groups.push_back(random.between(0U, 4U));
      if (made.layers.back() == 0) circle.x = circle.vy = NAN;
    }
    return made;
  }

  double unit;
  double speed_unit;
  Vec2 period;
  /// Where the box starts, and how many copies of it to either side hold circles.
  double origin;
  int boxes;
  double radius;
  double speed;
  /// It is added to each velocity.
  double flow;
  bool has_outliers;
  bool is_on_a_lattice;
  double until;
  HitOptions options;
};

/// `time_of(a, b)` on all pairs that the filters allow, in the canonical order.
template <class TimeOf>
std::vector<PairHit> on_all_pairs(const Crowd& first, const Crowd* second, const TimeOf& time_of) {
  const Crowd& others = second != nullptr ? *second : first;
  std::vector<PairHit> hits;
  for (std::uint32_t a = 0; a < first.circles.size(); ++a) {
    for (std::uint32_t b = second != nullptr ? 0 : a + 1; b < others.circles.size(); ++b) {
      if (!allowed(first[a], others[b])) continue;
      const double time = time_of(first.circles[a], others.circles[b]);
      if (time != forever) hits.push_back({a, b, time});
    }
  }
  std::stable_sort(hits.begin(), hits.end(), [](PairHit p, PairHit q) { return p.time < q.time; });
  return hits;
}

void expect_pair_calls(Searcher& searcher, const Crowd& first, const Crowd* second, Vec2 period,
                       HitOptions options = {}) {
  const auto collisions = on_all_pairs(first, second, [&](const Circle& a, const Circle& b) {
    const Contact now = periodic::contact(a, b, period, {options.tolerance});
    return now.relation == Relation::separate ? forever : 0;
  });
  const auto hits = on_all_pairs(first, second, [&](const MovingCircle& a, const MovingCircle& b) {
    const auto hit = periodic::first_hit(a, b, period, first.until, options);
    return hit ? hit->time : forever;
  });
  // A limit of exactly the number of pairs shows that none is counted twice.
  SearchOptions search{.tolerance = options.tolerance, .start = options.start, .period = period};
  search.max_pairs = collisions.size();
  EXPECT_TRUE(same(second != nullptr
                       ? searcher.find_collisions_between(first.view(), second->view(), search)
                       : searcher.find_collisions(first.view(), search),
                   collisions));
  search.max_pairs = hits.size();
  EXPECT_TRUE(same(second != nullptr ? searcher.find_hits_between(first.view(), second->view(),
                                                                  first.until, search)
                                     : searcher.find_hits(first.view(), first.until, search),
                   hits));
}

TEST(Periodic, PairCallsAgreeWithTheOracleOnEveryImage) {
  for_each_seed(250, [](Random& random) {
    const PeriodicScene scene(random);
    const HitOptions options = scene.options;
    for (int i = 0; i < 12; ++i) {
      const auto [a, b] =
          i % 2 == 0 ? scene.near_tie(random) : std::array{scene.draw(random), scene.draw(random)};
      EXPECT_EQ(oracle::nearest_image(a, b, scene.period, options.tolerance)
                    .check(periodic::contact(a, b, scene.period, {options.tolerance})),
                "");
      EXPECT_EQ(oracle::earliest_image(a, b, scene.period, scene.until, options)
                    .check(periodic::first_hit(a, b, scene.period, scene.until, options),
                           scene.until, options.start),
                "");
    }
  });
}

TEST(Periodic, SearchesAgreeWithThePairCalls) {
  Searcher searcher;
  for_each_seed(150, [&](Random& random) {
    const PeriodicScene scene(random);
    // The pair calls need big integers at the far scales, which is slow.
    const bool is_plain = std::max(scene.unit, scene.speed_unit) < 1e15 &&
                          std::min(scene.unit, scene.speed_unit) > 1e-15;
    const std::size_t count = !is_plain ? 16 : random.one_in(12) ? 250 : 50;
    const Crowd first = scene.crowd(random, count);
    const Crowd second = scene.crowd(random, random.between<std::size_t>(0, count));
    expect_pair_calls(searcher, first, random.one_in(3) ? &second : nullptr, scene.period,
                      scene.options);
  });
}

/// Small circles in a box of side 100.1 that starts at 0.
Crowd gas(std::size_t count, double radius) {
  Random random(1);
  Crowd crowd;
  for (std::size_t i = 0; i < count; ++i) {
    crowd.circles.push_back({random.uniform(0, 100.1), random.uniform(0, 100.1), radius,
                             random.uniform(-radius, radius), random.uniform(-radius, radius)});
  }
  return crowd;
}

TEST(Periodic, EveryTargetFindsTheSame) {
  const Crowd crowd = gas(150, 3);
  Searcher searcher;
  for_each_target([&] { expect_pair_calls(searcher, crowd, nullptr, {100.1, 100.1}); });
}

TEST(Periodic, ThreadsAndProxiesChangeNoResult) {
  Crowd crowd = gas(50'000, 0.1);
  const SearchOptions one{.period = {100.1, 100.1}};
  const SearchOptions three{.threads = 3, .period = one.period};
  const auto alone = find_hits(crowd.view(), 1, one);
  EXPECT_GT(alone.size(), find_hits(crowd.view(), 1).size());
  EXPECT_TRUE(same(find_hits(crowd.view(), 1, three), alone));
  // One more circle, which is far away or fast, makes the search use proxies.
  for (const MovingCircle& extra : {MovingCircle{1e9, 0, 0}, MovingCircle{0, 0, 0, 300, 7}}) {
    crowd.circles.resize(50'000);
    crowd.circles.push_back(extra);
    auto hits = find_hits(crowd.view(), 1, three);
    std::erase_if(hits, [](const PairHit& hit) { return hit.b == 50'000; });
    EXPECT_TRUE(same(hits, alone));
  }
}

TEST(Periodic, AWorldsDiscsNextMeetWhereTheSearchSays) {
  const Vec2 period{6.3, 6.3};
  World world({.boundary = Boundary::wrap, .width = period.x, .height = period.y});
  Random random(1);
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column)
      world.add({2.1 * column, 2.1 * row, 0.7, random.uniform(-1, 1), random.uniform(-1, 1)});
  }
  int across_a_seam = 0;
  for (int i = 0; i < 100; ++i) {
    std::vector<MovingCircle> circles;
    for (const Disc& disc : world.discs())
      circles.push_back({disc.x, disc.y, disc.r, disc.vx, disc.vy});
    const auto hits = find_hits(circles, 20, {.start = Start::if_approaching, .period = period});
    ASSERT_FALSE(hits.empty());
    const PairHit next = hits[0];
    across_a_seam += first_hit(circles[next.a], circles[next.b], next.time + 1e-9) ? 0 : 1;

    const double expected = world.time() + next.time;
    std::vector<double> bounces;
    for (const Event& event : world.advance_to(expected + 1e-7).events) {
      if (event.type == EventType::bounce) bounces.push_back(event.time);
    }
    ASSERT_EQ(bounces.size(), 1U);
    EXPECT_NEAR(bounces[0], expected, 1e-9);
  }
  EXPECT_GT(across_a_seam, 10);
}

TEST(Periodic, ATieThatAGhostCopyWouldRoundAwayIsDecided) {
  // The gap across the seam is 2^-60, which is lost in 1 + 2^-60.
  const std::vector<Circle> circles{{0x1p-60, 0, 0.125}, {0.75, 0, 0.125}};
  EXPECT_TRUE(collides({circles[0].x + 1, 0, 0.125}, circles[1]));
  EXPECT_EQ(periodic::contact(circles[0], circles[1], {1, 1}).gap, 0x1p-60);
  EXPECT_TRUE(find_collisions(circles, {.period = {1, 1}}).empty());
  EXPECT_EQ(find_collisions(circles, {.tolerance = 0x1p-60, .period = {1, 1}}).size(), 1U);
}

TEST(Periodic, OfTwoNearestImagesThePositiveOneCounts) {
  for (const double x : {-5.0, 5.0, 1005.0}) {
    EXPECT_EQ(periodic::contact({0, 0, 1}, {x, 0, 1}, {10, 0}).normal.x, 1);
    const auto hit = periodic::first_hit({0, 0, 6.5}, {x, 20, 6.5, 0, -1}, {10, 0}, 30);
    EXPECT_TRUE(is_near(hit.value().normal, 5.0 / 13, 12.0 / 13));
  }
}

TEST(Periodic, AnImageThatIsBItselfGivesTheOpenAnswer) {
  const MovingCircle a{4.1, 4.3, 0.3, 1, 0.1};
  const MovingCircle b{5.7, 4.4, 0.2};
  const Hit open = first_hit(a, b).value();
  const Hit wrapped = periodic::first_hit(a, b, {10, 10}, 5).value();
  EXPECT_EQ(wrapped.point.x, open.point.x);
  EXPECT_EQ(wrapped.normal.y, open.normal.y);
  EXPECT_EQ(periodic::contact(a, b, {10, 10}).gap, contact(a, b).gap);
}

TEST(Periodic, ACircleOfAnySizeMeetsEachOtherOnceAndNeverItself) {
  const double largest = std::numeric_limits<double>::max();
  for (const double side : {5e-324, 1.0, largest}) {
    const std::vector<MovingCircle> circles{{0, 0, largest}, {largest, -largest, 0}, {0, 0, side}};
    const std::vector<PairHit> all{{0, 1, 0}, {0, 2, 0}, {1, 2, 0}};
    EXPECT_TRUE(same(find_collisions(circles, {.period = {side, side}}), all));
    EXPECT_TRUE(same(find_hits(circles, 1, {.period = {side, side}}), all));
  }
}

TEST(Periodic, APathMayCrossTheBoxAMillionTimes) {
  // The ray rises by 2^-20 in each crossing, and is level with the point after 2^19 of them.
  const std::vector<MovingCircle> circles{{0, 0, 0, 1, 0x1p-20}, {0, 0.5, 0}};
  EXPECT_TRUE(same(find_hits(circles, 1e6, {.period = {1, 1}}), {{{0, 1, 0x1p19}}}));
  EXPECT_EQ(error_of([&] {
              return find_hits(circles, 1e6 + 1, {.period = {1, 1}});
            }),
            "circles[0].vx crosses the box more than 1000000 times: give an earlier until");
  EXPECT_EQ(error_of([&] {
              return periodic::first_hit(circles[1], circles[0], {1, 1}, 1e6 + 1);
            }),
            "b.vx crosses the box more than 1000000 times: give an earlier until");
}

TEST(Periodic, BadInputIsNamed) {
  std::vector<MovingCircle> circles = gas(300, 1).circles;
  const auto error = [&](double until, const SearchOptions& options) {
    return error_of([&] { return find_hits(circles, until, options); });
  };
  EXPECT_EQ(error(1, {.period = {-1, 1}}), "period.x is negative");
  EXPECT_EQ(error(1, {.period = {0, NAN}}), "period.y is NaN");
  const auto endless_box = [] { return periodic::contact({}, {}, {forever, 1}); };
  EXPECT_EQ(error_of(endless_box), "period.x is infinite");
  EXPECT_EQ(error(forever, {.period = {0, 1}}),
            "until is infinite: a periodic box needs a finite one");
  EXPECT_EQ(error(0, {.start = Start::skip, .period = {0.001, 0}}),
            "circles[0].r with the tolerance is more than 100 periods: start must then be report");
  const auto curved = [] { return find_curved_hits({}, 1, {.period = {1, 0}}); };
  EXPECT_EQ(error_of(curved), "period is not 0: a curved search cannot wrap");
  EXPECT_THROW((void)find_collisions(circles, {.max_pairs = 5, .period = {9, 9}}), TooManyPairs);

  // In these boxes the circles are searched in place, wrapped, and in several windows.
  for (const double side : {100.1, 30.0, 2.0}) {
    const SearchOptions options{.period = {side, side}};
    circles[200] = {1, NAN, 1};
    EXPECT_EQ(error(1, options), "circles[200].y is NaN");
    circles[200] = {-forever, 1, 1};
    EXPECT_EQ(error(1, options), "circles[200].x is infinite");
    circles[200] = {1, 1, -1};
    EXPECT_EQ(error(1, options), "circles[200].r is negative");
  }
}

}  // namespace
}  // namespace carom::test
