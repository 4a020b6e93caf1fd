// Passes the fields of a shape to the checks in `carom._near_misses`, when they need checking.
#include "near_misses.hpp"

#include <algorithm>

namespace carom::python {
namespace {

nb::handle rules;

}  // namespace

void find_shape_checkers() {
  rules = nb::module_::import_("carom._near_misses").release();
  const auto named = [](const char* name) {
    const nb::handle checker = nb::getattr(rules, name).release();
    return ShapeChecker{checker, nb::getattr(checker, "settled").release()};
  };
  circle_checker = named("CIRCLE");
  trajectory_checker = named("TRAJECTORY");
  wall_checker = named("WALL");
  disc_checker = named("DISC");
}

void ShapeChecker::check(const Fields& fields, const Place& place) const {
  const auto is_settled = [this](nb::handle name) {
    const int found = PySet_Contains(settled.ptr(), name.ptr());
    if (found < 0) nb::raise_python_error();
    return found != 0;
  };
  const nb::object names = fields.own_names();
  if (is_settled(fields.value().type()) && std::all_of(names.begin(), names.end(), is_settled))
    return;
  checker.attr("check")(fields.value(), names, fields.are_keys(), place.text().c_str());
}

void warn_of_booleans(const Place& place) {
  rules.attr("warn_of_booleans")(place.field != nullptr ? place.field : place.name,
                                 place.text().c_str());
}

}  // namespace carom::python
