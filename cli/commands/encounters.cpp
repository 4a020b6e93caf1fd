// `carom encounters`: prints each time that two tracks collide, or a track and an obstacle, and a
// summary with the least clearance.
#include <fmt/format.h>

#include <algorithm>
#include <carom/tracks.hpp>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "commands/commands.hpp"
#include "commands/obstacles.hpp"
#include "commands/reporting.hpp"
#include "commands/track_inputs.hpp"
#include "commands/track_queries.hpp"
#include "output/encounter_plot_file.hpp"
#include "output/format.hpp"
#include "output/output_file.hpp"
#include "output/progress.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"

namespace carom::cli {
namespace {

void put_time(Table& table, const TrackInputs& inputs, double time) {
  if (const auto& clock = inputs.clock(); clock && std::isfinite(time)) {
    table.text(clock->text(time, table.rounds()));
  } else {
    table.number(time);
  }
}

/// Merges the two lists by (enter, a), with tracks before obstacles.
void print_encounters(const Request& request, const TrackInputs& inputs, const Obstacles& obstacles,
                      const TrackResults& found) {
  Progress::stage("Writing");
  Table table(request.format, {"a", "b", "enter", "exit", "time", "gap", "relation"});
  const auto put_row = [&](const Encounter& encounter, std::string_view b) {
    table.text(inputs.first().ids[encounter.a]).text(b);
    for (const double time : {encounter.enter, encounter.exit, encounter.time})
      put_time(table, inputs, time);
    table.number(encounter.gap).text(name_of(encounter.relation));
  };
  auto next = found.of_obstacles.begin();
  const auto end = found.of_obstacles.end();
  for (const Encounter& encounter : found.of_tracks) {
    for (; next != end && std::pair(next->enter, next->a) < std::pair(encounter.enter, encounter.a);
         ++next) {
      put_row(*next, obstacles.name(next->b));
    }
    put_row(encounter, inputs.second().ids[encounter.b]);
  }
  for (; next != end; ++next) put_row(*next, obstacles.name(next->b));
  table.finish();
}

void print_clearance(const Request& request, const TrackInputs& inputs,
                     const std::optional<Clearance>& least) {
  Table table(request.format, {"a", "b", "time", "gap", "relation"});
  if (least) {
    table.text(inputs.first().ids[least->a]).text(inputs.second().ids[least->b]);
    put_time(table, inputs, least->time);
    table.number(least->gap).text(name_of(least->relation));
  }
  table.finish();
}

RelationCounts count_relations(const std::vector<Encounter>& encounters) {
  RelationCounts counts;
  for (const Encounter& encounter : encounters) counts.add(encounter.relation);
  return counts;
}

std::size_t count_pairs(const std::vector<Encounter>& encounters) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  pairs.reserve(encounters.size());
  for (const Encounter& encounter : encounters) pairs.emplace_back(encounter.a, encounter.b);
  std::sort(pairs.begin(), pairs.end());
  return static_cast<std::size_t>(std::unique(pairs.begin(), pairs.end()) - pairs.begin());
}

void print_track_summary(const Request& request, const TrackInputs& inputs,
                         const TrackResults& found) {
  const auto size_of = [](const TrackFile& file) {
    return fmt::format("{} with {}", counted(file.ids.size(), "track"),
                       counted(file.t.size(), "waypoint"));
  };
  inputs.print_read_summaries();
  const double max_gap = request.tracking.max_gap;
  const std::size_t holes = inputs.first().count_legs_over(max_gap) +
                            (inputs.has_two_files() ? inputs.second().count_legs_over(max_gap) : 0);
  if (holes > 0) print_to_stderr(fmt::format("--max-gap leaves out {}.", counted(holes, "leg")));
  std::string sizes = size_of(inputs.first());
  if (inputs.has_two_files()) sizes += " against " + size_of(inputs.second());
  print_to_stderr(fmt::format(
      "{}: {} of {} ({})", sizes, counted(found.of_tracks.size(), "encounter"),
      counted(count_pairs(found.of_tracks), "pair"), count_relations(found.of_tracks).text()));
  if (inputs.walls() || inputs.map()) {
    print_to_stderr(fmt::format("Against the {}: {} ({})",
                                !inputs.map()    ? "walls"
                                : inputs.walls() ? "walls and the map"
                                                 : "map",
                                counted(found.of_obstacles.size(), "encounter"),
                                count_relations(found.of_obstacles).text()));
  }
  if (const auto& least = found.least) {
    print_to_stderr(fmt::format(
        "The least clearance is {}, between {} and {}, {}.", rounded(least->gap),
        quote(inputs.first().ids[least->a]), quote(inputs.second().ids[least->b]),
        std::isinf(least->time) ? "where they start" : "at time " + inputs.time_text(least->time)));
  } else {
    print_to_stderr("No two tracks exist at one time, so there is no least clearance.");
  }
}

}  // namespace

Status run_encounters(const Request& request) {
  const TrackInputs inputs(request);
  std::optional<OutputFile> plot_file;
  if (request.plot) plot_file.emplace(*request.plot);
  const Obstacles obstacles(inputs);
  const TrackResults found = query_tracks(request, inputs, obstacles);
  if (request.tracking.clearance) {
    print_clearance(request, inputs, found.least);
  } else {
    print_encounters(request, inputs, obstacles, found);
  }
  if (plot_file) {
    Progress::stage("Drawing");
    plot_file->write(plot_encounters(request, inputs, obstacles, found));
    plot_file->commit();
  }
  print_track_summary(request, inputs, found);
  return exit_status(request, count_relations(found.of_tracks).overlapping +
                                      count_relations(found.of_obstacles).overlapping >
                                  0);
}

}  // namespace carom::cli
