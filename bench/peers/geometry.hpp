// The boxes and the pair test that all peers share, so that only their broad phases differ.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "peers/peer.hpp"

namespace carom::bench {

struct Box {
  float x0, y0, x1, y1;
};

/// Gives each path an AABB after subtracting the crowd's common velocity, which keeps the boxes of
/// a fast convoy small.
template <bool Moving>
class Sweep {
 public:
  Sweep() = default;

  explicit Sweep(const std::vector<Body>& crowd) {
    if constexpr (Moving) {
      for (const Body& body : crowd) {
        drift_x_ += body.vx;
        drift_y_ += body.vy;
      }
      drift_x_ /= static_cast<double>(crowd.size());
      drift_y_ /= static_cast<double>(crowd.size());
    }
  }

  [[nodiscard]] Box box(const Body& b) const {
    if constexpr (!Moving) return {b.x - b.r, b.y - b.r, b.x + b.r, b.y + b.r};
    const double x = b.x;
    const double y = b.y;
    const double end_x = x + (b.vx - drift_x_);
    const double end_y = y + (b.vy - drift_y_);
    return {
        static_cast<float>(std::min(x, end_x) - b.r), static_cast<float>(std::min(y, end_y) - b.r),
        static_cast<float>(std::max(x, end_x) + b.r), static_cast<float>(std::max(y, end_y) + b.r)};
  }

 private:
  double drift_x_ = 0;
  double drift_y_ = 0;
};

/// The textbook test, in doubles. Adds the pair to `found` if it collides.
template <bool Moving>
inline void test_pair(const Body& p, const Body& q, std::vector<Found>& found) {
  const double dx = double{q.x} - p.x;
  const double dy = double{q.y} - p.y;
  const double reach = double{p.r} + q.r;
  const double c = dx * dx + dy * dy - reach * reach;
  double time = 0;
  if (c > 0) {
    if constexpr (!Moving) return;
    const double vx = double{q.vx} - p.vx;
    const double vy = double{q.vy} - p.vy;
    const double a = vx * vx + vy * vy;
    const double b = dx * vx + dy * vy;
    const double discriminant = b * b - a * c;
    if (discriminant < 0 || b >= 0) return;
    time = (-b - std::sqrt(discriminant)) / a;
    if (time > 1) return;
  }
  found.push_back({p.id, q.id, static_cast<float>(time)});
}

/// `Kind<true>` finds hits, and `Kind<false>` collisions.
template <template <bool> class Kind, class... Arguments>
std::unique_ptr<Peer> make_peer(Query query, const Arguments&... arguments) {
  if (query == Query::hits) return std::make_unique<Kind<true>>(arguments...);
  return std::make_unique<Kind<false>>(arguments...);
}

}  // namespace carom::bench
