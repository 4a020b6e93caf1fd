// Views the caller's arrays through the buffer protocol, without copying them.
#include "views.hpp"

#include "reading.hpp"

namespace carom::python {

void Pinned::pin(nb::handle array) {
  if (PyObject_GetBuffer(array.ptr(), &buffer_, PyBUF_STRIDES) != 0) nb::raise_python_error();
  if (buffer_.ndim != 1) throw nb::type_error("a column has one dimension");
}

template <class Value, class Element>
Column<Value> Pinned::as() const {
  if (buffer_.itemsize != sizeof(Element)) throw nb::type_error("a column has the wrong dtype");
  return {static_cast<const Element*>(buffer_.buf), static_cast<std::size_t>(buffer_.shape[0]),
          buffer_.strides[0]};
}

Column<double> Pinned::numbers(nb::handle column) {
  if (nb::isinstance<nb::float_>(column)) return PyFloat_AsDouble(column.ptr());
  pin(column);
  return buffer_.itemsize == sizeof(float) ? as<double, float>() : as<double, double>();
}

Column<std::uint32_t> Pinned::bits(nb::handle column, const char* name) {
  if (nb::isinstance<nb::int_>(column)) return read_bits(column, name);
  pin(column);
  if (buffer_.itemsize == 1) return as<std::uint32_t, std::uint8_t>();
  if (buffer_.itemsize == 2) return as<std::uint32_t, std::uint16_t>();
  return as<std::uint32_t, std::uint32_t>();
}

template <class Row>
std::span<const Row> Pinned::rows(nb::handle array) {
  pin(array);
  if (buffer_.itemsize != sizeof(double) || PyBuffer_IsContiguous(&buffer_, 'C') == 0)
    throw nb::type_error("rows are contiguous float64");
  return {static_cast<const Row*>(buffer_.buf),
          static_cast<std::size_t>(buffer_.len) / sizeof(Row)};
}

std::span<const double> Pinned::flat(nb::handle array) { return rows<double>(array); }

std::span<const Vec2> Pinned::vectors(nb::handle array) { return rows<Vec2>(array); }

std::span<const Trajectory> Pinned::trajectories(nb::handle array) {
  static_assert(sizeof(Trajectory) == 9 * sizeof(double));
  return rows<Trajectory>(array);
}

FiltersView::FiltersView(nb::handle columns)
    : filters_{pinned_[0].bits(columns[0], "layer"), pinned_[1].bits(columns[1], "mask"),
               pinned_[2].bits(columns[2], "group")} {}

CirclesView::CirclesView(nb::handle columns)
    : filters_(columns[5]),
      circles_(Columns{pinned_[0].numbers(columns[0]), pinned_[1].numbers(columns[1]),
                       pinned_[2].numbers(columns[2]), pinned_[3].numbers(columns[3]),
                       pinned_[4].numbers(columns[4])},
               filters_.filters()) {}

TrajectoriesView::TrajectoriesView(nb::handle rows_and_filters)
    : rows_(pinned_.trajectories(rows_and_filters[0])), filters_(rows_and_filters[1]) {}

WallsView::WallsView(nb::handle rows_and_filters) : filters_(rows_and_filters[1]) {
  for (const nb::handle row : read_items(rows_and_filters[0], "walls", "a list of walls")) {
    walls_.push_back(read_wall(row, Place("walls")[walls_.size()]));
  }
}

}  // namespace carom::python
