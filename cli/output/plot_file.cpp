// Builds a PlotSpec from the input files, and hides the rows outside the frame that is drawn.
#include "output/plot_file.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "os/os.hpp"
#include "output/format.hpp"
#include "output/progress.hpp"

namespace carom::cli {
namespace {

plot::Series series_of(const CircleFile& file) {
  plot::Series series{.circles = file.circles,
                      .layers = file.filters.layers,
                      .title = os::name_of(os::path_of(file.reader.name()).filename()),
                      .trajectories = file.trajectories};
  if (file.has_ids()) series.name = [&file](std::size_t row) { return file.ids[row]; };
  return series;
}

/// Layer 1 for each live row of the frame, and 0 for all the others.
std::vector<std::uint32_t> layers_within(const CircleFile& file, const Frames& frames,
                                         const FrameValue& value) {
  std::vector<std::uint32_t> layers(file.circles.size());
  if (const auto frame = frames.find(value)) {
    for (const std::uint32_t row : frames.rows(*frame)) layers[row] = file.is_dead(row) ? 0 : 1;
  }
  return layers;
}

}  // namespace

plot::PlotSpec plot_spec_of(const Request& request, const Inputs& inputs, bool moving) {
  plot::PlotSpec spec{.first = series_of(inputs.first()), .y_down = request.y_down};
  spec.title = spec.first.title;
  if (inputs.has_two_files()) {
    spec.second = series_of(inputs.second());
    spec.title += " against " + spec.second->title;
  }
  if (inputs.walls()) spec.walls = inputs.walls()->walls;
  if (moving) spec.until = request.query.until.value;
  if (const auto& box = request.query.inside) {
    spec.box = {(*box)[0].value, (*box)[1].value, (*box)[2].value, (*box)[3].value};
  }
  if (const auto& circle = request.query.inside_circle) {
    spec.rim = {(*circle)[0].value, (*circle)[1].value, (*circle)[2].value};
  }
  if (const auto& size = request.physics.box) spec.box = {0, 0, size->x, size->y};
  if (request.query.wrap) {
    const Vec2 size = spec.period = request.query.period();
    spec.box = {0, 0, size.x, size.y};
    if (size.x == 0) spec.box = {-forever, 0, forever, size.y};
    if (size.y == 0) spec.box = {0, -forever, size.x, forever};
  }
  return spec;
}

std::string frame_title(const Frames& frames, std::size_t frame) {
  return fmt::format(", frame {} (one of {})", excerpt(frames.value(frame).text),
                     grouped(frames.size()));
}

PlotFile::PlotFile(const Request& request, const Inputs& inputs, bool moving)
    : inputs_(inputs), spec_(plot_spec_of(request, inputs, moving)) {
  if (request.plot) file_.emplace(*request.plot);
}

void PlotFile::start(std::uint32_t frame) {
  frame_ = frame;
  if (const auto& frames = inputs_.frames(); frames && frames->size() > 0) {
    const FrameValue& value = frames->value(frame);
    spec_.title += frame_title(*frames, frame);
    spec_.first.layers = layers_[0] = layers_within(inputs_.first(), *frames, value);
    if (const auto& others = inputs_.second().frames; others && spec_.second) {
      spec_.second->layers = layers_[1] = layers_within(inputs_.second(), *others, value);
    }
  }
  plot_.emplace(spec_);
}

void PlotFile::save() {
  if (!file_) return;
  if (!plot_) start(0);
  Progress::stage("Drawing");
  file_->write(plot().svg());
  file_->commit();
}

void save_pair_plot(const Request& request, const PairDetails& details) {
  const std::array circles{details.a.nearest, details.b.nearest};
  const std::array trajectories{details.a.trajectory, details.b.trajectory};
  plot::PlotSpec spec{
      .title = fmt::format("{} and {}", trimmed(request.operands[0]), trimmed(request.operands[1])),
      .first = {.circles = circles, .name = [](std::size_t row) { return row == 0 ? "a" : "b"; }},
      .y_down = request.y_down};
  spec.first.trajectories = trajectories;
  if (!details.at_rest()) spec.until = request.query.until.value;
  plot::Plot plot(std::move(spec));
  constexpr Pair pair{0, 1};
  plot.add_contact(pair, details.now);
  if (details.hit) {
    plot.add_hit(pair, *details.hit);
  } else if (details.closest) {
    plot.add_miss(pair, *details.closest);
  }
  for (std::size_t i = 1; i < details.contacts.size(); ++i) {
    const double time = details.contacts[i].enter;
    if (time <= request.query.until.value) plot.add_later_hit(pair, time);
  }
  OutputFile file(request.plot.value());
  file.write(plot.svg());
  file.commit();
}

}  // namespace carom::cli
