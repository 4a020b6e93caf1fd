// Runs the queries of src/pair in FixedPointStage. Times come from the library itself, which rounds
// them correctly for the scaled circles.
#include "decimal/tie_breaker.hpp"

#include "decimal/images.hpp"
#include "pair/answers.hpp"
#include "pair/time_of_impact.hpp"

namespace carom::decimal {
namespace {

bool is_short(const Number& number, double nearest) {
  for (std::size_t places = 0; places < powers_of_ten.size(); ++places) {
    const double whole = FixedPoint::recovered(nearest, places).whole;
    if (!math::is_nan(whole))
      return (number * Number(powers_of_ten[places]) - Number(whole)).sign() == 0;
  }
  return false;
}

}  // namespace

TieBreaker::TieBreaker(const WrittenCircles& first, const WrittenCircles& second,
                       const Parameters& parameters)
    : first_(first),
      second_(second),
      parameters_(parameters),
      has_short_tolerance_(is_short(parameters.tolerance, parameters.options.tolerance)) {}

bool TieBreaker::recover(Pair pair, ShortNumbers needed, FixedPointPair& out) {
  if (!has_short_tolerance_ || first_.short_numbers[pair.a] < needed ||
      second_.short_numbers[pair.b] < needed) {
    return false;
  }
  const auto fits = [&] {
    double sum = 0;  // It is NaN if any number is.
    const auto number = [&](double nearest) {
      if (nearest == 0) return FixedPoint{0, places_};
      const FixedPoint fixed = FixedPoint::recovered(nearest, places_);
      sum += fixed.whole;
      return fixed;
    };
    const bool moving = needed == ShortNumbers::all;
    const auto circle = [&](const MovingCircle& c) {
      return FixedPointCircle{number(c.x), number(c.y), number(c.r), number(moving ? c.vx : 0),
                              number(moving ? c.vy : 0)};
    };
    out.a = circle(first_.nearest[pair.a]);
    out.b = circle(second_.nearest[pair.b]);
    out.tolerance = number(parameters_.options.tolerance);
    return !math::is_nan(sum);
  };
  if (fits()) return true;
  for (places_ = 0; places_ < powers_of_ten.size(); ++places_) {
    if (fits()) return true;
  }
  places_ = 0;
  return false;
}

/// A doubt may come from more places than this pair needs, so the next pair starts from none.
bool TieBreaker::is_sure(const FixedPointStage& stage) {
  if (stage.in_doubt()) places_ = 0;
  return !stage.in_doubt();
}

bool TieBreaker::wraps(Pair pair, double until) const {
  return parameters_.period &&
         may_meet_across(first_.nearest[pair.a], second_.nearest[pair.b], parameters_, until);
}

bool TieBreaker::decides_contact(const carom::Circle& a, const carom::Circle& b) const {
  return (parameters_.period &&
          may_meet_across({a.x, a.y, a.r}, {b.x, b.y, b.r}, parameters_, 0)) ||
         is_near_tie_for_contact(a, b, parameters_);
}

bool TieBreaker::decides_hit(const MovingCircle& a, const MovingCircle& b) const {
  return (parameters_.period && may_meet_across(a, b, parameters_, parameters_.until)) ||
         is_near_tie_for_first_hit(a, b, parameters_);
}

bool TieBreaker::collides(Pair pair) {
  if (wraps(pair, 0)) return contact(pair).relation != Relation::separate;
  if (FixedPointPair fixed; recover(pair, ShortNumbers::centre_and_radius, fixed))
    return carom::collides(fixed.a.scaled(), fixed.b.scaled(), {fixed.tolerance.whole});
  return decimal::collides(first_.written(pair.a), second_.written(pair.b), parameters_);
}

Contact TieBreaker::contact(Pair pair) {
  if (wraps(pair, 0)) {
    const Circle a = first_.written(pair.a);
    return decimal::contact(a, nearest_image(a, second_.written(pair.b), parameters_), parameters_);
  }
  if (FixedPointPair fixed; recover(pair, ShortNumbers::centre_and_radius, fixed)) {
    FixedPointStage stage;
    const Contact found = pair::contact(stage, fixed.a, fixed.b, fixed.tolerance);
    if (is_sure(stage)) return found;
  }
  return decimal::contact(first_.written(pair.a), second_.written(pair.b), parameters_);
}

double TieBreaker::first_hit_time(Pair pair) {
  if (wraps(pair, parameters_.until))
    return earliest_image(first_.written(pair.a), second_.written(pair.b), parameters_).time;
  if (FixedPointPair fixed; recover(pair, ShortNumbers::all, fixed)) {
    const double time = pair::first_hit_time(fixed.a.scaled(), fixed.b.scaled(), parameters_.until,
                                             {fixed.tolerance.whole, parameters_.options.start});
    if (time != parameters_.until || !parameters_.early_end) return time;
  }
  return decimal::first_hit_time(first_.written(pair.a), second_.written(pair.b), parameters_);
}

Hit TieBreaker::describe_hit(Pair pair, double time) {
  if (wraps(pair, parameters_.until)) {
    const Circle a = first_.written(pair.a);
    const Circle image = earliest_image(a, second_.written(pair.b), parameters_).image;
    return decimal::describe_hit(a, image, parameters_, time);
  }
  if (FixedPointPair fixed; recover(pair, ShortNumbers::all, fixed)) {
    FixedPointStage stage;
    const auto in_fixed_point = [&](const auto& question) { return question(stage); };
    const bool move_alike =
        fixed.a.vx.whole == fixed.b.vx.whole && fixed.a.vy.whole == fixed.b.vy.whole;
    const double exit =
        move_alike ? forever
                   : pair::contact_times(fixed.a.scaled(), fixed.b.scaled(), fixed.tolerance.whole)
                         .value_or(Interval{})
                         .exit;
    const Hit found =
        pair::describe_hit(in_fixed_point, fixed.a, fixed.b, fixed.tolerance, time, exit);
    if (is_sure(stage)) return found;
  }
  return decimal::describe_hit(first_.written(pair.a), second_.written(pair.b), parameters_, time);
}

}  // namespace carom::decimal
