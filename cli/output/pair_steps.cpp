// The working for one pair: the distance test, then the quadratic formula for the times of contact.
#include "output/pair_steps.hpp"

#include <fmt/format.h>

#include <cmath>

#include "output/format.hpp"
#include "output/quartic_steps.hpp"
#include "output/working.hpp"

namespace carom::cli {
namespace {

using decimal::nearest;
using decimal::Number;
using working::bracketed;
using working::range_problem;
using working::shown;
using working::term;

/// The inputs are shown in full: a difference of rounded ones could look wrong.
std::string difference(std::string_view result, std::string_view name, const std::string& second,
                       const std::string& first, const Number& value) {
  return fmt::format("  {0} = {1}2 - {1}1 = {2} - {3} = {4}\n", result, name, second,
                     bracketed(first), shown(value));
}

std::string compare(const PairDetails& details) {
  const auto [relation, gap, point, normal] = details.now;
  if (details.tolerance.sign() > 0) {
    return fmt::format("  distance - R = {}, {} the tolerance, so they are {}.\n", shown(gap),
                       relation == Relation::touching ? "within" : "beyond", name_of(relation));
  }
  const std::string reach = shown(details.reach());
  const std::string distance = gap == 0 ? reach : shown(details.distance);
  if (gap != 0 && distance == reach) {
    return fmt::format("  distance - R = {}, so they are {}.\n", shown(gap), name_of(relation));
  }
  const char unequal = gap < 0 ? '<' : '>';
  return fmt::format("  {} {} {}, so they are {}.\n", distance, gap == 0 ? '=' : unequal, reach,
                     name_of(relation));
}

std::string distance_steps(const PairDetails& details) {
  const CircleArgument& one = details.a;
  const CircleArgument& two = details.b;
  const Number dx = two.exact.x - one.exact.x;
  const Number dy = two.exact.y - one.exact.y;
  const Number squared = dx * dx + dy * dy;
  const Number reach = one.exact.r + two.exact.r;

  std::string text = "Compare the distance between the centres with R, the sum of the radii.\n";
  if (const auto reason = range_problem({squared, reach})) return text + *reason;
  text += difference("dx", "x", two.text.x, one.text.x, dx);
  text += difference("dy", "y", two.text.y, one.text.y, dy);
  text +=
      fmt::format("  distance = √(dx² + dy²) = √({}² + {}²) = √{} = {}\n", term(dx), term(dy),
                  shown(squared), shown(details.now.gap == 0 ? nearest(reach) : details.distance));
  text += fmt::format("  R = r1 + r2 = {} + {} = {}\n", one.text.r, two.text.r, shown(reach));
  return text + compare(details);
}

std::string roots(double a, double b, double discriminant, const std::optional<Interval>& times) {
  if (!times) return "  D < 0, so there is no root: they never touch.\n";
  if (std::isinf(2 * a) || std::isinf(times->enter) || std::isinf(times->exit)) {
    return "  Plain doubles overflow here. The answer below is worked out exactly.\n";
  }
  const double root = std::sqrt(discriminant);
  const auto line = [&](std::string_view name, char sign, double time) {
    return fmt::format("  {0} = (-b {1} √D) / (2·a) = ({2} {1} {3}) / {4} = {5}\n", name, sign,
                       shown(-b), shown(root), shown(2 * a), shown(time));
  };
  std::string text = line("t1", '-', times->enter) + line("t2", '+', times->exit);
  // Within 1e-4, the subtraction loses four of the ten digits shown.
  if (times->enter != 0 && times->exit != 0 && std::abs(std::abs(b) - root) < 1e-4 * root) {
    text += "  -b and √D nearly cancel, so a calculator would lose digits here.\n";
  }
  return text;
}

std::string motion_steps(const PairDetails& details) {
  if (details.same_velocity()) return "The velocities are equal, so the distance never changes.\n";
  const CircleArgument& one = details.a;
  const CircleArgument& two = details.b;
  const Number dx = two.exact.x - one.exact.x;
  const Number dy = two.exact.y - one.exact.y;
  const Number vx = two.exact.vx - one.exact.vx;
  const Number vy = two.exact.vy - one.exact.vy;
  const Number reach = one.exact.r + two.exact.r + details.tolerance;
  const Number a = vx * vx + vy * vy;
  const Number b = Number(2) * (dx * vx + dy * vy);
  const Number c = dx * dx + dy * dy - reach * reach;
  const Number discriminant = b * b - Number(4) * a * c;

  std::string text =
      "They touch when (dx + vx·t)² + (dy + vy·t)² = R², that is, when a·t² + b·t + c = 0.\n";
  if (const auto reason = range_problem({dx, dy, reach, a, b, c, discriminant}))
    return text + *reason;
  if (details.tolerance.sign() > 0) {
    text += fmt::format("  R = r1 + r2 + tolerance = {}\n", shown(reach));
  }
  text += difference("vx", "vx", two.text.vx, one.text.vx, vx);
  text += difference("vy", "vy", two.text.vy, one.text.vy, vy);
  text += fmt::format("  a = vx² + vy² = {}² + {}² = {}\n", term(vx), term(vy), shown(a));
  text += fmt::format("  b = 2·(dx·vx + dy·vy) = 2·({}·{} + {}·{}) = {}\n", term(dx), term(vx),
                      term(dy), term(vy), shown(b));
  text += fmt::format("  c = dx² + dy² - R² = {}² + {}² - {}² = {}\n", term(dx), term(dy),
                      term(reach), shown(c));
  text += fmt::format("  discriminant D = b² - 4·a·c = {}² - 4·{}·{} = {}\n", term(b), term(a),
                      term(c), shown(discriminant));
  return text + roots(nearest(a), nearest(b), nearest(discriminant), details.times);
}

}  // namespace

std::string worked_steps(const PairDetails& details) {
  if (details.is_curved()) return distance_steps(details) + '\n' + quartic_steps(details);
  return details.at_rest() ? distance_steps(details)
                           : distance_steps(details) + '\n' + motion_steps(details);
}

std::optional<double> whole_squared_distance(const Circle& a, const Circle& b) {
  for (const double coordinate : {a.x, a.y, b.x, b.y}) {
    // Up to 1e4, the squared distance has at most nine digits.
    if (coordinate != std::floor(coordinate) || std::abs(coordinate) > 1e4) return std::nullopt;
  }
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

}  // namespace carom::cli
