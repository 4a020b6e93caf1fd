// Carom's input and answers in the peers' terms, and the check that the two agree.
#pragma once

#include <fmt/format.h>

#include <carom/index.hpp>
#include <cmath>
#include <stdexcept>

#include "peers/arena_peer.hpp"

namespace carom::bench {

inline std::vector<Body> bodies_of(const std::vector<MovingCircle>& circles) {
  std::vector<Body> bodies;
  bodies.reserve(circles.size());
  for (const MovingCircle& c : circles) {
    bodies.push_back({static_cast<float>(c.x), static_cast<float>(c.y), static_cast<float>(c.r),
                      static_cast<float>(c.vx), static_cast<float>(c.vy),
                      static_cast<std::uint32_t>(bodies.size())});
  }
  return bodies;
}

inline Obstacles obstacles_of(const std::vector<MovingCircle>& players,
                              const std::vector<Wall>& walls) {
  Obstacles obstacles{bodies_of(players), {}};
  for (const Wall& w : walls) {
    obstacles.walls.push_back({static_cast<float>(w.x1), static_cast<float>(w.y1),
                               static_cast<float>(w.x2), static_cast<float>(w.y2),
                               static_cast<float>(w.r)});
  }
  return obstacles;
}

inline std::uint32_t id_of(Target target, std::size_t players) {
  return target.index + (target.kind == Kind::wall ? static_cast<std::uint32_t>(players) : 0);
}

inline Answer answer_of(const std::optional<CastHit>& hit, std::size_t players) {
  return hit ? Answer{id_of(hit->target, players), static_cast<float>(hit->time)} : Answer{};
}

/// Floats decide a few grazes and near ties wrongly, so a peer may differ now and then.
inline void check_agreement(const std::vector<Answer>& ours, const std::vector<Answer>& theirs,
                            const std::string& peer, std::size_t once_in = 1000) {
  std::size_t differing = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const bool same = ours[i].id == theirs[i].id && std::abs(ours[i].time - theirs[i].time) < 2e-3F;
    differing += same ? 0 : 1;
  }
  if (differing * once_in <= ours.size()) return;
  throw std::runtime_error(
      fmt::format("{} disagrees with Carom in {} of {} answers", peer, differing, ours.size()));
}

}  // namespace carom::bench
