// The curved calls on one trajectory or one pair.
#include <carom/curved.hpp>

#include "binding.hpp"
#include "reading.hpp"
#include "results.hpp"

namespace carom::python {
namespace {

struct CurvedPair {
  CurvedPair(nb::handle first, nb::handle second, nb::handle end)
      : a(read_trajectory(first, {"a", call_for_each})),
        b(read_trajectory(second, {"b", call_for_each})),
        until(read_number(end, "until")) {}

  Trajectory a;
  Trajectory b;
  double until;
};

nb::object pair_first_curved_hit(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                                 nb::handle start) {
  const CurvedPair pair(a, b, until);
  return to_python(first_curved_hit(pair.a, pair.b, pair.until, read_options(tolerance, start)));
}

nb::list pair_curved_contacts(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance) {
  const CurvedPair pair(a, b, until);
  return to_list(curved_contacts(pair.a, pair.b, pair.until, read_options(tolerance)));
}

nb::object pair_closest_curved_approach(nb::handle a, nb::handle b, nb::handle until,
                                        nb::handle tolerance) {
  const CurvedPair pair(a, b, until);
  return to_python(closest_curved_approach(pair.a, pair.b, pair.until, read_options(tolerance)));
}

nb::object first_curved_hit_on_wall(nb::handle circle, nb::handle wall, nb::handle until,
                                    nb::handle tolerance, nb::handle start) {
  const Trajectory first = read_trajectory(circle, "circle");
  const Wall second = read_wall(wall, {"wall", "use Index(walls=walls).first_curved_hit(circle)"});
  const double end = read_number(until, "until");
  return to_python(first_curved_wall_hit(first, second, end, read_options(tolerance, start)));
}

nb::object brake_circle(nb::handle circle, nb::handle deceleration) {
  const MovingCircle moving = read_circle(circle, {"circle", call_for_each});
  return to_python(brake(moving, read_number(deceleration, "deceleration")));
}

nb::object intercept_target(nb::handle shot, nb::handle speed, nb::handle target,
                            nb::handle until) {
  const Circle start = read_circle(shot, {"shot", call_for_each});
  const double shot_speed = read_number(speed, "speed");
  const Trajectory path = read_trajectory(target, {"target", call_for_each});
  return to_python(intercept(start, shot_speed, path, read_number(until, "until")));
}

}  // namespace

void bind_curved(nb::module_& module) {
  define(module, "first_curved_hit", pair_first_curved_hit);
  define(module, "curved_contacts", pair_curved_contacts);
  define(module, "closest_curved_approach", pair_closest_curved_approach);
  define(module, "first_curved_wall_hit", first_curved_hit_on_wall);
  define(module, "brake", brake_circle);
  define(module, "intercept", intercept_target);
}

}  // namespace carom::python
