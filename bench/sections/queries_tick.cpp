// One whole tick of a shooter, on an Index and on Box2D's tree.
#include <algorithm>

#include "arena/answers.hpp"
#include "arena/arena.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {
namespace {

constexpr std::size_t player_count = 64;
constexpr std::size_t bullet_count = 5'000;
constexpr std::size_t wall_count = 500;

struct PeerFrame {
  explicit PeerFrame(const Frame& frame)
      : players(bodies_of(frame.players)), bullets(bodies_of(frame.bullets)) {
    for (std::size_t i = 0; i < bullets.size(); ++i) bullets[i].id = frame.owners[i] - 1;
  }

  std::vector<Body> players, bullets;
};

/// What a tick decided: the bullets' hits, and each player's move as two figures.
struct Outcome {
  void add_moves(const std::vector<Body>& players) {
    for (const Body& player : players)
      moves.insert(moves.end(), {{player.id, player.vx}, {player.id, player.vy}});
  }

  std::vector<Answer> hits, moves;
};

}  // namespace

void run_section(const Mode& mode) {
  Arena arena(player_count, wall_count);
  const std::vector<Frame> frames = play(arena, bullet_count, 8);
  const std::vector<PeerFrame> peer_frames(frames.begin(), frames.end());
  const Obstacles obstacles = obstacles_of(arena.players, arena.walls);
  const std::vector<TickRunner> peers =
      box2d_tick_runners(obstacles, static_cast<float>(bullet_radius), static_cast<float>(skin));

  Ticker ticker(arena);
  std::vector<Body> players;
  std::vector<Answer> hits(bullet_count);
  const auto peer_tick = [&](const TickRunner& peer, const PeerFrame& frame) {
    players = frame.players;
    peer.tick(players, frame.bullets, hits);
  };

  Outcome ours;
  for (const Frame& frame : frames) {
    ticker.tick(frame);
    for (const auto& hit : ticker.hits) ours.hits.push_back(answer_of(hit, player_count));
    ours.add_moves(bodies_of(ticker.players));
  }
  const Work carom = [&] {
    for (const Frame& frame : frames) ticker.tick(frame);
  };
  std::vector<TimedTask> tasks{{carom}, {carom, true}};
  for (const TickRunner& peer : peers) {
    Outcome theirs;
    for (const PeerFrame& frame : peer_frames) {
      peer_tick(peer, frame);
      theirs.hits.insert(theirs.hits.end(), hits.begin(), hits.end());
      theirs.add_moves(players);
    }
    check_agreement(ours.hits, theirs.hits, "A bullet on Box2D, " + peer.setting + ",");
    check_agreement(ours.moves, theirs.moves, "A slide on Box2D, " + peer.setting + ",");
    tasks.push_back({[&] {
      for (const PeerFrame& frame : peer_frames) peer_tick(peer, frame);
    }});
  }

  const std::vector<double> seconds = best_times(tasks, mode.effort({.turns = 15}));
  const double box2d = std::ranges::min(std::span(seconds).subspan(2));
  Row row{fmt::format("{} players, {} bullets, {} walls", player_count, with_commas(bullet_count),
                      wall_count)};
  for (const double time : {seconds[0], seconds[1], box2d})
    row.push_back(figure(time * 1e6 / static_cast<double>(frames.size())));
  row.insert(row.end(), {multiple(box2d / seconds[0]), multiple(box2d / seconds[1])});
  Table table({"Tick", "Carom", "Carom AVX2", "Box2D", "Box2D ÷ Carom", "Box2D ÷ AVX2"}, 1);
  table.add(row);
  fmt::print("### A whole tick, µs\n\n");
  table.print();
}

}  // namespace carom::bench
