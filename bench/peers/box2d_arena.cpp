// A shooter's queries and its tick on Box2D's dynamic tree, which is kept from tick to tick.
#include <box2d/b2_dynamic_tree.h>

#include "peers/sweeps.hpp"

namespace carom::bench {
namespace {

b2AABB box_around(b2Vec2 a, b2Vec2 b, float radius) {
  return {b2Min(a, b) - b2Vec2(radius, radius), b2Max(a, b) + b2Vec2(radius, radius)};
}

b2AABB swept_box(const Body& body, float radius) {
  return box_around(centre_of(body), centre_of(body) + velocity_of(body), radius);
}

// NOLINTBEGIN(readability-identifier-naming): Box2D's names.
template <class Visit>
struct Callback {
  bool QueryCallback(int32 proxy) { return visit(proxy) > 0; }
  float RayCastCallback(const b2RayCastInput& /*input*/, int32 proxy) { return visit(proxy); }

  /// Returns how much of the cast is still wanted.
  Visit visit;
};
// NOLINTEND(readability-identifier-naming)

class Level {
 public:
  Level(const Obstacles& obstacles, float margin, bool rebuilt)
      : players_(obstacles.players), margin_(margin) {
    const auto add = [&](const b2AABB& box, std::size_t id) {
      const int32 proxy = tree_.CreateProxy(box, nullptr);
      ids_.resize(std::max<std::size_t>(ids_.size(), proxy + 1));
      ids_[proxy] = static_cast<std::uint32_t>(id);
      return proxy;
    };
    for (const Capsule& wall : obstacles.walls) {
      add(box_around({wall.x1, wall.y1}, {wall.x2, wall.y2}, wall.r + margin),
          players_.size() + planks_.size());
      planks_.emplace_back(wall);
    }
    for (const Body& player : players_)
      proxies_.push_back(add(swept_box(player, player.r + margin), player.id));
    if (rebuilt) tree_.RebuildBottomUp();
  }

  template <bool ByRay, bool Any>
  [[nodiscard]] Answer cast(const Body& shot, std::uint32_t shooter = Answer::nothing) const {
    Answer first{Answer::nothing, 1};
    const auto visit = [&](int32 proxy) {
      const std::uint32_t id = ids_[proxy];
      const float time = id == shooter ? never : time_to(shot, id, true);
      if (time > first.time) return first.time;
      first = Any ? Answer{0, 0} : Answer{id, time};
      return first.time;
    };
    Callback<decltype(visit)> callback{visit};
    if constexpr (ByRay) {
      tree_.RayCast(&callback, {centre_of(shot), centre_of(shot) + velocity_of(shot), 1});
    } else {
      tree_.Query(&callback, swept_box(shot, 0));
    }
    return first.id == Answer::nothing ? Answer{} : first;
  }

  [[nodiscard]] Answer overlaps(const Body& probe) const {
    Answer found;
    each_in(swept_box(probe, probe.r), [&](std::uint32_t id) {
      const float reach = probe.r + (is_player(id) ? players_[id].r : plank(id).r);
      if (offset_to(centre_of(probe), id).LengthSquared() <= reach * reach) found.add(id);
    });
    return found;
  }

  template <bool ByRay>
  void tick(std::span<Body> players, std::span<const Body> bullets, std::span<Answer> out,
            float skin) {
    for (const Body& player : players) place(player, player.r + margin_);
    for (Body& player : players) {
      const b2Vec2 end = slide(player, skin);
      place({end.x, end.y, player.r, 0, 0, player.id}, player.r);
      player.vx = end.x - player.x;
      player.vy = end.y - player.y;
    }
    for (const Body& player : players) place(player, player.r + margin_);
    for (std::size_t i = 0; i < bullets.size(); ++i)
      out[i] = cast<ByRay, false>(bullets[i], bullets[i].id);
  }

 private:
  [[nodiscard]] bool is_player(std::uint32_t id) const { return id < players_.size(); }
  [[nodiscard]] const Plank& plank(std::uint32_t id) const { return planks_[id - players_.size()]; }

  [[nodiscard]] b2Vec2 offset_to(b2Vec2 point, std::uint32_t id) const {
    return is_player(id) ? centre_of(players_[id]) - point : plank(id).offset_from(point);
  }

  [[nodiscard]] float time_to(const Body& mover, std::uint32_t id, bool players_move) const {
    if (!is_player(id)) return time_to_plank(mover, plank(id));
    const Body& player = players_[id];
    return time_to_circle(centre_of(player) - centre_of(mover),
                          velocity_of(mover) - (players_move ? velocity_of(player) : b2Vec2(0, 0)),
                          mover.r + player.r);
  }

  template <class Take>
  void each_in(const b2AABB& box, const Take& take) const {
    const auto visit = [&](int32 proxy) {
      take(ids_[proxy]);
      return 1.0F;
    };
    Callback<decltype(visit)> callback{visit};
    tree_.Query(&callback, box);
  }

  void place(const Body& player, float radius) {
    players_[player.id] = player;
    tree_.MoveProxy(proxies_[player.id], swept_box(player, radius), {0, 0});
  }

  /// Casts the player, stops a skin short of the hit, and projects the rest of the move along it.
  [[nodiscard]] b2Vec2 slide(Body mover, float skin) const {
    b2Vec2 requested = velocity_of(mover);
    b2Vec2 previous(0, 0);
    for (int round = 0; round < 4; ++round) {
      const b2Vec2 move = velocity_of(mover);
      float first = 1;
      b2Vec2 normal(0, 0);
      each_in(swept_box(mover, mover.r), [&](std::uint32_t id) {
        const float time = id == mover.id ? never : time_to(mover, id, false);
        if (time >= first) return;
        b2Vec2 toward = offset_to(centre_of(mover) + time * move, id);
        toward.Normalize();
        if (b2Dot(toward, move) < 1e-5F) return;
        first = time;
        normal = toward;
      });
      if (first == 1) return centre_of(mover) + move;
      const float fraction = std::max(0.0F, first - skin / b2Dot(move, normal));
      requested *= 1 - fraction;
      const b2Vec2 next = requested - b2Dot(requested, normal) * normal;
      const b2Vec2 stop = centre_of(mover) + fraction * move;
      mover = {stop.x, stop.y, mover.r, next.x, next.y, mover.id};
      if (b2Dot(next, previous) > 1e-6F) break;
      previous = normal;
    }
    return centre_of(mover);
  }

  b2DynamicTree tree_;
  std::vector<Body> players_;
  std::vector<Plank> planks_;
  /// By proxy, and by player.
  std::vector<std::uint32_t> ids_;
  std::vector<int32> proxies_;
  float margin_;
};

/// Calls `add(name, make)` for each way to build the tree. Rebuilding it takes cubic time.
template <class Add>
void each_build(const Obstacles& obstacles, float margin, const Add& add) {
  add("inserted", [&] { return std::make_shared<Level>(obstacles, margin, false); });
  if (obstacles.players.size() + obstacles.walls.size() < 1000)
    add("rebuilt", [&] { return std::make_shared<Level>(obstacles, margin, true); });
}

template <class Ask>
Answerer answerer(const std::string& setting, const std::shared_ptr<Level>& level, Ask ask) {
  return {setting, [=](std::span<const Body> probes, std::span<Answer> out) {
            for (std::size_t i = 0; i < probes.size(); ++i) out[i] = ask(*level, probes[i]);
          }};
}

template <bool ByRay, bool Any>
Answerer caster(const std::string& build, const std::shared_ptr<Level>& level) {
  return answerer(build + (ByRay ? ", RayCast" : ", Query"), level,
                  [](const Level& in, const Body& shot) { return in.cast<ByRay, Any>(shot); });
}

template <bool ByRay>
TickRunner runner(const std::string& build, const std::shared_ptr<Level>& level, float skin) {
  return {build + (ByRay ? ", RayCast" : ", Query"),
          [=](std::span<Body> players, std::span<const Body> bullets, std::span<Answer> out) {
            level->tick<ByRay>(players, bullets, out, skin);
          }};
}

}  // namespace

std::vector<Answerer> box2d_answerers(const Obstacles& obstacles, Question question, float radius) {
  std::vector<Answerer> all;
  const bool overlaps = question == Question::overlaps;
  each_build(obstacles, overlaps ? 0 : radius, [&](const std::string& build, const auto& make) {
    const std::shared_ptr<Level> level = make();
    if (overlaps) {
      all.push_back(
          answerer(build, level, [](const Level& in, const Body& b) { return in.overlaps(b); }));
    } else if (question == Question::any_hit) {
      all.insert(all.end(), {caster<true, true>(build, level), caster<false, true>(build, level)});
    } else {
      all.insert(all.end(),
                 {caster<true, false>(build, level), caster<false, false>(build, level)});
    }
  });
  return all;
}

std::vector<TickRunner> box2d_tick_runners(const Obstacles& obstacles, float bullet_radius,
                                           float skin) {
  std::vector<TickRunner> all;
  each_build(obstacles, bullet_radius, [&](const std::string& build, const auto& make) {
    all.insert(all.end(), {runner<true>(build, make(), skin), runner<false>(build, make(), skin)});
  });
  return all;
}

}  // namespace carom::bench
