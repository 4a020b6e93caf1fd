// One pair, or one circle and one wall.
#include <carom/pair.hpp>
#include <carom/periodic.hpp>
#include <carom/wall.hpp>

#include "binding.hpp"
#include "reading.hpp"
#include "results.hpp"

namespace carom::python {
namespace {

template <auto Call>
nb::object pair_call(nb::handle a, nb::handle b, nb::handle tolerance) {
  const MovingCircle first = read_circle(a, "a");
  const MovingCircle second = read_circle(b, "b");
  return to_python(Call(first, second, read_options(tolerance)));
}

bool pair_contains(nb::handle outer, nb::handle inner, nb::handle tolerance) {
  const Circle first = read_circle(outer, "outer");
  const Circle second = read_circle(inner, "inner");
  return contains(first, second, read_options(tolerance));
}

nb::object pair_contact(nb::handle a, nb::handle b, nb::handle tolerance, nb::handle period) {
  const Circle first = read_circle(a, "a");
  const Circle second = read_circle(b, "b");
  const PairOptions options = read_options(tolerance);
  const std::optional<Vec2> box = read_period(period);
  return to_python(box ? periodic::contact(first, second, *box, options)
                       : contact(first, second, options));
}

nb::object pair_first_hit(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                          nb::handle start, nb::handle period) {
  const MovingCircle first = read_circle(a, "a");
  const MovingCircle second = read_circle(b, "b");
  const double end = read_number(until, "until");
  const HitOptions options = read_options(tolerance, start);
  const std::optional<Vec2> box = read_period(period);
  return to_python(box ? periodic::first_hit(first, second, *box, end, options)
                       : first_hit(first, second, end, options));
}

nb::object pair_closest_approach(nb::handle a, nb::handle b, nb::handle until,
                                 nb::handle tolerance) {
  const MovingCircle first = read_circle(a, "a");
  const MovingCircle second = read_circle(b, "b");
  return to_python(
      closest_approach(first, second, read_number(until, "until"), read_options(tolerance)));
}

nb::object contact_with_wall(nb::handle circle, nb::handle wall, nb::handle tolerance) {
  const Circle first = read_circle(circle, "circle");
  const Wall second = read_wall(wall, {"wall", nearest_of_many_walls});
  return to_python(wall_contact(first, second, read_options(tolerance)));
}

nb::object first_hit_on_wall(nb::handle circle, nb::handle wall, nb::handle until,
                             nb::handle tolerance, nb::handle start) {
  const MovingCircle first = read_circle(circle, "circle");
  const Wall second = read_wall(wall, {"wall", "use Index(walls=walls).first_hit(circle)"});
  return to_python(
      first_wall_hit(first, second, read_number(until, "until"), read_options(tolerance, start)));
}

}  // namespace

void bind_pairs(nb::module_& module) {
  define(module, "collides", pair_call<collides>);
  define(module, "relation", pair_call<relation>);
  define(module, "contact", pair_contact);
  define(module, "contains", pair_contains);
  define(module, "crossings", pair_call<crossings>);
  define(module, "contact_times", pair_call<contact_times>);
  define(module, "first_hit", pair_first_hit);
  define(module, "closest_approach", pair_closest_approach);
  define(module, "wall_contact", contact_with_wall);
  define(module, "first_wall_hit", first_hit_on_wall);
}

}  // namespace carom::python
