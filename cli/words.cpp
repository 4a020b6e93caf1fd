#include "words.hpp"

#include <fmt/core.h>

#include <cmath>

#include "display.hpp"
#include "steps.hpp"

namespace carom::cli {
namespace {

std::string figure(std::string_view name, std::string_view value) {
  return fmt::format("  {:<8}{}\n", name, value);
}

std::string place(Vec2 point, Vec2 normal) {
  return figure("point", fmt::format("({}, {})", rounded(point.x), rounded(point.y))) +
         figure("normal", fmt::format("({}, {}), from the first circle to the second",
                                      rounded(normal.x), rounded(normal.y)));
}

/// In full, since every digit of a time is right.
std::string moment(double time) {
  return std::isinf(time) ? "a time beyond the range of doubles" : fmt::format("time {}", time);
}

std::string verdict(const PairAnswer& answer) {
  const std::string_view when = answer.at_rest() ? "" : " now";
  if (answer.now.relation == Relation::separate) {
    return fmt::format("The circles are apart{}.\n", when);
  }
  if (answer.now.relation == Relation::touching) {
    return fmt::format("The circles touch{}{}.\n", when,
                       answer.now.gap == 0 ? "" : ", within the tolerance");
  }
  std::string_view nesting;
  if (answer.a_contains_b) nesting = ": the second is inside the first";
  if (answer.b_contains_a) nesting = ": the first is inside the second";
  if (answer.a_contains_b && answer.b_contains_a) nesting = ": they are the same circle";
  return fmt::format("The circles overlap{}{}.\n", when, nesting);
}

/// The two lengths that the verdict compares, with enough digits to bear it out.
std::string comparison(const PairAnswer& answer) {
  const double gap = answer.now.gap;
  const double reach = answer.reach();
  if (std::isinf(answer.distance) || std::isinf(reach)) return "";
  // The distance may be out by an ulp or so, which must not show where the two are equal.
  const double distance = gap == 0 ? reach : answer.distance;
  const bool visible = gap == 0 || (gap < 0 ? distance < reach : distance > reach);
  const std::optional<double> square = whole_squared_distance(answer.a.nearest, answer.b.nearest);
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

std::string present(const PairAnswer& answer) {
  const Contact& now = answer.now;
  std::string text = verdict(answer) + comparison(answer);
  const std::string size =
      std::isinf(now.gap) ? "too large for a double" : rounded(std::abs(now.gap));
  text += figure(now.gap < 0 ? "depth" : "gap", size);
  return now.relation == Relation::separate ? text : text + place(now.point, now.normal);
}

std::string meeting(const PairAnswer& answer, const Hit& hit) {
  // Times may also be equal because a brief overlap falls between two doubles.
  const bool graze = hit.time == hit.exit && answer.closest.relation == Relation::touching;
  return (graze ? fmt::format("They graze at {}, touching for an instant.\n", moment(hit.time))
                : fmt::format("They meet at {} and part at {}.\n", moment(hit.time),
                              moment(hit.exit))) +
         place(hit.point, hit.normal);
}

std::string parting(const Interval& times) {
  if (times.enter == 0 && times.exit == 0) return "They graze, touching for this instant only.\n";
  return fmt::format("They {} at {} and part at {}.\n", times.enter < 0 ? "met" : "meet",
                     moment(times.enter), moment(times.exit));
}

std::string miss(const PairAnswer& answer, const Question& question) {
  const std::optional<Interval>& times = answer.times;
  const bool limited = question.until.value != forever;
  if (times && times->enter > 0) {
    return (limited ? fmt::format("They do not meet by time {}. ", question.until.text) : "") +
           fmt::format("They meet at {} and part at {}.\n", moment(times->enter),
                       moment(times->exit));
  }
  if (times) {
    return fmt::format(
        "They will not meet: they are moving apart.\n"
        "Traced back, they met at {} and parted at {}.\n",
        moment(times->enter), moment(times->exit));
  }
  const std::string opening =
      limited ? fmt::format("They never meet. Up to time {}, they", question.until.text)
              : "They never meet. They";
  if (answer.closest.time == 0) return opening + " are closest now.\n";
  return fmt::format("{} are closest at {}, with a gap of {}.\n", opening,
                     moment(answer.closest.time), rounded(answer.closest.gap));
}

std::string future(const PairAnswer& answer, const Question& question) {
  if (answer.same_velocity()) return "They have the same velocity, so they stay that way.\n";
  if (!answer.hit) return miss(answer, question);
  return answer.hit->started_in_contact ? parting(answer.times.value())
                                        : meeting(answer, *answer.hit);
}

}  // namespace

std::string words(const PairAnswer& answer, const Question& question) {
  return answer.at_rest() ? present(answer) : present(answer) + future(answer, question);
}

}  // namespace carom::cli
