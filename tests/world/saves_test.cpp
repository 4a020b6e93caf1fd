// The saved format: its bytes, its first release, and the refusal of damaged saves.
#include <fstream>

#include "pair/compare.hpp"
#include "scenes/zoo.hpp"
#include "world/saving/format.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

using Bytes = std::vector<std::byte>;

/// Each of these files was written once, and is never made again: later releases must go on opening
/// it.
Bytes stored(const char* path) {
  std::ifstream file(path, std::ios::binary);
  Bytes bytes;
  for (char byte = 0; file.get(byte);) bytes.push_back(static_cast<std::byte>(byte));
  return bytes;
}

Bytes format_1() { return stored(CAROM_SAVES "/format-1.world"); }

std::string refusal_of(const Bytes& bytes) {
  return error_of([&] { return World::load(bytes); });
}

std::uint64_t word_at(const Bytes& bytes, std::size_t index) {
  std::uint64_t word = 0;
  for (std::size_t i = 8; i-- > 0;)
    word = word << 8 | static_cast<std::uint8_t>(bytes[8 * index + i]);
  return word;
}

TEST(Saves, TheFirstFormatOpensWhole) {
  World world = World::load(format_1());
  EXPECT_EQ(world.save(), format_1());
  World expected = scenes::zoo(Boundary::wrap, 11, 24);
  events_until(expected, 30);
  expected.remove({3, 0});
  EXPECT_EQ(events_until(world, 90).size(), events_until(expected, 90).size());
  EXPECT_EQ(world.hash(), expected.hash());
}

// It has every type of solid, a sleeper, a disc in a sensor, a burst and an unreported event.
TEST(Saves, TheSecondFormatOpensWhole) {
  const Bytes bytes = stored(CAROM_SAVES "/format-2.world");
  World world = World::load(bytes);
  EXPECT_EQ(world.save(), bytes);
  const WorldOptions options = world.options();
  EXPECT_TRUE(options.gravity.y == -10 && options.friction == 0.25 && options.rest_speed == 0.125);
  EXPECT_TRUE(options.stop_pushers && options.leave_on_remove && options.save_totals);
  const std::vector<SolidSlot> solids = world.solids();
  ASSERT_EQ(solids.size(), 6U);
  for (std::size_t i = 0; i < 5; ++i) EXPECT_EQ(solids[i].solid.value().index(), i);
  EXPECT_TRUE(!solids[1].enabled && !solids[5].solid && solids[5].generation == 1);
  EXPECT_EQ(std::get<Tiles>(solids[3].solid.value()).grid, (std::vector<std::uint8_t>{1, 0, 1, 1}));
  EXPECT_EQ(world.wall_restitution({4, 0}), 1.5);
  EXPECT_TRUE(world.motion({0, 0}).asleep && world.disc({0, 0}).y == 1.5);
  EXPECT_TRUE(world.motion({1, 0}).growth == 0.125 && world.motion({1, 0}).deceleration == 0.5);
  EXPECT_EQ(world.motion({1, 0}).unwrapped.x, world.disc({1, 0}).x + 40);
  EXPECT_GT(world.totals().slow_bounces, 0U);
  EXPECT_EQ(events_until(world, 3).at(0).type, EventType::leave);
}

TEST(Saves, TheBytesAreAsTheManualSays) {
  World world(box(Boundary::wrap, 8, 9));
  world.add({1, 2, 3, 4, 5, 6, 0.5, 7, 8, 9});
  const Bytes bytes = world.save();
  const std::uint64_t high = std::uint64_t{1} << 32;
  const std::vector<std::uint64_t> words{0x444C574D4F524143,
                                         1,
                                         2 + 250'000 * high,
                                         word(8.0),
                                         word(9.0),
                                         word(1e-4),
                                         0,
                                         0,
                                         1,  // Head
                                         0,
                                         1,
                                         3,  // No wall, one slot, and a movable disc in it
                                         word(1.0),
                                         word(2.0),
                                         word(3.0),
                                         word(4.0),
                                         word(5.0),
                                         word(6.0),
                                         word(0.5),
                                         0,
                                         0,
                                         7 + 8 * high,
                                         9 + 0xFFFFFFFF * high,
                                         1,
                                         0,
                                         0,
                                         0};
  ASSERT_EQ(bytes.size(), 8 * words.size() + 8);
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    EXPECT_EQ(word_at(bytes, i), words[i]) << "word " << i;
    sum = (sum ^ words[i]) * 0x9E3779B97F4A7C15;
    sum ^= sum >> 32;
  }
  EXPECT_EQ(word_at(bytes, words.size()), sum);
  EXPECT_EQ(world.hash(), sum);
}

TEST(Saves, AnyFlippedBitOrCutIsRefused) {
  const Bytes whole = format_1();
  std::size_t accepted = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes bytes = whole;
    bytes[at] ^= std::byte{1} << at % 7;
    accepted += refusal_of(bytes) == "no error";
    bytes.resize(at);
    accepted += refusal_of(bytes) == "no error";
  }
  EXPECT_GT(whole.size(), 3000U);
  EXPECT_EQ(accepted, 0U);
}

// No world saves this. Such a disc would never meet anything again.
TEST(Saves, ADiscThatLastBouncedOffItselfIsRefused) {
  World original(box(Boundary::reflect, 9, 9));
  original.add({4, 4, 1, 0, 9});
  const Bytes whole = original.save();
  Bytes forged;
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < whole.size() / 8; ++i) {
    // Word 22 has the disc's group and its last partner.
    const std::uint64_t next = i + 1 == whole.size() / 8 ? sum : i == 22 ? 0 : word_at(whole, i);
    for (int k = 0; k < 8; ++k) forged.push_back(static_cast<std::byte>(next >> 8 * k));
    sum = world::format::mix(sum, next);
  }
  EXPECT_EQ(refusal_of(forged),
            "the saved world is damaged before byte 184: a disc last bounced off itself");
}

TEST(Saves, ARefusalSaysWhy) {
  Bytes bytes = format_1();
  bytes.pop_back();
  EXPECT_EQ(refusal_of(bytes), "the saved world is damaged or cut short: its checksum is wrong");
  bytes[8] = std::byte{3};
  EXPECT_EQ(refusal_of(bytes),
            "the saved world has format 3, which is newer than this Carom's 2: load it with a "
            "newer Carom");
  EXPECT_EQ(refusal_of({}), "the bytes are not a saved world: they do not begin with CAROMWLD");
}

}  // namespace
}  // namespace carom::test
