// How the library reaches the private parts of its public classes.
#pragma once

#include <carom/wall.hpp>

#include "input/view.hpp"

namespace carom {

struct detail::Access {
  template <class Value>
  static input::Source<Value> open(const Column<Value>& column) {
    return {static_cast<const std::byte*>(column.first_), column.count_, column.stride_,
            column.width_, column.constant_};
  }

  static const Columns& columns(const Circles& circles) { return circles.columns_; }
  static std::span<const Wall> walls(const Walls& walls) { return walls.walls_; }
  static auto trajectories(const auto& view) { return view.trajectories_; }
  static const Filters& filters(const auto& view) { return view.filters_; }
  /// Of an `Index`, its `index::Contents`.
  static const auto& state(const auto& owner) { return owner.state(); }
};

}  // namespace carom
