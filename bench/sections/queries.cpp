// The queries of an Index against those of Box2D's tree and of Chipmunk.
#include <algorithm>

#include "arena/answers.hpp"
#include "arena/arena.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {
namespace {

struct Contest {
  std::string name;
  Question question;
  double radius, length;
  bool batched = false;
};

/// Fills `out`, or for a batch `hits`.
void ask(const Arena& arena, const Contest& contest, const std::vector<MovingCircle>& probes,
         std::vector<Answer>& out, std::vector<std::optional<CastHit>>& hits) {
  const Index& index = arena.index;
  const std::size_t players = arena.players.size();
  if (contest.batched) {
    index.first_hits(probes, 1, hits);
    return;
  }
  std::vector<Target> found;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    if (contest.question == Question::first_hit) {
      out[i] = answer_of(index.first_hit(probes[i], 1), players);
    } else if (contest.question == Question::any_hit) {
      out[i] = {index.any_hit(probes[i], 1) ? 0 : Answer::nothing};
    } else {
      index.collisions(probes[i], found);
      out[i] = {};
      for (const Target target : found) out[i].add(id_of(target, players));
    }
  }
}

Row run(Arena& arena, const Contest& contest, std::size_t count, const Effort& effort) {
  std::vector<MovingCircle> probes(count);
  for (MovingCircle& probe : probes) {
    // A cast starts clear of everything, and an overlap query anywhere.
    const Vec2 centre = arena.dice.within(arena.side);
    probe = contest.question == Question::overlaps
                ? MovingCircle{centre.x, centre.y, contest.radius}
                : arena.draw(contest.radius, contest.length);
  }
  const std::vector<Body> bodies = bodies_of(probes);
  const Obstacles obstacles = obstacles_of(arena.players, arena.walls);
  std::vector<Answerer> peers = box2d_answerers(obstacles, contest.question, bodies[0].r);
  const std::size_t box2d_count = peers.size();
  for (Answerer& peer : chipmunk_answerers(obstacles, contest.question, bodies[0].r))
    peers.push_back(std::move(peer));

  std::vector answers(2 + peers.size(), std::vector<Answer>(count));
  std::vector hits(2, std::vector<std::optional<CastHit>>(count));
  std::vector<TimedTask> tasks;
  for (const std::size_t k : {0, 1})
    tasks.push_back({[&, k] { ask(arena, contest, probes, answers[k], hits[k]); }, k == 1});
  for (std::size_t k = 0; k < peers.size(); ++k)
    tasks.push_back({[&, k] { peers[k].answer(bodies, answers[2 + k]); }});
  const std::vector<double> seconds = best_times(tasks, effort);

  for (std::size_t i = 0; contest.batched && i < count; ++i) {
    for (const std::size_t k : {0, 1}) answers[k][i] = answer_of(hits[k][i], arena.players.size());
  }
  if (!std::isnan(seconds[1]) && answers[0] != answers[1])
    throw std::runtime_error(contest.name + ": Carom disagrees with itself on AVX2");
  for (std::size_t k = 0; k < peers.size(); ++k) {
    // Chipmunk also errs on some casts that start in line with a thick wall.
    const bool box2d = k < box2d_count;
    check_agreement(answers[0], answers[2 + k],
                    contest.name + (box2d ? ": Box2D, " : ": Chipmunk, ") + peers[k].setting + ",",
                    box2d ? 1000 : 200);
  }

  const auto of_peers = std::span(seconds).subspan(2);
  const double box2d = std::ranges::min(of_peers.first(box2d_count));
  const double chipmunk = std::ranges::min(of_peers.subspan(box2d_count));
  Row row{contest.name};
  for (const double time : {seconds[0], seconds[1], box2d, chipmunk})
    row.push_back(figure(time * 1e9 / static_cast<double>(count)));
  for (const std::size_t k : {0, 1})
    row.push_back(multiple(std::min(box2d, chipmunk) / seconds[k]));
  return row;
}

}  // namespace

void run_section(const Mode& mode) {
  // Too many for a branch predictor to learn.
  const std::size_t count = mode.quick ? 4'096 : 8'192;
  const std::vector<Contest> contests{
      {"`first_hits`, a bullet's tick", Question::first_hit, bullet_radius, bullet_speed, true},
      {"`first_hit`, a bullet's tick", Question::first_hit, bullet_radius, bullet_speed},
      {"`first_hit`, a circle, 20 long", Question::first_hit, player_radius, 20},
      {"`first_hit`, a ray, 100 long", Question::first_hit, 0, 100},
      {"`any_hit`, a ray, 30 long", Question::any_hit, 0, 30},
      {"`collisions`, a point", Question::overlaps, 0, 0},
      {"`collisions`, radius 5", Question::overlaps, 5, 0},
  };
  for (const auto& [players, walls] :
       {std::pair<std::size_t, std::size_t>{64, 500}, {5000, 5000}}) {
    Arena arena(players, walls);
    Table table({"Query", "Carom", "Carom AVX2", "Box2D", "Chipmunk", "Faster peer ÷ Carom",
                 "Faster peer ÷ AVX2"},
                1);
    for (const Contest& contest : contests)
      table.add(run(arena, contest, count, mode.effort({.turns = 8, .time_limit = 0.08})));
    fmt::print("### {} players and {} walls, ns a query\n\n", with_commas(players),
               with_commas(walls));
    table.print();
  }
}

}  // namespace carom::bench
