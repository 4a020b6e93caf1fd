// Works out the quartic's coefficients in exact arithmetic. Its roots are the library's contacts.
#include "output/quartic_steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "output/working.hpp"

namespace carom::cli {
namespace {

using decimal::Number;
using working::range_problem;
using working::shown;

/// A centre (x, y) + (vx, vy)·t + (ax, ay)·t²/2 and a radius r + growth·t.
struct ExactMotion {
  Number x, y, r, vx, vy, ax, ay, growth;
};

/// The motion that holds from this time until the circle's next stop. Time still counts from 0.
ExactMotion motion_from(const Trajectory& path, double time) {
  ExactMotion m{Number(path.x),  Number(path.y),  Number(path.r),  Number(path.vx),
                Number(path.vy), Number(path.ax), Number(path.ay), Number(path.growth)};
  if (time < path.stop) return m;
  const Number t(path.stop);
  const Number half_square = t * t * Number(0.5);
  return {m.x + m.vx * t + m.ax * half_square,
          m.y + m.vy * t + m.ay * half_square,
          m.r + m.growth * t,
          {},
          {},
          {},
          {},
          {}};
}

/// The second circle's centre as seen from the first's, with the sum of their radii.
ExactMotion relative_motion(const PairDetails& details, double time) {
  const ExactMotion a = motion_from(details.a.trajectory, time);
  const ExactMotion b = motion_from(details.b.trajectory, time);
  return {b.x - a.x,   b.y - a.y,          a.r + b.r + details.tolerance,
          b.vx - a.vx, b.vy - a.vy,        b.ax - a.ax,
          b.ay - a.ay, a.growth + b.growth};
}

/// The coefficients of the squared distance less the squared radius, from the constant up.
std::array<Number, 5> quartic_of(const ExactMotion& m) {
  return {m.x * m.x + m.y * m.y - m.r * m.r, Number(2) * (m.x * m.vx + m.y * m.vy - m.r * m.growth),
          m.vx * m.vx + m.vy * m.vy + m.x * m.ax + m.y * m.ay - m.growth * m.growth,
          m.vx * m.ax + m.vy * m.ay, (m.ax * m.ax + m.ay * m.ay) * Number(0.25)};
}

/// Such as "t⁴ - 20·t³ + 117".
std::string polynomial_text(const std::array<Number, 5>& coefficients) {
  constexpr std::array<std::string_view, 5> powers{"", "t", "t²", "t³", "t⁴"};
  std::string text;
  for (std::size_t power = powers.size(); power-- > 0;) {
    const double coefficient = decimal::nearest(coefficients[power]);
    if (coefficient == 0) continue;
    if (!text.empty()) {
      text += coefficient < 0 ? " - " : " + ";
    } else if (coefficient < 0) {
      text += '-';
    }
    const std::string size = shown(std::abs(coefficient));
    if (power == 0 || size != "1") text += power == 0 ? size : size + "·";
    text += powers[power];
  }
  return text.empty() ? "0" : text;
}

std::string coefficient_steps(const PairDetails& details, double time) {
  const ExactMotion m = relative_motion(details, time);
  const std::array<Number, 5> c = quartic_of(m);
  if (const auto reason = range_problem(
          {m.x, m.y, m.r, m.vx, m.vy, m.ax, m.ay, m.growth, c[0], c[1], c[2], c[3], c[4]})) {
    return *reason;
  }
  std::string text = fmt::format("  d = ({}, {}), v = ({}, {}), a = ({}, {}), R = {}, g = {}\n",
                                 shown(m.x), shown(m.y), shown(m.vx), shown(m.vy), shown(m.ax),
                                 shown(m.ay), shown(m.r), shown(m.growth));
  return text + fmt::format("  f(t) = {}\n", polynomial_text(c));
}

/// Says which stretch of time a quartic is for, and which circles have stopped by then.
std::string stretch_heading(const PairDetails& details, Interval stretch) {
  const bool a_rests = details.a.trajectory.stop <= stretch.enter;
  const bool b_rests = details.b.trajectory.stop <= stretch.enter;
  std::string text = fmt::format("From time {} ", shown(stretch.enter));
  text += stretch.exit == forever ? "on" : "to " + shown(stretch.exit);
  if (a_rests && b_rests) return text + ", with both circles stopped:\n";
  if (!a_rests && !b_rests) return text + ":\n";
  return text + fmt::format(", with the {} circle stopped:\n", a_rests ? "first" : "second");
}

std::string root_steps(const PairDetails& details) {
  if (details.contacts.empty()) return "f has no root from time 0 on, so they never touch.\n";
  // A contact that holds at time 0 starts at a root only if they just touch then.
  const bool starts_below_zero = quartic_of(relative_motion(details, 0))[0].sign() < 0;
  std::string lines;
  int count = 0;
  const auto add = [&](double time, std::string_view event) {
    lines += fmt::format("  t{} = {}, where they {}\n", ++count, shown(time), event);
  };
  for (const Interval& times : details.contacts) {
    if (starts_below_zero && &times == details.contacts.data()) {
      if (times.exit != forever) add(times.exit, "part");
    } else if (times.enter == times.exit) {
      add(times.enter, "meet and part");
    } else {
      add(times.enter, "meet");
      if (times.exit != forever) add(times.exit, "part");
    }
  }
  if (count == 0) return "f starts below 0 and never rises above it, so they always collide.\n";
  return "These roots of f, from time 0 on, begin or end a contact:\n" + lines;
}

}  // namespace

std::string quartic_steps(const PairDetails& details) {
  std::string text = fmt::format(
      "Let d, v and a be the second circle's position, velocity and acceleration less the "
      "first's.\n"
      "Let R be the sum of the radii{}, and g the sum of their growths. They collide while\n"
      "  f(t) = |d + v·t + a·t²/2|² - (R + g·t)²\n"
      "       = |a|²/4·t⁴ + (v·a)·t³ + (|v|² + d·a - g²)·t² + 2·(d·v - R·g)·t + |d|² - R² ≤ 0.\n",
      details.tolerance.sign() > 0 ? " and the tolerance" : "");
  const auto [earlier, later] = std::minmax(details.a.trajectory.stop, details.b.trajectory.stop);
  for (const Interval stretch : {Interval{0, earlier}, {earlier, later}, {later, forever}}) {
    if (stretch.enter == stretch.exit) continue;
    text += stretch_heading(details, stretch) + coefficient_steps(details, stretch.enter);
  }
  return text + root_steps(details);
}

}  // namespace carom::cli
