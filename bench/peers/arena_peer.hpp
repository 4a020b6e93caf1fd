// The peers of an Index. They take floats, and their answers are inexact.
#pragma once

#include <span>

#include "peers/peer.hpp"

namespace carom::bench {

struct Capsule {
  float x1, y1, x2, y2, r;
};

/// Ids count up from 0 through the players, then through the walls.
struct Obstacles {
  std::vector<Body> players;
  std::vector<Capsule> walls;
};

enum class Question { first_hit, any_hit, overlaps };

/// For `any_hit` the id is 0 or nothing. For `overlaps` it is the sum of a hash of each id.
struct Answer {
  static constexpr std::uint32_t nothing = 0xFFFFFFFF;

  std::uint32_t id = nothing;
  float time = 0;

  void add(std::uint32_t overlapped) { id += (overlapped + 1) * 0x9E3779B1U; }
  bool operator==(const Answer&) const = default;
};

/// One way to set a peer up, ready to answer each of many probes. A cast lasts from time 0 to 1.
struct Answerer {
  std::string setting;
  std::function<void(std::span<const Body> probes, std::span<Answer> out)> answer;
};

/// Neither library's broad phase gives a cast a radius, so both have their shapes grown by
/// `radius`, which all the probes share. The obstacles must outlive the result.
std::vector<Answerer> box2d_answerers(const Obstacles& obstacles, Question question, float radius);
std::vector<Answerer> chipmunk_answerers(const Obstacles& obstacles, Question question,
                                         float radius);

/// One way to run a tick. It replaces each player's velocity with the move that it could make. A
/// bullet's id is that of its shooter.
struct TickRunner {
  std::string setting;
  std::function<void(std::span<Body> players, std::span<const Body> bullets, std::span<Answer> out)>
      tick;
};

std::vector<TickRunner> box2d_tick_runners(const Obstacles& obstacles, float bullet_radius,
                                           float skin);

}  // namespace carom::bench
