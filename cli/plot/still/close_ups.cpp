// Chooses up to three results, and draws each with its neighbours and a caption.
#include "plot/still/close_ups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "plot/svg/canvas.hpp"
#include "plot/svg/labels.hpp"
#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// Three panels of 248 pixels, 18 apart, fill the overview's width, and a caption has three lines.
/// The limit on neighbours is a judgement that bounds the size of the file.
constexpr std::size_t most_panels = 3;
constexpr Vec2 close_up_size{248, 190};
constexpr double caption_height = 54;
constexpr std::size_t most_neighbours = 150;

/// In pixels, and a judgement. A pair is legible if its larger circle has this radius.
constexpr double legible_radius = 4;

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
    const Circle a = data.circles[result.a];
    const Circle outer = a.r == larger ? a : Circle(data.circles[result.b]);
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

/// A point's coordinates, with enough digits to find it again among its neighbours.
std::string position_text(Vec2 point, const Viewport& viewport) {
  const auto coordinate = [&](double value) {
    const double digits = std::log10(std::abs(value) / viewport.units_per_pixel());
    return fmt::format("{:.{}g}", value + 0.0, static_cast<int>(std::clamp(digits, 4.0, 17.0)));
  };
  return fmt::format("at ({}, {})", coordinate(point.x), coordinate(point.y));
}

std::string caption_line(int line, std::string_view text, std::string_view attributes) {
  return fitted_text_at({0, close_up_size.y + 16 + 15 * line}, text, 12, close_up_size.x,
                        attributes);
}

/// Returns whether there was room for all the neighbours.
bool draw(Canvas& canvas, Labels& labels, const PlotData& data, const Result& result) {
  const Viewport& viewport = canvas.viewport();
  const CircleSet& circles = data.circles;
  canvas.container(data.spec);
  if (result.wall) canvas.walls(data.spec.walls.subspan(*result.wall, 1), 1);
  const std::size_t walls_left_out = canvas.walls(data.spec.walls, most_neighbours);
  std::size_t neighbours = 0;
  circles.for_each([&](std::size_t id, const Circle& /*circle*/) {
    if (id == result.a || id == result.b) return;
    if (!viewport.sees(circles.at(id, result.time)) || ++neighbours > most_neighbours) return;
    canvas.circle_with_marks(data, id, result.time);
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
    canvas.circle_with_marks(data, id, result.time);
    const Circle placed = viewport.place_circle(circles.at(id, result.time));
    labels.avoid(placed);
    if (canvas.curve(circles.trajectory(id), result.time) || circles.in_second(id)) {
      labels.avoid_mark({placed.x, placed.y});
    }
  }
  labels.avoid_lines(canvas.lines());
  for (const std::size_t id : result.circles()) {
    labels.name(viewport.place_circle(circles.at(id, result.time)), circles.name(id));
  }
  return neighbours <= most_neighbours && walls_left_out == 0;
}

/// A ring about the place, and its letter. Each letter has its own side, so none hides another.
std::string pointer(Vec2 at, std::size_t index, char letter) {
  const double angle = -0.8 + 2.1 * static_cast<double>(index);
  const Vec2 tag{at.x + 18 * std::cos(angle), at.y + 18 * std::sin(angle)};
  return fmt::format(
      R"(<g fill="none"><circle cx="{0}" cy="{1}" r="10" stroke="#fff" stroke-width="5"/>
<circle cx="{0}" cy="{1}" r="10" stroke="#1f2328" stroke-width="2"/></g>
<circle cx="{2}" cy="{3}" r="9" stroke="#fff"/>
{4})",
      rounded(at.x), rounded(at.y), rounded(tag.x), rounded(tag.y),
      text_at({tag.x, tag.y + 4}, std::string(1, letter),
              R"(fill="#fff" font-weight="bold" text-anchor="middle")"));
}

}  // namespace

CloseUps close_ups(const PlotData& data, const Viewport& overview, bool crowded) {
  const std::vector<Result> chosen = choose(data, overview, crowded);
  CloseUps drawing;
  if (chosen.empty()) return drawing;
  drawing.height = close_up_size.y + caption_height;
  bool thinned = false;
  const double pitch = (overview.size().x - close_up_size.x) / (most_panels - 1);
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Result& result = chosen[i];
    const auto letter = static_cast<char>('A' + i);
    Canvas canvas(viewport_for(data, result, overview), forever);
    Labels labels(close_up_size);
    if (!draw(canvas, labels, data, result)) thinned = true;
    const std::string names = data.circles.name(result.a) + " and " +
                              (result.wall ? wall_name(*result.wall) : data.circles.name(result.b));
    drawing.svg += fmt::format(
        "<g class=\"close-up\" transform=\"translate({})\">\n{}{}{}{}</g>\n",
        pitch * static_cast<double>(i), canvas.svg({}, labels.svg()),
        caption_line(0, fmt::format("{}: {}", letter, headline(result)), R"(font-weight="bold")"),
        caption_line(1, names, R"(fill="#59636e")"),
        caption_line(2, position_text(result.point, canvas.viewport()), R"(fill="#59636e")"));
    drawing.shown |= canvas.shown();
    const Vec2 at = overview.place(result.point);
    if (overview.holds(at)) drawing.pointers += pointer(at, i, letter);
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
