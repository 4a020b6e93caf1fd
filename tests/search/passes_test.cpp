// Each pass of a search by itself, against the plainest code that does the same.
#include <algorithm>
#include <cmath>
#include <set>

#include "scenes/dice.hpp"
#include "search/brute_force.hpp"
#include "search/census.hpp"
#include "search/narrow.hpp"
#include "search/order.hpp"
#include "search/scan.hpp"
#include "search/tiles.hpp"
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
  Query query{&view, &view, {}, crowd.until};
  Part all{&view, nullptr, view.size};
  Task task{all, all, true, {0, crowd.until}};
};

/// In grid units.
struct Box {
  std::int64_t x0, y0, x1, y1;

  [[nodiscard]] bool overlaps(const Box& b) const {
    return x0 <= b.x1 && b.x0 <= x1 && y0 <= b.y1 && b.y0 <= y1;
  }
  [[nodiscard]] Entry entry(std::size_t slot) const {
    const auto word = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
    return {word(x0 + y0 * 65536), word(x1 + y1 * 65536),
            word(x0 + (y0 >> Grid::row_bits) * Grid::row_offset),
            word(static_cast<std::int64_t>(slot))};
  }
};

std::vector<Box> random_boxes(Dice& dice, std::size_t count, double width, double height) {
  const auto below = [&](double end) { return static_cast<std::int64_t>(dice() * end); };
  std::vector<Box> boxes(count);
  for (Box& box : boxes) {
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
  Pile<T> pile{{&source, 1}, 0};
};

Tape tape_of(const std::vector<Box>& boxes, TapeMemory& memory) {
  OneBin<Entry> bin;
  for (std::size_t i = 0; i < boxes.size(); ++i) bin.bins.writer().push(0, boxes[i].entry(i));
  return wind(bin.pile, memory);
}

template <class Scan>
Pairs candidates_of(const Scan& scan) {
  Pairs pairs;
  const auto consume = [&](Slot* a, Slot* b, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) pairs.emplace(a[i], b[i]);
  };
  Candidates candidates(consume);
  scan(candidates);
  candidates.flush();
  return pairs;
}

TEST(BoundsPass, TheBoxesOfCirclesThatHitOverlapInEveryFrame) {
  const Subject subject(scenes::named("hot-gas").make(input::Block::capacity));
  input::Block block;
  input::load_range(subject.view, 0, input::Block::capacity, block);
  const auto hits = test::brute_force(subject.crowd, nullptr, forever, {.start = Start::skip});
  ASSERT_GT(hits.size(), 100U);
  for_each_target([&] {
    for (const PairHit& hit : hits) {
      for (const double spread : {forever, 1.0, 1e-3}) {
        Frame frame{.origin = {1e9, -7}, .drift = {3, 1e6}, .moving = true};
        frame.set_window({hit.time, hit.time}, spread);
        Boxes b;
        bound(frame, block, input::Block::capacity, b);
        ASSERT_TRUE(b.x0[hit.a] <= b.x1[hit.b] && b.x0[hit.b] <= b.x1[hit.a] &&
                    b.y0[hit.a] <= b.y1[hit.b] && b.y0[hit.b] <= b.y1[hit.a]);
        ASSERT_LT(b.x1[hit.a] - b.x0[hit.a], 1.001);
      }
    }
  });
}

TEST(BoundsPass, ABoxGoesToItsRowsOrAmongTheMisfits) {
  const std::vector<Circle> circles{
      {0, 0, 10}, {0, 250, 10}, {0, 0, 300}, {1e300, 0, 1}, {0, -500, 1}};
  input::Block block;
  input::load_range({circles, input::Fields::still, ""}, 0, circles.size(), block);
  const Slot slots[input::max_lanes] = {0, 1, 2, 3, 4};
  for_each_target([&] {
    Bins<Entry> home;
    Bins<Entry> above;
    home.reset(5);
    above.reset(5);
    const Extremes extremes =
        distribute({{}, {1, 1}}, block, slots, circles.size(), {&home, &above});
    EXPECT_EQ((std::array{home.size(0), home.size(3), home.size(4), above.size(1), above.size(0)}),
              (std::array<std::size_t, 5>{2, 1, 2, 1, 0}));
    EXPECT_EQ(extremes.tallest, 20U);
  });
}

TEST(SortPass, ATapeHoldsEveryEntryInItsColumn) {
  Dice dice(1);
  const auto boxes = random_boxes(dice, 3000, 1e9, 1e6);
  for_each_target([&] {
    TapeMemory memory;
    const Tape tape = tape_of(boxes, memory);
    EXPECT_EQ(std::set(tape.slot, tape.slot + tape.size).size(), boxes.size());
    for (std::uint32_t i = 0; i < tape.size; ++i) {
      const Entry entry = boxes[tape.slot[i]].entry(0);
      const std::uint32_t column = tape.position_of(entry.place) >> tape.column_shift;
      ASSERT_TRUE(tape.starts[column] <= i && i < tape.starts[column + 1]);
      ASSERT_TRUE(tape.low[i] == entry.low && tape.high[i] == entry.high);
    }
  });
}

// The row is longer than the tape, so pairs straddle its ends.
TEST(ScanPass, ItFindsEachOverlapInARowOnceAndNoOther) {
  Dice dice(2);
  const auto boxes = random_boxes(dice, 500, 60'000, Grid::row_height);
  const auto probes = random_boxes(dice, 300, 60'000, Grid::row_height);
  Pairs within;
  Pairs against;
  std::vector<Entry> entries;
  for (Slot b = 0; b < boxes.size(); ++b) {
    for (Slot a = 0; a < b; ++a) {
      if (boxes[a].overlaps(boxes[b])) within.emplace(a, b);
    }
    for (Slot a = 0; a < probes.size(); ++a) {
      if (b == 0) entries.push_back(probes[a].entry(a));
      if (probes[a].overlaps(boxes[b])) against.emplace(a, b);
    }
  }
  ASSERT_GT(within.size(), 300U);
  for_each_target([&] {
    TapeMemory memory;
    const Tape tape = tape_of(boxes, memory);
    Pairs found;
    for (const auto& [a, b] : candidates_of([&](Candidates& out) { scan_within(tape, 0, out); })) {
      found.insert(std::minmax(a, b));
    }
    EXPECT_EQ(found, within);
    EXPECT_EQ(candidates_of([&](Candidates& out) { scan_against(tape, entries, out); }), against);
  });
}

TEST(ScanPass, TilesFindEachBoxOnASweepOnce) {
  Dice dice(3);
  const Grid grid{{}, {1, 1}, 64};
  const auto boxes = random_boxes(dice, 2000, 20'000, 20'000);
  for (int round = 0; round < 30; ++round) {
    const Vec2 from{dice() * 9000 - 9000, 5000 + dice() * 9000};
    const Vec2 to{dice() * 9000, round % 3 == 0 ? from.y : 5000 + dice() * 9000};
    const Sweep sweep{from, to, {dice() * 2000 + 2, dice() * 2000 + 2}};
    Bins<Entry> tiles;
    tiles.reset(grid.bins);
    add_tiles(grid, sweep, 7, Grid::row_height, tiles);

    std::size_t count = 0;
    for (std::uint32_t row = 0; row < grid.bins; ++row) {
      count += tiles.size(row);
      std::vector<Box> residents;
      std::copy_if(boxes.begin(), boxes.end(), std::back_inserter(residents),
                   [&](const Box& box) { return box.y0 >> Grid::row_bits == row; });
      TapeMemory memory;
      const Tape tape = tape_of(residents, memory);
      const Bins<Entry>* source = &tiles;
      Buffer<Slot> mailboxes;
      const Pairs found = candidates_of([&](Candidates& out) {
        scan_tiles(tape, {{&source, 1}, row}, mailboxes, out);
      });
      for (Slot i = 0; i < residents.size(); ++i) {
        bool swept = false;
        for (int step = 0; step <= 100; ++step) {
          const double x = from.x + (to.x - from.x) * step / 100;
          const double y = from.y + (to.y - from.y) * step / 100;
          const Vec2 half{sweep.half.x - 2, sweep.half.y - 2};
          swept |= residents[i].overlaps({std::llround(x - half.x), std::llround(y - half.y),
                                          std::llround(x + half.x), std::llround(y + half.y)});
        }
        ASSERT_LE(found.count({7, i}), 1U);
        ASSERT_GE(found.count({7, i}), swept ? 1U : 0U);
      }
    }
    EXPECT_LE(static_cast<double>(count), count_tiles(sweep));
  }
}

TEST(NarrowPass, ItKeepsTheAllowedHitsOfItsWindow) {
  const Subject subject({{{0, 0, 1}, {1, 0, 1}, {5, 0, 1, -1, 0}, {9, 0, 1, -1, 0}, {0, 0, 1}},
                         {},
                         {},
                         {1, 0, 0, 0, 1},
                         9});
  for_each_target([&] {
    const auto found_in = [&](Window window) {
      Slot a[2 * input::max_lanes] = {1, 2, 0, 4};
      Slot b[2 * input::max_lanes] = {0, 0, 3, 0};
      Findings findings;
      findings.reset({5, 5});
      const std::size_t count = narrow(subject.query, window, a, b, 4, findings);
      EXPECT_EQ(count, findings.at_once.size(0) + findings.later.size());
      return std::pair(findings.at_once.size(0), findings.later);
    };
    EXPECT_EQ(found_in({0, 3}).first, 1U);
    EXPECT_TRUE(test::same(found_in({0, 3}).second, std::vector<PairHit>{{0, 2, 3}}));
    EXPECT_EQ(found_in({4, 9}).first, 0U);
    EXPECT_TRUE(test::same(found_in({4, 9}).second, std::vector<PairHit>{{0, 3, 7}}));
  });
}

TEST(OrderPass, KeysOfAnySpreadComeOutSorted) {
  Dice dice(4);
  for (const std::size_t count : {0, 1, 2, 3, 4, 30, 3000, 60'000}) {
    for (const double skew : {0, 1, 40}) {
      std::vector<Key> keys(count);
      for (Key& key : keys) key = static_cast<Key>(std::pow(dice(), skew) * 0x1p60);
      std::vector<Key> expected = keys;
      std::sort(expected.begin(), expected.end());
      for_each_target([&] {
        SortMemory memory;
        const auto sorted = sort_keys(keys, 0, Key{1} << 60, memory);
        EXPECT_TRUE(std::equal(sorted.begin(), sorted.end(), expected.begin(), expected.end()));
      });
    }
  }
}

TEST(OrderPass, HitsGoByTimeThenByPairEvenAnUlpApart) {
  Dice dice(5);
  const SearchOptions options;
  Crew crew;
  crew.begin(options, 9000, {9000, 9000});
  std::vector<PairHit>& later = crew.workers()[0]->findings.later;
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
  Orderer().order(crew, ordered);
  EXPECT_TRUE(test::same(ordered, expected));
}

TEST(Census, ItNamesTheCauseOfWaste) {
  const auto advice = [](const char* name) {
    const Subject subject(scenes::named(name).make(30'000));
    return Census().advise(subject.query, subject.task, survey(subject.query, subject.task));
  };
  EXPECT_TRUE(std::holds_alternative<NoCut>(advice("uniform")));
  EXPECT_TRUE(std::holds_alternative<NoCut>(advice("convoy")));
  EXPECT_TRUE(std::holds_alternative<NoCut>(advice("explosion")));
  EXPECT_TRUE(std::holds_alternative<CutInTime>(advice("thin-gas")));
  EXPECT_TRUE(std::holds_alternative<CutByVelocity>(advice("fleets")));
  EXPECT_TRUE(std::holds_alternative<CutByKind>(advice("stacked-bullets")));
  EXPECT_TRUE(std::holds_alternative<CutByGroup>(advice("volleys")));
}

}  // namespace
}  // namespace carom::search
