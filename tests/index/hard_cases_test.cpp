// The hard pairs and walls, each as the one target of an Index. They lie on the very edge of what a
// cull may drop. The pair and wall calls, which the oracle checks on them, give the right answers.
#include <gtest/gtest.h>

#include <cfenv>
#include <cmath>

#include "exact/environment.hpp"
#include "index/arena.hpp"
#include "oracle/wall_families.hpp"
#include "support/targets.hpp"

namespace carom::test {
namespace {

/// As a program that is linked with -ffast-math does, where this knows how.
class FlushToZero {
 public:
  FlushToZero() {
    std::fegetenv(&saved_);
#ifdef CAROM_HAS_MXCSR
    _mm_setcsr(_mm_getcsr() | 0x8040);
#endif
  }
  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
  ~FlushToZero() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
};

struct Case {
  Arena arena;
  MovingCircle shot;
  QueryOptions options;
  double until;
  std::string text;
};

/// Two walls that nothing sees make the index measure from (0, 0), and not from its target.
Case empty_case(std::size_t i, const MovingCircle& shot, double tolerance, double until) {
  const auto start = static_cast<Start>(i % 3);
  Case made{{}, shot, {.tolerance = tolerance, .start = start, .wall_start = start}, until, {}};
  for (int decoy = 0; decoy < 2 && i % 7 < 4; ++decoy) {
    made.arena.walls.emplace_back();
    made.arena.wall_tags.add(1, 0);
  }
  return made;
}

Case wall_case(std::size_t i) {
  const oracle::HardWall hard = oracle::hard_wall(i);
  Case made = empty_case(i, hard.circle, hard.tolerance, hard.until);
  made.arena.walls.push_back(hard.wall);
  made.arena.wall_tags.add();
  made.text = describe(hard);
  return made;
}

Case circle_case(std::size_t i) {
  const oracle::HardPair hard = oracle::hard_pair(i);
  Case made = empty_case(i, hard.a, hard.tolerance, hard.until);
  made.arena.circles.push_back(hard.b);
  made.arena.circle_tags.add();
  made.text = describe(hard);
  return made;
}

/// The times that `first_hit`, `first_hits` and `all_hits` give, and what the other queries count.
using Answers = std::tuple<std::array<double, 3>, bool, std::size_t, std::size_t>;

Answers answers_of(const Case& c) {
  const Index index = c.arena.index();
  const auto time_of = [](const std::optional<CastHit>& hit) { return hit ? hit->time : forever; };
  std::optional<CastHit> batched;
  std::vector<CastHit> all;
  std::vector<Target> covering;
  std::vector<Neighbour> nearest;
  index.first_hits(std::span(&c.shot, 1), c.until, {&batched, 1}, c.options);
  index.all_hits(c.shot, c.until, all, c.options);
  index.collisions(c.shot, covering, c.options);
  index.nearest(c.shot, 2, nearest, c.options);
  return {{time_of(index.first_hit(c.shot, c.until, c.options)), time_of(batched),
           all.empty() ? forever : all[0].time},
          index.any_hit(c.shot, c.until, c.options),
          covering.size(),
          nearest.size()};
}

Answers answers_by_brute_force(const Case& c) {
  const std::vector<CastHit> hits = c.arena.hits(c.shot, c.until, c.options);
  const double time = hits.empty() ? forever : hits[0].time;
  return {{time, time, time}, !hits.empty(), c.arena.collisions(c.shot, c.options).size(), 1};
}

/// Each case is also tried with a window that ends at its hit, and an ulp before.
void expect_brute_force(Case (*make)(std::size_t)) {
  std::vector<Case> cases;
  for (std::size_t i = 0; i < 4000; ++i) {
    Case c = make(i);
    cases.push_back(c);
    for (const CastHit& hit : c.arena.hits(c.shot, forever, c.options)) {
      for (const double until : {hit.time, std::nextafter(hit.time, 0)}) {
        c.until = until;
        cases.push_back(c);
      }
    }
  }
  ASSERT_GT(cases.size(), 6000U);
  std::vector<Answers> expected(cases.size());
  std::transform(cases.begin(), cases.end(), expected.begin(), answers_by_brute_force);

  for_each_target([&] {
    for (std::size_t i = 0; i < cases.size(); ++i)
      ASSERT_EQ(answers_of(cases[i]), expected[i]) << cases[i].text << ", by " << cases[i].until;
  });
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Answers flushed = [&] {
      const FlushToZero flushing;
      return answers_of(cases[i]);
    }();
    ASSERT_EQ(flushed, expected[i]) << cases[i].text << ", by " << cases[i].until;
  }
}

TEST(HardCases, AnIndexOfOneWallAnswersAsTheWallCallsDo) { expect_brute_force(wall_case); }

TEST(HardCases, AnIndexOfOneCircleAnswersAsThePairCallsDo) { expect_brute_force(circle_case); }

TEST(HardCases, AHitWhoseTimeUnderflowsIsWithinAWindowOfZero) {
  const std::vector<Circle> post{{0x1p-53, 0, 0}};
  const std::vector<Wall> wall{{0x1p-53, 0, 0x1p-53, 0x1p-53}};
  const MovingCircle shot{-0x1p-53, 0, 0, 0x1.8p1023, 0};
  for (const Index& index : {Index(post), Index({}, wall)}) {
    for_each_target([&] { EXPECT_TRUE(index.any_hit(shot, 0)); });
  }
}

TEST(HardCases, ShapesBeyondTheRangeOfFloatsAreHitByTheSlowestDrift) {
  int hits = 0;
  for (const double far : {1e18, 1e19, 1e40, 1e300}) {
    Arena arena;
    arena.walls = {{-far, -1, far, -1}, {far, -far, far, far}, {5, far, 9, far}, {0, 0, 1, 0}};
    arena.circles = {{7, -far, 1}, {-far, 2, far / 2}, {far, 1, 1}, {0, 0, 1}};
    for (int i = 0; i < 4; ++i) {
      arena.wall_tags.add();
      arena.circle_tags.add();
    }
    for (const double target_speed : {0.0, 1e-30}) {
      arena.circles[0].vy = target_speed;
      const Index index = arena.index();
      for (const double vx : {0.0, 1e-300, 1e-30, 1e-12, -1.0, 1e30}) {
        for (const double vy : {0.0, -1e-300, -1e-45, 1e-38, -1e-25, -1e-17, 1.0}) {
          const MovingCircle shot{7, 1, 0.25, vx, vy};
          const std::size_t expected = arena.hits(shot, forever, {}).size();
          hits += static_cast<int>(expected);
          for_each_target([&] {
            std::vector<CastHit> found;
            index.all_hits(shot, forever, found);
            EXPECT_EQ(found.size(), expected) << far << " " << vx << " " << vy;
          });
        }
      }
    }
  }
  EXPECT_GT(hits, 200);
}

TEST(HardCases, NoSlideEndsInANewOverlap) {
  int blocked = 0;
  for (std::size_t i = 0; i < 20'000; ++i) {
    const Case c = i % 2 == 0 ? wall_case(i / 2) : circle_case(i / 2);
    const auto overlaps = [&](const Circle& at) {
      return (i % 2 == 0 ? wall_contact(at, c.arena.walls.back()) : contact(at, c.arena.circles[0]))
                 .relation == Relation::overlapping;
    };
    if (overlaps(c.shot)) continue;
    const Slide slide =
        c.arena.index().slide(c.shot, {c.shot.vx, c.shot.vy}, i % 3 == 0 ? c.shot.r / 100 : 0);
    ASSERT_FALSE(overlaps({slide.position.x, slide.position.y, c.shot.r})) << c.text;
    blocked += slide.count > 0 ? 1 : 0;
  }
  EXPECT_GT(blocked, 1000);
}

}  // namespace
}  // namespace carom::test
