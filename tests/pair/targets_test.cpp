// Single and batch calls give the same bits on every instruction set.
#include "support/targets.hpp"

#include <gtest/gtest.h>

#include <carom/version.hpp>
#include <set>
#include <string_view>
#include <vector>

#include "oracle/families.hpp"
#include "oracle/oracle.hpp"
#include "pair/every_call.hpp"

namespace carom::test {
namespace {

using oracle::HardPair;

Settings settings_of(const HardPair& pair, std::size_t index) {
  return {pair.tolerance, pair.until, starts[index % starts.size()]};
}

// Without this, the tests below might be comparing one target with itself.
TEST(Targets, ForcingOneChangesWhatTheLibraryRuns) {
  std::set<std::string_view> names;
  for_each_target([&] { names.insert(instruction_set()); });
  EXPECT_EQ(names.size() > 1, hwy::SupportedAndGeneratedTargets().size() > 1);
}

// Without a fused multiply-add, the halves of a product overflow just before the product does.
TEST(Targets, ANearTieWhoseSquareAlmostOverflowsIsExactOnEach) {
  const std::vector<Circle> a{{0, 0, 0x1.fffffff3fffffp+511}};
  const std::vector<Circle> b{{0x1.3333332cp+511, 0x1.9999999p+511, 0}};
  ASSERT_FALSE(oracle::Truth(a[0], b[0]).collides());
  for_each_target([&] {
    bool collides = true;
    batch::collides(a, b, {&collides, 1});
    EXPECT_FALSE(collides);
    EXPECT_FALSE(first_hit(a[0], b[0]));
  });
}

TEST(Targets, SingleCallsAndLongBatchesGiveTheSameBitsOnEach) {
  const std::vector<HardPair> pairs = oracle::hard_pairs(10'001);
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
  for (const HardPair& pair : pairs) {
    a.push_back(pair.a);
    b.push_back(pair.b);
  }
  for (const Call& call : calls()) {
    SCOPED_TRACE(call.name);
    std::vector<Bits> plain;
    std::vector<Bits> own;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      plain.push_back(call.single(a[i], b[i], {}));
      own.push_back(call.single(a[i], b[i], settings_of(pairs[i], i)));
    }
    for_each_target([&] {
      const std::vector<Bits> rows = call.batch(a, b, pairs.size(), {}).rows;
      for (std::size_t i = 0; i < pairs.size(); ++i) {
        ASSERT_EQ(rows[i], plain[i]) << "batch without options, " << describe(pairs[i]);
        ASSERT_EQ(call.single(a[i], b[i], settings_of(pairs[i], i)), own[i]) << describe(pairs[i]);
      }
    });
  }
}

// A batch has one tolerance and one window, and a pair is hard only with its own. So each pair gets
// a batch of its own, among easy rows, and in each lane by turns.
TEST(Targets, BatchesKeepTiesWithTheToleranceAndTheWindowOnEach) {
  constexpr std::size_t rows = 17;
  const std::vector<HardPair> pairs = oracle::hard_pairs(4000, 3);
  for_each_target([&] {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const HardPair& pair = pairs[i];
      if (pair.tolerance == 0 && pair.until == forever) continue;
      std::vector<MovingCircle> a(rows, {0, 0, 1});
      std::vector<MovingCircle> b(rows, {7, 1, 1, 1, 3});
      const std::size_t row = i % rows;
      a[row] = pair.a;
      b[row] = pair.b;
      const Settings settings = settings_of(pair, i);
      for (const Call& call : calls()) {
        ASSERT_EQ(call.batch(a, b, rows, settings).rows[row], call.single(pair.a, pair.b, settings))
            << call.name << ", " << describe(pair);
      }
    }
  });
}

}  // namespace
}  // namespace carom::test
