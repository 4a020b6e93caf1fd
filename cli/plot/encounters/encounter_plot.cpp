// Chooses the encounters and the tracks to show, and stacks the overview, the close-ups and the
// legend.
#include "plot/encounters/encounter_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "plot/encounters/map_layer.hpp"
#include "plot/encounters/track_lines.hpp"
#include "plot/encounters/track_set.hpp"
#include "plot/svg/axes.hpp"
#include "plot/svg/canvas.hpp"
#include "plot/svg/close_up_row.hpp"
#include "plot/svg/document.hpp"
#include "plot/svg/labels.hpp"
#include "plot/svg/text.hpp"
#include "plot/view_fitting.hpp"

namespace carom::plot {
namespace {

/// How much a panel may hold. They are judgements, which together keep the file under 1 MB.
struct PanelLimits {
  std::size_t points = 0;
  std::size_t walls = 0;
  std::size_t map_runs = 0;
};

constexpr PanelLimits overview_limits{20'000, 1500, 6000};
constexpr PanelLimits close_up_limits{400, 50, 200};
constexpr std::size_t most_track_lines = 600;
constexpr std::size_t most_marks = 1000;
constexpr std::size_t most_mark_tooltips = 500;

/// Up to this many encounters, each has its circles and a label. More would hide the tracks.
constexpr std::size_t few_encounters = 12;

/// An encounter or the least clearance, at the time when its gap is least.
struct Mark {
  Relation relation = Relation::separate;
  double time = 0;
  double gap = 0;
  /// The ids of its tracks, of which an encounter with an obstacle has one.
  std::vector<std::size_t> ids;
  std::string names;
  Vec2 point;
};

class EncounterPlot {
 public:
  explicit EncounterPlot(const EncounterSpec& spec)
      : spec_(spec), tracks_(spec), viewport_(fit(bounds(), spec.y_down)) {
    choose_marks();
  }

  std::string svg() {
    const std::string panel = overview();
    const CloseUps details = close_ups();
    SvgDocument document(spec_.second
                             ? fmt::format("{} against {}", spec_.first.title, spec_.second->title)
                             : spec_.first.title,
                         summary());
    document.add("overview", axes(viewport_) + panel + details.pointers, viewport_.size().y + 44);
    document.add("close-ups", details.svg, details.height + 4);
    document.add_legend(legend(shown_ | details.shown));
    document.add_notes(notes_);
    return document.svg();
  }

 private:
  [[nodiscard]] std::size_t total() const {
    return spec_.of_tracks.size() + spec_.of_obstacles.size();
  }

  [[nodiscard]] BoundingBox bounds() const {
    BoundingBox aabb = tracks_.bounds();
    for (const Wall& wall : spec_.walls) {
      aabb.add({wall.x1, wall.y1, wall.r});
      aabb.add({wall.x2, wall.y2, wall.r});
    }
    if (const Tiles* map = spec_.map) {
      aabb.add({map->origin.x, map->origin.y, 0});
      aabb.add({map->origin.x + map->columns, map->origin.y + map->rows, 0});
    }
    return aabb;
  }

  /// `Found` is an Encounter or a Clearance.
  template <class Found>
  void add_mark(const Found& found, bool with_obstacle) {
    const Circle a = tracks_.at(found.a, found.time);
    Mark mark{
        found.relation, found.time, found.gap, {found.a}, tracks_.name(found.a) + " and ", {}};
    if (with_obstacle) {
      mark.names += spec_.obstacle_name(found.b);
      mark.point = spec_.point_of_contact(found.b, a);
    } else {
      const std::size_t b = tracks_.id_of_b(found.b);
      mark.ids.push_back(b);
      mark.names += tracks_.name(b);
      mark.point = contact(a, tracks_.at(b, found.time)).point;
    }
    marks_.push_back(std::move(mark));
  }

  /// Takes the deepest encounters, and the least clearance if no two tracks meet.
  void choose_marks() {
    const auto deeper = [](const auto& p, const auto& q) {
      return std::tie(p.gap, p.time) < std::tie(q.gap, q.time);
    };
    for (const bool with_obstacle : {false, true}) {
      const std::span<const Encounter> all = with_obstacle ? spec_.of_obstacles : spec_.of_tracks;
      std::vector<Encounter> deepest(std::min(all.size(), most_marks));
      std::partial_sort_copy(all.begin(), all.end(), deepest.begin(), deepest.end(),
                             [](const Encounter& p, const Encounter& q) {
                               return std::tie(p.gap, p.time, p.a, p.b) <
                                      std::tie(q.gap, q.time, q.a, q.b);
                             });
      for (const Encounter& encounter : deepest) add_mark(encounter, with_obstacle);
    }
    if (spec_.of_tracks.empty() && spec_.least) add_mark(*spec_.least, false);
    std::stable_sort(marks_.begin(), marks_.end(), deeper);
    if (marks_.size() > most_marks) marks_.resize(most_marks);
    if (total() > most_marks)
      notes_.push_back(
          fmt::format("Only the deepest {} encounters are marked.", grouped(most_marks)));
  }

  /// Those with a mark have the first claim to be drawn.
  std::vector<std::size_t> choose_tracks() {
    std::vector<std::size_t> ids;
    const auto add = [&](std::size_t id) {
      if (ids.size() < most_track_lines && std::find(ids.begin(), ids.end(), id) == ids.end())
        ids.push_back(id);
    };
    for (const Mark& mark : marks_) std::for_each(mark.ids.begin(), mark.ids.end(), add);
    for (std::size_t id = 0; id < std::min(tracks_.size(), most_track_lines); ++id) add(id);
    std::sort(ids.begin(), ids.end());
    if (ids.size() < tracks_.size()) {
      notes_.push_back(fmt::format(
          "Only {} tracks are drawn, starting with those of the deepest encounters.", ids.size()));
    }
    return ids;
  }

  [[nodiscard]] std::string when(const Mark& mark) const {
    return std::isinf(mark.time) ? "at the start"
                                 : fmt::format("t = {}", spec_.time_text(mark.time));
  }

  static std::string verdict(const Mark& mark) {
    if (mark.relation == Relation::overlapping && mark.gap == 0) return "overlap";
    if (mark.relation == Relation::overlapping)
      return fmt::format("overlap by {}", figure(-mark.gap));
    return mark.gap == 0 ? "touch" : fmt::format("gap of {}", figure(mark.gap));
  }

  void draw_point(Canvas& canvas, const Mark& mark, std::string_view tooltip) const {
    if (mark.relation == Relation::separate) {
      canvas.gap(tracks_.at(mark.ids.front(), mark.time), tracks_.at(mark.ids.back(), mark.time));
    } else {
      canvas.mark(
          mark.relation == Relation::overlapping ? Symbol::overlap_point : Symbol::touch_point,
          mark.point, tooltip);
    }
  }

  void draw_circles(Canvas& canvas, Labels& labels, const Mark& mark) const {
    const Symbol symbol = mark.relation == Relation::overlapping ? Symbol::overlapping
                          : mark.relation == Relation::touching  ? Symbol::touching
                                                                 : Symbol::miss_ghost;
    for (const std::size_t id : mark.ids) {
      canvas.disc(symbol, tracks_.at(id, mark.time), tracks_.name(id));
      labels.avoid(canvas.viewport().place_circle(tracks_.at(id, mark.time)));
    }
    labels.avoid_mark(canvas.viewport().place(mark.point));
  }

  void name_tracks(Labels& labels) const {
    const auto start_of = [&](std::size_t id) {
      return viewport_.place(tracks_.waypoints(id).front().at);
    };
    for (std::size_t id = 0; id < tracks_.size(); ++id) labels.avoid_mark(start_of(id));
    for (std::size_t id = 0; id < tracks_.size(); ++id) {
      const Vec2 at = start_of(id);
      if (!labels.name({at.x, at.y, 4}, tracks_.name(id))) labels.call_out(at, tracks_.name(id));
    }
  }

  std::string overview() {
    const bool are_few = total() <= few_encounters;
    Canvas canvas(viewport_, are_few ? forever : 9);
    Labels labels(viewport_.size());
    const MapLayer map = spec_.map == nullptr
                             ? MapLayer{}
                             : map_layer(*spec_.map, viewport_, overview_limits.map_runs);
    const TrackLines lines =
        track_lines(tracks_, choose_tracks(), viewport_, overview_limits.points);
    const std::size_t walls_left_out = canvas.walls(spec_.walls, overview_limits.walls);
    for (std::size_t i = 0; i < marks_.size(); ++i) {
      const Mark& mark = marks_[i];
      if (are_few) draw_circles(canvas, labels, mark);
      draw_point(canvas, mark,
                 i < most_mark_tooltips
                     ? fmt::format("{}: {}, {}", mark.names, verdict(mark), when(mark))
                     : "");
    }
    labels.avoid_lines(lines.legs);
    if (tracks_.size() <= few_tracks) name_tracks(labels);
    for (std::size_t i = 0; are_few && i < marks_.size(); ++i) {
      labels.call_out(viewport_.place(marks_[i].point),
                      fmt::format("{}, {}", marks_[i].names, when(marks_[i])));
    }
    shown_ = canvas.shown();

    if (total() > 0)
      notes_.emplace_back("Each encounter is drawn at the time when its gap is least.");
    if (canvas.enlarged_a_circle())
      notes_.emplace_back("The smallest circles are drawn larger than they are.");
    if (lines.tolerance > 2)
      notes_.push_back(
          fmt::format("The tracks are simplified, by up to {} pixels.", lines.tolerance));
    if (map.block > 1)
      notes_.push_back(fmt::format("The map is drawn in squares of {0} by {0} cells.", map.block));
    if (walls_left_out > 0)
      notes_.push_back(
          fmt::format("Only the first {} walls are drawn.", grouped(overview_limits.walls)));
    if (!are_few || tracks_.size() > few_tracks)
      notes_.emplace_back("In a browser, point at a track or a mark to see its names.");
    return canvas.svg(map.svg + lines.svg, labels.svg());
  }

  [[nodiscard]] double larger_radius_of(const Mark& mark) const {
    return std::max(tracks_.at(mark.ids.front(), mark.time).r,
                    tracks_.at(mark.ids.back(), mark.time).r);
  }

  /// There are none if the overview shows the deepest encounter well.
  CloseUps close_ups() {
    CloseUps row;
    if (marks_.empty()) return row;
    if (total() <= few_encounters && tracks_.size() <= few_tracks &&
        viewport_.pixels(larger_radius_of(marks_.front())) >= legible_radius) {
      return row;
    }
    for (const Mark& mark : std::span(marks_).first(std::min(marks_.size(), most_panels))) {
      // Both circles fit, with the gap between them.
      const double extent = larger_radius_of(mark) / 40 + std::max(mark.gap, 0.0) / 120;
      if (!std::isfinite(extent) || !std::isfinite(mark.point.x) || !std::isfinite(mark.point.y))
        continue;
      const Viewport viewport(mark.point, extent > 0 ? extent : viewport_.units_per_pixel() / 20,
                              close_up_size, spec_.y_down);
      Canvas canvas(viewport, forever);
      Labels labels(close_up_size);
      const MapLayer map = spec_.map == nullptr
                               ? MapLayer{}
                               : map_layer(*spec_.map, viewport, close_up_limits.map_runs);
      const TrackLines lines = track_lines(tracks_, mark.ids, viewport, close_up_limits.points);
      canvas.walls(spec_.walls, close_up_limits.walls);
      draw_circles(canvas, labels, mark);
      draw_point(canvas, mark, {});
      labels.avoid_lines(lines.legs);
      for (const std::size_t id : mark.ids)
        labels.name(viewport.place_circle(tracks_.at(id, mark.time)), tracks_.name(id));
      row.add(viewport_, mark.point, canvas, canvas.svg(map.svg + lines.svg, labels.svg()),
              verdict(mark), fmt::format("{}, {}", mark.names, when(mark)));
    }
    if (row.count > 1) notes_.emplace_back("The close-ups start from the least gap.");
    return row;
  }

  [[nodiscard]] std::string summary() const {
    std::string text = fmt::format("{}: {}", counted(tracks_.size(), "track"),
                                   counted(spec_.of_tracks.size(), "encounter"));
    if (spec_.map != nullptr || !spec_.walls.empty()) {
      text += fmt::format(", and {} with the {}", grouped(spec_.of_obstacles.size()),
                          spec_.map == nullptr  ? "walls"
                          : spec_.walls.empty() ? "map"
                                                : "walls and the map");
    }
    if (spec_.least) text += fmt::format("; the least clearance is {}", figure(spec_.least->gap));
    return text;
  }

  [[nodiscard]] std::vector<LegendEntry> legend(Symbols shown) const {
    std::vector<LegendEntry> entries = track_legend(spec_, tracks_);
    if (spec_.map != nullptr) entries.push_back(map_legend());
    for (std::size_t i = 0; i < symbol_count; ++i) {
      const auto symbol = static_cast<Symbol>(i);
      if (shown[i]) entries.push_back({sample_at(symbol, {}), std::string(meaning(symbol))});
    }
    return entries;
  }

  const EncounterSpec& spec_;
  TrackSet tracks_;
  Viewport viewport_;
  /// From the least gap up.
  std::vector<Mark> marks_;
  Symbols shown_;
  std::vector<std::string> notes_;
};

}  // namespace

std::string render_encounters(const EncounterSpec& spec) { return EncounterPlot(spec).svg(); }

}  // namespace carom::plot
