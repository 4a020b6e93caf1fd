// Views the caller's arrays through the buffer protocol, without copying them.
#include "views.hpp"

#include <cstring>

#include "reading.hpp"

namespace carom::python {

void Pinned::pin(nb::handle array) {
  if (PyObject_GetBuffer(array.ptr(), &buffer_, PyBUF_STRIDES) != 0) nb::raise_python_error();
  if (buffer_.ndim != 1) throw nb::type_error("a column has one dimension");
}

const char* Pinned::address(Slice slice) const {
  if (slice.first + slice.count > size()) throw nb::index_error("a column is too short");
  return static_cast<const char*>(buffer_.buf) +
         static_cast<std::ptrdiff_t>(slice.first) * buffer_.strides[0];
}

template <class Value, class Element>
Column<Value> Pinned::as(Slice slice) const {
  if (buffer_.itemsize != sizeof(Element)) throw nb::type_error("a column has the wrong dtype");
  return {reinterpret_cast<const Element*>(address(slice)), slice.count, buffer_.strides[0]};
}

Column<double> Pinned::numbers(nb::handle column) {
  if (nb::isinstance<nb::float_>(column)) {
    constant_ = PyFloat_AsDouble(column.ptr());
  } else {
    pin(column);
  }
  return numbers(Slice{0, size()});
}

Column<std::uint32_t> Pinned::bits(nb::handle column, const char* name) {
  if (nb::isinstance<nb::int_>(column)) {
    constant_ = read_bits(column, name);
  } else {
    pin(column);
  }
  return bits(Slice{0, size()});
}

double Pinned::number(std::size_t row) const {
  if (is_constant()) return constant_;
  // The fields of a packed structured array are not aligned.
  const auto load = [from = address({row, 1})](auto value) -> double {
    std::memcpy(&value, from, sizeof(value));
    return value;
  };
  return buffer_.itemsize == sizeof(float) ? load(0.0F) : load(0.0);
}

Column<double> Pinned::numbers(Slice slice) const {
  if (is_constant()) return constant_;
  return buffer_.itemsize == sizeof(float) ? as<double, float>(slice) : as<double, double>(slice);
}

Column<std::uint32_t> Pinned::bits(Slice slice) const {
  if (is_constant()) return static_cast<std::uint32_t>(constant_);
  if (buffer_.itemsize == 1) return as<std::uint32_t, std::uint8_t>(slice);
  if (buffer_.itemsize == 2) return as<std::uint32_t, std::uint16_t>(slice);
  return as<std::uint32_t, std::uint32_t>(slice);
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

Filters FiltersView::filters(Slice slice) const {
  return {pinned_[0].bits(slice), pinned_[1].bits(slice), pinned_[2].bits(slice)};
}

CirclesView::CirclesView(nb::handle columns)
    : filters_(columns[5]),
      circles_(Columns{pinned_[0].numbers(columns[0]), pinned_[1].numbers(columns[1]),
                       pinned_[2].numbers(columns[2]), pinned_[3].numbers(columns[3]),
                       pinned_[4].numbers(columns[4])},
               filters_.filters()) {}

Circles CirclesView::circles(Slice slice) const {
  return {Columns{pinned_[0].numbers(slice), pinned_[1].numbers(slice), pinned_[2].numbers(slice),
                  pinned_[3].numbers(slice), pinned_[4].numbers(slice)},
          filters_.filters(slice)};
}

MovingCircle CirclesView::operator[](std::size_t row) const {
  const std::size_t i = size_ == 1 ? 0 : row;
  return {pinned_[0].number(i), pinned_[1].number(i), pinned_[2].number(i), pinned_[3].number(i),
          pinned_[4].number(i)};
}

TrajectoriesView::TrajectoriesView(nb::handle rows_and_filters)
    : rows_(pinned_.trajectories(rows_and_filters[0])), filters_(rows_and_filters[1]) {}

WallsView::WallsView(nb::handle rows_and_filters) : filters_(rows_and_filters[1]) {
  for (const nb::handle row : read_items(rows_and_filters[0], "walls", "a list of walls")) {
    walls_.push_back(read_wall(row, Place("walls")[walls_.size()]));
  }
}

}  // namespace carom::python
