#include "crowd/right_of_way.hpp"

namespace carom::crowd {

void RightOfWay::give(Bodies& bodies, const input::View& circles, const Filters& filters,
                      const WallConstraints& walls, const SearchOptions& limit) {
  candidates_.clear();
  probes_.shapes.clear();
  probes_.layers.clear();
  probes_.masks.clear();
  probes_.groups.clear();
  for (const WallConstraints::Constraint& constraint : walls.constraints()) {
    if (constraint.state.push == 0) continue;
    const std::uint32_t circle = constraint.state.circle;
    const Body& body = bodies.all[circle];
    const Point drive = bodies.drives[circle];
    const Point tangent = perpendicular(Point{constraint.normal.x, constraint.normal.y});
    const bool wall_is_on_left = dot(drive, tangent) < 0;
    // A wide arch ends more than a diameter from the door.
    for (const double radii : {2, 4}) {
      const Point door = body.centre + tangent * (body.radius * (wall_is_on_left ? -radii : radii));
      const Point beyond = door + drive / length(drive) * (4 * body.radius);
      // This also drops a circle that has no move, whose heading is NaN.
      if (!index::is_finite(beyond)) continue;
      candidates_.push_back({circle, door, wall_is_on_left, false});
      input::append(probes_, {beyond.x, beyond.y, body.radius}, input::filter_of(circles, circle));
    }
  }
  if (candidates_.empty()) return;
  for (const Pair pair : searcher_.find_collisions_between({probes_.shapes, probes_.filters()},
                                                           {bodies.reaches, filters}, limit)) {
    candidates_[pair.a].is_blocked = true;
  }

  // A circle is several candidates in a row, and is made heavier only once.
  std::size_t last_given = circles.size;
  for (std::size_t k = 0; k < candidates_.size(); ++k) {
    const auto [circle, door, wall_is_on_left, is_blocked] = candidates_[k];
    if (is_blocked || circle == last_given) continue;
    Body& body = bodies.all[circle];
    const Point beyond{probes_.shapes[k].x, probes_.shapes[k].y};
    // A narrow disc is sent, since the door is not yet straight ahead.
    if (!walls.is_open(circle, door, beyond, body.radius / 8) ||
        !walls.is_open(circle, body.centre, door, body.radius / 8))
      continue;
    last_given = circle;
    // Of two who meet in a door, one must give way. They come from opposite sides.
    body.inverse_mass *= wall_is_on_left ? 0x1p-20 : 0x1p-12;
  }
}

}  // namespace carom::crowd
