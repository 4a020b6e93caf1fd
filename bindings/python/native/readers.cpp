// The readers, for `carom._input` to use on values that are not arrays.
#include <carom/validate.hpp>

#include "binding.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

double one_number(nb::handle value, const char* name) { return read_number(value, name); }

std::uint32_t one_filter(nb::handle value, const char* name) { return read_bits(value, name); }

template <auto Read>
nb::object one_shape(nb::handle value, const char* name) {
  return to_python(Read(value, name));
}

template <auto Read>
nb::object read_rows(nb::handle values, const char* name, nb::handle member) {
  const char* const field = member.is_none() ? nullptr : nb::cast<const char*>(member);
  const nb::tuple items = read_items(values, name, "a list or an array");
  const Rows<decltype(Read(values, name))> rows(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    rows.span()[i] = Read(items[i], Place(name)[i].dot(field));
  }
  return rows.bytes();
}

template <auto Read>
nb::object many_shapes(nb::handle values, const char* name) {
  return read_rows<Read>(values, name, nb::none());
}

nb::list many_walls(nb::handle values) {
  nb::list walls;
  for (const nb::handle row : read_items(values, "walls", "a list or an array")) {
    walls.append(to_python(read_wall(row, Place("walls")[walls.size()])));
  }
  return walls;
}

/// Throws what a search would, for a caller that is about to put the rows in another order.
void check_circles(nb::handle columns, const char* name) {
  const CirclesView view(columns);
  if (const std::optional<Problem> problem = validate(view.circles())) {
    const std::string field(problem->field);
    throw InvalidInput(
        Place(name)[problem->index].dot(field.c_str()).text().append(" ").append(problem->cause));
  }
}

}  // namespace

void bind_readers(nb::module_& module) {
  define(module, "read_number", one_number);
  define(module, "read_numbers", read_rows<read_number>);
  define(module, "read_filter", one_filter);
  define(module, "read_filters", read_rows<read_bits>);
  define(module, "read_circle", one_shape<read_circle>);
  define(module, "read_trajectory", one_shape<read_trajectory>);
  define(module, "read_points", many_shapes<read_vec2>);
  define(module, "read_circles", many_shapes<read_circle>);
  define(module, "read_trajectories", many_shapes<read_trajectory>);
  define(module, "read_walls", many_walls);
  define(module, "check_circles", check_circles);
}

}  // namespace carom::python
