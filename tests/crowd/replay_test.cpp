// The same bits on every instruction set, at every scale, and after a rollback.
#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "crowd/chase.hpp"
#include "support/targets.hpp"
#include "world/saving/format.hpp"

namespace carom::test {
namespace {

using Bytes = std::vector<std::byte>;

/// They press on each other and on pillars.
Chase pressed(std::size_t count) {
  Chase chase(scenes::horde_among_pillars(count));
  chase.horde.goal = {5, 5};
  chase.run(80);
  return chase;
}

TEST(CrowdReplay, EveryInstructionSetGivesTheSameBits) {
  const auto outcome = [] {
    Chase chase = pressed(400);
    // So many on one spot need more colours than a word has bits.
    std::fill_n(chase.horde.circles.begin(), 100, Circle{0, 0, 0.5});
    chase.run(10);
    return std::pair(chase.places(), chase.crowd.save());
  };
  const auto expected = outcome();
  for_each_target([&] { EXPECT_TRUE(outcome() == expected); });
}

TEST(CrowdReplay, ACopyOrASaveRollsBackToTheSameBits) {
  Chase chase = pressed(400);
  const scenes::Horde horde = chase.horde;
  const Crowd copy = chase.crowd;
  const Crowd loaded = Crowd::load(chase.crowd.save());
  EXPECT_TRUE(std::ranges::equal(loaded.contacts(), chase.crowd.contacts()));
  const auto outcome_from = [&](const Crowd& snapshot) {
    chase.horde = horde;
    chase.crowd = snapshot;
    chase.run(20);
    return std::pair(chase.places(), chase.crowd.save());
  };
  const auto expected = outcome_from(chase.crowd);
  EXPECT_TRUE(outcome_from(copy) == expected);
  EXPECT_TRUE(outcome_from(loaded) == expected);
  EXPECT_FALSE(outcome_from(Crowd()) == expected);
  EXPECT_TRUE(outcome_from(Crowd::load(Crowd().save())) == outcome_from(Crowd()));
}

TEST(CrowdReplay, TheHistoryOfTheIndexDoesNotMatter) {
  Chase built = pressed(400);
  Chase edited = built;
  edited.index = Index();
  for (const Wall& wall : built.horde.walls) edited.index.add_solid(wall);
  edited.index.remove_solid(edited.index.add_solid(Box{-1e6, -1e6, 1e6, 0}));
  built.run(40);
  edited.run(40);
  EXPECT_EQ(edited.places(), built.places());
}

TEST(CrowdReplay, ScalingByAPowerOfTwoScalesEveryResult) {
  const auto outcome = [](int exponent) {
    const auto scaled = [exponent](double value) { return std::ldexp(value, exponent); };
    scenes::Horde horde = scenes::horde_among_pillars(200);
    std::vector<Circle> circles(200);
    std::vector<Vec2> moves;
    Crowd crowd;
    for (int tick = 0; tick < 60; ++tick) {
      horde.aim(moves);
      for (std::size_t i = 0; i < circles.size(); ++i) {
        const Circle& circle = horde.circles[i];
        circles[i] = {scaled(circle.x), scaled(circle.y), scaled(circle.r)};
        moves[i] = {scaled(moves[i].x), scaled(moves[i].y)};
      }
      crowd.step(circles, moves, Index(), moves);
      for (Vec2& end : moves) end = {std::ldexp(end.x, -exponent), std::ldexp(end.y, -exponent)};
      horde.place(moves);
    }
    return Chase(horde).places();
  };
  for (const int exponent : {-900, -140, 5, 140, 900}) EXPECT_EQ(outcome(exponent), outcome(0));
}

std::string refusal_of(const Bytes& bytes) {
  try {
    static_cast<void>(Crowd::load(bytes));
    return "";
  } catch (const InvalidInput& error) {
    return error.what();
  }
}

/// The words as a save, with a right checksum.
Bytes signed_save(std::vector<std::uint64_t> words) {
  std::uint64_t sum = 0;
  for (const std::uint64_t word : words) sum = world::format::mix(sum, word);
  words.push_back(sum);
  Bytes bytes;
  for (const std::uint64_t word : words) {
    for (int i = 0; i < 8; ++i) bytes.push_back(static_cast<std::byte>(word >> 8 * i));
  }
  return bytes;
}

constexpr std::uint64_t high = std::uint64_t{1} << 32;
constexpr std::uint64_t half = 0x3F000000;

/// By the table in docs/crowds.md: the pairs (0, 1) and (1, 2), and circles 0 and 2 on wall 0.
const std::vector<std::uint64_t> by_hand{
    0x4452434D4F524143, 1, 1000, 2, 1, high + 2, 2, 0, 2 * high, half, half, 2, 0, 0, half,
    2 * high,           0, half};

TEST(CrowdSaves, TheFormatIsTheDocumentedOne) {
  const Crowd crowd = Crowd::load(signed_save(by_hand));
  const std::vector<CrowdContact> contacts{
      {0, {Kind::circle, 1}}, {1, {Kind::circle, 2}}, {0, {Kind::wall, 0}}, {2, {Kind::wall, 0}}};
  EXPECT_TRUE(std::ranges::equal(crowd.contacts(), contacts));
  EXPECT_EQ(crowd.save(), signed_save(by_hand));
}

TEST(CrowdSaves, EveryFlippedBitAndEveryWrongLengthIsRefused) {
  const Bytes whole = signed_save(by_hand);
  for (std::size_t bit = 0; bit < 8 * whole.size(); ++bit) {
    Bytes bytes = whole;
    bytes[bit / 8] ^= std::byte{1} << bit % 8;
    EXPECT_NE(refusal_of(bytes), "") << bit;
  }
  for (std::size_t size = 0; size < whole.size() + 20; ++size) {
    Bytes bytes = whole;
    bytes.resize(size);
    EXPECT_EQ(refusal_of(bytes).empty(), size == whole.size()) << size;
  }
}

TEST(CrowdSaves, ABadFieldIsNamedEvenWithARightChecksum) {
  const auto expect_refusal = [](std::size_t word, std::uint64_t value, const char* cause) {
    std::vector<std::uint64_t> words = by_hand;
    words[word] = value;
    const std::string refusal = refusal_of(signed_save(words));
    EXPECT_NE(refusal.find(cause), std::string::npos) << word << ": " << refusal;
  };
  expect_refusal(0, 0, "not a saved crowd");
  expect_refusal(1, 0, "no such format");
  expect_refusal(1, 2, "newer");
  expect_refusal(2, 2001, "unit is out of range");
  expect_refusal(3, ~std::uint64_t{0}, "damaged");
  expect_refusal(5, 1, "contacts are out of order");
  expect_refusal(5, high + 1, "contacts are out of order");
  expect_refusal(9, 0x7FC00000, "push is out of range");
  expect_refusal(14, 0xBF000000, "push is out of range");
  expect_refusal(15, 0, "pushes are out of order");
}

TEST(CrowdSaves, ASaveOfOtherCirclesIsOnlyAPoorGuess) {
  Chase chase(scenes::horde_in_a_room(50));
  chase.crowd = pressed(400).crowd;
  chase.run(chase.horde.ticks);
  EXPECT_LT(scenes::overlaps_among(chase.horde.circles).deepest, 0.1);
}

}  // namespace
}  // namespace carom::test
