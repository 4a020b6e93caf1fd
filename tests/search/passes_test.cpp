// Each pass of a search by itself, against the plainest code that does the same.
#include <algorithm>
#include <cmath>
#include <set>

#include "scenes/dice.hpp"
#include "search/broad_phase/fragments.hpp"
#include "search/broad_phase/sweep_and_prune.hpp"
#include "search/brute_force.hpp"
#include "search/narrow_phase/circle_pairs.hpp"
#include "search/ordering/pair_sorter.hpp"
#include "search/planning/cost_estimate.hpp"
#include "support/targets.hpp"

namespace carom::search {
namespace {

using scenes::Crowd;
using scenes::Dice;
using test::for_each_target;
using Pairs = std::multiset<std::pair<Slot, Slot>>;

/// A search within a crowd, for the passes to work on.
struct Subject {
  explicit Subject(Crowd made) : crowd(std::move(made)) {}

  Crowd crowd;
  input::View view{crowd.view(), input::Fields::moving, "circles"};
  Query query{&view, &view, 0, {0, crowd.until}};
  Subset all{&view, nullptr, view.size};
  Task task{all, all, true, {0, crowd.until}};
};

/// In grid units.
struct Aabb {
  std::int64_t x0, y0, x1, y1;

  [[nodiscard]] bool overlaps(const Aabb& b) const {
    return x0 <= b.x1 && b.x0 <= x1 && y0 <= b.y1 && b.y0 <= y1;
  }
  /// With no radius to round the corners by, the sweep accepts AABBs less than 2 apart.
  [[nodiscard]] bool is_near(const Aabb& b) const {
    return Aabb{x0 - 1, y0 - 1, x1 + 1, y1 + 1}.overlaps(b);
  }
  [[nodiscard]] GridEntry entry(std::size_t slot) const {
    const auto word = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
    return GridEntry::of(word(x0), word(y0), word(x1), word(y1), word(y0 >> Grid::row_bits),
                         static_cast<Slot>(slot));
  }
};

std::vector<Aabb> random_boxes(Dice& dice, std::size_t count, double width, double height) {
  const auto below = [&](double end) { return static_cast<std::int64_t>(dice() * end); };
  std::vector<Aabb> boxes(count);
  for (Aabb& box : boxes) {
    box.x0 = below(width) - 9000;
    box.y0 = below(height);
    box.x1 = box.x0 + below(dice() * Grid::max_width);
    box.y1 = box.y0 + below(dice() * Grid::row_height);
  }
  return boxes;
}

template <class T>
struct OneBin {
  OneBin() { bins.reset(1); }
  Bins<T> bins;
  const Bins<T>* source = &bins;
  BinView<T> view{{&source, 1}, 0};
};

SweepArray sweep_array_of(const std::vector<Aabb>& boxes, SweepArrayMemory& memory) {
  OneBin<GridEntry> bin;
  for (std::size_t i = 0; i < boxes.size(); ++i) bin.bins.writer().push(0, boxes[i].entry(i));
  return build_sweep_array(bin.view, memory);
}

template <class Scan>
Pairs candidates_of(const Scan& scan) {
  Pairs pairs;
  const auto consume = [&](Slot* a, Slot* b, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) pairs.emplace(a[i], b[i]);
  };
  CandidateBuffer candidates(consume);
  scan(candidates);
  candidates.flush();
  return pairs;
}

TEST(SweptAabb, ThoseOfCirclesThatHitOverlapInEveryFrame) {
  const Subject subject(scenes::named("hot-gas").make(input::Block::capacity));
  input::Block block;
  input::load_range(subject.view, 0, input::Block::capacity, block);
  const auto hits = test::brute_force(subject.crowd, nullptr, forever, {.start = Start::skip});
  ASSERT_GT(hits.size(), 100U);
  for_each_target([&] {
    for (const PairHit& hit : hits) {
      for (const double doubling_time : {forever, 1.0, 1e-3}) {
        ReferenceFrame frame{.origin = {1e9, -7}, .drift = {3, 1e6}, .moving = true};
        if (hit.a % 2 == 0) frame.axis = {0.6, -0.8};
        frame.set_window({hit.time, hit.time}, doubling_time);
        Aabbs b;
        compute_aabbs(frame, block, input::Block::capacity, b);
        ASSERT_TRUE(b.x0[hit.a] <= b.x1[hit.b] && b.x0[hit.b] <= b.x1[hit.a] &&
                    b.y0[hit.a] <= b.y1[hit.b] && b.y0[hit.b] <= b.y1[hit.a]);
        ASSERT_LT(b.x1[hit.a] - b.x0[hit.a], 1.001);
      }
    }
  });
}

TEST(SweptAabb, OneThatOverflowsInATurnedFrameStillOverlapsItsNeighbour) {
  const std::vector<MovingCircle> circles{{1.28e308, 1.28e308, 1e307}, {1.2e308, 1.2e308, 2e306}};
  ASSERT_TRUE(collides(circles[0], circles[1]));
  input::Block block;
  input::load_range({circles, input::Fields::moving, ""}, 0, 2, block);
  ReferenceFrame frame{.axis = {std::sqrt(0.5), std::sqrt(0.5)}, .moving = true};
  frame.set_window({0, 1}, forever);
  for_each_target([&] {
    Aabbs b;
    compute_aabbs(frame, block, 2, b);
    EXPECT_TRUE(b.x0[0] <= b.x1[1] && b.x0[1] <= b.x1[0]);
  });
}

TEST(Planner, AProbeThatNoSampleSawIsIsolatedAndEveryHitFound) {
  Dice dice(6);
  Crowd targets;
  Crowd bullets;
  for (int i = 0; i < 8000; ++i)
    targets.circles.push_back(scenes::circle_at(dice.within(600), 1, {}));
  for (int i = 0; i < 300; ++i) {
    bullets.circles.push_back(scenes::circle_at(dice.within(600), 1, {i == 0 ? 1e9 : 200, 0}));
  }
  const auto hits = test::brute_force(targets, &bullets, 1, {});
  ASSERT_GT(hits.size(), 1000U);
  EXPECT_TRUE(test::same(find_hits_between(targets.view(), bullets.view(), 1), hits));
}

TEST(SweptAabb, EachGoesToItsRowsOrToTheOversizedBin) {
  const std::vector<Circle> circles{
      {0, 0, 10}, {0, 506, 10}, {0, 0, 600}, {1e300, 0, 1}, {0, -1000, 1}};
  input::Block block;
  input::load_range({circles, input::Fields::still, ""}, 0, circles.size(), block);
  const Slot slots[input::max_lanes] = {0, 1, 2, 3, 4};
  for_each_target([&] {
    Bins<GridEntry> home;
    Bins<GridEntry> above;
    home.reset(5);
    above.reset(5);
    const SizeBounds sizes =
        insert_into_grid({{}, {1, 1}, 4}, block, slots, circles.size(), {&home, &above});
    EXPECT_EQ((std::array{home.size(0), home.size(3), home.size(4), above.size(1), above.size(0)}),
              (std::array<std::size_t, 5>{2, 1, 2, 1, 0}));
    EXPECT_EQ(sizes.tallest, 20U);
  });
}

TEST(SweepArray, ItHoldsEveryEntryInItsCell) {
  Dice dice(1);
  const auto boxes = random_boxes(dice, 3000, 1e9, 1e6);
  for_each_target([&] {
    SweepArrayMemory memory;
    const SweepArray array = sweep_array_of(boxes, memory);
    EXPECT_EQ(std::set(array.slot, array.slot + array.size).size(), boxes.size());
    for (std::uint32_t i = 0; i < array.size; ++i) {
      const GridEntry entry = boxes[array.slot[i]].entry(0);
      const std::uint32_t cell = array.position_of(entry.hashed_x) >> array.cell_shift;
      ASSERT_TRUE(array.starts[cell] <= i && i < array.starts[cell + 1]);
      ASSERT_TRUE(array.low[i] == entry.low && array.high[i] == entry.high);
    }
  });
}

// The row is longer than the sweep array's axis, so pairs straddle its ends.
TEST(SweepAndPrune, ItFindsEachOverlapInARowOnceAndNoOther) {
  Dice dice(2);
  const auto boxes = random_boxes(dice, 500, 60'000, Grid::row_height);
  const auto probes = random_boxes(dice, 300, 60'000, Grid::row_height);
  OneBin<GridEntry> entries;
  for (Slot a = 0; a < probes.size(); ++a) entries.bins.writer().push(0, probes[a].entry(a));
  const auto expect_overlaps = [&](const Pairs& found, const std::vector<Aabb>& first) {
    std::size_t overlaps = 0;
    for (Slot b = 0; b < boxes.size(); ++b) {
      for (Slot a = 0; a < (&first == &boxes ? b : first.size()); ++a) {
        overlaps += first[a].overlaps(boxes[b]) ? 1 : 0;
        ASSERT_GE(found.count({a, b}), first[a].overlaps(boxes[b]) ? 1U : 0U);
        ASSERT_LE(found.count({a, b}), first[a].is_near(boxes[b]) ? 1U : 0U);
      }
    }
    EXPECT_GT(overlaps, 300U);
  };
  for_each_target([&] {
    SweepArrayMemory memory;
    const SweepArray array = sweep_array_of(boxes, memory);
    Pairs found;
    for (const auto& [a, b] :
         candidates_of([&](CandidateBuffer& out) { sweep_within(array, 0, out); })) {
      found.insert(std::minmax(a, b));
    }
    expect_overlaps(found, boxes);
    expect_overlaps(candidates_of([&](CandidateBuffer& out) {
                      sweep_probes(array, entries.view, nullptr, 0, out);
                    }),
                    probes);
  });
}

TEST(SweepAndPrune, FragmentsFindEachAabbOnAPathOnce) {
  Dice dice(3);
  const Grid grid{{}, {1, 1}, 64};
  const auto boxes = random_boxes(dice, 2000, 20'000, 20'000);
  for (int round = 0; round < 30; ++round) {
    const Vec2 from{dice() * 9000 - 9000, 5000 + dice() * 9000};
    const Vec2 to{dice() * 9000, round % 3 == 0 ? from.y : 5000 + dice() * 9000};
    const SweptBox path{from, to, {dice() * 2000 + 2, dice() * 2000 + 2}};
    Bins<GridEntry> fragments;
    fragments.reset(grid.bins);
    add_fragments(grid, path, 7, Grid::row_height, fragments);

    std::size_t count = 0;
    for (std::uint32_t row = 0; row < grid.bins; ++row) {
      count += fragments.size(row);
      std::vector<Aabb> primaries;
      std::copy_if(boxes.begin(), boxes.end(), std::back_inserter(primaries),
                   [&](const Aabb& box) { return box.y0 >> Grid::row_bits == row; });
      SweepArrayMemory memory;
      const SweepArray array = sweep_array_of(primaries, memory);
      const Bins<GridEntry>* source = &fragments;
      Buffer<Slot> mailboxes;
      const Pairs found = candidates_of([&](CandidateBuffer& out) {
        sweep_fragments(array, {{&source, 1}, row}, mailboxes, out);
      });
      for (Slot i = 0; i < primaries.size(); ++i) {
        bool swept = false;
        for (int step = 0; step <= 100; ++step) {
          const double x = from.x + (to.x - from.x) * step / 100;
          const double y = from.y + (to.y - from.y) * step / 100;
          const Vec2 half{path.half.x - 2, path.half.y - 2};
          swept |= primaries[i].overlaps({std::llround(x - half.x), std::llround(y - half.y),
                                          std::llround(x + half.x), std::llround(y + half.y)});
        }
        ASSERT_LE(found.count({7, i}), 1U);
        ASSERT_GE(found.count({7, i}), swept ? 1U : 0U);
      }
    }
    EXPECT_LE(static_cast<double>(count), count_fragments(path));
  }
}

TEST(NarrowPhase, ItKeepsTheAllowedHitsOfItsWindow) {
  const Subject subject({{{0, 0, 1}, {1, 0, 1}, {5, 0, 1, -1, 0}, {9, 0, 1, -1, 0}, {0, 0, 1}},
                         {},
                         {},
                         {1, 0, 0, 0, 1},
                         9});
  for_each_target([&] {
    const auto found_in = [&](Window window) {
      Slot a[2 * input::max_lanes] = {1, 2, 0, 4};
      Slot b[2 * input::max_lanes] = {0, 0, 3, 0};
      PairBuffer pairs;
      pairs.reset({5, 5});
      const std::size_t count =
          test_circle_pairs(subject.query, Start::report,
                            {a, b, filter_candidates(subject.query, a, b, 4), window, 0, pairs});
      EXPECT_EQ(count, pairs.at_zero.size(0) + pairs.later.size());
      return std::pair(pairs.at_zero.size(0), pairs.later);
    };
    EXPECT_EQ(found_in({0, 3}).first, 1U);
    EXPECT_TRUE(test::same(found_in({0, 3}).second, std::vector<PairHit>{{0, 2, 3}}));
    EXPECT_EQ(found_in({4, 9}).first, 0U);
    EXPECT_TRUE(test::same(found_in({4, 9}).second, std::vector<PairHit>{{0, 3, 7}}));
  });
}

// (2k)² + (2k²)² is one less than (2k² + 1)², and (2k + 1)² + (2k² + 2k)² is (2k² + 2k + 1)². From
// about k = 2^13 on, plain doubles cannot tell those from 1² + (2k²)², which is one more than
// (2k²)².
TEST(NarrowPhase, WholeNumbersOfEverySizeTieOrMissExactly) {
  for_each_target([&] {
    for (int whole = 1; whole < 1 << 24; whole += (whole + 1) / 2) {
      const double k = whole;
      for (const double unit : {1.0, 0x1p-390, 0x1p-540, 0x1p380}) {
        const auto collisions = [&](double x, double y, double reach) {
          const std::vector<Circle> first(8, {-unit, 0, unit});
          const std::vector<Circle> second(8, {(x - 1) * unit, y * unit, (reach - 1) * unit});
          return find_collisions_between(first, second).size();
        };
        const double even = 2 * k * k;
        ASSERT_EQ(collisions(2 * k + 1, even + 2 * k, even + 2 * k + 1), 64U) << k;
        ASSERT_EQ(collisions(2 * k, even, even + 1), 64U) << k;
        ASSERT_EQ(collisions(1, even, even), 0U) << k;
      }
    }
  });
}

TEST(Ordering, KeysOfAnySpreadComeOutSorted) {
  Dice dice(4);
  for (const std::size_t count : {0, 1, 2, 3, 4, 30, 3000, 60'000}) {
    for (const auto& [skew, top] :
         {std::pair{0, 0x1p60}, {1, 0x1p60}, {40, 0x1p60}, {1, 0x1.fp63}}) {
      std::vector<Key> keys(count);
      for (Key& key : keys) key = static_cast<Key>(std::pow(dice(), skew) * top);
      const auto greatest = static_cast<Key>(top);
      std::vector<Key> expected = keys;
      std::sort(expected.begin(), expected.end());
      for_each_target([&] {
        SortMemory memory;
        const auto sorted = sort_keys(keys, greatest, memory);
        EXPECT_TRUE(std::equal(sorted.begin(), sorted.end(), expected.begin(), expected.end()));
      });
    }
  }
}

TEST(Ordering, HitsGoByTimeThenByPairEvenAnUlpApart) {
  Dice dice(5);
  const SearchOptions options;
  Workers workers;
  workers.begin(options, 9000, {9000, 9000});
  std::vector<PairHit>& later = workers.all()[0]->pairs.later;
  const std::array times{5e-324, 1.0, 1 + 0x1p-52, 7.0, 1e4};
  for (std::uint32_t i = 0; i < 9000; ++i) {
    later.push_back({static_cast<std::uint32_t>(dice() * 50), i * 7 % 9000,
                     i % 2 == 0 ? times.at(i % 5) : dice()});
  }
  std::vector<PairHit> expected = later;
  std::sort(expected.begin(), expected.end(), [](const PairHit& p, const PairHit& q) {
    return std::tie(p.time, p.a, p.b) < std::tie(q.time, q.a, q.b);
  });
  std::vector<PairHit> ordered;
  PairSorter().sort(workers, ordered);
  EXPECT_TRUE(test::same(ordered, expected));
}

TEST(CostEstimator, ItNamesTheCauseOfWaste) {
  const auto advice = [](const char* name) {
    const Subject subject(scenes::named(name).make(30'000));
    return CostEstimator().choose_split(subject.query, subject.task,
                                        choose_grid(subject.query, subject.task));
  };
  EXPECT_TRUE(std::holds_alternative<NoSplit>(advice("uniform")));
  EXPECT_TRUE(std::holds_alternative<NoSplit>(advice("convoy")));
  EXPECT_TRUE(std::holds_alternative<NoSplit>(advice("explosion")));
  EXPECT_TRUE(std::holds_alternative<SplitInTime>(advice("thin-gas")));
  EXPECT_TRUE(std::holds_alternative<SplitByVelocity>(advice("fleets")));
  EXPECT_TRUE(std::holds_alternative<SplitByLayer>(advice("stacked-bullets")));
  EXPECT_TRUE(std::holds_alternative<SplitByGroup>(advice("volleys")));
}

}  // namespace
}  // namespace carom::search
