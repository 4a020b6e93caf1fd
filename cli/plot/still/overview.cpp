// Draws the main panel at a level of detail that suits the number of circles, and notes what it
// leaves out.
#include "plot/still/overview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "plot/still/density_map.hpp"
#include "plot/still/periodic_images.hpp"
#include "plot/svg/canvas.hpp"
#include "plot/svg/labels.hpp"
#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// Judgements of how many labels, tooltips and call-outs a panel can hold and stay legible and
/// small.
constexpr std::size_t most_labelled = 150;
constexpr std::size_t most_with_tooltips = 1000;
constexpr std::size_t most_call_outs = 20;

/// A judgement: more paths than this would bury the hits.
constexpr std::size_t most_paths = 150;

/// On a density map, circles of this radius in pixels are drawn too, largest first. Such a circle
/// fills one square of the map. The limit on their number is a judgement.
constexpr double landmark_radius = 6;
constexpr std::size_t most_landmarks = 300;

using Ids = std::vector<std::size_t>;

/// "ada", "ada and ben", "ada, ben, cleo and 4 more".
std::string listed(const Ids& ids, const std::function<std::string(std::size_t)>& describe) {
  const std::size_t named = std::min<std::size_t>(ids.size(), 3);
  std::string text;
  for (std::size_t i = 0; i < named; ++i) {
    if (i > 0) text += i + 1 == ids.size() ? " and " : ", ";
    text += describe(ids[i]);
  }
  return named == ids.size() ? text : text + " and " + grouped(ids.size() - named) + " more";
}

double median_radius(const CircleSet& circles, const Ids& ids) {
  if (ids.empty()) return 0;
  std::vector<double> radii;
  for (const std::size_t id : ids) radii.push_back(circles[id].r);
  const auto middle = radii.begin() + static_cast<std::ptrdiff_t>(radii.size() / 2);
  std::nth_element(radii.begin(), middle, radii.end());
  return *middle;
}

void draw_events(Canvas& canvas, const PlotData& data) {
  for (const Result& event : data.ghosted()) {
    const auto then = [&](std::size_t id) { return data.circles.at(id, event.time); };
    const bool miss = event.type == ResultType::miss;
    for (const std::size_t id : event.circles()) {
      const Trajectory path = data.circles.trajectory(id);
      if ((!moves(path) && !changes_size(path)) || event.time == 0) continue;
      canvas.disc(miss ? Symbol::miss_ghost : Symbol::ghost, then(id));
    }
    if (miss) canvas.gap(then(event.a), then(event.b));
  }
  for (const Result& event : data.events) {
    if (event.type == ResultType::hit) canvas.mark(Symbol::impact_point, event.point);
  }
}

void call_out(Labels& labels, const PlotData& data, const Viewport& viewport, const Result& event) {
  Vec2 point = event.point;
  std::string text = "t = " + figure(event.time);
  if (event.type == ResultType::miss) {
    const Circle a = data.circles.at(event.a, event.time);
    const Circle b = data.circles.at(event.b, event.time);
    if (!viewport.sees(a) || !viewport.sees(b)) return;
    point = contact(a, b).point;
    text = "gap " + figure(event.gap) + (event.time == 0 ? "" : " at " + text);
  }
  if (event.wall) text += ", " + wall_name(*event.wall);
  if (viewport.holds(viewport.place(point))) labels.call_out(viewport.place(point), text);
}

/// Labels the circles and the events. Returns how many circles went unnamed.
std::size_t label(Labels& labels, const PlotData& data, const Viewport& viewport, Ids ids) {
  const CircleSet& circles = data.circles;
  const auto drawn = [&](std::size_t id, double time) {
    Circle circle = viewport.place_circle(circles.at(id, time));
    circle.r = std::max(circle.r, least_radius);
    return circle;
  };
  for (const std::size_t id : ids) {
    const Circle circle = drawn(id, 0);
    labels.avoid(circle);
    const bool has_path = data.spec.until && moves(circles.trajectory(id));
    if (has_path || circles.in_second(id)) labels.avoid_mark({circle.x, circle.y});
  }
  for (const Result& contact : data.contacts) labels.avoid_mark(viewport.place(contact.point));
  for (const Result& event : data.ghosted()) {
    labels.avoid(drawn(event.a, event.time));
    labels.avoid(drawn(event.b, event.time));
    if (event.type == ResultType::hit) labels.avoid_mark(viewport.place(event.point));
  }
  // Those that collide have the first claim to the room.
  std::sort(ids.begin(), ids.end(), [&](std::size_t p, std::size_t q) {
    return std::pair(data.results.type_of(p), p) < std::pair(data.results.type_of(q), q);
  });
  std::size_t unnamed = 0;
  for (const std::size_t id : ids) {
    // In a crowd, the names of those to which nothing happens would hide the rest.
    const bool matters = ids.size() <= few_circles || data.results.is_outside(id) ||
                         data.results.type_of(id) != ResultType::none;
    if (!matters || !labels.name(drawn(id, 0), circles.name(id))) ++unnamed;
  }
  if (data.events.size() <= most_call_outs) {
    for (const Result& event : data.events) call_out(labels, data, viewport, event);
  }
  return unnamed;
}

void note_results_left_out(Overview& drawing, const PlotData& data, const Viewport& viewport) {
  const std::size_t contacts = data.results.contact_count();
  if (contacts > data.contacts.size()) {
    drawing.notes.push_back(
        fmt::format("Only {} of the {} contacts are marked{}.", grouped(data.contacts.size()),
                    grouped(contacts),
                    data.results.count(ResultType::overlap) > 0 ? ", from the deepest down" : ""));
  }
  const std::size_t hits = data.results.count(ResultType::hit);
  if (hits > data.ghosted().size()) {
    drawing.notes.push_back(fmt::format(
        "Only the earliest {} hits have ghosts{}.", data.ghosted().size(),
        hits > data.events.size()
            ? fmt::format(", and the earliest {} their points", grouped(data.events.size()))
            : ""));
  }
  const auto unseen = static_cast<std::size_t>(
      std::count_if(data.events.begin(), data.events.end(), [&](const Result& event) {
        return event.type == ResultType::hit && !viewport.holds(viewport.place(event.point));
      }));
  if (unseen > 0) {
    drawing.notes.push_back(fmt::format("{}{} beyond the view.",
                                        hits > data.events.size() ? "Of those, " : "",
                                        counted(unseen, "hit") + (unseen == 1 ? " is" : " are")));
  }
}

/// Draws the circles' paths, and returns the notes on them.
std::vector<std::string> draw_paths(Canvas& canvas, const PlotData& data, double horizon) {
  const CircleSet& circles = data.circles;
  Ids movers;
  bool resized = false;
  circles.for_each([&](std::size_t id, const Circle& /*circle*/) {
    const Trajectory path = circles.trajectory(id);
    if (moves(path)) movers.push_back(id);
    resized = resized || changes_size(path);
  });
  const bool thinned = movers.size() > most_paths && !data.events.empty();
  if (thinned) {
    const auto ghosted = data.ghosted();
    std::erase_if(movers, [&](std::size_t id) {
      return std::none_of(ghosted.begin(), ghosted.end(),
                          [&](const Result& event) { return event.a == id || event.b == id; });
    });
  }
  std::size_t drawn = 0;
  for (const std::size_t id : movers) {
    if (drawn < most_circles && canvas.curve(circles.trajectory(id), horizon)) ++drawn;
  }
  std::vector<std::string> notes;
  if (resized)
    notes.emplace_back("Circles have their radii at time 0, and ghosts their radii at impact.");
  if (thinned) notes.emplace_back("Only circles with a ghost have a path.");
  if (drawn == 0) return notes;
  if (data.spec.until == forever) {
    notes.push_back(
        fmt::format("The window has no end, so paths stop at time {}.", figure(horizon)));
  }
  if (canvas.cut_a_path()) notes.emplace_back("A path with no head runs on out of view.");
  return notes;
}

Overview each_circle(const PlotData& data, const View& view, const Ids& seen) {
  const CircleSet& circles = data.circles;
  const Viewport& viewport = view.viewport;
  const bool few = seen.size() <= few_circles;
  Canvas canvas(viewport, few ? forever : viewport.pixels(median_radius(circles, seen)));
  const std::vector<std::string> notes = canvas.container_and_walls(data.spec);
  for (const std::size_t id : seen) {
    canvas.circle_with_marks(data, id, 0,
                             seen.size() <= most_with_tooltips ? circles.name(id) : "");
  }
  const std::vector<std::string> path_notes = draw_paths(canvas, data, view.horizon);
  for (const Result& contact : data.contacts) {
    canvas.mark(point_symbol(contact.type), contact.point);
  }
  draw_events(canvas, data);
  const std::vector<PeriodicImage> images = periodic_images(data);
  draw_images(canvas, data, images);

  Labels labels(viewport.size());
  labels.avoid_lines(canvas.lines());
  const bool labelled = seen.size() <= most_labelled;
  const std::size_t unnamed = labelled ? label(labels, data, viewport, seen) : seen.size();
  if (labelled) name_images(labels, data, viewport, images);
  Overview drawing{canvas.svg({}, labels.svg()), canvas.shown(), {}, notes, !few};
  if (!images.empty()) drawing.notes.push_back(note_on_images(images));
  note_results_left_out(drawing, data, viewport);
  drawing.notes.insert(drawing.notes.end(), path_notes.begin(), path_notes.end());
  if (canvas.enlarged_a_circle()) {
    drawing.notes.emplace_back("Points and the smallest circles are drawn larger than they are.");
  }
  if (unnamed > 0 && seen.size() <= most_with_tooltips) {
    drawing.notes.emplace_back("In a browser, point at a circle to see its name.");
  }
  return drawing;
}

Overview as_density(const PlotData& data, const Viewport& viewport, Ids seen) {
  const CircleSet& circles = data.circles;
  std::erase_if(seen,
                [&](std::size_t id) { return viewport.pixels(circles[id].r) < landmark_radius; });
  const std::size_t landmarks = std::min(seen.size(), most_landmarks);
  std::partial_sort(seen.begin(), seen.begin() + static_cast<std::ptrdiff_t>(landmarks), seen.end(),
                    [&](std::size_t p, std::size_t q) {
                      return std::pair(-circles[p].r, p) < std::pair(-circles[q].r, q);
                    });
  Canvas canvas(viewport, forever);
  std::vector<std::string> notes = canvas.container_and_walls(data.spec);
  for (std::size_t i = 0; i < landmarks; ++i) canvas.circle_with_marks(data, seen[i], 0);
  DensityMap map = density_map(data, viewport);
  notes.insert(notes.begin(), map.note);
  Overview drawing{canvas.svg(map.svg, {}), canvas.shown(), std::move(map.legend), notes, true};
  if (landmarks == 1) drawing.notes.emplace_back("The largest circle is drawn too.");
  if (landmarks > 1) {
    drawing.notes.push_back(fmt::format("The largest {} are drawn too.", landmarks));
  }
  return drawing;
}

}  // namespace

Overview overview(const PlotData& data, const View& view) {
  const CircleSet& circles = data.circles;
  Ids seen;
  Ids outliers;
  Ids outside;
  circles.for_each([&](std::size_t id, const Circle& circle) {
    (view.viewport.sees(circle) ? seen : outliers).push_back(id);
    if (data.results.is_outside(id)) outside.push_back(id);
  });
  Overview drawing = seen.size() <= most_circles ? each_circle(data, view, seen)
                                                 : as_density(data, view.viewport, std::move(seen));
  if (!outliers.empty()) {
    const std::string names = listed(outliers, [&](std::size_t id) {
      return fmt::format("{} at ({}, {})", circles.name(id), figure(circles[id].x),
                         figure(circles[id].y));
    });
    drawing.notes.insert(
        drawing.notes.begin(),
        fmt::format("Far out of view: {} {}.", outliers.size() == 1 ? "circle" : "circles", names));
  }
  if (!outside.empty()) {
    drawing.notes.push_back(fmt::format(
        "Leaving {}: {} {}.", data.spec.container(), outside.size() == 1 ? "circle" : "circles",
        listed(outside, [&](std::size_t id) { return circles.name(id); })));
  }
  if (data.spec.box && !drawing.shown[static_cast<std::size_t>(Symbol::box)]) {
    drawing.notes.emplace_back("The sides of the box are out of view.");
  }
  if (data.spec.rim && !drawing.shown[static_cast<std::size_t>(Symbol::rim)]) {
    drawing.notes.emplace_back("The rim of the circle is out of view.");
  }
  return drawing;
}

}  // namespace carom::plot
