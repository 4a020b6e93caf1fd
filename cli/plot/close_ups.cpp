#include "close_ups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "canvas.hpp"
#include "labels.hpp"
#include "text.hpp"

namespace carom::plot {
namespace {

constexpr std::size_t most_panels = 3;
constexpr Vec2 close_up_size{248, 190};
constexpr double caption_height = 54;
constexpr std::size_t most_neighbours = 150;

/// In pixels. A pair is made out well enough if its larger circle has this radius.
constexpr double legible_radius = 4;

double larger_radius(const Cast& cast, const Finding& finding) {
  return std::max(cast[finding.a].r, cast[finding.b].r);
}

double smaller_radius(const Cast& cast, const Finding& finding) {
  return std::min(cast[finding.a].r, cast[finding.b].r);
}

/// Shows both circles whole, unless that would make a speck of the smaller.
Frame frame_for(const Subject& subject, const Finding& finding, const Frame& overview) {
  const double larger = larger_radius(subject.cast, finding);
  const double smaller = smaller_radius(subject.cast, finding);
  double scale = larger / 40;
  if (larger > 3 * smaller && finding.gap < -2 * smaller) {
    // The smaller is inside the larger, which a closer look would turn into a blank.
    const Circle a = subject.cast[finding.a];
    const Circle outer = a.r == larger ? a : Circle(subject.cast[finding.b]);
    return {{outer.x, outer.y}, larger / 80, close_up_size, subject.scene.y_down};
  }
  if (smaller > 0) scale = std::min(scale, smaller / 6);
  if (larger == 0) scale = overview.units_per_pixel() / 20;
  return {finding.point, scale, close_up_size, subject.scene.y_down};
}

std::vector<Finding> choose(const Subject& subject, const Frame& overview, bool crowded) {
  std::vector<Finding> candidates;
  for (const auto* list : {&subject.meetings, &subject.contacts}) {
    std::copy_if(list->begin(), list->end(), std::back_inserter(candidates), [](const Finding& f) {
      return f.kind != Kind::miss && std::isfinite(f.point.x) && std::isfinite(f.point.y);
    });
  }
  const auto is_plain = [&](const Finding& finding) {
    const auto reaches = [&](double radius, double pixels) {
      return radius == 0 || overview.pixels(radius) >= pixels;
    };
    return overview.holds(overview.place(finding.point)) &&
           reaches(larger_radius(subject.cast, finding), legible_radius) &&
           reaches(smaller_radius(subject.cast, finding), least_radius);
  };
  if (candidates.empty() || (!crowded && is_plain(candidates.front()))) return {};
  std::vector<Finding> chosen;
  for (const Finding& candidate : candidates) {
    const auto shows_it = [&](const Finding& earlier) {
      const Frame frame = frame_for(subject, earlier, overview);
      return earlier.time == candidate.time && frame.holds(frame.place(candidate.point));
    };
    if (std::none_of(chosen.begin(), chosen.end(), shows_it)) chosen.push_back(candidate);
    if (chosen.size() == most_panels) break;
  }
  return chosen;
}

std::string headline(const Finding& finding) {
  switch (finding.kind) {
    case Kind::overlap:
      return "overlap by " + figure(-finding.gap);
    case Kind::touch:
      return "touch";
    case Kind::contact:
      return "in contact at the start";
    default:
      return "hit at time " + figure(finding.time);
  }
}

/// With enough digits to find the place again among its neighbours.
std::string whereabouts(Vec2 point, const Frame& frame) {
  const auto coordinate = [&](double value) {
    const double digits = std::log10(std::abs(value) / frame.units_per_pixel());
    return fmt::format("{:.{}g}", value + 0.0, static_cast<int>(std::clamp(digits, 4.0, 17.0)));
  };
  return fmt::format("at ({}, {})", coordinate(point.x), coordinate(point.y));
}

std::string caption_line(int line, std::string_view text, std::string_view attributes) {
  return fitted_text_at({0, close_up_size.y + 16 + 15 * line}, text, 12, close_up_size.x,
                        attributes);
}

/// Returns whether there was room for all the neighbours.
bool draw(Canvas& canvas, Labels& labels, const Subject& subject, const Finding& finding) {
  const Frame& frame = canvas.frame();
  const Cast& cast = subject.cast;
  canvas.container(subject.scene);
  if (finding.wall) canvas.walls(subject.scene.walls.subspan(*finding.wall, 1), 1);
  const std::size_t walls_left_out = canvas.walls(subject.scene.walls, most_neighbours);
  std::size_t neighbours = 0;
  cast.for_each([&](std::size_t slot, const MovingCircle& circle) {
    if (slot == finding.a || slot == finding.b) return;
    if (!frame.sees(at_time(circle, finding.time)) || ++neighbours > most_neighbours) return;
    canvas.member(subject, slot, finding.time);
  });
  if (finding.kind == Kind::hit) {
    canvas.mark(Symbol::impact_point, finding.point);
  } else if (neighbours <= most_neighbours / 4) {
    std::size_t marks = 0;
    for (const Finding& contact : subject.contacts) {
      if (!frame.holds(frame.place(contact.point)) || ++marks > most_neighbours) continue;
      canvas.mark(point_symbol(contact.kind), contact.point);
      labels.avoid_mark(frame.place(contact.point));
    }
  } else {
    canvas.mark(point_symbol(finding.kind), finding.point);
  }
  labels.avoid_mark(frame.place(finding.point));
  for (const std::size_t slot : finding.circles()) {
    canvas.member(subject, slot, finding.time);
    const Circle placed = frame.place_circle(at_time(cast[slot], finding.time));
    labels.avoid(placed);
    if (canvas.path(cast[slot], finding.time) || cast.in_second(slot)) {
      labels.avoid_mark({placed.x, placed.y});
    }
  }
  labels.avoid_lines(canvas.lines());
  for (const std::size_t slot : finding.circles()) {
    labels.name(frame.place_circle(at_time(cast[slot], finding.time)), cast.name(slot));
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

CloseUps close_ups(const Subject& subject, const Frame& overview, bool crowded) {
  const std::vector<Finding> chosen = choose(subject, overview, crowded);
  CloseUps result;
  if (chosen.empty()) return result;
  result.height = close_up_size.y + caption_height;
  bool thinned = false;
  const double pitch = (overview.size().x - close_up_size.x) / (most_panels - 1);
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Finding& finding = chosen[i];
    const auto letter = static_cast<char>('A' + i);
    Canvas canvas(frame_for(subject, finding, overview), forever);
    Labels labels(close_up_size);
    if (!draw(canvas, labels, subject, finding)) thinned = true;
    const std::string names =
        subject.cast.name(finding.a) + " and " +
        (finding.wall ? wall_name(*finding.wall) : subject.cast.name(finding.b));
    result.svg += fmt::format(
        "<g class=\"close-up\" transform=\"translate({})\">\n{}{}{}{}</g>\n",
        pitch * static_cast<double>(i), canvas.svg({}, labels.svg()),
        caption_line(0, fmt::format("{}: {}", letter, headline(finding)), R"(font-weight="bold")"),
        caption_line(1, names, R"(fill="#59636e")"),
        caption_line(2, whereabouts(finding.point, canvas.frame()), R"(fill="#59636e")"));
    result.shown |= canvas.shown();
    const Vec2 at = overview.place(finding.point);
    if (overview.holds(at)) result.pointers += pointer(at, i, letter);
  }
  const Kind foremost = chosen.front().kind;
  if (foremost == Kind::hit) {
    result.notes.emplace_back("The close-ups start from the earliest hit, each at its own time.");
  } else if (foremost == Kind::overlap) {
    result.notes.emplace_back("The close-ups start from the deepest overlap.");
  }
  if (thinned) result.notes.emplace_back("A crowded close-up shows only some of the neighbours.");
  return result;
}

}  // namespace carom::plot
