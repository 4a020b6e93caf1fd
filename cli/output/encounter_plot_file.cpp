// Builds an EncounterSpec from the input files and the results.
#include "output/encounter_plot_file.hpp"

#include "os/os.hpp"
#include "plot/encounters/encounter_plot.hpp"

namespace carom::cli {
namespace {

plot::TrackSeries track_series_of(const TrackFile& file) {
  return {.names = file.ids,
          .tracks = file.tracks,
          .t = file.t,
          .x = file.x,
          .y = file.y,
          .r = file.r,
          .title = os::name_of(os::path_of(file.reader.name()).filename())};
}

}  // namespace

std::string plot_encounters(const Request& request, const TrackInputs& inputs,
                            const Obstacles& obstacles, const TrackResults& found) {
  plot::EncounterSpec spec{
      .first = track_series_of(inputs.first()),
      .max_gap = request.tracking.max_gap,
      .y_down = request.y_down,
      .of_tracks = found.of_tracks,
      .of_obstacles = found.of_obstacles,
      .obstacle_name = [&](std::uint32_t b) { return obstacles.name(b); },
      .point_of_contact = [&](std::uint32_t b,
                              const Circle& a) { return obstacles.point_of_contact(b, a); },
      .least = found.least,
      .time_text = [&](double time) { return inputs.time_text(time); }};
  if (inputs.has_two_files()) spec.second = track_series_of(inputs.second());
  if (const auto& walls = inputs.walls()) spec.walls = walls->walls;
  if (const auto& map = inputs.map()) {
    spec.map = &*map;
    spec.y_down = true;  // The map then looks as it does in its file.
  }
  return plot::render_encounters(spec);
}

}  // namespace carom::cli
