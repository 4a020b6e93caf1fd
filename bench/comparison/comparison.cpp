#include "comparison/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <carom/search.hpp>
#include <cmath>
#include <functional>
#include <optional>
#include <stdexcept>
#include <utility>

#include "harness/machine.hpp"

namespace carom::bench {
namespace {

// Limits on a large workload, in seconds: a peer is skipped if its best setting would take longer
// than the first, and settings are tried only while their total is within the second. Times are
// projected in proportion from a smaller workload, and cache misses make the real ones up to three
// times as long. Both limits are judgements, which trade tuning against the length of a run.
constexpr double skip_above = 3;
constexpr double finalists_budget = 0.25;

using PairSet = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// Calls `take(pairs, offset)` for each result, where a + offset is the id of the circle at a.
template <class Take>
void search_frame(Searcher& searcher, Query query, const Frame& frame, Take take) {
  const auto targets = static_cast<std::uint32_t>(frame.field.targets.size());
  const bool bullets = !frame.field.bullets.empty();
  if (query == Query::hits) {
    take(searcher.find_hits(frame.moving_targets, 1), 0U);
    if (!bullets) return;
    take(searcher.find_hits_between(frame.moving_bullets, frame.moving_targets, 1), targets);
  } else {
    take(searcher.find_collisions(frame.still_targets), 0U);
    if (!bullets) return;
    take(searcher.find_collisions_between(frame.still_bullets, frame.still_targets), targets);
  }
}

/// Each frame's pairs, sorted, with the lower id first.
std::vector<PairSet> carom_pairs(Searcher& searcher, Query query, const Workload& workload) {
  std::vector<PairSet> sets;
  for (const Frame& frame : workload.frames) {
    PairSet& set = sets.emplace_back();
    search_frame(searcher, query, frame, [&](auto pairs, std::uint32_t offset) {
      for (const auto& pair : pairs) set.emplace_back(std::minmax({pair.a + offset, pair.b}));
    });
    std::sort(set.begin(), set.end());
  }
  return sets;
}

/// The same for a peer, or nothing if its setting does not suit the workload. The run is recorded,
/// because it is the only one that a slow peer gets.
std::optional<std::vector<PairSet>> peer_pairs(Peer& peer, const Workload& workload,
                                               TimedTask& task) {
  std::vector<PairSet> sets;
  double seconds = 0;
  for (const Frame& frame : workload.frames) {
    bool suits = false;
    seconds += seconds_for([&] { suits = peer.search(frame.field); });
    if (!suits) return std::nullopt;
    PairSet& set = sets.emplace_back();
    for (const Found& pair : peer.found) set.emplace_back(std::minmax(pair.a, pair.b));
    std::sort(set.begin(), set.end());
  }
  task.record(seconds);
  return sets;
}

void check(const std::vector<PairSet>& expected, const std::vector<PairSet>& got,
           const std::string& context) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const auto [ours, theirs] = std::ranges::mismatch(expected[i], got[i]);
    const bool more_ours = ours != expected[i].end();
    const bool more_theirs = theirs != got[i].end();
    if (!more_ours && !more_theirs) continue;
    const bool missed = more_ours && (!more_theirs || *ours < *theirs);
    const auto [a, b] = missed ? *ours : *theirs;
    throw std::runtime_error(fmt::format("{} {} the pair ({}, {}) of seed {}, unlike Carom",
                                         context, missed ? "misses" : "adds", a, b, i + 1));
  }
}

bool search_workload(Peer& peer, const Workload& workload) {
  return std::ranges::all_of(workload.frames,
                             [&](const Frame& frame) { return peer.search(frame.field); });
}

double circles_in(const Workload& workload) {
  return static_cast<double>(workload.circles * workload.frames.size());
}

/// Times the settings, and sorts them. One that does not suit the workload takes forever.
void rank(std::vector<Trial>& trials, const Workload& workload, int runs) {
  double leader = forever;
  for (Trial& trial : trials) {
    const std::unique_ptr<Peer> peer = trial.setting.make(workload.frames[0].field);
    double best = forever;
    for (int run = 0; run < runs; ++run) {
      bool suits = false;
      const double seconds = seconds_for([&] { suits = search_workload(*peer, workload); });
      if (!suits) break;
      best = std::min(best, seconds);
      // The first run pays for its memory, so it gets more leeway.
      if (best > (run == 0 ? 4 : 1.3) * leader) break;
    }
    trial.seconds_per_circle = best / circles_in(workload);
    leader = std::min(leader, best);
  }
  std::ranges::sort(trials, {}, &Trial::seconds_per_circle);
}

/// The fastest settings that there is time to try on a large workload. The list is empty if even
/// the best is too slow.
std::vector<Trial> finalists(const std::vector<Trial>& trials, const Workload& workload) {
  std::vector<Trial> chosen;
  double seconds = 0;
  for (const Trial& trial : trials) {
    seconds += trial.seconds_per_circle * circles_in(workload);
    if (seconds > (chosen.empty() ? skip_above : finalists_budget)) break;
    chosen.push_back(trial);
  }
  return chosen;
}

}  // namespace

Comparison::Comparison(Query query, std::size_t tuning_limit, Effort effort)
    : query_(query), tuning_limit_(tuning_limit), effort_(effort) {
  for (const auto& [peer, settings] : {std::pair{grid, &grid_settings},
                                       {box2d, &box2d_settings},
                                       {chipmunk, &chipmunk_settings},
                                       {cgal, &cgal_settings}}) {
    for (Setting& setting : settings(query)) trials_[peer].push_back({std::move(setting)});
  }
}

Results Comparison::run(const Workload& workload) {
  const auto context = [&](int who) {
    return fmt::format("{} of {} at {}: {}", name_of(query_), workload.name, workload.circles,
                       contestant_names[who]);
  };
  std::array<TimedTask, contestant_count> tasks;
  Results results;

  std::array<Searcher, 2> searchers;
  for (const int who : {carom_best, carom_avx2}) {
    tasks[who].avx2 = who == carom_avx2;
    tasks[who].work = [&, who] {
      for (const Frame& frame : workload.frames) {
        search_frame(searchers[who], query_, frame, [](auto /*pairs*/, std::uint32_t) {});
      }
    };
  }
  const std::vector<PairSet> expected = carom_pairs(searchers[carom_best], query_, workload);
  if (has_avx2()) {
    const ForcedAvx2 forced;
    check(expected, carom_pairs(searchers[carom_avx2], query_, workload), context(carom_avx2));
  }

  std::array<std::unique_ptr<Peer>, contestant_count> peers;
  for (int who = grid; who < contestant_count; ++who) {
    std::vector<Trial>& trials = trials_[who];
    if (workload.circles > tuning_limit_) trials = finalists(trials, workload);
    if (trials.empty()) continue;
    if (trials.size() > 1) rank(trials, workload, std::min(effort_.turns, 3));
    peers[who] = trials[0].setting.make(workload.frames[0].field);
    const auto pairs = peer_pairs(*peers[who], workload, tasks[who]);
    if (!pairs) continue;
    check(expected, *pairs, context(who));
    tasks[who].work = [&, who] { search_workload(*peers[who], workload); };
    results[who].setting = trials[0].setting.name;
  }

  // Carom and the grid alternate run by run, so each finds the cache as the other left it. A second
  // run in a row would find its own data there, which helps Carom more than it helps the grid.
  const Effort alternating{.turns = effort_.turns * effort_.runs_per_turn, .runs_per_turn = 1};
  for (const int who : {carom_avx2, carom_best}) {
    std::array rivals{tasks[grid], tasks[who]};
    take_turns(rivals, alternating);
    tasks[grid] = rivals[0];
    tasks[grid].spent = 0;
    tasks[who] = rivals[1];
  }
  take_turns(std::span(tasks).subspan(box2d), effort_);
  for (int who = 0; who < contestant_count; ++who) {
    if (!tasks[who].takes_part()) continue;
    results[who].seconds = tasks[who].best / static_cast<double>(workload.frames.size());
    results[who].runs = tasks[who].runs;
    if (who >= grid) trials_[who][0].seconds_per_circle = tasks[who].best / circles_in(workload);
  }
  return results;
}

}  // namespace carom::bench
