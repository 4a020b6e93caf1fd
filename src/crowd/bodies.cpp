#include "crowd/bodies.hpp"

#include "exact/bits.hpp"
#include "support/ldexp.hpp"

namespace carom::crowd {
namespace {

/// The move, cut down to a length. Neither overflow nor underflow can make it NaN.
Point at_most(const Point& move, double per_unit, double longest) {
  const Point scaled = move * per_unit;
  if (dot(scaled, scaled) <= longest * longest) return scaled;
  const Point heading = move / index::size_of(move);
  return heading * (longest / length(heading));
}

}  // namespace

void Bodies::load(const input::View& circles, std::span<const Vec2> moves,
                  const input::Source<double>& masses, int last_exponent) {
  resize_with_slack(all, circles.size);
  resize_with_slack(reaches, circles.size);
  resize_with_slack(drives, circles.size);
  double largest = 0;
  for (std::size_t i = 0; i < circles.size; ++i) {
    if (circles.layer[i] == 0) {
      all[i] = {};
      drives[i] = {};
      continue;
    }
    const double radius = circles.r[i];
    all[i] = {{circles.x[i], circles.y[i]}, radius, math::min(1 / masses[i], 0x1p1000)};
    drives[i] = {moves[i].x, moves[i].y};
    largest = math::max(largest, radius);
  }

  exponent = math::clamp(static_cast<int>(exact::bits_of(largest) >> 52) - 1023,
                         -Snapshot::greatest_exponent, Snapshot::greatest_exponent);
  unit = math::normal_power_of_two(exponent);
  per_unit = math::normal_power_of_two(-exponent);
  // Carrying over less than the whole push damps the crowd, and bounds a push that can never
  // succeed, as in a room that is too small.
  carried = static_cast<float>(
      0.95 * math::normal_power_of_two(math::clamp(last_exponent - exponent, -60, 60)));

  for (std::size_t i = 0; i < circles.size; ++i) {
    const Body& body = all[i];
    // The limit keeps a very fast circle from being everyone's neighbour. One that stands still
    // may be pushed, so it needs some margin too.
    const Point drive = at_most(drives[i], per_unit, 2 * (body.radius * per_unit));
    const double margin = math::max(length(drive) * unit, body.radius * 0.25);
    reaches[i] = {body.centre.x, body.centre.y, math::min(body.radius + margin, math::largest)};
    drives[i] = drive;
  }
}

}  // namespace carom::crowd
