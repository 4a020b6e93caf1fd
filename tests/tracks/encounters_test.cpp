// Encounters between tracks, and their least clearance.
#include <gtest/gtest.h>

#include <carom/carom.hpp>

#include "oracle/random.hpp"
#include "support/seeds.hpp"
#include "tracks/track_oracle.hpp"

namespace carom {
namespace {

using oracle::Random;
using oracle::TrackRow;
using oracle::TrackRows;
using oracle::view_of;
using Encounters = std::vector<Encounter>;

Encounters encounters_of(const TrackRows& rows, const TrackOptions& options = {}) {
  return find_encounters(view_of(rows), options);
}

std::optional<Encounter> as_encounter(const std::optional<Clearance>& least) {
  if (!least) return std::nullopt;
  return Encounter{least->a, least->b, 0, 0, least->time, least->gap, least->relation};
}

std::string error_of(const std::function<void()>& call) {
  const auto error = attempt(call);
  return error ? error->message : "no error";
}

TEST(Tracks, WaypointsAlongTheWayChangeNothing) {
  TrackRows rows{{0, 0, 0, 0, 1}, {0, 10, 10, 0, 1}, {1, 0, 10, 0, 1}, {1, 10, 0, 0, 1}};
  const Encounters expected{{0, 1, 4, 6, 5, -2, Relation::overlapping}};
  EXPECT_EQ(encounters_of(rows), expected);
  for (int k = 1; k < 640; ++k) {
    const double t = k / 64.0;
    rows.push_back(k % 3 == 0 ? TrackRow{1, t, 10 - t, 0, 1} : TrackRow{0, t, t, 0, 1});
    ASSERT_EQ(encounters_of(rows), expected) << k;
  }
}

TEST(Tracks, TwoThatShareOneInstantCanMeetThen) {
  const TrackRows rows{{7, 0, 0, 0, 1}, {7, 1, 3, 0, 1}, {2, 1, 5, 0, 1}, {2, 2, 0, 0, 1}};
  EXPECT_EQ(encounters_of(rows), (Encounters{{2, 7, 1, 1, 1, 0, Relation::touching}}));
}

TEST(Tracks, HeldTracksStandAtTheirEndsForEver) {
  const TrackRows rows{{0, 0, 0, 0, 1}, {1, 5, 1, 0, 1}, {1, 6, 9, 0, 1}, {2, -3, 10, 0, 1}};
  EXPECT_EQ(encounters_of(rows), Encounters{});
  EXPECT_FALSE(least_clearance(view_of(rows)));
  EXPECT_EQ(encounters_of(rows, {.hold = true}),
            (Encounters{{0, 1, -forever, 5.125, -forever, -1, Relation::overlapping},
                        {1, 2, 5.875, forever, 6, -1, Relation::overlapping}}));
}

TEST(Tracks, AHoleEndsAnEncounterEvenWithHold) {
  const TrackRows rows{{0, 0, 0, 0, 1}, {0, 1, 0, 0, 1}, {0, 3, 0, 0, 1}, {1, 0, 2, 0, 1}};
  EXPECT_EQ(encounters_of(rows, {.hold = true, .max_gap = 2}).size(), 1U);
  EXPECT_EQ(encounters_of(rows, {.hold = true, .max_gap = 1.5}),
            (Encounters{{0, 1, -forever, 1, -forever, 0, Relation::touching},
                        {0, 1, 3, forever, 3, 0, Relation::touching}}));
}

TEST(Tracks, AHoleIsJudgedBeforeItsLengthIsRounded) {
  const TrackRows rows{{0, -0x1p-60, 0, 0, 1}, {0, 1, 0, 0, 1}, {1, 0.5, 0, 0, 1}};
  EXPECT_EQ(encounters_of(rows, {.max_gap = 1}), Encounters{});
}

TEST(Tracks, ThePartsOfATrackWithHolesKeepTheirEncountersApart) {
  // Track 0 is beside track 1 throughout, but misses every fifth sample.
  TrackRows rows;
  for (int k = 0; k < 1000; ++k) {
    if (k % 5 != 4) rows.push_back({0, k * 1.0, k * 1.0, k / 5 % 2 * 0.5, 1});
    rows.push_back({1, k * 1.0, k * 1.0, 2, 1});
  }
  const Encounters found = encounters_of(rows, {.max_gap = 1});
  ASSERT_EQ(found.size(), 200U);
  for (int k = 0; k < 200; ++k)
    EXPECT_EQ(std::pair(found[k].enter, found[k].exit), std::pair(5.0 * k, 5.0 * k + 3));
}

TEST(Tracks, NoRowsHaveNoEncounters) {
  EXPECT_EQ(encounters_of({}, {.hold = true}), Encounters{});
  EXPECT_FALSE(least_clearance_between(view_of({}), view_of({{0, 0, 0, 0, 1}})));
}

TEST(Tracks, ErrorsNameTheRows) {
  const auto error_in = [](const TrackRows& rows, const TrackOptions& options = {}) {
    return error_of([&] { encounters_of(rows, options); });
  };
  const TrackRow row{4, 1, 0, 0, 1};
  EXPECT_EQ(error_in({row, row}), "no error");
  EXPECT_EQ(error_in({{4, 2, 5, 0, 1}, row, {3, 1, 9, 9, 1}, row, {4, 1, 0, 1, 1}}),
            "tracks[1] and tracks[4] give one id two places at one time");
  EXPECT_EQ(error_in({{3, 1, 0, 0, 2}, row, {4, 2, 0, 0, 2}}),
            "tracks[1] and tracks[2] give one id two radii");
  EXPECT_EQ(error_in({row, {4, NAN, 0, 0, 1}}), "tracks[1].t is NaN");
  EXPECT_EQ(error_in({{4, 0, 0, -forever, 1}}), "tracks[0].y is infinite");
  EXPECT_EQ(error_in({{4, 0, 0, 0, -1}}), "tracks[0].r is negative");
  EXPECT_EQ(error_in({row}, {.tolerance = -1}), "tolerance is negative");
  EXPECT_EQ(error_in({row}, {.max_gap = NAN}), "max_gap is NaN");
  EXPECT_EQ(error_in({row, {5, 1, 0, 0, 1}, {6, 1, 0, 0, 1}}, {.max_encounters = 2}),
            "there are more than 2 encounters: raise max_encounters, or lower the tolerance");
  const std::vector<double> two{1, 2};
  const std::vector<float> one{1};
  EXPECT_EQ(error_of([&] {
              (void)find_encounters_between(view_of({row}), {0U, two, one, 0.0, 1.0});
            }),
            "second[1].x is missing: its column is shorter than the others");
}

/// The kinds of scene differ in their places, their clocks and their sizes.
struct SceneMaker {
  explicit SceneMaker(Random& source) : random(source) {}

  double time_at(int tick) {
    const double t = tick;
    const std::array clocks{t,     t / 3,         t * std::sqrt(2.0), 1.7e9 + t / 10,
                            t - 7, t * 0x1p-1074, (t - 64) * 1.3e306};
    const double time = clocks[clock];
    return has_own_times && clock < 5 ? time + random.uniform(0, 0.05) : time;
  }

  double step() {
    if (grid != 0) return random.between(-1, 1) * grid;
    return random.one_in(30) ? random.uniform(-room, room) : random.uniform(-0.7, 0.7);
  }

  void add_track(TrackRows& rows, std::uint32_t id, int most_legs) {
    const double r = grid != 0 ? random.between(0, 2) * grid / 2 : random.uniform(0, 0.6);
    const auto start = [&] {
      return grid != 0 ? random.between(0, static_cast<int>(room)) * grid : random.uniform(0, room);
    };
    Vec2 at{start(), start()};
    int tick = random.between(0, 6);
    const int stride = random.one_in(4) ? 25 : 2;
    for (int legs = random.between(0, most_legs); legs >= 0 && tick < 128; --legs) {
      rows.push_back({id, time_at(tick), (at.x + shift) * scale, at.y * scale, r * scale});
      tick += random.between(1, stride);
      if (!random.one_in(5)) at = {at.x + step(), at.y + step()};
    }
  }

  TrackRows rows(int count, int most_legs) {
    TrackRows made;
    const std::uint32_t spread = random.one_in(3) ? 40'000'003 : 1;
    for (int k = 0; k < count; ++k)
      add_track(made, static_cast<std::uint32_t>(k) * spread, most_legs);
    made.push_back(made[0]);
    for (std::size_t i = random.one_in(2) ? made.size() : 0; i > 1; --i)
      std::swap(made[i - 1], made[random.between<std::size_t>(0, i - 1)]);
    return made;
  }

  TrackOptions options() {
    const double tolerance = random.one_in(3) ? (grid != 0 ? grid : 0.3) * scale : 0;
    const bool hold = random.one_in(3);
    return {tolerance, hold, random.one_in(3) ? time_at(2) - time_at(0) + 0.0 : forever};
  }

  template <class T, std::size_t N>
  T any_of(const std::array<T, N>& choices) {
    return choices[random.between<std::size_t>(0, N - 1)];
  }

  Random& random;
  std::size_t clock = any_of<std::size_t, 12>({0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6});
  bool has_own_times = random.one_in(3);
  /// Steps on a grid make exact touches and equal gaps, and those of 0.1 make near ties.
  double grid = any_of<double, 4>({0, 1, 1, 0.1});
  double shift = random.one_in(6) ? 5e6 : 0;
  double scale = shift != 0 ? 1 : any_of<double, 8>({1, 1, 1, 1, 1e-9, 0x1p-1070, 1e200, 0x1p1016});
  double room = 4;
};

/// Returns the oracle's encounters.
Encounters compare_with_oracle(const TrackRows& first, const TrackRows* second,
                               const TrackOptions& options) {
  const oracle::TrackAnswers expected = oracle::track_answers(first, second, options);
  const Tracks a = view_of(first);
  const Tracks b = view_of(second != nullptr ? *second : first);
  EXPECT_EQ(
      second != nullptr ? find_encounters_between(a, b, options) : find_encounters(a, options),
      expected.encounters);
  EXPECT_EQ(as_encounter(second != nullptr ? least_clearance_between(a, b, options)
                                           : least_clearance(a, options)),
            expected.nearest);
  return expected.encounters;
}

TEST(TracksDifferential, AFewTracksEqualTheOracle) {
  int touches = 0;
  int instants = 0;
  int overlaps = 0;
  test::for_each_seed(400, [&](Random& random) {
    SceneMaker maker(random);
    const TrackRows first = maker.rows(4, 10);
    const TrackRows second = maker.rows(2, 10);
    const bool is_between = random.one_in(4);
    for (const Encounter& e :
         compare_with_oracle(first, is_between ? &second : nullptr, maker.options())) {
      ++(e.relation == Relation::touching ? touches : overlaps);
      instants += e.enter == e.exit ? 1 : 0;
    }
  });
  EXPECT_GT(std::min({touches, instants, overlaps}), 50);
}

// These are crowded enough that windows are halved for their pairs, and that pairs are settled.
TEST(TracksDifferential, CrowdsEqualTheOracle) {
  std::size_t found = 0;
  test::for_each_seed(8, [&](Random& random) {
    SceneMaker maker(random);
    const bool are_long = random.one_in(2);
    maker.clock %= 5;
    maker.scale = 1;
    maker.room = random.one_in(3) ? 12 : 3;
    const TrackRows first = maker.rows(are_long ? 30 : 50, are_long ? 40 : 6);
    const TrackRows second = maker.rows(30, 8);
    const bool is_between = random.one_in(4);
    found += compare_with_oracle(first, is_between ? &second : nullptr, maker.options()).size();
  });
  EXPECT_GT(found, 2000U);
}

TEST(TracksDifferential, ShuttlesAmongParkedTracksEqualTheOracle) {
  test::for_each_seed(6, [&](Random& random) {
    SceneMaker maker(random);
    maker.clock %= 5;
    maker.scale = 1;
    std::array sets{maker.rows(6, 30), maker.rows(2, 30)};
    for (TrackRows& rows : sets) {
      for (std::uint32_t id = 100; id < 140; ++id) {
        const std::size_t first = rows.size();
        maker.add_track(rows, id, 0);
        rows.push_back(rows[first]);
        rows[first].t = maker.time_at(random.one_in(4) ? 20 : -1);
        rows.back().t = maker.time_at(130);
      }
    }
    const bool is_between = random.one_in(3);
    EXPECT_GT(
        compare_with_oracle(sets[0], is_between ? &sets[1] : nullptr, {maker.options().tolerance})
            .size(),
        10U);
  });
}

TEST(Tracks, ThoseThatAppearBehindOthersMeetOnlyWhatIsThereThen) {
  // 60 cars drive 100 ahead, and then 60 more appear, in line up to the last of those.
  TrackRows rows;
  for (std::uint32_t k = 0; k < 60; ++k) {
    rows.insert(
        rows.end(),
        {{k, 0, k * 1.0, 0, 0.25}, {k, 1, k + 100.0, 0, 0.25}, {60 + k, 1, k + 41.0, 0, 0.25}});
  }
  EXPECT_EQ(encounters_of(rows), (Encounters{{0, 119, 1, 1, 1, -0.5, Relation::overlapping}}));
}

TEST(Tracks, ABusyTrackMeetsEachParkedOneThatItPasses) {
  // Track 0 zigzags along a row of 500, and passes over the centre of each.
  TrackRows rows;
  for (int k = 0; k <= 2000; ++k) rows.push_back({0, k * 1.0, k * 1.0, k % 2 * 0.125, 0.25});
  for (std::uint32_t id = 1; id < 500; ++id) rows.push_back({id, 0, 4.0 * id, 0, 0.25});
  const Encounters found = encounters_of(rows, {.hold = true});
  ASSERT_EQ(found.size(), 499U);
  for (std::uint32_t id = 1; id < 500; ++id) {
    EXPECT_EQ(found[id - 1].b, id);
    EXPECT_EQ(found[id - 1].time, 4.0 * id);
    EXPECT_NEAR(found[id - 1].exit, 4.0 * id + 4 / std::sqrt(65.0), 1e-12);
  }
}

}  // namespace
}  // namespace carom
