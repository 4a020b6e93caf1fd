// Views of the columns that `carom._input` prepares. Each column is a number, or an array that is
// read where it lies. Views are made and destroyed under the GIL, and may be read without it.
#pragma once

#include <array>
#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/wall.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "binding.hpp"

namespace carom::python {

/// Consecutive rows.
struct Slice {
  std::size_t first;
  std::size_t count;
};

/// Keeps an array's memory in place. nanobind's ndarray would copy the fields of a packed
/// structured array, whose strides are not whole elements; the buffer protocol counts in bytes.
class Pinned {
 public:
  Pinned() = default;
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() { PyBuffer_Release(&buffer_); }

  Column<double> numbers(nb::handle column);
  Column<std::uint32_t> bits(nb::handle column, const char* name);
  /// Of a flat, aligned array of float64.
  std::span<const double> flat(nb::handle array);
  /// Likewise, with x and y by turns.
  std::span<const Vec2> vectors(nb::handle array);
  /// Likewise, with nine numbers for each.
  std::span<const Trajectory> trajectories(nb::handle array);

  // These read what `numbers` or `bits` was given. A constant has any number of rows.
  [[nodiscard]] double number(std::size_t row) const;
  [[nodiscard]] Column<double> numbers(Slice slice) const;
  [[nodiscard]] Column<std::uint32_t> bits(Slice slice) const;

  /// That of an array, or 1 for a constant.
  [[nodiscard]] std::size_t size() const {
    return is_constant() ? 1 : static_cast<std::size_t>(buffer_.shape[0]);
  }

 private:
  void pin(nb::handle array);
  [[nodiscard]] bool is_constant() const { return buffer_.obj == nullptr; }
  [[nodiscard]] const char* address(Slice slice) const;

  template <class Value, class Element>
  [[nodiscard]] Column<Value> as(Slice slice) const;

  template <class Row>
  std::span<const Row> rows(nb::handle array);

  Py_buffer buffer_{};
  double constant_ = 0;
};

// In the views below, `view[row]` is the only element if there is one, whatever the row.

/// Of a number, or an array of them.
class NumbersView {
 public:
  explicit NumbersView(nb::handle column) { pinned_.numbers(column); }

  [[nodiscard]] std::size_t size() const { return pinned_.size(); }
  [[nodiscard]] double operator[](std::size_t row) const {
    return pinned_.number(size() == 1 ? 0 : row);
  }

 private:
  Pinned pinned_;
};

/// Of a tuple (layer, mask, group).
class FiltersView {
 public:
  explicit FiltersView(nb::handle columns);

  [[nodiscard]] const Filters& filters() const { return filters_; }
  [[nodiscard]] Filters filters(Slice slice) const;

 private:
  std::array<Pinned, 3> pinned_;
  Filters filters_;
};

/// Of a tuple (x, y, r, vx, vy, filters).
class CirclesView {
 public:
  explicit CirclesView(nb::handle columns);

  [[nodiscard]] const Circles& circles() const { return circles_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Circles circles(Slice slice) const;
  [[nodiscard]] MovingCircle operator[](std::size_t row) const;

 private:
  std::array<Pinned, 5> pinned_;
  FiltersView filters_;
  Circles circles_;
  std::size_t size_ = circles_.size();
};

/// Of a tuple (flat array, filters).
class TrajectoriesView {
 public:
  explicit TrajectoriesView(nb::handle rows_and_filters);

  [[nodiscard]] Trajectories circles() const { return {rows_, filters_.filters()}; }
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] const Trajectory& operator[](std::size_t row) const {
    return rows_[size() == 1 ? 0 : row];
  }

 private:
  Pinned pinned_;
  std::span<const Trajectory> rows_;
  FiltersView filters_;
};

/// Of a tuple (rows, filters).
class WallsView {
 public:
  explicit WallsView(nb::handle rows_and_filters);

  [[nodiscard]] Walls walls() const { return {walls_, filters_.filters()}; }

 private:
  std::vector<Wall> walls_;
  FiltersView filters_;
};

}  // namespace carom::python
