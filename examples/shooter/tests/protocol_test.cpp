#include <gtest/gtest.h>

#include "tests/network.hpp"

namespace shooter {
namespace {

constexpr Tick timeout_ticks = static_cast<Tick>(peer_timeout) * ticks_per_second;
constexpr Conditions poor{.lag = 6, .jitter = 4, .percent_lost = 20};

Network started(int players, Tick ticks, Conditions conditions = poor, Mode mode = Mode::versus) {
  Network net(players, ticks, conditions, mode);
  net.add_guests(players - 1);
  while (!std::all_of(net.peers.begin(), net.peers.end(), std::mem_fn(&Peer::match))) net.run(1);
  return net;
}

bool says(const Peer& peer, const char* words) {
  return peer.error().find(words) != std::string::npos;
}

/// They finished the game that the script gives with no network, no guess and no rollback, in
/// which each player leaves when the first of them says that it did.
void expect_straight_run(const Network& net, const std::vector<int>& survivors, Tick ticks) {
  const Timeline& witness = net.timeline(survivors.front());
  const int players = static_cast<int>(witness.present().players.size());
  Game game(players, net.mode);
  Rules rules;
  std::uint64_t chain = hash(game);
  while (game.tick < ticks) {
    Inputs inputs{};
    for (int seat = 0; seat < players && game.tick >= input_delay; ++seat) {
      inputs[seat] =
          game.tick < witness.known(seat) ? scripted(seat, game.tick) : Input{Input::gone};
    }
    rules.step(game, inputs);
    chain = hash(game, chain);
  }
  for (const int peer : survivors) {
    ASSERT_TRUE(net.match(peer).finished()) << peer << ": " << net.peers[peer].error();
    EXPECT_EQ(net.timeline(peer).hash_at(ticks), chain);
    EXPECT_EQ(hash(net.timeline(peer).present()), hash(game));
    EXPECT_FALSE(game.players[net.match(peer).seat()].gone);
  }
}

TEST(Rollback, EqualsAStraightRunForTwoToEightPlayers) {
  for (const auto& all : {std::vector{0, 1}, {0, 1, 2}, {0, 1, 2, 3, 4, 5, 6, 7}}) {
    Network net = started(static_cast<int>(all.size()), 300);
    net.run(400);
    expect_straight_run(net, all, 300);
    for (const int peer : all) EXPECT_GT(net.timeline(peer).rollbacks(), 20U);
  }
}

TEST(Rollback, OfTheHordeEqualsAStraightRun) {
  Network net = started(2, 300, poor, Mode::horde);
  bool door_opened = false;
  while (!(net.peers[0].over() && net.peers[1].over()) && net.now < 600) {
    net.run(1);
    for (const Door& door : net.timeline(0).confirmed().doors) door_opened |= !door.shut();
  }
  expect_straight_run(net, {0, 1}, 300);
  EXPECT_TRUE(door_opened);
  EXPECT_GT(net.timeline(0).confirmed().hits, 20U);
  for (const int peer : {0, 1}) EXPECT_GT(net.timeline(peer).rollbacks(), 40U);
  // The rollbacks did not hold the game up.
  EXPECT_LT(net.now, 380U);
}

TEST(Rollback, OfTwentyTicksIsSpreadOverFramesOnlyForTheHorde) {
  for (const Mode mode : {Mode::versus, Mode::horde}) {
    Timeline timeline(1, mode);
    Game game(1, mode);
    Rules rules;
    while (game.tick < input_delay) {
      rules.step(game, {});
      timeline.advance();
    }
    timeline.reconcile();
    while (timeline.can_advance()) timeline.advance();
    timeline.reconcile();
    while (game.tick < timeline.present().tick) {
      timeline.add(0, {Input::up});
      rules.step(game, {Input{Input::up}});
    }

    std::vector<std::uint64_t> replayed;
    while (timeline.confirmed().tick < game.tick && replayed.size() < 10) {
      EXPECT_NE(hash(timeline.present()), hash(game));
      timeline.reconcile();
      replayed.push_back(timeline.replayed());
      EXPECT_EQ(timeline.present().tick, game.tick);
    }
    using Counts = std::vector<std::uint64_t>;
    EXPECT_EQ(replayed, mode == Mode::horde ? Counts({5, 10, 15, 20}) : Counts({20}));
    EXPECT_EQ(timeline.rollbacks(), 1U);
    EXPECT_EQ(hash(timeline.present()), hash(game));
  }
}

TEST(Rollback, OfTheHordeReachesThePresentThoughEachFrameTakesSixTicks) {
  Timeline timeline(1, Mode::horde);
  for (int i = 0; i < 8; ++i) timeline.advance();
  timeline.reconcile();
  timeline.add(0, {Input::up});
  timeline.reconcile();
  EXPECT_EQ(timeline.present().players[0].y, 0);
  for (int i = 0; i < 6; ++i) timeline.advance();
  timeline.reconcile();
  EXPECT_LT(timeline.present().players[0].y, -30);
}

TEST(Rollback, IsNotNeededWithoutLag) {
  Network net = started(2, 0, {});
  net.run(200);
  const std::uint32_t while_settling = net.timeline(0).rollbacks();
  net.run(200);
  EXPECT_EQ(net.timeline(0).rollbacks(), while_settling);
}

TEST(Rollback, PredictionStopsAtItsBoundAndResumes) {
  Network net = started(2, 200);
  net.speed = [](int peer) { return peer == 1 ? 0 : 1; };
  net.run(120);
  EXPECT_EQ(net.timeline(0).present().tick, net.timeline(0).confirmed().tick + max_prediction);
  EXPECT_EQ(net.match(0).awaited(), 1);
  net.speed = [](int) { return 1; };
  net.run(300);
  expect_straight_run(net, {0, 1}, 200);
}

TEST(Clocks, KeepInStepThoughOneStartsEarlyAndRunsFast) {
  Network net = started(2, 0, {.lag = 6});
  net.speed = [](int peer) { return peer == 0 ? 1.03 : 1; };
  net.run(900);
  EXPECT_NEAR(net.timeline(0).present().tick, net.timeline(1).present().tick, 2);
  EXPECT_GT(net.timeline(1).present().tick, 880U);
}

TEST(Links, ThatAreDeadAreGoneRound) {
  Network net(3, 500, poor);
  net.tap = [](int from, int to, Bytes&) { return from == 0 || to == 0; };
  net.add_guests(2);
  net.run(900);
  expect_straight_run(net, {0, 1, 2}, 500);
}

TEST(Leavers, WhoSayGoodbyeHoldNobodyUp) {
  for (const int leaver : {0, 2}) {
    Network net = started(3, 200);
    net.run(60);
    net.peers[leaver].leave();
    net.run(timeout_ticks - 60);
    expect_straight_run(net, {1, 2 - leaver}, 200);
    const int seat = net.match(leaver).seat();
    EXPECT_EQ(net.timeline(1).known(seat), net.timeline(leaver).known(seat));
  }
}

TEST(Leavers, LastInputsReachEveryoneIfTheyReachedAnyone) {
  Network net = started(4, 150);
  net.run(50);
  net.tap = [](int from, int to, Bytes&) { return from != 0 || to == 3; };
  const Tick seen_by_all = net.timeline(0).known(0);
  net.run(15);
  net.speed = [](int peer) { return peer == 0 ? 0 : 1; };
  net.run(timeout_ticks + 200);
  expect_straight_run(net, {1, 2, 3}, 150);
  EXPECT_GT(net.timeline(1).known(0), seen_by_all + 5);
}

TEST(Leavers, AreAgreedOnThoughAnotherDiesAtAnyMoment) {
  // The host dies, having been heard last by peer 1. That one is heard only by peer 2, and dies
  // soon after, or else while they are all settling the host's departure.
  for (const Tick gap : {0U, 8U, 14U, 290U, 304U, 310U, 316U, 322U}) {
    Network net = started(4, 80, {.lag = 5, .jitter = 6, .percent_lost = 30, .seed = gap + 1});
    net.run(20);
    net.tap = [](int from, int to, Bytes&) { return from > 1 || to == from + 1; };
    net.run(10);
    net.speed = [&, death = net.now + gap](int peer) {
      return peer == 0 || (peer == 1 && net.now >= death) ? 0 : 1;
    };
    net.run(gap + timeout_ticks + 200);
    expect_straight_run(net, {2, 3}, 80);
  }
}

TEST(Leavers, AreNotWrittenOffWhileAnyoneHasMoreOfTheirInputs) {
  // Peer 2 hears of the host's goodbye from peer 1, but for a while gets no inputs from anyone.
  Network net = started(3, 120, {.lag = 2});
  net.run(30);
  net.tap = [&, end = net.now + 40](int from, int to, Bytes& bytes) {
    if (to != 2 || net.now >= end) return true;
    Status status = std::get<Status>(*decode(bytes));
    for (InputLog& log : status.logs) log.run.clear();
    bytes = encode(status);
    return from == 1;
  };
  net.run(10);
  net.peers[0].leave();
  net.run(200);
  expect_straight_run(net, {1, 2}, 120);
}

TEST(Leavers, WhoComeBackTooLateAreTold) {
  Network net = started(3, 0);
  net.speed = [](int peer) { return peer == 2 ? 0 : 1; };
  net.run(timeout_ticks + 60);
  net.speed = [](int) { return 1; };
  net.run(60);
  EXPECT_TRUE(says(net.peers[2], "went on without us"));
  EXPECT_FALSE(net.peers[0].over() || net.peers[1].over());
}

TEST(Leavers, WhoGoDeafTakeNobodyWithThem) {
  Network net = started(3, 100);
  net.tap = [](int, int to, Bytes&) { return to != 2; };
  net.run(2 * timeout_ticks + 200);
  expect_straight_run(net, {0, 1}, 100);
}

TEST(Desync, OfOneInputIsReportedByBothSides) {
  Network net = started(2, 0);
  net.tap = [](int from, int, Bytes& bytes) {
    Packet packet = *decode(bytes);
    if (auto* status = std::get_if<Status>(&packet); status && from == 1) {
      auto& [report, known, first, run] = status->logs[1];
      if (first <= 100 && 100 < first + run.size()) run[100 - first].aim_x ^= 64;
    }
    bytes = encode(packet);
    return true;
  };
  net.run(200);
  for (const Peer& peer : net.peers) {
    const std::string& report = peer.error();
    ASSERT_TRUE(report.starts_with("desync at tick ")) << report;
    EXPECT_GT(std::stoi(report.substr(15)), 100);
    EXPECT_LE(std::stoi(report.substr(report.rfind(' '))), 100);
  }
}

TEST(Statuses, ThatAreStaleForeignOrImpossibleAreDropped) {
  Network net = started(2, 100, {});
  net.run(30);
  Bytes unseen;
  net.tap = [&](int from, int, Bytes& bytes) {
    if (from == 1) unseen = bytes;
    return from != 1;
  };
  net.run(3);
  const auto taken = [&](void (*spoil)(Status&), int from = 1) {
    Status status = std::get<Status>(*decode(unseen));
    spoil(status);
    EXPECT_TRUE(decode(encode(status)));
    return net.peers[0].receive({Network::address(from), encode(status)});
  };
  EXPECT_FALSE(taken([](Status&) {}, 5));
  EXPECT_FALSE(taken([](Status& s) { ++s.match; }));
  EXPECT_FALSE(taken([](Status& s) { s.sender = 0; }));
  EXPECT_FALSE(taken([](Status& s) { s.logs.emplace_back(); }));
  EXPECT_FALSE(taken([](Status& s) { s.logs[1].report.sequence -= 10; }));
  EXPECT_FALSE(taken([](Status& s) { s.logs[0].known += 10; }));
  EXPECT_FALSE(taken([](Status& s) { s.logs[1].known += 100; }));
  EXPECT_FALSE(taken([](Status& s) { s.logs[1].first += 10, s.logs[1].known += 10; }));
  EXPECT_TRUE(taken([](Status&) {}));
  EXPECT_FALSE(taken([](Status&) {}));
  net.tap = [](int, int, Bytes&) { return true; };
  net.run(100);
  expect_straight_run(net, {0, 1}, 100);
}

TEST(Lobbies, SeatEightAndStartOnTheHostsWord) {
  Network net(0, 0);
  net.peers[0].begin();
  net.add_guests(8);
  net.run(10);
  EXPECT_FALSE(net.peers[0].match());
  EXPECT_EQ(net.peers[1].lobby().present, 8);
  EXPECT_TRUE(says(net.peers[8], "the game is full"));
  net.peers[0].begin();
  net.add_guests(1);
  net.run(10);
  EXPECT_EQ(net.match(7).seat(), 7);
  EXPECT_TRUE(says(net.peers[9], "already started"));
}

TEST(Lobbies, FreeTheSeatsOfThoseWhoLeaveOrFallSilent) {
  Network net(0, 0);
  net.add_guests(3);
  net.run(10);
  net.peers[1].leave();
  net.speed = [](int peer) { return peer == 2 ? 0 : 1; };
  net.run(10);
  EXPECT_EQ(net.peers[3].lobby().present, 3);
  net.run(timeout_ticks);
  EXPECT_EQ(net.peers[3].lobby().present, 2);
  net.peers[0].leave();
  net.run(10);
  EXPECT_TRUE(says(net.peers[3], "closed the lobby"));
}

TEST(Lobbies, TellAGuestOfAnotherModeWhatToDoAndGiveItNoSeat) {
  for (const bool horde : {false, true}) {
    Network net(2, 0, {}, horde ? Mode::horde : Mode::versus);
    net.mode = horde ? Mode::versus : Mode::horde;
    net.add_guests(1);
    net.run(10);
    EXPECT_TRUE(says(net.peers[1], horde ? "Add --horde" : "Leave out --horde"));
    EXPECT_FALSE(net.peers[0].match());
  }
}

TEST(Lobbies, TellAGuestOfAnotherVersionOrOfALostHost) {
  Network net(0, 0);
  net.add_guests(2);
  net.tap = [](int from, int, Bytes& bytes) {
    if (from == 1) bytes = encode(Join{std::get<Join>(*decode(bytes)).token, protocol_version + 1});
    return true;
  };
  net.run(10);
  EXPECT_TRUE(says(net.peers[1], "another version"));
  net.speed = [](int peer) { return peer == 0 ? 0 : 1; };
  net.run(timeout_ticks + 10);
  EXPECT_TRUE(says(net.peers[2], "stopped answering"));
}

}  // namespace
}  // namespace shooter
