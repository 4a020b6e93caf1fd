// Has the library separate the doubles, checks the result in exact decimals, and tries again with
// slightly larger radii for any circles that fail.
#include "commands/written_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <carom/separate.hpp>
#include <cmath>
#include <limits>

#include "decimal/container.hpp"

namespace carom::cli {
namespace {

decimal::Circle as_printed(const Circle& circle) {
  const auto printed = [](double value) { return decimal::parse(fmt::format("{}", value)); };
  return {printed(circle.x), printed(circle.y), printed(circle.r), {}, {}};
}

/// Eight times as much as printing can move a point of the circle's outline.
double printing_error(const Circle& circle) {
  return 0x1p-50 * std::abs(circle.x) + 0x1p-50 * std::abs(circle.y) + 0x1p-50 * circle.r +
         12 * std::numeric_limits<double>::denorm_min();
}

Circle padded(const Circle& circle, double padding) {
  return {circle.x, circle.y,
          std::clamp(circle.r + padding, 0.0, std::numeric_limits<double>::max())};
}

SeparateOptions separate_options(const Request& request) {
  SeparateOptions options{.gap = request.spacing.gap.value,
                          .max_iterations = request.spacing.max_iterations};
  if (const auto& box = request.query.inside) {
    options.inside = {(*box)[0].value, (*box)[1].value, (*box)[2].value, (*box)[3].value};
  }
  if (const auto& rim = request.query.inside_circle) {
    options.inside_circle = {(*rim)[0].value, (*rim)[1].value, (*rim)[2].value};
  }
  return options;
}

bool leaves_container(const Circle& circle, const Query& query) {
  const auto leaves = [&](const auto& container) {
    return decimal::protrusion(as_printed(circle), container, {}).has_value();
  };
  using decimal::parse;
  if (query.inside) {
    const auto& [x0, y0, x1, y1] = *query.inside;
    return !decimal::is_well_inside(circle, std::array{x0.value, y0.value, x1.value, y1.value}) &&
           leaves(decimal::Box{parse(x0.text), parse(y0.text), parse(x1.text), parse(y1.text)});
  }
  if (!query.inside_circle) return false;
  const auto& [x, y, r] = *query.inside_circle;
  return !decimal::is_well_inside(circle, Circle{x.value, y.value, r.value}) &&
         leaves(decimal::Circle{parse(x.text), parse(y.text), parse(r.text), {}, {}});
}

void check_pair(Pair pair, const Circle& a, const Circle& b, const NumberArgument& gap,
                const Findings& findings) {
  Contact found = contact(a, b);
  bool is_too_close = found.gap < gap.value;
  // The last term is well above the library's bound on the error in a gap.
  const double doubt = printing_error(a) + printing_error(b) + 0x1p-30 * gap.value;
  if (std::abs(found.gap) <= doubt || std::abs(found.gap - gap.value) <= doubt) {
    decimal::Circle first = as_printed(a);
    const decimal::Circle second = as_printed(b);
    found = decimal::contact(first, second, {});
    first.r = first.r + decimal::parse(gap.text);
    is_too_close = decimal::contact(first, second, {}).relation == Relation::overlapping;
  }
  if (found.relation != Relation::separate) findings.collision(pair, found);
  if (is_too_close) findings.too_close(pair);
}

}  // namespace

WrittenLayout::WrittenLayout(const Request& request, const CircleFile& file,
                             std::span<const std::uint32_t> rows)
    : request_(request) {
  const auto copy = [&](const auto& from, auto& to) {
    if (from.empty()) return;
    for (const std::uint32_t row : rows) to.push_back(from[row]);
  };
  copy(file.circles, circles_);
  copy(file.filters.layers, filters_.layers);
  copy(file.filters.masks, filters_.masks);
  copy(file.filters.groups, filters_.groups);
}

bool WrittenLayout::check(const Findings& findings) const {
  const NumberArgument& gap = request_.spacing.gap;
  std::vector<Circle> enlarged;
  for (std::size_t i = 0; i < circles_.size(); ++i) {
    const Circle circle = circles_[i];
    enlarged.push_back(padded(circle, printing_error(circle) + 0x1p-50 * gap.value));
    if (!is_dead(i) && leaves_container(circle, request_.query)) findings.outside(i);
  }
  // A layout without overlap has about three pairs for each circle.
  const std::size_t most = std::min(1'000'000 + 16 * circles_.size(), SearchOptions{}.max_pairs);
  try {
    for (const Pair pair : find_collisions({enlarged, filters_.view()},
                                           {.tolerance = gap.value, .max_pairs = most})) {
      check_pair(pair, circles_[pair.a], circles_[pair.b], gap, findings);
    }
  } catch (const TooManyPairs&) {
    return false;
  }
  return true;
}

std::vector<bool> WrittenLayout::find_faults() const {
  std::vector<bool> faults(circles_.size());
  const bool is_checked =
      check({.too_close = [&](Pair pair) { faults[pair.a] = faults[pair.b] = true; },
             .outside = [&](std::size_t i) { faults[i] = true; }});
  if (!is_checked) faults.assign(faults.size(), true);
  return faults;
}

WrittenLayout::Outcome WrittenLayout::separate() {
  const SeparateOptions options = separate_options(request_);
  const double shared_error =
      printing_error(options.inside_circle.value_or(Circle{})) + 0x1p-50 * options.gap;
  // Circles start a little smaller than they are, so that those that touch as written stay put.
  std::vector<double> paddings;
  paddings.reserve(circles_.size());
  for (const Circle circle : circles_) {
    paddings.push_back(-printing_error(circle) - 0x1p-50 * options.gap);
  }
  Outcome outcome = Outcome::separated;
  for (int round = 0;; ++round) {
    const std::vector<bool> faults = find_faults();
    if (std::count(faults.begin(), faults.end(), true) == 0) return Outcome::separated;
    if (outcome != Outcome::separated) return outcome;
    // A second round is common and a fourth is rare, so this only rules out an endless loop.
    if (round == 30) return Outcome::no_room;
    std::vector<Circle> circles;
    for (std::size_t i = 0; i < circles_.size(); ++i) {
      double& padding = paddings[i];
      if (faults[i])
        padding = padding < 0 ? 0 : 2 * padding + printing_error(circles_[i]) + shared_error;
      circles.push_back(padded(circles_[i], padding));
    }
    const Separation result = carom::separate({circles, filters_.view()}, options);
    for (std::size_t i = 0; i < circles_.size(); ++i) {
      if (is_dead(i)) continue;
      circles_[i].x = result.positions[i].x;
      circles_[i].y = result.positions[i].y;
    }
    if (result.separated) continue;
    outcome =
        result.iterations < options.max_iterations ? Outcome::no_room : Outcome::out_of_iterations;
  }
}

}  // namespace carom::cli
