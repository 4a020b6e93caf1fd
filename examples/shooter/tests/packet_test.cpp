#include "net/packet.hpp"

#include <gtest/gtest.h>

namespace shooter {
namespace {

Status largest_status() {
  const InputLog log{{9, 8, 7, 0xFF, {1, 2, 3, 4, 5, 6, 7, 8}}, 100, 50, {max_run, {31, -128, 5}}};
  Status status{.match = 6, .sender = 7, .logs = {max_players, log}};
  status.logs[0].run.clear();  // Nobody is sent its own inputs.
  return status;
}

std::vector<Packet> samples() {
  return {Join{1},
          Join{.mode = Mode::horde},
          Refusal{2, Refusal::Reason::closed},
          Welcome{3, 8},
          Start{4, 5, 6, 1, {{}, {Address::loopback, 7}}},
          largest_status()};
}

TEST(Packets, AreLittleEndianOnEveryMachine) {
  EXPECT_EQ(encode(Welcome{0x01020304, 5}), (Bytes{'C', 'A', 'R', 'M', 2, 4, 3, 2, 1, 5}));
}

TEST(Packets, ToJoinKeepTheFormThatOlderVersionsRead) {
  EXPECT_EQ(encode(Join{1, 2}), (Bytes{'C', 'A', 'R', 'M', 0, 1, 0, 0, 0, 2, 0}));
  EXPECT_EQ(encode(Join{1, 3, true, Mode::horde}),
            (Bytes{'C', 'A', 'R', 'M', 0, 1, 0, 0, 0, 131, 1}));
}

TEST(Packets, ReadBackOnlyAtTheirExactLength) {
  for (const Packet& packet : samples()) {
    Bytes bytes = encode(packet);
    ASSERT_TRUE(decode(bytes));
    EXPECT_EQ(encode(*decode(bytes)), bytes);
    bytes.push_back(0);
    EXPECT_FALSE(decode(bytes));
    for (bytes.pop_back(); !bytes.empty();) {
      bytes.pop_back();
      EXPECT_FALSE(decode(bytes)) << bytes.size();
    }
  }
}

TEST(Packets, WithADamagedByteAreRefusedOrMeanExactlyThoseBytes) {
  for (const Packet& packet : samples()) {
    Bytes bytes = encode(packet);
    for (std::uint8_t& byte : bytes) {
      for (const std::uint8_t damage : Bytes{0x02, 0xE1}) {
        byte ^= damage;
        const auto read = decode(bytes);
        EXPECT_TRUE(!read || encode(*read) == bytes);
        byte ^= damage;
      }
    }
  }
}

TEST(Packets, WithAFieldOutOfRangeAreRefused) {
  const auto refused = [](void (*spoil)(Status&)) {
    Status status{.logs = {2, InputLog{{}, 100, 50, {Input{}}}}};
    spoil(status);
    return !decode(encode(status));
  };
  EXPECT_FALSE(refused([](Status&) {}));
  EXPECT_TRUE(refused([](Status& s) { s.sender = 2; }));
  EXPECT_TRUE(refused([](Status& s) { s.logs.resize(max_players + 1); }));
  EXPECT_TRUE(refused([](Status& s) { s.logs[1].report.dropped = only(2); }));
  EXPECT_TRUE(refused([](Status& s) { s.logs[1].first = 100; }));
  EXPECT_TRUE(refused([](Status& s) { s.logs[1].first = 0xFFFFFFFF; }));
  EXPECT_TRUE(refused([](Status& s) { s.logs[1].run.resize(max_run + 1); }));
  EXPECT_TRUE(refused([](Status& s) { s.logs[1].run[0].keys = Input::gone; }));
  EXPECT_FALSE(decode(encode(Welcome{1, max_players + 1})));
  EXPECT_FALSE(decode(encode(Refusal{1, static_cast<Refusal::Reason>(6)})));
  EXPECT_FALSE(decode(encode(Start{.seat = 2, .addresses = {{}, {}}})));
  EXPECT_FALSE(decode(encode(Start{.seat = 0, .addresses = {{}, {}}})));
}

TEST(Packets, ThatAreOversizedAreRefusedThoughWellFormed) {
  Status status = largest_status();
  status.logs[0].run.resize(max_run);
  ASSERT_GT(encode(status).size(), max_packet);
  EXPECT_FALSE(decode(encode(status)));
}

}  // namespace
}  // namespace shooter
