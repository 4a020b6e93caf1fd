// Python values as Carom's. What cannot be read throws InvalidInput, naming the place and the
// cause. NaNs, infinities and negative radii are left to the library.
#pragma once

#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/pair.hpp>
#include <carom/wall.hpp>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "binding.hpp"

namespace carom::python {

/// Where a value stands in the caller's arguments, as in `circles[7].r`.
struct Place {
  Place(const char* argument, const char* advice = nullptr) : name(argument), for_many(advice) {}

  [[nodiscard]] Place operator[](std::size_t index) const;
  [[nodiscard]] Place dot(const char* member) const;
  [[nodiscard]] std::string text() const;
  [[noreturn]] void reject(nb::handle value, std::string_view wanted) const;

  const char* name;
  std::optional<std::size_t> row;
  const char* field = nullptr;
  /// Where a call takes one shape, this tells a caller who gave many what to do.
  const char* for_many;
};

/// The advice of a call that has no counterpart for many shapes.
inline constexpr const char* call_for_each = "call it once for each";
inline constexpr const char* nearest_of_many_walls = "use Index(walls=walls).nearest(circle)";

/// Whether `value[key]` means anything. If not, attributes such as `keys` are the caller's own.
inline bool has_subscript(nb::handle value) {
  return PyMapping_Check(value.ptr()) != 0 || PySequence_Check(value.ptr()) != 0;
}

/// The keys of a mapping or of a structured array's record, or else the attributes of an object.
/// The names that are asked for must be string literals.
class Fields {
 public:
  explicit Fields(nb::handle value);

  [[nodiscard]] nb::handle value() const { return value_; }
  [[nodiscard]] bool are_keys() const { return !keys_.is_none(); }
  [[nodiscard]] bool has(const char* name) const;
  [[nodiscard]] nb::object operator[](const char* name) const;
  /// The keys, or the attributes that are in the object itself and not in its class.
  [[nodiscard]] nb::object own_names() const;

 private:
  nb::handle value_;
  nb::object keys_;
};

double read_number(nb::handle value, const Place& place);

/// A whole number from 0 to `greatest`.
std::uint64_t read_count(nb::handle value, const Place& place, std::uint64_t greatest);
std::uint32_t read_uint32(nb::handle value, const Place& place);

/// A layer, mask or group. A negative number stands for its two's complement, as `~4` should.
std::uint32_t read_bits(nb::handle value, const Place& place);
/// The same, with a warning if it is true or false.
std::uint32_t read_bits_or_warn(nb::handle value, const Place& place);
Filter read_filter(nb::handle layer, nb::handle mask, nb::handle group);

/// Any value, by its truth.
bool read_flag(nb::handle value);

/// The position of a string among the choices.
std::size_t read_choice(nb::handle value, const Place& place,
                        std::initializer_list<const char*> choices);
Start read_start(nb::handle value, const Place& place);

/// A shape is a sequence of its numbers, or has them as attributes or keys.
Vec2 read_vec2(nb::handle value, const Place& place);
MovingCircle read_circle(nb::handle value, const Place& place);
Trajectory read_trajectory(nb::handle value, const Place& place);
Wall read_wall(nb::handle value, const Place& place);

/// A snapshot of an iterable, which the reading of its items cannot change.
nb::tuple read_items(nb::handle value, const Place& place, std::string_view wanted);

/// The width and height of a periodic box, unless the value is None.
inline std::optional<Vec2> read_period(nb::handle value) {
  if (value.is_none()) return std::nullopt;
  return read_vec2(value, "period");
}

inline PairOptions read_options(nb::handle tolerance) {
  return {read_number(tolerance, "tolerance")};
}

inline HitOptions read_options(nb::handle tolerance, nb::handle start) {
  return {read_number(tolerance, "tolerance"), read_start(start, "start")};
}

}  // namespace carom::python
