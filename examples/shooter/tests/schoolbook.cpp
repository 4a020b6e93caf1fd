#include "tests/schoolbook.hpp"

#include <algorithm>
#include <cmath>

namespace shooter {
namespace {

double length(double x, double y) { return std::sqrt(x * x + y * y); }

double distance(const carom::Circle& c, const carom::Box& box) {
  return length(c.x - std::clamp(c.x, box.x0, box.x1), c.y - std::clamp(c.y, box.y0, box.y1));
}

/// By symmetry, it is enough to look at the edge from (a, 0) to (0, b).
double distance_to_diamond(const carom::Circle& c) {
  const double a = diamond[2].x;
  const double b = diamond[3].y;
  const double x = std::abs(c.x);
  const double y = std::abs(c.y);
  if (x / a + y / b <= 1) return 0;
  const double t = std::clamp(((a - x) * a + y * b) / (a * a + b * b), 0.0, 1.0);
  return length(x - a + t * a, y - t * b);
}

}  // namespace

double gap_to_scenery(const carom::Circle& circle, const std::array<Door, doorways.size()>& doors) {
  double least = distance_to_diamond(circle);
  for (const auto [x, y, r] : pillars)
    least = std::min(least, length(circle.x - x, circle.y - y) - r);
  for (std::size_t i = 0; i < doors.size(); ++i) {
    if (doors[i].shut()) least = std::min(least, distance(circle, doorways[i]));
  }
  const int own_column = static_cast<int>(std::floor((circle.x + half_width) / tile_size));
  const int own_row = static_cast<int>(std::floor((circle.y + half_height) / tile_size));
  for (int row = own_row - 1; row <= own_row + 1; ++row) {
    for (int column = own_column - 1; column <= own_column + 1; ++column) {
      if (is_solid(column, row)) least = std::min(least, distance(circle, tile_box(column, row)));
    }
  }
  return least - circle.r;
}

}  // namespace shooter
