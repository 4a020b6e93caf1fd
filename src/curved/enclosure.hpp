// A circle in straight motion that holds a trajectory for a while. It stands in for the trajectory
// in a broad phase.
#pragma once

#include "curved/pairing.hpp"

namespace carom::curved {

/// At least the length, and at most 12% more. It cannot underflow.
inline double rough_length(double x, double y) {
  return math::max(math::abs(x), math::abs(y)) + 0.5 * math::min(math::abs(x), math::abs(y));
}

struct Enclosure {
  /// Where it is at the time `epoch`. After an overflow, its radius is not finite.
  MovingCircle proxy;
  /// How much of its radius a shorter window would save.
  double slack;
};

/// For the true times that round to `from`, `to` or any between. It is as seen from a frame with
/// the acceleration `fall`.
///
/// Within h of the window's middle, a parabola lies between its tangent there and the parallel that
/// is |a|h²/2 away. The proxy runs halfway between the two.
inline Enclosure enclose(const Trajectory& path, double from, double to, double epoch = 0,
                         Vec2 fall = {}) {
  const double half = (to - from) / 2;
  const double middle = from + half;
  const double last = math::min(to, path.stop);
  Trajectory arc = path;
  double slack = 0;
  if (path.stop < to) {
    // It is taken as stopped throughout, or as never stopping, whichever is more nearly true.
    const double stop = path.stop;
    const double error = math::max(0.0, math::min(to - stop, stop - from));
    slack = (rough_length(path.vx + path.ax * stop, path.vy + path.ay * stop) +
             rough_length(path.ax, path.ay) * error / 2) *
            error;
    if (stop - from < to - stop)
      arc = {path.x + (path.vx + path.ax * stop / 2) * stop,
             path.y + (path.vy + path.ay * stop / 2) * stop};
  }
  const Vec2 pull{arc.ax - fall.x, arc.ay - fall.y};
  const Vec2 velocity{arc.vx + pull.x * middle, arc.vy + pull.y * middle};
  const auto place = [&](double start, double own, double acceleration, double mean) {
    return start + (own + acceleration * middle / 2) * middle + acceleration * half * half / 4 +
           mean * (epoch - middle);
  };
  const double swell = path.growth * (last - math::min(from, path.stop));
  const double radius = path.r + path.growth * last - math::min(swell, 0.0);
  slack += rough_length(pull.x, pull.y) * half * half / 4;

  // There are fewer than 32 roundings, each of a part of `size`. The padding is 128u of that, and
  // more for underflow. It overflows before any other number here does.
  const double pulls =
      math::abs(path.ax) + math::abs(path.ay) + math::abs(fall.x) + math::abs(fall.y);
  const double speed =
      math::abs(path.vx) + math::abs(path.vy) + math::abs(path.growth) + 2 * pulls * to;
  const double size = math::abs(path.x) + math::abs(path.y) + path.r + speed * to;
  const double padding = 0x1p-48 * (4 * size) + math::least_normal * (1 + speed + to);
  return {{place(arc.x, arc.vx, pull.x, velocity.x), place(arc.y, arc.vy, pull.y, velocity.y),
           radius + slack + padding, velocity.x, velocity.y},
          slack + math::abs(swell)};
}

}  // namespace carom::curved
