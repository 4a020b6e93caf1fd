// Chooses up to three results, and draws each with its neighbours and a caption.
#include "plot/still/close_ups.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "plot/svg/canvas.hpp"
#include "plot/svg/labels.hpp"
#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// A judgement that bounds the size of the file.
constexpr std::size_t most_neighbours = 150;

double larger_radius(const CircleSet& circles, const Result& result) {
  return std::max(circles.at(result.a, result.time).r, circles.at(result.b, result.time).r);
}

double smaller_radius(const CircleSet& circles, const Result& result) {
  return std::min(circles.at(result.a, result.time).r, circles.at(result.b, result.time).r);
}

/// Shows both circles whole, with the larger 40 pixels in radius, unless the smaller would then be
/// under 6.
Viewport viewport_for(const PlotData& data, const Result& result, const Viewport& overview) {
  const double larger = larger_radius(data.circles, result);
  const double smaller = smaller_radius(data.circles, result);
  double scale = larger / 40;
  if (larger > 3 * smaller && result.gap < -2 * smaller) {
    // The smaller is inside the larger, which a closer look would turn into a blank.
    const std::size_t id = data.circles[result.a].r == larger ? result.a : result.b;
    const Circle outer = shifted(data.circles[id], data.circles.shift_toward(id, 0, result.point));
    return {{outer.x, outer.y}, larger / 80, close_up_size, data.spec.y_down};
  }
  if (smaller > 0) scale = std::min(scale, smaller / 6);
  if (larger == 0) scale = overview.units_per_pixel() / 20;
  return {result.point, scale, close_up_size, data.spec.y_down};
}

std::vector<Result> choose(const PlotData& data, const Viewport& overview, bool crowded) {
  std::vector<Result> candidates;
  for (const auto* list : {&data.events, &data.contacts}) {
    std::copy_if(list->begin(), list->end(), std::back_inserter(candidates), [](const Result& f) {
      return f.type != ResultType::miss && std::isfinite(f.point.x) && std::isfinite(f.point.y);
    });
  }
  const auto is_legible = [&](const Result& result) {
    const auto reaches = [&](double radius, double pixels) {
      return radius == 0 || overview.pixels(radius) >= pixels;
    };
    return overview.holds(overview.place(result.point)) &&
           reaches(larger_radius(data.circles, result), legible_radius) &&
           reaches(smaller_radius(data.circles, result), least_radius);
  };
  if (candidates.empty() || (!crowded && is_legible(candidates.front()))) return {};
  std::vector<Result> chosen;
  for (const Result& candidate : candidates) {
    const auto shows_it = [&](const Result& earlier) {
      const Viewport viewport = viewport_for(data, earlier, overview);
      return earlier.time == candidate.time && viewport.holds(viewport.place(candidate.point));
    };
    if (std::none_of(chosen.begin(), chosen.end(), shows_it)) chosen.push_back(candidate);
    if (chosen.size() == most_panels) break;
  }
  return chosen;
}

std::string headline(const Result& result) {
  switch (result.type) {
    case ResultType::overlap:
      return "overlap by " + figure(-result.gap);
    case ResultType::touch:
      return "touch";
    case ResultType::contact:
      return "in contact at the start";
    default:
      return "hit at time " + figure(result.time);
  }
}

/// Returns whether there was room for all the neighbours.
bool draw(Canvas& canvas, Labels& labels, const PlotData& data, const Result& result) {
  const Viewport& viewport = canvas.viewport();
  const CircleSet& circles = data.circles;
  canvas.container(data.spec);
  if (result.wall) canvas.walls(data.spec.walls.subspan(*result.wall, 1), 1);
  const std::size_t walls_left_out = canvas.walls(data.spec.walls, most_neighbours);
  const auto shift_of = [&](std::size_t id) {
    return circles.shift_toward(id, result.time, result.point);
  };
  const auto then = [&](std::size_t id) {
    return shifted(circles.at(id, result.time), shift_of(id));
  };
  std::size_t neighbours = 0;
  circles.for_each([&](std::size_t id, const Circle& /*circle*/) {
    if (id == result.a || id == result.b) return;
    if (!viewport.sees(then(id)) || ++neighbours > most_neighbours) return;
    canvas.circle_with_marks(data, id, result.time, {}, shift_of(id));
  });
  if (result.type == ResultType::hit) {
    canvas.mark(Symbol::impact_point, result.point);
  } else if (neighbours <= most_neighbours / 4) {
    std::size_t marks = 0;
    for (const Result& contact : data.contacts) {
      if (!viewport.holds(viewport.place(contact.point)) || ++marks > most_neighbours) continue;
      canvas.mark(point_symbol(contact.type), contact.point);
      labels.avoid_mark(viewport.place(contact.point));
    }
  } else {
    canvas.mark(point_symbol(result.type), result.point);
  }
  labels.avoid_mark(viewport.place(result.point));
  for (const std::size_t id : result.circles()) {
    const Vec2 shift = shift_of(id);
    canvas.circle_with_marks(data, id, result.time, {}, shift);
    const Circle placed = viewport.place_circle(then(id));
    labels.avoid(placed);
    Trajectory path = circles.trajectory(id);
    path.x += shift.x;
    path.y += shift.y;
    if (canvas.curve(path, result.time) || circles.in_second(id)) {
      labels.avoid_mark({placed.x, placed.y});
    }
  }
  labels.avoid_lines(canvas.lines());
  for (const std::size_t id : result.circles()) {
    labels.name(viewport.place_circle(then(id)), circles.name(id));
  }
  return neighbours <= most_neighbours && walls_left_out == 0;
}

}  // namespace

CloseUps close_ups(const PlotData& data, const Viewport& overview, bool crowded) {
  const std::vector<Result> chosen = choose(data, overview, crowded);
  CloseUps drawing;
  if (chosen.empty()) return drawing;
  bool thinned = false;
  for (const Result& result : chosen) {
    Canvas canvas(viewport_for(data, result, overview), forever);
    Labels labels(close_up_size);
    if (!draw(canvas, labels, data, result)) thinned = true;
    const std::string names = data.circles.name(result.a) + " and " +
                              (result.wall ? wall_name(*result.wall) : data.circles.name(result.b));
    drawing.add(overview, result.point, canvas, canvas.svg({}, labels.svg()), headline(result),
                names);
  }
  const ResultType first_type = chosen.front().type;
  if (first_type == ResultType::hit) {
    drawing.notes.emplace_back("The close-ups start from the earliest hit, each at its own time.");
  } else if (first_type == ResultType::overlap) {
    drawing.notes.emplace_back("The close-ups start from the deepest overlap.");
  }
  if (thinned) drawing.notes.emplace_back("A crowded close-up shows only some of the neighbours.");
  return drawing;
}

}  // namespace carom::plot
