#include "recording.hpp"

#include <cmath>
#include <utility>

#include "cast.hpp"

namespace carom::plot {
namespace {

/// A few more than a file has room for.
constexpr std::size_t most_legs = 25'000;

}  // namespace

Recording::Recording(std::span<const MovingCircle> discs, double resolution,
                     std::function<bool(const Leg&)> wanted)
    : resolution_(resolution), wanted_(std::move(wanted)) {
  motions_.reserve(discs.size());
  for (const MovingCircle& disc : discs) {
    const Waypoint start{0, {disc.x, disc.y}};
    motions_.push_back({start, start, {disc.vx, disc.vy}});
  }
}

Waypoint Recording::Motion::at(double time) const {
  const MovingCircle moved =
      at_time({start.at.x, start.at.y, 0, velocity.x, velocity.y}, time - start.time);
  return {time, {moved.x, moved.y}};
}

void Recording::add_change(std::size_t row, const Waypoint& start, Vec2 velocity) {
  if (full_at_) return;
  Motion& motion = motions_.at(row);
  const auto is_near = [&](Vec2 point) {
    return std::abs(point.x - motion.anchor.at.x) <= resolution_ &&
           std::abs(point.y - motion.anchor.at.y) <= resolution_;
  };
  if (!is_near(start.at) || !is_near(motion.at(start.time).at)) {
    close(row, start.time, legs_);
    motion.anchor = start;
  }
  motion.start = start;
  motion.velocity = velocity;
  if (legs_.size() >= most_legs) full_at_ = start.time;
}

void Recording::close(std::size_t row, double time, std::vector<Leg>& legs) const {
  const Motion& motion = motions_[row];
  for (const Leg& leg :
       {Leg{row, motion.anchor, motion.start}, Leg{row, motion.start, motion.at(time)}}) {
    // A run of no length still shows its discs.
    const bool lasts = leg.to.time > leg.from.time || time == 0;
    if (lasts && wanted_(leg)) legs.push_back(leg);
  }
}

std::vector<Leg> Recording::legs(double end) const {
  std::vector<Leg> legs = legs_;
  for (std::size_t row = 0; row < motions_.size(); ++row) close(row, end, legs);
  return legs;
}

}  // namespace carom::plot
