#include "picture.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <utility>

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
  if (const auto& size = request.physics.box) stage.box = {0, 0, size->x, size->y};
  return stage;
}

Picture::Picture(const Request& request, const Scene& scene, bool moving)
    : file_(request.plot.value()), plot_(stage_of(request, scene, moving)) {}

void Picture::save() {
  Progress::stage("Drawing");
  file_.write(plot_.svg());
  file_.commit();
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
