// `carom separate`: prints the circles moved so that none overlap, and says how far they went.
#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "commands/reporting.hpp"
#include "commands/written_layout.hpp"
#include "output/circle_rows.hpp"
#include "output/output_file.hpp"
#include "output/plot_file.hpp"
#include "output/progress.hpp"
#include "output/row_names.hpp"
#include "output/streams.hpp"

namespace carom::cli {
namespace {

using Outcome = WrittenLayout::Outcome;

/// Such as "3 moved, by 0.5 on average and 0.75 at most".
std::string movement(std::span<const MovingCircle> before, std::span<const MovingCircle> after) {
  std::size_t count = 0;
  double sum = 0;
  double most = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const double distance = contact({before[i].x, before[i].y, 0}, {after[i].x, after[i].y, 0}).gap;
    if (distance == 0) continue;
    ++count;
    sum += distance;
    most = std::max(most, distance);
  }
  if (count == 0) return "none moved";
  if (count == 1) return "1 moved, by " + rounded(most, 3);
  return fmt::format("{} moved, by {} on average and {} at most", grouped(count),
                     rounded(std::min(sum / static_cast<double>(count), most), 3),
                     rounded(most, 3));
}

/// Draws one frame as it was and as it is. `rows` are its rows in the file.
std::string draw_separation(const Request& request, const Inputs& inputs,
                            std::span<const std::uint32_t> rows, const WrittenLayout& after) {
  const CircleFile& file = inputs.first();
  plot::PlotSpec spec = plot_spec_of(request, inputs, /*moving=*/false);
  if (file.frames && !rows.empty()) spec.title += frame_title(*file.frames, 0);
  spec.first.name = [&](std::size_t i) {
    return file.has_ids() ? file.ids[rows[i]] : std::to_string(rows[i]);
  };
  const auto plot_of = [&](const WrittenLayout& layout) {
    spec.first.circles = layout.circles();
    spec.first.layers = layout.filters().layers;
    plot::Plot plot(spec);
    if (!layout.check(
            {.collision = [&](Pair pair, const Contact& at) { plot.add_contact(pair, at); },
             .outside = [&](std::size_t i) { plot.add_outside(i); }})) {
      plot.set_too_many_pairs();
    }
    return plot;
  };
  const WrittenLayout before(request, file, rows);
  return plot_of(before).svg_above(plot_of(after), movement(before.circles(), after.circles()));
}

std::string failure_message(const Request& request, Outcome outcome, const std::string& where) {
  if (outcome == Outcome::out_of_iterations) {
    return fmt::format("carom: the circles are not separated after {}{}; raise --max-iterations",
                       counted(request.spacing.max_iterations, "iteration"), where);
  }
  return fmt::format(
      "carom: found no room to separate the circles{}; give them more, or shrink them with "
      "--radius-scale",
      where);
}

}  // namespace

Status run_separate(const Request& request) {
  Inputs inputs(request);
  const CircleFile& file = inputs.first();
  std::optional<OutputFile> plot_file;
  if (request.plot) plot_file.emplace(*request.plot);

  std::vector<std::uint32_t> all_rows(file.circles.size());
  std::iota(all_rows.begin(), all_rows.end(), 0U);
  const bool has_frames = file.frames && file.frames->size() > 0;
  const std::size_t frame_count = has_frames ? file.frames->size() : 1;
  std::vector<MovingCircle> moved = file.circles;
  std::string failure;
  Progress::stage("Separating");
  for (std::size_t frame = 0; frame < frame_count; ++frame) {
    if (has_frames) Progress::reach(static_cast<double>(frame) / static_cast<double>(frame_count));
    const std::span<const std::uint32_t> rows = has_frames ? file.frames->rows(frame) : all_rows;
    WrittenLayout layout(request, file, rows);
    if (const Outcome outcome = layout.separate();
        outcome != Outcome::separated && failure.empty()) {
      failure = failure_message(request, outcome, in_frame(file, rows.front()));
    }
    for (std::size_t i = 0; i < rows.size(); ++i) moved[rows[i]] = layout.circles()[i];
    if (plot_file && frame == 0) plot_file->write(draw_separation(request, inputs, rows, layout));
  }

  Progress::stage("Writing");
  if (plot_file) plot_file->commit();
  print_circle_rows(file, moved, request.format);
  inputs.print_read_summaries(/*moving=*/false);
  print_to_stderr(fmt::format("{}: {}", input_counts(inputs), movement(file.circles, moved)));
  if (failure.empty()) return Status::done;
  print_to_stderr(failure);
  return Status::jammed;
}

}  // namespace carom::cli
