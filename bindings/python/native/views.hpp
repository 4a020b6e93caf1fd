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

 private:
  void pin(nb::handle array);

  template <class Value, class Element>
  [[nodiscard]] Column<Value> as() const;

  template <class Row>
  std::span<const Row> rows(nb::handle array);

  Py_buffer buffer_{};
};

/// Of a tuple (layer, mask, group).
class FiltersView {
 public:
  explicit FiltersView(nb::handle columns);

  [[nodiscard]] const Filters& filters() const { return filters_; }

 private:
  std::array<Pinned, 3> pinned_;
  Filters filters_;
};

/// Of a tuple (x, y, r, vx, vy, filters).
class CirclesView {
 public:
  explicit CirclesView(nb::handle columns);

  [[nodiscard]] const Circles& circles() const { return circles_; }
  [[nodiscard]] std::size_t size() const { return circles_.size(); }

 private:
  std::array<Pinned, 5> pinned_;
  FiltersView filters_;
  Circles circles_;
};

/// Of a tuple (flat array, filters).
class TrajectoriesView {
 public:
  explicit TrajectoriesView(nb::handle rows_and_filters);

  [[nodiscard]] Trajectories circles() const { return {rows_, filters_.filters()}; }
  [[nodiscard]] std::size_t size() const { return rows_.size(); }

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
