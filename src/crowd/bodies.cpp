#include "crowd/bodies.hpp"

#include "exact/bits.hpp"
#include "support/ldexp.hpp"

namespace carom::crowd {

void Bodies::load(const input::View& circles, std::span<const Vec2> moves,
                  const input::Source<double>& masses, int last_exponent) {
  resize_with_slack(all, circles.size);
  double largest = 0;
  for (std::size_t i = 0; i < circles.size; ++i) {
    if (circles.layer[i] == 0) {
      all[i] = {};
      continue;
    }
    const double radius = circles.r[i];
    const Point move{moves[i].x, moves[i].y};
    // A circle that stands still may be pushed, so it needs some margin too. The upper limit keeps
    // a very fast one from being everyone's neighbour.
    const double speed = std::sqrt(dot(move, move));
    const double margin = math::clamp(speed, radius * 0.25, radius * 2);
    all[i] = {.centre = {circles.x[i], circles.y[i]},
              .radius = radius,
              .reach = math::min(radius + margin, math::largest),
              .move = move,
              .inverse_mass = math::min(1 / masses[i], 0x1p1000)};
    largest = math::max(largest, radius);
  }

  exponent = math::clamp(static_cast<int>(exact::bits_of(largest) >> 52) - 1023,
                         -Snapshot::greatest_exponent, Snapshot::greatest_exponent);
  unit = math::normal_power_of_two(exponent);
  per_unit = math::normal_power_of_two(-exponent);
  // Carrying over less than the whole push damps the crowd, and bounds a push that can never
  // succeed, as in a room that is too small.
  carried = static_cast<float>(
      0.98 * math::normal_power_of_two(math::clamp(last_exponent - exponent, -60, 60)));
}

}  // namespace carom::crowd
