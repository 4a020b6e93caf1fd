#include "picture.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <utility>

#include "display.hpp"
#include "progress.hpp"

namespace carom::cli {
namespace {

plot::Set set_of(const CircleFile& file) {
  plot::Set set{.circles = file.circles,
                .layers = file.filters.layers,
                .title = std::filesystem::path(file.reader.name()).filename().string()};
  if (file.has_ids()) set.name = [&file](std::size_t row) { return file.ids[row]; };
  return set;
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

plot::Scene stage_of(const Request& request, const Scene& scene, bool moving) {
  plot::Scene stage{.first = set_of(scene.first()), .y_down = request.y_down};
  stage.title = stage.first.title;
  if (scene.has_two_files()) {
    stage.second = set_of(scene.second());
    stage.title += " against " + stage.second->title;
  }
  if (scene.walls()) stage.walls = scene.walls()->walls;
  if (moving) stage.until = request.question.until.value;
  if (const auto& box = request.question.inside) {
    stage.box = {(*box)[0].value, (*box)[1].value, (*box)[2].value, (*box)[3].value};
  }
  if (const auto& circle = request.question.inside_circle) {
    stage.rim = {(*circle)[0].value, (*circle)[1].value, (*circle)[2].value};
  }
  if (const auto& size = request.physics.box) stage.box = {0, 0, size->x, size->y};
  return stage;
}

Picture::Picture(const Request& request, const Scene& scene, bool moving)
    : scene_(scene), stage_(stage_of(request, scene, moving)) {
  if (request.plot) file_.emplace(*request.plot);
}

void Picture::start(std::uint32_t frame) {
  frame_ = frame;
  if (const auto& frames = scene_.frames(); frames && frames->size() > 0) {
    const FrameValue& value = frames->value(frame);
    stage_.title +=
        fmt::format(", frame {} (one of {})", excerpt(value.text), grouped(frames->size()));
    stage_.first.layers = layers_[0] = layers_within(scene_.first(), *frames, value);
    if (const auto& others = scene_.second().frames; others && stage_.second) {
      stage_.second->layers = layers_[1] = layers_within(scene_.second(), *others, value);
    }
  }
  plot_.emplace(stage_);
}

void Picture::save() {
  if (!file_) return;
  if (!plot_) start(0);
  Progress::stage("Drawing");
  file_->write(plot().svg());
  file_->commit();
}

void save_picture(const Request& request, const PairAnswer& answer) {
  const std::array circles{answer.a.nearest, answer.b.nearest};
  plot::Scene stage{
      .title = fmt::format("{} and {}", trimmed(request.operands[0]), trimmed(request.operands[1])),
      .first = {.circles = circles, .name = [](std::size_t row) { return row == 0 ? "a" : "b"; }},
      .y_down = request.y_down};
  if (!answer.at_rest()) stage.until = request.question.until.value;
  plot::Plot plot(std::move(stage));
  constexpr Pair pair{0, 1};
  plot.add_contact(pair, answer.now);
  if (answer.hit) {
    plot.add_hit(pair, *answer.hit);
  } else {
    plot.add_miss(pair, answer.closest);
  }
  OutputFile file(request.plot.value());
  file.write(plot.svg());
  file.commit();
}

}  // namespace carom::cli
