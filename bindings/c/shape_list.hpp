// Copies the circles or walls that an Index or a World reads back into the caller's arrays.
#pragma once

#include <carom/circles.hpp>
#include <cstdint>
#include <cstring>

#include "guard.hpp"

namespace carom::c {

/// Stores as much as fits of the ShapeList that `work` returns, and its whole length. The arrays
/// for the filters may be null.
template <class Shape, class Work>
carom_status answer_shapes(Shape* out, std::uint32_t* layers, std::uint32_t* masks,
                           std::uint32_t* groups, std::size_t capacity, std::size_t* count,
                           const Work& work) noexcept {
  return guard([&] {
    given(out, capacity, "out");
    std::size_t& length = given(count, "count");
    const auto list = work();
    // A C shape has the same doubles as the C++ one, in the same order.
    static_assert(sizeof(Shape) == sizeof list.shapes[0]);
    const std::size_t stored = std::min(capacity, list.shapes.size());
    const auto store = [stored](const auto& values, auto* first) {
      if (first != nullptr && stored > 0) std::memcpy(first, values.data(), stored * sizeof *first);
    };
    store(list.shapes, out);
    store(list.layers, layers);
    store(list.masks, masks);
    store(list.groups, groups);
    length = list.shapes.size();
  });
}

}  // namespace carom::c
