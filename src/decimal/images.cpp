// Follows a pair's relative path through the lattice of images, one period at a time.
#include "decimal/images.hpp"

#include <algorithm>
#include <cmath>

namespace carom::decimal {
namespace {

/// The limits of `suits_period`. They are judgements, which keep the doubles here from overflowing
/// and the images that must be tried few.
constexpr double most_periods_away = 1e6;
constexpr double most_periods_in_radius = 10;
constexpr double greatest_scale = 1e100;

/// Times the sum of the magnitudes involved, it bounds the error of reading and of the dozen
/// operations that follow, with a factor of hundreds to spare.
constexpr double image_margin = 0x1p-40;
/// It bounds the error of reading a subnormal, even one that is multiplied by `greatest_scale`.
constexpr double least_image_margin = 1e-200;

/// The numbers of periods from `first` to `last` by which b may be shifted along an axis.
struct Shifts {
  int first = 0;
  int last = 0;
};

/// The motion of b relative to a along one axis, in the nearest doubles.
struct RelativeAxis {
  RelativeAxis(const MovingCircle& a, const MovingCircle& b, bool is_x,
               const Parameters& parameters, double until) {
    const Vec2 size = parameters.period.value().nearest;
    const double from = is_x ? a.x : a.y;
    const double to = is_x ? b.x : b.y;
    const double speed_of_a = is_x ? a.vx : a.vy;
    const double speed_of_b = is_x ? b.vx : b.vy;
    period = is_x ? size.x : size.y;
    offset = to - from;
    speed = speed_of_b - speed_of_a;
    reach = a.r + b.r + parameters.options.tolerance;
    reach +=
        least_image_margin + image_margin * (std::abs(from) + std::abs(to) + reach + period +
                                             (std::abs(speed_of_a) + std::abs(speed_of_b)) * until);
  }

  /// The shifts that may bring b within reach of a between these times. There may be none.
  [[nodiscard]] Shifts shifts(double start, double end) const {
    if (period == 0) return {};
    const double early = offset + speed * start;
    const double late = offset + speed * end;
    return {static_cast<int>(std::ceil((-std::max(early, late) - reach) / period)),
            static_cast<int>(std::floor((-std::min(early, late) + reach) / period))};
  }

  /// Narrows `times` to those at which the image with this shift may be within reach.
  void clip(int shift, Interval& times) const {
    if (speed == 0) return;
    const double start = offset + shift * period;
    const double one = (-start - reach) / speed;
    const double other = (-start + reach) / speed;
    times = {std::max(times.enter, std::min(one, other)),
             std::min(times.exit, std::max(one, other))};
  }

  [[nodiscard]] double periods_crossed(double until) const {
    return period == 0 ? 0 : std::abs(speed) * until / period;
  }

  double period = 0;
  double offset = 0;
  double speed = 0;
  /// It includes the margin.
  double reach = 0;
};

MovingCircle nearest_doubles(const Circle& circle) {
  return {nearest(circle.x), nearest(circle.y), nearest(circle.r), nearest(circle.vx),
          nearest(circle.vy)};
}

Number shifted(const Number& coordinate, double periods, const Number& period) {
  return coordinate + Number(periods) * period;
}

/// Shifts `to` by whole periods, to more than -1/2 and at most 1/2 of a period past `from`.
Number nearest_coordinate(const Number& from, const Number& to, const Number& period) {
  if (period.sign() == 0) return to;
  // The estimate is off by one period at most.
  Number image = shifted(to, std::round(nearest(from - to) / nearest(period)), period);
  const Number twice = Number(2.0) * (image - from);
  if ((twice - period).sign() > 0) return image - period;
  if ((twice + period).sign() <= 0) return image + period;
  return image;
}

/// Orders two images that a hits at the same time, as the library does.
bool is_preferred(const Circle& a, const Circle& image, const Circle& other, double time) {
  const auto squared_distance = [&](const Circle& b) {
    return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
  };
  const int farther = time == 0 ? (squared_distance(image) - squared_distance(other)).sign() : 0;
  if (farther != 0) return farther < 0;
  const int along_x = (image.x - other.x).sign();
  return along_x != 0 ? along_x > 0 : (image.y - other.y).sign() > 0;
}

}  // namespace

bool suits_period(const MovingCircle& circle, Vec2 period, double tolerance, double until) {
  const double radius = circle.r + tolerance;
  const auto suits = [&](double coordinate, double speed, double length) {
    const double farthest = std::abs(coordinate) + std::abs(speed) * until;
    if (std::max({farthest, std::abs(speed), until, radius, length}) > greatest_scale) return false;
    return length == 0 || (length >= 1 / greatest_scale && farthest <= most_periods_away * length &&
                           radius <= most_periods_in_radius * length);
  };
  return suits(circle.x, circle.vx, period.x) && suits(circle.y, circle.vy, period.y);
}

bool may_meet_across(const MovingCircle& a, const MovingCircle& b, const Parameters& parameters,
                     double until) {
  const auto crosses = [&](bool is_x) {
    const Shifts shifts = RelativeAxis(a, b, is_x, parameters, until).shifts(0, until);
    return shifts.first < 0 || shifts.last > 0;
  };
  return crosses(true) || crosses(false);
}

Circle nearest_image(const Circle& a, const Circle& b, const Parameters& parameters) {
  const Period& period = parameters.period.value();
  return {nearest_coordinate(a.x, b.x, period.width), nearest_coordinate(a.y, b.y, period.height),
          b.r, b.vx, b.vy};
}

ImageHit earliest_image(const Circle& a, const Circle& b, const Parameters& parameters) {
  const Period& period = parameters.period.value();
  const double until = parameters.until;
  const MovingCircle near_a = nearest_doubles(a);
  const MovingCircle near_b = nearest_doubles(b);
  const RelativeAxis x(near_a, near_b, true, parameters, until);
  const RelativeAxis y(near_a, near_b, false, parameters, until);
  ImageHit best;
  const auto try_image = [&](int column, int row, Interval times) {
    x.clip(column, times);
    y.clip(row, times);
    if (times.enter > times.exit) return;
    const Circle image{shifted(b.x, column, period.width), shifted(b.y, row, period.height), b.r,
                       b.vx, b.vy};
    const double time = first_hit_time(a, image, parameters);
    if (time == forever || time > best.time) return;
    if (time < best.time || is_preferred(a, image, best.image, time)) best = {image, time};
  };
  const int steps =
      1 + static_cast<int>(std::max(x.periods_crossed(until), y.periods_crossed(until)));
  for (int step = 0; step < steps; ++step) {
    const Interval times{until * step / steps, until * (step + 1) / steps};
    if (best.time < times.enter) break;
    const Shifts columns = x.shifts(times.enter, times.exit);
    const Shifts rows = y.shifts(times.enter, times.exit);
    for (int column = columns.first; column <= columns.last; ++column) {
      for (int row = rows.first; row <= rows.last; ++row) try_image(column, row, times);
    }
  }
  return best;
}

}  // namespace carom::decimal
