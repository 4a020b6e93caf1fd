#include "steps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>

#include "display.hpp"

namespace carom::cli {
namespace {

/// Enough to follow on a calculator, and few enough to hide the noise in 0.1 + 0.2.
constexpr int digits = 10;

std::string shown(double value) { return rounded(value, digits); }

std::string bracketed(const std::string& number) {
  return number.starts_with('-') ? '(' + number + ')' : number;
}

std::string term(double value) { return bracketed(shown(value)); }

/// Products that remember whether any of them lost its digits to underflow.
class Arithmetic {
 public:
  double times(double a, double b) {
    if (a != 0 && b != 0 && std::abs(a * b) < std::numeric_limits<double>::min()) underflow_ = true;
    return a * b;
  }

  double square(double a) { return times(a, a); }

  /// Why the results cannot be shown, if they cannot. Overflow reaches them as infinity or NaN.
  [[nodiscard]] std::optional<std::string> trouble(std::initializer_list<double> results) const {
    const bool finite =
        std::all_of(results.begin(), results.end(), [](double x) { return std::isfinite(x); });
    if (finite && !underflow_) return std::nullopt;
    return fmt::format("  Plain doubles {} here. The answer below is worked out exactly.\n",
                       finite ? "underflow" : "overflow");
  }

 private:
  bool underflow_ = false;
};

constexpr const char* contradiction =
    "  Plain doubles round to the wrong verdict here. The answer below is worked out exactly.\n";

/// The inputs are shown in full: a difference of rounded ones could look wrong.
std::string difference(std::string_view result, std::string_view name, double second,
                       double first) {
  return fmt::format("  {0} = {1}2 - {1}1 = {2} - {3} = {4}\n", result, name, second,
                     bracketed(fmt::format("{}", first)), shown(second - first));
}

std::string compare(double distance, double reach, double tolerance, Relation relation) {
  const double gap = distance - reach;
  Relation plain = gap < 0 ? Relation::overlapping : Relation::separate;
  if (std::abs(gap) <= tolerance) plain = Relation::touching;
  if (plain != relation) return contradiction;
  if (tolerance > 0) {
    return fmt::format("  distance - R = {}, {} the tolerance, so they are {}.\n", shown(gap),
                       plain == Relation::touching ? "within" : "beyond", name_of(plain));
  }
  const int enough = digits_to_tell_apart(distance, reach, digits);
  const char unequal = gap < 0 ? '<' : '>';
  return fmt::format("  {} {} {}, so they are {}.\n", rounded(distance, enough),
                     gap == 0 ? '=' : unequal, rounded(reach, enough), name_of(plain));
}

std::string present(const PairAnswer& answer, double tolerance) {
  const MovingCircle& one = answer.a;
  const MovingCircle& two = answer.b;
  Arithmetic plain;
  const double dx = two.x - one.x;
  const double dy = two.y - one.y;
  const double squared = plain.square(dx) + plain.square(dy);
  const double distance = std::sqrt(squared);
  const double reach = one.r + two.r;

  std::string text = "Compare the distance between the centres with R, the sum of the radii.\n";
  if (const auto trouble = plain.trouble({squared, reach})) return text + *trouble;
  text += difference("dx", "x", two.x, one.x) + difference("dy", "y", two.y, one.y);
  text += fmt::format("  distance = √(dx² + dy²) = √({}² + {}²) = √{} = {}\n", term(dx), term(dy),
                      shown(squared), shown(distance));
  text += fmt::format("  R = r1 + r2 = {} + {} = {}\n", one.r, two.r, shown(reach));
  return text + compare(distance, reach, tolerance, answer.now.relation);
}

std::string roots(double a, double b, double discriminant, const std::optional<Interval>& exact) {
  if ((discriminant >= 0) != exact.has_value()) return contradiction;
  if (!exact) return "  D < 0, so there is no root: they never touch.\n";
  if (discriminant == 0 && exact->enter != exact->exit) return contradiction;
  const double root = std::sqrt(discriminant);
  const double enter = (-b - root) / (2 * a);
  const double exit = (-b + root) / (2 * a);
  if (const auto trouble = Arithmetic().trouble({2 * a, enter, exit})) return *trouble;

  const auto line = [&](std::string_view name, char sign, double time) {
    return fmt::format("  {0} = (-b {1} √D) / (2·a) = ({2} {1} {3}) / {4} = {5}\n", name, sign,
                       shown(-b), shown(root), shown(2 * a), shown(time));
  };
  std::string text = line("t1", '-', enter) + line("t2", '+', exit);
  if (shown(enter) != shown(exact->enter) || shown(exit) != shown(exact->exit)) {
    text += fmt::format("  Plain doubles lose digits here. The true roots are {} and {}.\n",
                        exact->enter, exact->exit);
  }
  return text;
}

std::string motion(const PairAnswer& answer, double tolerance) {
  if (answer.same_velocity()) return "The velocities are equal, so the distance never changes.\n";
  const MovingCircle& one = answer.a;
  const MovingCircle& two = answer.b;
  Arithmetic plain;
  const double dx = two.x - one.x;
  const double dy = two.y - one.y;
  const double vx = two.vx - one.vx;
  const double vy = two.vy - one.vy;
  const double reach = one.r + two.r + tolerance;
  const double a = plain.square(vx) + plain.square(vy);
  const double b = 2 * (plain.times(dx, vx) + plain.times(dy, vy));
  const double c = plain.square(dx) + plain.square(dy) - plain.square(reach);
  const double discriminant = plain.square(b) - plain.times(4 * a, c);

  std::string text =
      "They touch when (dx + vx·t)² + (dy + vy·t)² = R², that is, when a·t² + b·t + c = 0.\n";
  if (const auto trouble = plain.trouble({a, b, c, discriminant})) return text + *trouble;
  if (tolerance > 0) text += fmt::format("  R = r1 + r2 + tolerance = {}\n", shown(reach));
  text += difference("vx", "vx", two.vx, one.vx) + difference("vy", "vy", two.vy, one.vy);
  text += fmt::format("  a = vx² + vy² = {}² + {}² = {}\n", term(vx), term(vy), shown(a));
  text += fmt::format("  b = 2·(dx·vx + dy·vy) = 2·({}·{} + {}·{}) = {}\n", term(dx), term(vx),
                      term(dy), term(vy), shown(b));
  text += fmt::format("  c = dx² + dy² - R² = {}² + {}² - {}² = {}\n", term(dx), term(dy),
                      term(reach), shown(c));
  text += fmt::format("  discriminant D = b² - 4·a·c = {}² - 4·{}·{} = {}\n", term(b), term(a),
                      term(c), shown(discriminant));
  return text + roots(a, b, discriminant, answer.times);
}

}  // namespace

std::string steps(const PairAnswer& answer, const Question& question) {
  const double tolerance = question.tolerance.value;
  const std::string now = present(answer, tolerance);
  return answer.at_rest() ? now : now + '\n' + motion(answer, tolerance);
}

std::optional<double> whole_squared_distance(const Circle& a, const Circle& b) {
  for (const double coordinate : {a.x, a.y, b.x, b.y}) {
    if (coordinate != std::floor(coordinate) || std::abs(coordinate) > 1e4) return std::nullopt;
  }
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

}  // namespace carom::cli
