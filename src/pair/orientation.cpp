// A plain filter decides nearly all signs, and the stages the rest. u is 2^-53.
#include "pair/orientation.hpp"

#include "exact/stages.hpp"
#include "pair/answers.hpp"
#include "pair/relative.hpp"
#include "support/math.hpp"

namespace carom::pair {

// Each product is off by 3u of itself, and the bound takes 8u. Its second term covers underflow. An
// overflow makes the bound infinite or the difference NaN, and either fails the comparison.
int cross_sign(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const double left = (b.x - a.x) * (d.y - c.y);
  const double right = (b.y - a.y) * (d.x - c.x);
  if (math::abs(left - right) > 0x1p-50 * (math::abs(left) + math::abs(right)) + 0x1p-1000)
    return left > right ? 1 : -1;
  return exact::solve([&](auto& stage) {
    return stage.sign(
        cross(centre(stage, b) - centre(stage, a), centre(stage, d) - centre(stage, c)));
  });
}

Vec2 left_normal(const Wall& segment) {
  return contact({-segment.y1, segment.x1}, {-segment.y2, segment.x2}, 0).normal;
}

}  // namespace carom::pair
