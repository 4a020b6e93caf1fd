// A horde that is driven at one point, in a Crowd and in two rigid-body engines.
#include "scenes/horde.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <carom/crowd.hpp>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "peers/pusher.hpp"

namespace carom::bench {
namespace {

using scenes::Horde;

class CaromPusher final : public Pusher {
 public:
  explicit CaromPusher(const Horde& horde) : horde_(horde), index_(Circles{}, horde.walls) {}

  void set_moves(std::span<const Vec2> moves) override {
    moves_.assign(moves.begin(), moves.end());
  }
  void step() override { crowd_.step(horde_.circles, moves_, index_, moves_); }
  void read(std::span<Vec2> centres) const override {
    std::copy(moves_.begin(), moves_.end(), centres.begin());
  }

 private:
  const Horde& horde_;
  Index index_;
  Crowd crowd_;
  std::vector<Vec2> moves_;
};

struct Outcome {
  /// The mean over the whole run.
  double milliseconds = 0;
  /// These are of its end.
  scenes::Overlaps overlaps;
  double jitter = 0;
};

Outcome run(Pusher& pusher, Horde& horde) {
  std::vector<Vec2> moves;
  std::vector<Circle> before[2];
  double seconds = 0;
  for (int left = horde.ticks; left > 0; --left) {
    if (left <= 2) before[2 - left] = horde.circles;
    horde.aim(moves);
    pusher.set_moves(moves);
    seconds += seconds_for([&] { pusher.step(); });
    pusher.read(moves);
    horde.place(moves);
  }
  return {1000 * seconds / horde.ticks, scenes::overlaps_among(horde.circles),
          scenes::jitter(before[0], before[1], horde.circles)};
}

Outcome run_carom(Horde horde) {
  CaromPusher pusher(horde);
  Outcome outcome;
  // The harness can hold a task to AVX2. One run is long enough to time itself.
  const TimedTask plain{[&] { outcome = run(pusher, horde); }};
  TimedTask held = plain;
  held.avx2 = true;
  best_times({held.takes_part() ? held : plain}, {.turns = 1, .runs_per_turn = 1});
  if (outcome.overlaps.deepest > 0.5) throw std::runtime_error("the crowd overlaps too deeply");
  return outcome;
}

}  // namespace

void run_section(const Mode& mode) {
  const std::size_t count = mode.count(5000);
  Table table(
      {"Scene", "Engine", "ms a tick", "Against Carom", "Mean overlap", "Deepest", "Jitter"}, 2);
  const auto report = [&](const std::string& scene, const char* engine, const Outcome& outcome,
                          const Outcome& carom) {
    table.add({scene, engine, figure(outcome.milliseconds),
               multiple(outcome.milliseconds / carom.milliseconds),
               fmt::format("{:.3f}", outcome.overlaps.mean),
               fmt::format("{:.2f}", outcome.overlaps.deepest),
               fmt::format("{:.2f}%", 100 * outcome.jitter)});
  };
  const auto compare = [&](const char* name, const Horde& start) {
    const Outcome carom = run_carom(start);
    report(name, "Carom", carom, carom);
    for (const auto& [engine, make] :
         {std::pair("Box2D 2.4", &box2d_pusher), std::pair("Chipmunk", &chipmunk_pusher)}) {
      Horde horde = start;
      report(name, engine, run(*make(horde.circles, horde.walls), horde), carom);
    }
    return carom;
  };
  compare("Among pillars", scenes::horde_among_pillars(count));
  const Outcome usual = compare("In a room", scenes::horde_in_a_room(count));
  report(with_commas(10 * count) + " in a room", "Carom",
         run_carom(scenes::horde_in_a_room(10 * count)), usual);

  fmt::print(
      "\n{} circles are driven at one point, a quarter of a radius a tick, until they have piled "
      "up. Times are means over that run, with Carom held to AVX2. Overlaps are in radii, at its "
      "end. Jitter is half the change from one move to the next, as a part of the speed.\n\n",
      with_commas(count));
  table.print();
}

}  // namespace carom::bench
