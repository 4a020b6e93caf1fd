// Makes the World from the flags, and adds the file's discs to it.
#include "commands/simulation.hpp"

#include <fmt/format.h>

#include <optional>

#include "output/row_names.hpp"

namespace carom::cli {
namespace {

WorldOptions options_of(const Physics& physics) {
  WorldOptions options;
  if (physics.box) {
    options.boundary = physics.wrap ? Boundary::wrap : Boundary::reflect;
    options.width = physics.box->x;
    options.height = physics.box->y;
  }
  options.collapse_time = physics.collapse_time.value_or(options.collapse_time);
  options.jam_bounces = physics.jam_bounces.value_or(options.jam_bounces);
  options.gravity = physics.gravity;
  options.friction = physics.friction;
  options.rest_speed = physics.rest_speed;
  options.stop_pushers = physics.stop_pushers;
  return options;
}

}  // namespace

Simulation::Simulation(const Inputs& inputs, const Physics& physics)
    : world(options_of(physics), inputs.walls() ? inputs.walls()->view() : Walls()),
      file_(inputs.first()),
      restitution_(physics.restitution),
      handles_(file_.circles.size()) {
  for (std::size_t row = 0; row < handles_.size(); ++row) {
    if (file_.is_dead(row)) continue;
    try {
      handles_[row] = world.add(given(row));
    } catch (const InvalidInput& bad) {
      throw Failure(fmt::format("{}: {}", file_.reader.place(row), bad.what()));
    }
    rows_.push_back(row);
    if (physics.deceleration != 0) world.set_deceleration(handles_[row], physics.deceleration);
    if (physics.growth != 0) world.set_growth(handles_[row], physics.growth);
  }
}

Disc Simulation::given(std::size_t row) const {
  const MovingCircle& c = file_.circles[row];
  Disc disc{.x = c.x, .y = c.y, .r = c.r, .vx = c.vx, .vy = c.vy, .restitution = restitution_};
  const auto take = [row](const auto& column, auto& field) {
    if (!column.empty()) field = std::optional(column[row]).value_or(field);
  };
  take(file_.masses, disc.mass);
  take(file_.restitutions, disc.restitution);
  take(file_.filters.layers, disc.layer);
  take(file_.filters.masks, disc.mask);
  take(file_.filters.groups, disc.group);
  return disc;
}

std::string obstacle_of(const Event& event) {
  return event.party == Party::wall ? wall_name(event.b.index)
                                    : std::string(side_names.at(event.b.index));
}

}  // namespace carom::cli
