#include "overview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "canvas.hpp"
#include "density.hpp"
#include "labels.hpp"
#include "text.hpp"

namespace carom::plot {
namespace {

constexpr std::size_t most_labelled = 150;
constexpr std::size_t most_with_tooltips = 1000;
constexpr std::size_t most_call_outs = 20;

/// More paths than this would bury the hits.
constexpr std::size_t most_paths = 150;

/// On a map of density, circles of this many pixels' radius are drawn too, largest first.
constexpr double landmark_radius = 6;
constexpr std::size_t most_landmarks = 300;

using Slots = std::vector<std::size_t>;

/// "ada", "ada and ben", "ada, ben, cleo and 4 more".
std::string listed(const Slots& slots, const std::function<std::string(std::size_t)>& describe) {
  const std::size_t named = std::min<std::size_t>(slots.size(), 3);
  std::string text;
  for (std::size_t i = 0; i < named; ++i) {
    if (i > 0) text += i + 1 == slots.size() ? " and " : ", ";
    text += describe(slots[i]);
  }
  return named == slots.size() ? text : text + " and " + grouped(slots.size() - named) + " more";
}

double median_radius(const Cast& cast, const Slots& slots) {
  if (slots.empty()) return 0;
  std::vector<double> radii;
  for (const std::size_t slot : slots) radii.push_back(cast[slot].r);
  const auto middle = radii.begin() + static_cast<std::ptrdiff_t>(radii.size() / 2);
  std::nth_element(radii.begin(), middle, radii.end());
  return *middle;
}

void draw_meetings(Canvas& canvas, const Subject& subject) {
  for (const Finding& meeting : subject.ghosted()) {
    const auto then = [&](std::size_t slot) { return at_time(subject.cast[slot], meeting.time); };
    const bool miss = meeting.kind == Kind::miss;
    for (const std::size_t slot : meeting.circles()) {
      if (!moves(subject.cast[slot]) || meeting.time == 0) continue;
      canvas.disc(miss ? Symbol::miss_ghost : Symbol::ghost, then(slot));
    }
    if (miss) canvas.gap(then(meeting.a), then(meeting.b));
  }
  for (const Finding& meeting : subject.meetings) {
    if (meeting.kind == Kind::hit) canvas.mark(Symbol::impact_point, meeting.point);
  }
}

void call_out(Labels& labels, const Subject& subject, const Frame& frame, const Finding& meeting) {
  Vec2 point = meeting.point;
  std::string text = "t = " + figure(meeting.time);
  if (meeting.kind == Kind::miss) {
    const Circle a = at_time(subject.cast[meeting.a], meeting.time);
    const Circle b = at_time(subject.cast[meeting.b], meeting.time);
    if (!frame.sees(a) || !frame.sees(b)) return;
    point = contact(a, b).point;
    text = "gap " + figure(meeting.gap) + (meeting.time == 0 ? "" : " at " + text);
  }
  if (meeting.wall) text += ", " + wall_name(*meeting.wall);
  if (frame.holds(frame.place(point))) labels.call_out(frame.place(point), text);
}

/// Returns how many circles went unnamed.
std::size_t label(Labels& labels, const Subject& subject, const Frame& frame, Slots slots) {
  const Cast& cast = subject.cast;
  const auto drawn = [&](std::size_t slot, double time) {
    Circle circle = frame.place_circle(at_time(cast[slot], time));
    circle.r = std::max(circle.r, least_radius);
    return circle;
  };
  for (const std::size_t slot : slots) {
    const Circle circle = drawn(slot, 0);
    labels.avoid(circle);
    const bool has_path = subject.scene.until && moves(cast[slot]);
    if (has_path || cast.in_second(slot)) labels.avoid_mark({circle.x, circle.y});
  }
  for (const Finding& contact : subject.contacts) labels.avoid_mark(frame.place(contact.point));
  for (const Finding& meeting : subject.ghosted()) {
    labels.avoid(drawn(meeting.a, meeting.time));
    labels.avoid(drawn(meeting.b, meeting.time));
    if (meeting.kind == Kind::hit) labels.avoid_mark(frame.place(meeting.point));
  }
  // Those that collide have the first claim to the room.
  std::sort(slots.begin(), slots.end(), [&](std::size_t p, std::size_t q) {
    return std::pair(subject.findings.kind_of(p), p) < std::pair(subject.findings.kind_of(q), q);
  });
  std::size_t unnamed = 0;
  for (const std::size_t slot : slots) {
    // In a crowd, the names of those to which nothing happens would hide the rest.
    const bool matters = slots.size() <= few_circles || subject.findings.is_outside(slot) ||
                         subject.findings.kind_of(slot) != Kind::none;
    if (!matters || !labels.name(drawn(slot, 0), cast.name(slot))) ++unnamed;
  }
  if (subject.meetings.size() <= most_call_outs) {
    for (const Finding& meeting : subject.meetings) call_out(labels, subject, frame, meeting);
  }
  return unnamed;
}

void note_findings_left_out(Overview& result, const Subject& subject, const Frame& frame) {
  const std::size_t contacts = subject.findings.contact_count();
  if (contacts > subject.contacts.size()) {
    result.notes.push_back(
        fmt::format("Only {} of the {} contacts are marked{}.", grouped(subject.contacts.size()),
                    grouped(contacts),
                    subject.findings.count(Kind::overlap) > 0 ? ", from the deepest down" : ""));
  }
  const std::size_t hits = subject.findings.count(Kind::hit);
  if (hits > subject.ghosted().size()) {
    result.notes.push_back(fmt::format(
        "Only the earliest {} hits have ghosts{}.", subject.ghosted().size(),
        hits > subject.meetings.size()
            ? fmt::format(", and the earliest {} their points", grouped(subject.meetings.size()))
            : ""));
  }
  const auto unseen = static_cast<std::size_t>(
      std::count_if(subject.meetings.begin(), subject.meetings.end(), [&](const Finding& meeting) {
        return meeting.kind == Kind::hit && !frame.holds(frame.place(meeting.point));
      }));
  if (unseen > 0) {
    result.notes.push_back(fmt::format("{}{} beyond the view.",
                                       hits > subject.meetings.size() ? "Of those, " : "",
                                       counted(unseen, "hit") + (unseen == 1 ? " is" : " are")));
  }
}

/// Returns the notes on them.
std::vector<std::string> draw_paths(Canvas& canvas, const Subject& subject, double horizon) {
  const Cast& cast = subject.cast;
  Slots movers;
  cast.for_each([&](std::size_t slot, const MovingCircle& circle) {
    if (moves(circle)) movers.push_back(slot);
  });
  const bool thinned = movers.size() > most_paths && !subject.meetings.empty();
  if (thinned) {
    const auto ghosted = subject.ghosted();
    std::erase_if(movers, [&](std::size_t slot) {
      return std::none_of(ghosted.begin(), ghosted.end(), [&](const Finding& meeting) {
        return meeting.a == slot || meeting.b == slot;
      });
    });
  }
  std::size_t drawn = 0;
  for (const std::size_t slot : movers) {
    if (drawn < most_circles && canvas.path(cast[slot], horizon)) ++drawn;
  }
  std::vector<std::string> notes;
  if (thinned) notes.emplace_back("Only circles with a ghost have a path.");
  if (drawn == 0) return notes;
  if (subject.scene.until == forever) {
    notes.push_back(
        fmt::format("The window has no end, so paths stop at time {}.", figure(horizon)));
  }
  if (canvas.cut_a_path()) notes.emplace_back("A path with no head runs on out of view.");
  return notes;
}

Overview each_circle(const Subject& subject, const View& view, const Slots& seen) {
  const Cast& cast = subject.cast;
  const Frame& frame = view.frame;
  const bool few = seen.size() <= few_circles;
  Canvas canvas(frame, few ? forever : frame.pixels(median_radius(cast, seen)));
  const std::vector<std::string> notes = canvas.fixtures(subject.scene);
  for (const std::size_t slot : seen) {
    canvas.member(subject, slot, 0, seen.size() <= most_with_tooltips ? cast.name(slot) : "");
  }
  const std::vector<std::string> path_notes = draw_paths(canvas, subject, view.horizon);
  for (const Finding& contact : subject.contacts) {
    canvas.mark(point_symbol(contact.kind), contact.point);
  }
  draw_meetings(canvas, subject);

  Labels labels(frame.size());
  labels.avoid_lines(canvas.lines());
  const bool labelled = seen.size() <= most_labelled;
  const std::size_t unnamed = labelled ? label(labels, subject, frame, seen) : seen.size();
  Overview result{canvas.svg({}, labels.svg()), canvas.shown(), {}, notes, !few};
  note_findings_left_out(result, subject, frame);
  result.notes.insert(result.notes.end(), path_notes.begin(), path_notes.end());
  if (canvas.enlarged_a_circle()) {
    result.notes.emplace_back("Points and the smallest circles are drawn larger than they are.");
  }
  if (unnamed > 0 && seen.size() <= most_with_tooltips) {
    result.notes.emplace_back("In a browser, point at a circle to see its name.");
  }
  return result;
}

Overview as_density(const Subject& subject, const Frame& frame, Slots seen) {
  const Cast& cast = subject.cast;
  std::erase_if(seen,
                [&](std::size_t slot) { return frame.pixels(cast[slot].r) < landmark_radius; });
  const std::size_t landmarks = std::min(seen.size(), most_landmarks);
  std::partial_sort(seen.begin(), seen.begin() + static_cast<std::ptrdiff_t>(landmarks), seen.end(),
                    [&](std::size_t p, std::size_t q) {
                      return std::pair(-cast[p].r, p) < std::pair(-cast[q].r, q);
                    });
  Canvas canvas(frame, forever);
  std::vector<std::string> notes = canvas.fixtures(subject.scene);
  for (std::size_t i = 0; i < landmarks; ++i) canvas.member(subject, seen[i], 0);
  DensityMap map = density_map(subject, frame);
  notes.insert(notes.begin(), map.note);
  Overview result{canvas.svg(map.svg, {}), canvas.shown(), std::move(map.keys), notes, true};
  if (landmarks == 1) result.notes.emplace_back("The largest circle is drawn too.");
  if (landmarks > 1) {
    result.notes.push_back(fmt::format("The largest {} are drawn too.", landmarks));
  }
  return result;
}

}  // namespace

Overview overview(const Subject& subject, const View& view) {
  const Cast& cast = subject.cast;
  Slots seen;
  Slots strays;
  Slots outside;
  cast.for_each([&](std::size_t slot, const Circle& circle) {
    (view.frame.sees(circle) ? seen : strays).push_back(slot);
    if (subject.findings.is_outside(slot)) outside.push_back(slot);
  });
  Overview result = seen.size() <= most_circles ? each_circle(subject, view, seen)
                                                : as_density(subject, view.frame, std::move(seen));
  if (!strays.empty()) {
    const std::string names = listed(strays, [&](std::size_t slot) {
      return fmt::format("{} at ({}, {})", cast.name(slot), figure(cast[slot].x),
                         figure(cast[slot].y));
    });
    result.notes.insert(
        result.notes.begin(),
        fmt::format("Far out of view: {} {}.", strays.size() == 1 ? "circle" : "circles", names));
  }
  if (!outside.empty()) {
    result.notes.push_back(fmt::format(
        "Leaving {}: {} {}.", subject.scene.container(), outside.size() == 1 ? "circle" : "circles",
        listed(outside, [&](std::size_t slot) { return cast.name(slot); })));
  }
  if (subject.scene.box && !result.shown[static_cast<std::size_t>(Symbol::box)]) {
    result.notes.emplace_back("The sides of the box are out of view.");
  }
  if (subject.scene.rim && !result.shown[static_cast<std::size_t>(Symbol::rim)]) {
    result.notes.emplace_back("The rim of the circle is out of view.");
  }
  return result;
}

}  // namespace carom::plot
