// One pair, or one circle and one wall.
#include <carom/pair.hpp>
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

nb::object pair_first_hit(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                          nb::handle start) {
  const MovingCircle first = read_circle(a, "a");
  const MovingCircle second = read_circle(b, "b");
  return to_python(
      first_hit(first, second, read_number(until, "until"), read_options(tolerance, start)));
}

nb::object pair_closest_approach(nb::handle a, nb::handle b, nb::handle until,
                                 nb::handle tolerance) {
  const MovingCircle first = read_circle(a, "a");
  const MovingCircle second = read_circle(b, "b");
  return to_python(
      closest_approach(first, second, read_number(until, "until"), read_options(tolerance)));
}

nb::object contact_with_wall(nb::handle circle, nb::handle wall, nb::handle tolerance) {
  const Circle first =
      read_circle(circle, {"circle", "use Index(walls=walls).first_hits(circles, until=0)"});
  const Wall second = read_wall(wall, {"wall", "use Index(walls=walls).nearest(circle)"});
  return to_python(wall_contact(first, second, read_options(tolerance)));
}

nb::object first_hit_on_wall(nb::handle circle, nb::handle wall, nb::handle until,
                             nb::handle tolerance, nb::handle start) {
  const MovingCircle first =
      read_circle(circle, {"circle", "use Index(walls=walls).first_hits(circles)"});
  const Wall second = read_wall(wall, {"wall", "use Index(walls=walls).first_hit(circle)"});
  return to_python(
      first_wall_hit(first, second, read_number(until, "until"), read_options(tolerance, start)));
}

}  // namespace

void bind_pairs(nb::module_& module) {
  define(module, "collides", pair_call<collides>);
  define(module, "relation", pair_call<relation>);
  define(module, "contact", pair_call<contact>);
  define(module, "contains", pair_contains);
  define(module, "crossings", pair_call<crossings>);
  define(module, "contact_times", pair_call<contact_times>);
  define(module, "first_hit", pair_first_hit);
  define(module, "closest_approach", pair_closest_approach);
  define(module, "wall_contact", contact_with_wall);
  define(module, "first_wall_hit", first_hit_on_wall);
}

}  // namespace carom::python
