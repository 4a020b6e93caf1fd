// A view of many circles in the caller's own memory.
#pragma once

#include <carom/shapes.hpp>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace carom {

namespace detail {

struct Access;

template <class Range>
using Element = std::remove_cvref_t<decltype(*std::data(std::declval<const Range&>()))>;

/// Whether a column of `Value` can be read from elements of type `T`.
template <class T, class Value>
concept Holds = (std::same_as<Value, double> &&
                 (std::same_as<T, double> || std::same_as<T, float>)) ||
                (std::same_as<Value, std::uint32_t> &&
                 (std::integral<T> || std::is_enum_v<T>)&&sizeof(T) <= sizeof(Value));

}  // namespace detail

/// One value for each circle. A `Column<double>` reads floats or doubles. A
/// `Column<std::uint32_t>` reads integers or enums of up to 32 bits, as unsigned.
template <class Value>
class Column {
 public:
  /// The same value for every circle.
  Column(Value constant) noexcept : constant_(constant) {}

  /// A vector, array or span of values.
  template <class Range>
  requires detail::Holds<detail::Element<Range>, Value> Column(const Range& values)
  noexcept : Column(std::data(values), std::size(values), sizeof(detail::Element<Range>)) {}

  /// A member of each struct in a vector, array or span: `{players, &Player::x}`.
  template <class Range, detail::Holds<Value> T, class Struct>
  requires std::derived_from<detail::Element<Range>, Struct> Column(const Range& structs,
                                                                    T Struct::*member)
  noexcept
      : Column(std::size(structs) == 0 ? nullptr : &(std::data(structs)->*member),
               std::size(structs), sizeof(detail::Element<Range>)) {}

  /// `count` values that lie `stride` bytes apart.
  template <detail::Holds<Value> T>
  Column(const T* first, std::size_t count, std::ptrdiff_t stride) noexcept
      : first_(first), count_(count), stride_(stride), width_(sizeof(T)) {}

 private:
  friend detail::Access;

  const void* first_ = nullptr;
  std::size_t count_ = 0;
  std::ptrdiff_t stride_ = 0;
  std::size_t width_ = 0;  // Bytes in a value; 0 for a constant.
  Value constant_ = 0;
};

/// Circles as columns: `Columns{.x = xs, .y = ys, .r = 0.5}`.
struct Columns {
  Column<double> x;
  Column<double> y;
  Column<double> r;
  Column<double> vx = 0.0;
  Column<double> vy = 0.0;
};

/// Which pairs count in a search: those where each one's layer shares a bit with the other's mask,
/// and which are not in the same non-zero group. Layer 0 marks a dead slot, which is skipped
/// unread.
struct Filters {
  Column<std::uint32_t> layer = 1U;
  Column<std::uint32_t> mask = 0xFFFFFFFFU;
  Column<std::uint32_t> group = 0U;
};

/// The `Filters` of one shape.
struct Filter {
  std::uint32_t layer = 1;
  std::uint32_t mask = 0xFFFFFFFF;
  std::uint32_t group = 0;
};

/// Circles or walls that were read back from an `Index` or a `World`, each in its own slot. A dead
/// slot has layer 0 and a shape of zeros. `{list.shapes, list.filters()}` is a view of them again.
template <class Shape>
struct ShapeList {
  std::vector<Shape> shapes;
  std::vector<std::uint32_t> layers;
  std::vector<std::uint32_t> masks;
  std::vector<std::uint32_t> groups;

  [[nodiscard]] Filters filters() const noexcept { return {layers, masks, groups}; }
};

/// A parameter type. It copies nothing and owns nothing, so do not keep it.
class Circles {
 public:
  /// No circles.
  Circles() noexcept : Circles(std::span<const Circle>()) {}

  /// The columns that are not constants must be equally long. Constants alone are one circle.
  Circles(const Columns& columns, const Filters& filters = {}) noexcept
      : columns_(columns), filters_(filters) {}

  template <class Range>
  requires std::same_as<detail::Element<Range>, Circle> Circles(const Range& circles,
                                                                const Filters& filters = {})
  noexcept
      : columns_{{circles, &Circle::x}, {circles, &Circle::y}, {circles, &Circle::r}},
        filters_(filters) {}

  template <class Range>
  requires std::same_as<detail::Element<Range>, MovingCircle> Circles(const Range& circles,
                                                                      const Filters& filters = {})
  noexcept
      : columns_{{circles, &MovingCircle::x},
                 {circles, &MovingCircle::y},
                 {circles, &MovingCircle::r},
                 {circles, &MovingCircle::vx},
                 {circles, &MovingCircle::vy}},
        filters_(filters) {}

  /// The number of slots, dead ones included.
  [[nodiscard]] std::size_t size() const noexcept;

 private:
  friend detail::Access;

  Columns columns_;
  Filters filters_;
};

}  // namespace carom
