// Chooses the sentences for how a pair stands now, and for what its motion brings.
#include "output/pair_description.hpp"

#include <fmt/format.h>

#include <cmath>

#include "output/format.hpp"
#include "output/pair_steps.hpp"

namespace carom::cli {
namespace {

std::string labelled_line(std::string_view name, std::string_view value) {
  return fmt::format("  {:<8}{}\n", name, value);
}

std::string point_and_normal(Vec2 point, Vec2 normal) {
  return labelled_line("point", fmt::format("({}, {})", rounded(point.x), rounded(point.y))) +
         labelled_line("normal", fmt::format("({}, {}), from the first circle to the second",
                                             rounded(normal.x), rounded(normal.y)));
}

/// A time is printed in full, since it is correctly rounded.
std::string time_text(double time) {
  return std::isinf(time) ? "a time beyond the range of doubles" : fmt::format("time {}", time);
}

std::string verdict(const PairDetails& details) {
  const std::string_view when = details.at_rest() ? "" : " now";
  if (details.now.relation == Relation::separate) {
    return fmt::format("The circles are apart{}.\n", when);
  }
  if (details.now.relation == Relation::touching) {
    return fmt::format("The circles touch{}{}.\n", when,
                       details.now.gap == 0 ? "" : ", within the tolerance");
  }
  std::string_view nesting;
  if (details.a_contains_b) nesting = ": the second is inside the first";
  if (details.b_contains_a) nesting = ": the first is inside the second";
  if (details.a_contains_b && details.b_contains_a) nesting = ": they are the same circle";
  return fmt::format("The circles overlap{}{}.\n", when, nesting);
}

/// The two lengths that the verdict compares, with enough digits to bear it out.
std::string comparison(const PairDetails& details) {
  const double gap = details.now.gap;
  const double reach = details.reach();
  if (std::isinf(details.distance) || std::isinf(reach)) return "";
  // The distance may be out by an ulp or so, which must not show where the two are equal.
  const double distance = gap == 0 ? reach : details.distance;
  const bool visible = gap == 0 || (gap < 0 ? distance < reach : distance > reach);
  const std::optional<double> square = whole_squared_distance(details.a.nearest, details.b.nearest);
  const bool surd = square && std::sqrt(*square) != std::floor(std::sqrt(*square));
  const int least = surd ? 4 : 6;
  const int digits = visible ? digits_to_tell_apart(distance, reach, least) : least;
  const std::string root = surd ? fmt::format("√{} ≈ ", *square) : "";
  std::string_view hair;
  if (!visible) hair = gap < 0 ? "a hair more than " : "a hair less than ";
  return fmt::format("Their centres are {}{} apart, and their radii add up to {}{}.\n", root,
                     rounded(distance, digits), hair,
                     visible ? rounded(reach, digits) : std::string("that"));
}

std::string describe_present(const PairDetails& details) {
  const Contact& now = details.now;
  std::string text = verdict(details) + comparison(details);
  const std::string size =
      std::isinf(now.gap) ? "too large for a double" : rounded(std::abs(now.gap));
  text += labelled_line(now.gap < 0 ? "depth" : "gap", size);
  return now.relation == Relation::separate ? text : text + point_and_normal(now.point, now.normal);
}

bool is_graze(const PairDetails& details, const Interval& times) {
  // Times may also be equal because a brief overlap falls between two doubles.
  return times.enter == times.exit && details.closest &&
         details.closest->relation == Relation::touching;
}

std::string describe_hit(const PairDetails& details, const Hit& hit) {
  const bool graze = is_graze(details, {hit.time, hit.exit});
  return (graze ? fmt::format("They graze at {}, touching for an instant.\n", time_text(hit.time))
                : fmt::format("They meet at {} and part at {}.\n", time_text(hit.time),
                              time_text(hit.exit))) +
         point_and_normal(hit.point, hit.normal);
}

std::string describe_parting(const Interval& times) {
  if (times.enter == 0 && times.exit == 0) return "They graze, touching for this instant only.\n";
  return fmt::format("They {} at {} and part at {}.\n", times.enter < 0 ? "met" : "meet",
                     time_text(times.enter), time_text(times.exit));
}

/// For a pair that never meets.
std::string describe_closest(const PairDetails& details, const Query& query) {
  if (!details.closest) return "They never meet.\n";
  const std::string opening =
      query.until.value != forever
          ? fmt::format("They never meet. Up to time {}, they", query.until.text)
          : "They never meet. They";
  if (details.closest->time == 0) return opening + " are closest now.\n";
  return fmt::format("{} are closest at {}, with a gap of {}.\n", opening,
                     time_text(details.closest->time), rounded(details.closest->gap));
}

std::string describe_miss(const PairDetails& details, const Query& query) {
  const std::optional<Interval>& times = details.times;
  const bool limited = query.until.value != forever;
  if (times && times->enter > 0) {
    return (limited ? fmt::format("They do not meet by time {}. ", query.until.text) : "") +
           fmt::format("They meet at {} and part at {}.\n", time_text(times->enter),
                       time_text(times->exit));
  }
  if (times) {
    return fmt::format(
        "They will not meet: they are moving apart.\n"
        "Traced back, they met at {} and parted at {}.\n",
        time_text(times->enter), time_text(times->exit));
  }
  return describe_closest(details, query);
}

/// One contact of a curved pair. `again` is for any but the first.
std::string describe_contact(const PairDetails& details, const Interval& times, bool again) {
  if (!again && details.now.relation != Relation::separate) {
    if (times.exit == forever) return "They never part.\n";
    return times.exit == 0 ? "They part at once.\n"
                           : fmt::format("They part at {}.\n", time_text(times.exit));
  }
  const std::string when = (again ? "again at " : "at ") + time_text(times.enter);
  if (is_graze(details, times))
    return fmt::format("They graze {}, touching for an instant.\n", when);
  if (times.exit == times.enter) return fmt::format("They meet {} and part at once.\n", when);
  if (times.exit == forever) return fmt::format("They meet {} and never part.\n", when);
  return fmt::format("They meet {} and part at {}.\n", when, time_text(times.exit));
}

std::string describe_curves(const PairDetails& details, const Query& query) {
  if (details.contacts.empty()) return describe_closest(details, query);
  std::string text;
  bool in_window = true;
  for (const Interval& times : details.contacts) {
    const bool again = !text.empty();
    if (in_window && times.enter > query.until.value) {
      in_window = false;
      text +=
          fmt::format("They do not meet {}by time {}. ", again ? "again " : "", query.until.text);
    }
    text += describe_contact(details, times, again);
    if (!again && details.hit && !details.hit->started_in_contact) {
      text += point_and_normal(details.hit->point, details.hit->normal);
    }
  }
  return text;
}

std::string describe_future(const PairDetails& details, const Query& query) {
  if (details.is_curved()) return describe_curves(details, query);
  if (details.same_velocity()) return "They have the same velocity, so they stay that way.\n";
  if (!details.hit) return describe_miss(details, query);
  return details.hit->started_in_contact ? describe_parting(details.times.value())
                                         : describe_hit(details, *details.hit);
}

}  // namespace

std::string describe_pair(const PairDetails& details, const Query& query) {
  return details.at_rest() ? describe_present(details)
                           : describe_present(details) + describe_future(details, query);
}

}  // namespace carom::cli
