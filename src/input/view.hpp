// Strided access to the caller's memory, behind the public views such as `Circles`.
#pragma once

#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/wall.hpp>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace carom {
struct Tracks;
}

namespace carom::input {

/// Which of a circle's numbers a call reads.
enum class Fields { still, moving };

template <class T>
T read_as(const std::byte* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

/// The members of a public `Column`.
template <class Value>
struct Source {
  const std::byte* first = nullptr;
  std::size_t count = 0;
  std::ptrdiff_t stride = 0;
  std::size_t width = 0;  // 0 for a constant.
  Value constant = 0;

  [[nodiscard]] bool is_constant() const { return width == 0; }
  [[nodiscard]] const std::byte* at(std::size_t i) const {
    return first + static_cast<std::ptrdiff_t>(i) * stride;
  }

  Value operator[](std::size_t i) const {
    if (width == sizeof(Value)) return read_as<Value>(at(i));
    if (is_constant()) return constant;
    if constexpr (std::is_same_v<Value, double>) {
      return read_as<float>(at(i));
    } else {
      return width == 2 ? read_as<std::uint16_t>(at(i)) : read_as<std::uint8_t>(at(i));
    }
  }
};

/// Whether a view's filters are any but the defaults.
bool has_filters(const auto& view) {
  return !view.layer.is_constant() || !view.mask.is_constant() || !view.group.is_constant() ||
         view.layer.constant != 1 || view.mask.constant != 0xFFFFFFFF || view.group.constant != 0;
}

struct View {
  /// `name` is what error messages call it.
  View(const Circles& circles, Fields read, const char* view_name) noexcept;

  Source<double> x, y, r, vx, vy;
  Source<std::uint32_t> layer, mask, group;
  /// The length of the first column that is not a constant.
  std::size_t size = 1;
  Fields fields;
  const char* name;
  /// The fields that are read lie side by side in aligned doubles, as those of a MovingCircle do.
  bool packed = false;

  [[nodiscard]] MovingCircle operator[](std::size_t i) const {
    if (fields == Fields::still) return {x[i], y[i], r[i]};
    return {x[i], y[i], r[i], vx[i], vy[i]};
  }

  [[nodiscard]] bool is_filtered() const { return has_filters(*this); }

  /// Calls `visit(name, source)` for each column.
  template <class Visit>
  void each_column(const Visit& visit) const {
    visit("x", x);
    visit("y", y);
    visit("r", r);
    visit("vx", vx);
    visit("vy", vy);
    visit("layer", layer);
    visit("mask", mask);
    visit("group", group);
  }
};

/// An array of structs, and its filters.
template <class Shape>
struct ArrayView {
  std::span<const Shape> shapes;
  Source<std::uint32_t> layer, mask, group;
  std::size_t size;
  const char* name;

  [[nodiscard]] const Shape& operator[](std::size_t i) const { return shapes[i]; }

  template <class Visit>
  void each_column(const Visit& visit) const {
    visit("layer", layer);
    visit("mask", mask);
    visit("group", group);
  }
};

struct WallView : ArrayView<Wall> {
  explicit WallView(const Walls& given) noexcept;
};

struct TrajectoryView : ArrayView<Trajectory> {
  TrajectoryView(const Trajectories& given, const char* view_name) noexcept;
};

struct TrackView {
  TrackView(const Tracks& given, const char* view_name) noexcept;

  Source<std::uint32_t> id;
  Source<double> t, x, y, r;
  /// As in `View`.
  std::size_t size = 1;
  const char* name;

  template <class Visit>
  void each_column(const Visit& visit) const {
    visit("id", id);
    visit("t", t);
    visit("x", x);
    visit("y", y);
    visit("r", r);
  }
};

}  // namespace carom::input
