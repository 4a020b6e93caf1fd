// How the time to find encounters grows with the number of samples, in five kinds of recording.
#include <fmt/format.h>

#include <carom/tracks.hpp>
#include <cmath>
#include <random>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {
namespace {

constexpr double radius = 0.25;
constexpr double sample_period = 0.4;
/// For each pedestrian, in square metres.
constexpr double room = 6;

struct Recording {
  std::vector<std::uint32_t> id;
  std::vector<double> t, x, y;

  void add(std::uint32_t of, double time, double at_x, double at_y) {
    id.push_back(of);
    t.push_back(time);
    x.push_back(at_x);
    y.push_back(at_y);
  }
  [[nodiscard]] Tracks view() const { return {id, t, x, y, radius}; }
};

struct Scenario {
  const char* name;
  /// How many walk at once. With 0, all do, and each has 100 samples.
  std::size_t at_once;
  bool has_own_times = false;
  bool has_long_legs = false;
};

/// Pedestrians who stroll about a square at 1.2 m/s, listed frame by frame as a tracker would. Each
/// is replaced after 100 samples.
Recording record(const Scenario& kind, std::size_t samples) {
  struct Walker {
    std::uint32_t id;
    double x, y, heading;
  };
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): the scene must repeat
  const auto uniform = [&] { return std::uniform_real_distribution<double>()(random); };
  std::vector<Walker> walkers(kind.at_once != 0 ? kind.at_once : samples / 100);
  const std::size_t frames = samples / walkers.size();
  const double side = std::sqrt(room * static_cast<double>(walkers.size()));
  Recording made;
  std::uint32_t next_id = 0;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (std::size_t k = 0; k < walkers.size(); ++k) {
      Walker& walker = walkers[k];
      if (frame == 0 || (frame + (kind.at_once != 0 ? k : 0)) % 100 == 0)
        walker = {next_id++, side * uniform(), side * uniform(), 6.28 * uniform()};
      const bool is_outside = walker.x < 0 || walker.x > side || walker.y < 0 || walker.y > side;
      walker.heading = is_outside ? std::atan2(side / 2 - walker.y, side / 2 - walker.x)
                                  : walker.heading + 0.4 * (uniform() - 0.5);
      walker.x += 1.2 * sample_period * std::cos(walker.heading);
      walker.y += 1.2 * sample_period * std::sin(walker.heading);
      const double tick = static_cast<double>(frame) + (kind.has_own_times ? uniform() / 2 : 0);
      made.add(walker.id, 1.7e9 + tick * sample_period, walker.x, walker.y);
    }
  }
  for (int k = 0; kind.has_long_legs && k < 10; ++k, ++next_id) {
    const double across = side * uniform();
    made.add(next_id, 1.7e9, 0, across);
    made.add(next_id, 1.7e9 + static_cast<double>(frames) * sample_period, side, side - across);
  }
  return made;
}

void add_rows(Table& table, const Scenario& kind, const std::vector<std::size_t>& counts,
              const Effort& effort) {
  std::vector<Recording> recordings;
  std::vector<double> deepest(counts.size(), forever);
  std::vector<double> least(counts.size());
  std::vector<TimedTask> tasks;
  for (std::size_t k = 0; k < counts.size(); ++k) {
    recordings.push_back(record(kind, counts[k]));
    tasks.push_back({[&, k] {
      for (std::size_t done = 0; done < counts.back(); done += counts[k]) {
        for (const Encounter& found : find_encounters(recordings[k].view()))
          deepest[k] = std::min(deepest[k], found.gap);
      }
    }});
    tasks.push_back({[&, k] {
      for (std::size_t done = 0; done < counts.back(); done += counts[k])
        least[k] = least_clearance(recordings[k].view()).value().gap;
    }});
  }
  const std::vector<double> seconds = best_times(tasks, effort);
  if (least != deepest)
    throw std::runtime_error("the least clearance is not that of the deepest encounter");
  for (const std::size_t call : {0, 1}) {
    const auto time_of = [&](std::size_t k) {
      return seconds[2 * k + call] * static_cast<double>(counts[k]) /
             static_cast<double>(counts.back());
    };
    Row row{call == 0 ? kind.name : "", call == 0 ? "Encounters" : "Clearance",
            figure(time_of(0) * 1e3)};
    for (std::size_t k = 1; k < counts.size(); ++k)
      row.push_back(multiple(time_of(k) / time_of(k - 1)));
    table.add(row);
  }
}

}  // namespace

void run_section(const Mode& mode) {
  std::vector<std::size_t> counts = mode.scaling_counts();
  if (mode.quick) counts = {2'000, 20'000};
  Row header{"Recording", "Call", with_commas(counts[0]) + " samples, ms"};
  for (std::size_t k = 1; k < counts.size(); ++k) header.push_back(with_commas(counts[k]));
  Table table(header, 2);
  for (const Scenario& kind :
       {Scenario{"Ever longer, 50 at once", 50}, Scenario{"Ever more at once", 0},
        Scenario{"Ever more, and no time shared", 0, true},
        Scenario{"Ever longer, and 10 legs that last throughout", 50, true, true},
        Scenario{"Ever more, and 10 legs across the square", 0, true, true}}) {
    add_rows(table, kind, counts, mode.effort({.turns = 2, .runs_per_turn = 1, .time_limit = 60}));
  }
  fmt::print(
      "The larger sizes give the time over that of the size before. A smaller size is repeated "
      "until it\n"
      "has done as many samples as the largest, so that a slow spell is as likely to catch "
      "it.\n\n");
  table.print();
}

}  // namespace carom::bench
