#include "animation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "axes.hpp"
#include "canvas.hpp"
#include "cast.hpp"
#include "document.hpp"
#include "film.hpp"
#include "playback.hpp"
#include "recording.hpp"
#include "text.hpp"
#include "view.hpp"

namespace carom::plot {
namespace {

/// Of a larger crowd, only a window is shown.
constexpr std::size_t most_discs = 1000;
constexpr std::size_t discs_in_window = 400;

/// In pixels.
constexpr double least_rattle = 0.4;

/// The box, or else the discs and the walls.
Extent stage_of(const Scene& scene, const Cast& cast) {
  Extent extent;
  if (scene.box) {
    extent.add({scene.box->x0, scene.box->y0, 0});
    extent.add({scene.box->x1, scene.box->y1, 0});
    return extent;
  }
  extent = crowd_of(cast);
  for (const Wall& wall : scene.walls) {
    extent.add({wall.x1, wall.y1, wall.r});
    extent.add({wall.x2, wall.y2, wall.r});
  }
  return extent;
}

/// With room for the discs to move out to two and a half times its size.
Extent widened(const Extent& stage, const Cast& cast, const std::vector<Leg>& legs) {
  const double half = std::max(stage.half().x, stage.half().y);
  const double room = half > 0 ? 2.5 * half : forever;
  Extent extent = stage;
  for (const Leg& leg : legs) {
    const Vec2 from{leg.from.at.x - stage.centre().x, leg.from.at.y - stage.centre().y};
    const Vec2 step{leg.to.at.x - leg.from.at.x, leg.to.at.y - leg.from.at.y};
    const auto stretch = stretch_within({from.x / room + 1, from.y / room + 1},
                                        {step.x / room, step.y / room}, 1, {2, 2});
    if (!stretch || !std::isfinite(step.x) || !std::isfinite(step.y)) continue;
    extent.add({leg.from.at.x + step.x * stretch->to, leg.from.at.y + step.y * stretch->to,
                cast[leg.row].r});
  }
  return extent;
}

Camera camera_for(const Frame& frame, const Scene& scene, Boundary boundary) {
  Camera camera{frame, {}, frame.size(), {}};
  if (boundary != Boundary::wrap || !scene.box) return camera;
  const Vec2 p = frame.place({scene.box->x0, scene.box->y0});
  const Vec2 q = frame.place({scene.box->x1, scene.box->y1});
  camera.period = {std::abs(q.x - p.x), std::abs(q.y - p.y)};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    camera.low.*axis = std::clamp(std::min(p.*axis, q.*axis), 0.0, frame.size().*axis);
    camera.high.*axis = std::clamp(std::max(p.*axis, q.*axis), 0.0, frame.size().*axis);
  }
  return camera;
}

std::string run_summary(const Scene& scene, Boundary boundary, double reached) {
  std::string text = counted(scene.first.circles.size(), "disc");
  if (!scene.walls.empty()) text += " and " + counted(scene.walls.size(), "wall");
  if (boundary == Boundary::reflect) text += " in a box";
  if (boundary == Boundary::wrap) text += " in a box that wraps around";
  if (reached < scene.until.value_or(0)) {
    return fmt::format("{}, stopped at time {} of {}", text, figure(reached), figure(*scene.until));
  }
  return text + ", until time " + figure(reached);
}

}  // namespace

struct Animation::State {
  State(Scene given, Boundary edges) : scene(std::move(given)), boundary(edges) {}

  [[nodiscard]] bool wants(const Leg& leg) const {
    return !windowed || !camera.sightings(leg, cast[leg.row].r).empty();
  }

  Scene scene;
  Boundary boundary;
  Cast cast{scene};
  bool windowed = cast.slots() > most_discs;
  Extent stage = windowed ? middle_of(cast, discs_in_window) : stage_of(scene, cast);
  /// An open stage is widened in the end, to where the discs went.
  Camera camera = camera_for(fit(stage, scene.y_down), scene, boundary);
  Recording recording{scene.first.circles, camera.frame.units_per_pixel() * least_rattle,
                      [this](const Leg& leg) { return wants(leg); }};
};

Animation::Animation(Scene scene, Boundary boundary)
    : state_(std::make_unique<State>(std::move(scene), boundary)) {}
Animation::Animation(Animation&& other) noexcept = default;
Animation& Animation::operator=(Animation&& other) noexcept = default;
Animation::~Animation() = default;

void Animation::add_change(double time, std::size_t row, Vec2 position, Vec2 velocity) {
  state_->recording.add_change(row, {time, position}, velocity);
}

bool Animation::is_full() const { return state_->recording.full_at().has_value(); }

std::string Animation::svg(double reached) const {
  const auto& [scene, boundary, cast, windowed, stage, first_camera, recording] = *state_;
  const double end = recording.full_at().value_or(reached);
  const std::vector<Leg> legs = recording.legs(end);
  const Camera camera =
      windowed || scene.box
          ? first_camera
          : camera_for(fit(widened(stage, cast, legs), scene.y_down), scene, boundary);
  const Film film = shoot(camera, scene.first.circles, legs, end);
  Playback moving = playback(film, camera, cast);

  Canvas canvas(camera.frame, forever);
  std::vector<std::string> notes = canvas.fixtures(scene);
  if (windowed)
    notes.emplace_back("There are too many discs to draw, so this is only their middle.");
  if (film.left_out > 0) {
    notes.push_back(
        fmt::format("There is no room for {} in view.", counted(film.left_out, "disc")));
  }
  if (film.end < reached) {
    notes.push_back(
        fmt::format("Only the run's beginning is shown, until time {}.", figure(film.end)));
  }
  notes.insert(notes.end(), moving.notes.begin(), moving.notes.end());
  if (!moving.clock.empty()) {
    notes.push_back(fmt::format(
        "A web browser plays this in {} seconds; other viewers show time 0.", film.seconds));
  }
  for (const Symbol symbol : {Symbol::wall, Symbol::box}) {
    if (!canvas.shown()[static_cast<std::size_t>(symbol)]) continue;
    moving.keys.push_back({sample_at(symbol, {}), std::string(meaning(symbol))});
  }

  Document document(scene.title, run_summary(scene, boundary, reached));
  document.add("overview", axes(camera.frame) + canvas.svg({}, moving.discs),
               camera.frame.size().y + 42);
  document.add("clock", moving.clock, clock_height);
  document.add_legend(moving.keys);
  document.add_notes(notes);
  return document.svg();
}

}  // namespace carom::plot
