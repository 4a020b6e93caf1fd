// Chooses an animation's view, and assembles its page.
#include "plot/animation/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "plot/animation/arc_recorder.hpp"
#include "plot/animation/path_recorder.hpp"
#include "plot/animation/smil.hpp"
#include "plot/animation/tracks.hpp"
#include "plot/circle_set.hpp"
#include "plot/svg/axes.hpp"
#include "plot/svg/canvas.hpp"
#include "plot/svg/document.hpp"
#include "plot/svg/text.hpp"
#include "plot/view_fitting.hpp"

namespace carom::plot {
namespace {

/// Of more than `most_discs`, only a window on about `discs_in_window` is shown. Both are
/// judgements that stay under `most_tracks`, leaving tracks for discs that wrap around or enter the
/// window.
constexpr std::size_t most_discs = 1000;
constexpr std::size_t discs_in_window = 400;

/// In pixels. A disc that moves less than this is drawn still. It is a judgement, below what shows.
constexpr double least_visible_move = 0.4;

/// In pixels: how far a curved path may be drawn from the truth. In a crowd nobody would notice
/// more, and the coarser paths let the file hold more of the run. Both are judgements.
constexpr double fine_tolerance = 0.4;
constexpr double crowd_tolerance = 1;

/// For the pace, and for how much of a path is drawn. It is a judgement.
constexpr std::size_t segments_per_arc = 6;

/// The bounds of the box, or else of the discs and the walls.
BoundingBox initial_bounds(const PlotSpec& spec, const CircleSet& circles) {
  BoundingBox aabb;
  if (spec.box) {
    aabb.add({spec.box->x0, spec.box->y0, 0});
    aabb.add({spec.box->x1, spec.box->y1, 0});
    return aabb;
  }
  aabb = bounds_without_outliers(circles);
  for (const Wall& wall : spec.walls) {
    aabb.add({wall.x1, wall.y1, wall.r});
    aabb.add({wall.x2, wall.y2, wall.r});
  }
  return aabb;
}

/// Widens the bounds to follow the discs, up to two and a half times their first size.
BoundingBox widened_to_paths(const BoundingBox& bounds, const CircleSet& circles,
                             const std::vector<Segment>& segments, const Curves& curves) {
  const double half = std::max(bounds.half().x, bounds.half().y);
  const double room = half > 0 ? 2.5 * half : forever;
  BoundingBox aabb = bounds;
  for (const Segment& segment : segments) {
    const Vec2 from{segment.from.at.x - bounds.centre().x, segment.from.at.y - bounds.centre().y};
    const Vec2 step{segment.to.at.x - segment.from.at.x, segment.to.at.y - segment.from.at.y};
    const auto interval =
        clip_ray({from.x / room + 1, from.y / room + 1}, {step.x / room, step.y / room}, 1, {2, 2});
    if (!interval || !std::isfinite(step.x) || !std::isfinite(step.y)) continue;
    aabb.add({segment.from.at.x + step.x * interval->to, segment.from.at.y + step.y * interval->to,
              curves.radius(segment.row, circles[segment.row].r, segment.to.time)});
  }
  return aabb;
}

Camera camera_for(const Viewport& viewport, const PlotSpec& spec, Boundary boundary) {
  Camera camera{viewport, {}, viewport.size(), {}};
  if (boundary != Boundary::wrap || !spec.box) return camera;
  const Vec2 p = viewport.place({spec.box->x0, spec.box->y0});
  const Vec2 q = viewport.place({spec.box->x1, spec.box->y1});
  camera.period = {std::abs(q.x - p.x), std::abs(q.y - p.y)};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    camera.low.*axis = std::clamp(std::min(p.*axis, q.*axis), 0.0, viewport.size().*axis);
    camera.high.*axis = std::clamp(std::max(p.*axis, q.*axis), 0.0, viewport.size().*axis);
  }
  return camera;
}

std::string run_summary(const PlotSpec& spec, Boundary boundary, double reached) {
  std::string text = counted(spec.first.circles.size(), "disc");
  if (!spec.walls.empty()) text += " and " + counted(spec.walls.size(), "wall");
  if (boundary == Boundary::reflect) text += " in a box";
  if (boundary == Boundary::wrap) text += " in a box that wraps around";
  if (reached < spec.until.value_or(0)) {
    return fmt::format("{}, stopped at time {} of {}", text, figure(reached), figure(*spec.until));
  }
  return text + ", until time " + figure(reached);
}

}  // namespace

struct Animation::State {
  State(PlotSpec given, Boundary edges, Paths paths, double rate)
      : spec(std::move(given)), boundary(edges), growth(rate) {
    const auto wanted = [this](const Segment& segment) { return wants(segment); };
    if (paths == Paths::curved) {
      arcs.emplace(circles.size(), precision(), wanted);
      if (growth != 0) last_radii.resize(circles.size());
    } else {
      lines.emplace(spec.first.circles, camera.viewport.units_per_pixel() * least_visible_move,
                    wanted);
    }
  }

  [[nodiscard]] bool wants(const Segment& segment) const {
    const double radius = circles[segment.row].r + std::max(growth, 0.0) * segment.to.time;
    // A radius that would have outgrown the panel has stopped growing, or else hides everything.
    const double capped = std::max(circles[segment.row].r, std::min(radius, panel_size()));
    return !windowed || !camera.visible_parts(segment, capped).empty();
  }

  /// The longer side of the first view.
  [[nodiscard]] double panel_size() const {
    const Viewport& view = camera.viewport;
    return std::max(view.size().x, view.size().y) * view.units_per_pixel();
  }

  [[nodiscard]] ArcRecorder::Precision precision() const {
    const double pixels = circles.size() > few_discs ? crowd_tolerance : fine_tolerance;
    // `widened_to_paths` stays well within this reach, unless it starts from a single point.
    const bool is_point = bounds.half().x == 0 && bounds.half().y == 0;
    return {pixels * camera.viewport.units_per_pixel(), camera.viewport.centre(),
            is_point ? forever : 4 * panel_size()};
  }

  PlotSpec spec;
  Boundary boundary;
  double growth;
  CircleSet circles{spec};
  bool windowed = circles.size() > most_discs;
  BoundingBox bounds =
      windowed ? bounds_of_middle(circles, discs_in_window) : initial_bounds(spec, circles);
  /// Without a box, `svg` widens this view to where the discs went.
  Camera camera = camera_for(fit(bounds, spec.y_down), spec, boundary);
  /// It has one of these two.
  std::optional<PathRecorder> lines;
  std::optional<ArcRecorder> arcs;
  std::vector<double> last_radii;
};

Animation::Animation(PlotSpec spec, Boundary boundary, Paths paths, double growth)
    : state_(std::make_unique<State>(std::move(spec), boundary, paths, growth)) {}
Animation::Animation(Animation&& other) noexcept = default;
Animation& Animation::operator=(Animation&& other) noexcept = default;
Animation::~Animation() = default;

void Animation::add_change(double time, std::size_t row, Vec2 position, Vec2 velocity) {
  state_->lines.value().add_change(row, {time, position}, velocity);
}

void Animation::add_arc(double time, std::size_t row, const Trajectory& arc) {
  state_->arcs.value().add_arc(time, row, arc);
  if (state_->growth != 0) state_->last_radii[row] = arc.r;
}

bool Animation::is_full() const {
  return state_->arcs ? state_->arcs->is_full() : state_->lines->full_at().has_value();
}

std::string Animation::svg(double reached) const {
  const auto& [spec, boundary, growth, circles, windowed, bounds, first_camera, lines, arcs,
               last_radii] = *state_;
  const double recorded = arcs ? arcs->end() : lines->full_at().value_or(reached);
  const std::vector<Segment> segments = arcs ? arcs->segments() : lines->segments(recorded);
  // A run in which the discs come to rest early would otherwise flash past.
  const bool may_settle = arcs && growth == 0 && recorded == reached;
  const double end = may_settle ? arcs->end_of_motion(segments) : recorded;
  const Curves curves{growth, last_radii, arcs ? segments_per_arc : 1};
  const Camera camera =
      windowed || spec.box
          ? first_camera
          : camera_for(fit(widened_to_paths(bounds, circles, segments, curves), spec.y_down), spec,
                       boundary);
  const AnimationClip clip = build_tracks(camera, spec.first.circles, segments, end, curves);
  SmilAnimation moving = to_smil(clip, camera, circles, curves);

  Canvas canvas(camera.viewport, forever);
  std::vector<std::string> notes = canvas.container_and_walls(spec);
  if (windowed)
    notes.emplace_back("There are too many discs to draw, so this is only their middle.");
  if (clip.left_out > 0) {
    notes.push_back(
        fmt::format("There is no room for {} in view.", counted(clip.left_out, "disc")));
  }
  if (may_settle && clip.end == end && end < reached) {
    notes.push_back(
        fmt::format("Nothing moves after time {}, so the animation ends there.", figure(end)));
  } else if (clip.end < reached) {
    notes.push_back(
        fmt::format("Only the run's beginning is shown, until time {}.", figure(clip.end)));
  }
  notes.insert(notes.end(), moving.notes.begin(), moving.notes.end());
  if (!moving.clock.empty()) {
    notes.push_back(fmt::format(
        "A web browser plays this in {} seconds; other viewers show time 0.", clip.seconds));
  }
  for (const Symbol symbol : {Symbol::wall, Symbol::box}) {
    if (!canvas.shown()[static_cast<std::size_t>(symbol)]) continue;
    moving.legend.push_back({sample_at(symbol, {}), std::string(meaning(symbol))});
  }

  SvgDocument document(spec.title, run_summary(spec, boundary, reached));
  document.add("overview", axes(camera.viewport) + canvas.svg({}, moving.discs),
               camera.viewport.size().y + 42);
  document.add("clock", moving.clock, clock_height);
  document.add_legend(moving.legend);
  document.add_notes(notes);
  return document.svg();
}

}  // namespace carom::plot
