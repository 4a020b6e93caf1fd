// A disc's motion can change without an event, so this also works out those changes. A slowing disc
// stops at a time that is known in advance. A disc falls asleep only in one of its own bounces. One
// that loses its support wakes unseen, but how far it has fallen when it is next seen tells when.
#include "output/animation_file.hpp"

#include <algorithm>
#include <carom/curved.hpp>
#include <cmath>

#include "output/plot_file.hpp"

namespace carom::cli {

AnimationFile::AnimationFile(const Request& request, const Inputs& inputs,
                             const Simulation& simulation)
    : file_(*request.plot),
      simulation_(simulation),
      physics_(request.physics),
      animation_(plot_spec_of(request, inputs, true), simulation.world.options().boundary,
                 physics_.is_curved() ? plot::Paths::curved : plot::Paths::straight,
                 physics_.growth),
      sleepers_(physics_.has_gravity() ? simulation.file().circles.size() : 0) {
  if (physics_.is_curved()) follow_all_arcs();
}

void AnimationFile::add(const Event& event) {
  if (animation_.is_full()) return;
  for (const Handle handle : {event.a, event.b}) {
    if (physics_.is_curved()) {
      follow_arc(handle);
    } else {
      const Disc disc = simulation_.world.disc(handle);
      animation_.add_change(event.time, simulation_.row_of(handle), {disc.x, disc.y},
                            {disc.vx, disc.vy});
    }
    if (event.party != Party::disc) break;
  }
  if (physics_.is_curved() && animation_.is_full()) follow_all_arcs();
}

void AnimationFile::finish() {
  if (physics_.is_curved() && !animation_.is_full()) follow_all_arcs();
  file_.write(animation_.svg(simulation_.world.time()));
  file_.commit();
}

void AnimationFile::follow_arc(Handle handle) {
  const World& world = simulation_.world;
  const double now = world.time();
  const std::size_t row = simulation_.row_of(handle);
  const Disc disc = world.disc(handle);
  const DiscMotion motion = world.motion(handle);

  if (physics_.has_gravity()) {
    const Vec2 gravity = physics_.gravity;
    if (const std::optional<Sleeper>& seen = sleepers_[row]) {
      const double fall = std::hypot(motion.unwrapped.x - seen->unwrapped.x,
                                     motion.unwrapped.y - seen->unwrapped.y);
      const double woke = now - std::sqrt(2 * fall / std::hypot(gravity.x, gravity.y));
      animation_.add_arc(std::max(woke, seen->time), row,
                         {seen->disc.x, seen->disc.y, seen->disc.r, 0, 0, gravity.x, gravity.y});
    }
    sleepers_[row].reset();
    if (motion.asleep) sleepers_[row] = {now, disc, motion.unwrapped};
  }

  Trajectory arc{
      disc.x, disc.y, disc.r, disc.vx, disc.vy, motion.acceleration.x, motion.acceleration.y};
  if (motion.deceleration > 0) arc.stop = std::hypot(disc.vx, disc.vy) / motion.deceleration;
  animation_.add_arc(now, row, arc);
}

void AnimationFile::follow_all_arcs() {
  for (const Handle handle : simulation_.world.handles()) follow_arc(handle);
}

}  // namespace carom::cli
