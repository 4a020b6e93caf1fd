// Carom against broccoli, a k-d tree in Rust, on the standard scenes.
#include <fmt/core.h>

#include <algorithm>
#include <carom/search.hpp>
#include <memory>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "peers/broccoli/broccoli.hpp"
#include "scenes/scenes.hpp"

namespace carom::bench {
namespace {

/// The crowd in floats, with the targets before the bullets.
struct BroccoliField {
  explicit BroccoliField(const scenes::Crowd& crowd) {
    for (const bool bullets : {false, true}) {
      targets = bodies.size();
      for (std::size_t i = 0; i < crowd.circles.size(); ++i) {
        const auto [c, layer, mask, group] = crowd[i];
        if (((layer & mask) == 0) != bullets) continue;
        bodies.push_back({static_cast<float>(c.x), static_cast<float>(c.y), static_cast<float>(c.r),
                          static_cast<float>(c.vx), static_cast<float>(c.vy),
                          static_cast<std::uint32_t>(bodies.size())});
      }
    }
  }

  std::vector<broccoli::Body> bodies;
  std::size_t targets = 0;
};

std::vector<broccoli::Setting> settings_for(const BroccoliField& field, bool moving) {
  using enum broccoli::Plan;
  std::vector<broccoli::Setting> settings;
  for (const broccoli::Plan plan : {tree_of_targets, tree_of_bullets, tree_of_all}) {
    if (plan != tree_of_targets && field.targets == field.bodies.size()) break;
    for (const bool carries_bodies : {false, true}) {
      for (std::uint32_t leaf_size = 16; leaf_size <= 8192; leaf_size *= 2)
        settings.push_back({moving, carries_bodies, leaf_size, plan});
    }
  }
  return settings;
}

/// The seconds that Carom, Carom with AVX2, and broccoli at its best setting take.
std::vector<double> race(const scenes::Scene& scene, bool moving, const Mode& mode) {
  const scenes::Crowd crowd = scene.make(mode.count(100'000));
  Searcher searcher;
  std::size_t pairs = 0;
  const Work carom = [&] {
    pairs = moving ? searcher.find_hits(crowd.view(), 1).size()
                   : searcher.find_collisions(crowd.view()).size();
  };
  carom();

  const BroccoliField field(crowd);
  const std::unique_ptr<broccoli::Peer, void (*)(broccoli::Peer*)> peer(broccoli::broccoli_new(),
                                                                        broccoli::broccoli_delete);
  const auto with = [&](broccoli::Setting setting) -> Work {
    return [&, setting] {
      const std::size_t found = broccoli_search(peer.get(), field.bodies.data(),
                                                field.bodies.size(), field.targets, &setting);
      if (found == pairs) return;
      throw std::runtime_error(
          fmt::format("{}: broccoli finds {} pairs, and Carom {}", scene.name, found, pairs));
    };
  };
  const std::vector<broccoli::Setting> settings = settings_for(field, moving);
  std::vector<TimedTask> trials;
  trials.reserve(settings.size());
  for (const broccoli::Setting& setting : settings) trials.push_back({with(setting)});
  const auto times =
      best_times(trials, mode.effort({.turns = 3, .runs_per_turn = 1, .time_limit = 0.1}));
  const broccoli::Setting best = settings[std::ranges::min_element(times) - times.begin()];
  fmt::print(stderr, "{}: plan {}, leaves of {}, carrying {}\n", scene.name,
             static_cast<int>(best.plan), best.leaf_size, best.carries_bodies ? "bodies" : "ids");
  return best_times({{carom}, {carom, true}, {with(best)}}, mode.effort());
}

}  // namespace

void run_section(const Mode& mode) {
  Table table(
      {"Scene", "Query", "Carom", "Carom AVX2", "broccoli", "broccoli ÷ Carom", "broccoli ÷ AVX2"},
      2);
  std::vector<double> ratios[2];
  for (const scenes::Scene& scene : scenes::standard()) {
    for (const bool moving : {false, true}) {
      const std::vector<double> seconds = race(scene, moving, mode);
      Row row{std::string(scene.name), moving ? "hits" : "collisions"};
      for (const double time : seconds) row.push_back(figure(time * 1e3));
      for (const std::size_t k : {0, 1})
        row.push_back(multiple(ratios[k].emplace_back(seconds[2] / seconds[k])));
      table.add(row);
    }
  }
  table.add({"Geometric mean", "", "", "", "", multiple(geometric_mean(ratios[0])),
             multiple(geometric_mean(ratios[1]))});
  fmt::print("### {} circles, ms\n\n", with_commas(mode.count(100'000)));
  table.print();
}

}  // namespace carom::bench
