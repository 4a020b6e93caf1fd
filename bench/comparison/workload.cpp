#include "comparison/workload.hpp"

namespace carom::bench {
namespace {

Frame make_frame(const scenes::Crowd& crowd) {
  Frame frame;
  for (std::size_t i = 0; i < crowd.circles.size(); ++i) {
    const scenes::Body body = crowd[i];
    const bool bullet = (body.layer & body.mask) == 0;
    (bullet ? frame.still_bullets : frame.still_targets).push_back(body.circle);
    (bullet ? frame.moving_bullets : frame.moving_targets).push_back(body.circle);
  }
  std::uint32_t id = 0;
  const auto as_body = [&id](const MovingCircle& c) {
    return Body{static_cast<float>(c.x),  static_cast<float>(c.y),  static_cast<float>(c.r),
                static_cast<float>(c.vx), static_cast<float>(c.vy), id++};
  };
  for (const MovingCircle& c : frame.moving_targets) frame.field.targets.push_back(as_body(c));
  for (const MovingCircle& c : frame.moving_bullets) frame.field.bullets.push_back(as_body(c));
  return frame;
}

}  // namespace

Workload make_workload(const scenes::Scene& scene, std::size_t circles, std::size_t at_least) {
  Workload workload{scene.name, circles, {}};
  for (std::uint32_t seed = 1; workload.frames.size() * circles < at_least; ++seed) {
    workload.frames.push_back(make_frame(scene.make(circles, seed)));
  }
  return workload;
}

}  // namespace carom::bench
