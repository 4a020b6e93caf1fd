// Converts Carom's values to Python's. One value becomes a named tuple. Many become a bytearray of
// rows, which `carom._table` views as a structured array.
#pragma once

#include <array>
#include <carom/curved.hpp>
#include <carom/index.hpp>
#include <carom/pair.hpp>
#include <carom/world.hpp>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "binding.hpp"

namespace carom::python {

inline nb::object to_python(bool verdict) { return nb::bool_(verdict); }
nb::object to_python(Vec2 vector);
nb::object to_python(const MovingCircle& circle);
nb::object to_python(const Trajectory& path);
nb::object to_python(const Wall& wall);
nb::object to_python(Relation relation);
nb::object to_python(const Contact& contact);
nb::object to_python(const Crossings& crossings);
nb::object to_python(const Interval& interval);
nb::object to_python(const Hit& hit);
nb::object to_python(const Approach& approach);
nb::object to_python(const Intercept& aim);
nb::object to_python(Target target);
nb::object to_python(const CastHit& hit);
nb::object to_python(const Neighbour& neighbour);
nb::object to_python(const Obstacle& obstacle);
nb::object to_python(const Slide& slide);
nb::object to_python(const BounceHit& hit);
nb::object to_python(const Bounce& bounce);
nb::object to_python(SolidId id);
nb::object to_python(const SolidPart& part);
nb::object to_python(const SolidSlot& slot);
nb::object to_python(const Disc& disc);
nb::object to_python(Handle handle);
nb::object to_python(const Event& event);
nb::object to_python(Status status);
nb::object to_python(const DiscMotion& motion);
nb::object to_python(const WorldTotals& totals);
nb::object to_python(const WorldTarget& target);
nb::object to_python(const WorldHit& hit);
/// The keywords of `World`.
nb::dict to_python(const WorldOptions& options);

template <class Value>
nb::object to_python(const std::optional<Value>& value) {
  return value ? to_python(*value) : nb::none();
}

template <class Range>
nb::list to_list(const Range& values) {
  nb::list list;
  for (const auto& value : values) list.append(to_python(value));
  return list;
}

/// Rows for NumPy to take over, with no copy. They start uninitialised.
template <class Row>
class Rows {
 public:
  explicit Rows(std::size_t count)
      : bytes_(take(
            PyByteArray_FromStringAndSize(nullptr, static_cast<Py_ssize_t>(count * sizeof(Row))))),
        rows_(reinterpret_cast<Row*>(PyByteArray_AsString(bytes_.ptr())), count) {}

  /// Needs no GIL.
  [[nodiscard]] std::span<Row> span() const { return rows_; }
  [[nodiscard]] nb::object bytes() const { return bytes_; }

 private:
  nb::object bytes_;
  std::span<Row> rows_;
};

template <class Range, class MakeRow>
nb::object to_rows(const Range& values, const MakeRow& make_row) {
  const Rows<decltype(make_row(values[0]))> rows(values.size());
  auto row = rows.span().begin();
  for (const auto& value : values) *row++ = make_row(value);
  return rows.bytes();
}

template <class Value>
nb::object copy_to_rows(const std::vector<Value>& values) {
  return to_rows(values, [](const Value& value) { return value; });
}

/// The row for an answer that may be missing. A miss has infinite times.
template <class Value>
struct Maybe {
  bool hit;
  Value value;
};

inline Maybe<Interval> to_row(const std::optional<Interval>& interval) {
  return {interval.has_value(), interval.value_or(Interval{forever, forever})};
}

inline Maybe<Hit> to_row(const std::optional<Hit>& hit) {
  Hit miss;
  miss.time = miss.exit = forever;
  return {hit.has_value(), hit.value_or(miss)};
}

/// NumPy's string of up to six characters.
using Word = std::array<char32_t, 6>;

constexpr Word to_word(std::string_view ascii) {
  Word word{};
  for (std::size_t i = 0; i < ascii.size(); ++i) word.at(i) = static_cast<unsigned char>(ascii[i]);
  return word;
}

inline Word to_word(Kind kind) {
  static constexpr Word wall = to_word("wall");
  static constexpr Word circle = to_word("circle");
  return kind == Kind::wall ? wall : circle;
}

/// Shapes that were read back, as (shapes, filters) for `carom._read_back`.
nb::tuple to_python(const ShapeList<MovingCircle>& circles);
nb::tuple to_python(const ShapeList<Wall>& walls);

}  // namespace carom::python
