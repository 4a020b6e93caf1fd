#include "arguments.hpp"

#include <cmath>

namespace carom::godot {
namespace {

// Each `problem` says what is wrong with a value, or is null. Arrays are checked without making a
// Variant or a name for each element.
const char* problem(Finite number) {
  return std::isnan(number.value) ? "is NaN" : std::isinf(number.value) ? "is infinite" : nullptr;
}

const char* problem(Length length) {
  return length.value < 0 ? "is negative" : problem(Finite{length.value});
}

const char* problem(Mass mass) { return mass.value > 0 ? nullptr : "must be above 0"; }

const char* problem(Vec2 vector) {
  const char* cause = problem(Finite{vector.x});
  return cause != nullptr ? cause : problem(Finite{vector.y});
}

const char* problem(std::int64_t integer) {
  return integer >= 0 && integer <= 0xFFFFFFFF ? nullptr : "must be from 0 to 4294967295";
}

const char* problem(Id id) { return id.bits() == -1 ? "is -1, which names nothing" : nullptr; }

template <class T>
T checked(const Argument& argument, T value) {
  if (const char* cause = problem(value)) argument.fail(cause);
  return value;
}

std::string element_name(const Argument& array, std::size_t i) {
  return array.name + "[" + std::to_string(i) + "]";
}

Id id_of(std::int64_t bits) {
  return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
}

std::int64_t read_integer(const Argument& argument) {
  if (!argument.value.is<std::int64_t>()) argument.fail_type("an int");
  return argument.value.as<std::int64_t>();
}

template <class Enum>
Enum read_enum(const Argument& argument, Enum last, const char* constants) {
  const std::int64_t value = read_integer(argument);
  if (value < 0 || value > static_cast<std::int64_t>(last))
    argument.fail(std::string("must be one of the constants ") + constants);
  return static_cast<Enum>(value);
}

template <class T>
std::vector<T> read_array(const Argument& array) {
  std::vector<T> values;
  for (std::uint32_t i = 0, count = static_cast<std::uint32_t>(array.value.size()); i < count; ++i)
    values.push_back(read<T>({array.value.get(i), element_name(array, i)}));
  return values;
}

/// Reads a packed array of `Element`, if that is what the argument is.
template <class Element, class T, class Convert>
bool read_packed(const Argument& array, Many<T>& out, Convert convert) {
  if (!array.value.is<std::vector<Element>>()) return false;
  for (const Element& element : array.value.elements<Element>()) {
    const auto value = convert(element);
    if (const char* cause = problem(value))
      Argument{{}, element_name(array, out.values.size())}.fail(cause);
    out.values.push_back(static_cast<T>(value));
  }
  return true;
}

template <class T>
Many<T> one_or_array(const Argument& argument) {
  if (argument.value.is<Array>()) return {read_array<T>(argument), true, argument.name};
  return {{read<T>(argument)}, false, argument.name};
}

template <class T, class Narrow, class Wide, class Convert>
Many<T> read_numbers(const Argument& argument, Convert convert) {
  Many<T> many{{}, true, argument.name};
  if (read_packed<Narrow>(argument, many, convert) || read_packed<Wide>(argument, many, convert))
    return many;
  return one_or_array<T>(argument);
}

}  // namespace

template <>
Argument read<Argument>(const Argument& argument) {
  return argument;
}

template <>
bool read<bool>(const Argument& argument) {
  if (!argument.value.is<bool>()) argument.fail_type("a bool");
  return argument.value.as<bool>();
}

template <>
double read<double>(const Argument& argument) {
  const Variant& value = argument.value;
  if (value.is<std::int64_t>()) return static_cast<double>(value.as<std::int64_t>());
  if (!value.is<double>()) argument.fail_type("a number");
  if (std::isnan(value.as<double>())) argument.fail("is NaN");
  return value.as<double>();
}

template <>
std::uint32_t read<std::uint32_t>(const Argument& argument) {
  return static_cast<std::uint32_t>(checked(argument, read_integer(argument)));
}

template <>
Finite read<Finite>(const Argument& argument) {
  return checked(argument, Finite{read<double>(argument)});
}

template <>
Length read<Length>(const Argument& argument) {
  return checked(argument, Length{{read<double>(argument)}});
}

template <>
Mass read<Mass>(const Argument& argument) {
  return checked(argument, Mass{read<double>(argument)});
}

template <>
Id read<Id>(const Argument& argument) {
  return checked(argument, id_of(read_integer(argument)));
}

template <>
Vec2 read<Vec2>(const Argument& argument) {
  const Variant& value = argument.value;
  if (value.is<Vector2>())
    return checked(argument, Vec2{value.as<Vector2>().x, value.as<Vector2>().y});
  if (value.is<Vector2i>()) return {1.0 * value.as<Vector2i>().x, 1.0 * value.as<Vector2i>().y};
  if (!value.is<std::vector<double>>()) argument.fail_type("a Vector2 or a PackedFloat64Array");
  const auto numbers = value.elements<double>();
  if (numbers.size() != 2) argument.fail("must have 2 elements, x and y");
  return checked(argument, Vec2{numbers[0], numbers[1]});
}

template <>
Box read<Box>(const Argument& argument) {
  Box box;
  if (argument.value.is<Rect2>()) {
    const auto [corner, size] = argument.value.as<Rect2>();
    box = {corner.x, corner.y, double{corner.x} + size.x, double{corner.y} + size.y};
  } else if (argument.value.is<std::vector<double>>() && argument.value.size() == 4) {
    const auto numbers = argument.value.elements<double>();
    box = {numbers[0], numbers[1], numbers[2], numbers[3]};
  } else {
    argument.fail_type("a Rect2, or a PackedFloat64Array of x0, y0, x1 and y1");
  }
  checked(argument, Vec2{box.x0, box.y0});
  checked(argument, Vec2{box.x1, box.y1});
  if (box.x0 >= box.x1 || box.y0 >= box.y1) argument.fail("must have a size above 0");
  return box;
}

template <>
Start read<Start>(const Argument& argument) {
  return read_enum(argument, Start::skip, "Carom.START_*");
}

template <>
Boundary read<Boundary>(const Argument& argument) {
  return read_enum(argument, Boundary::wrap, "Carom.BOUNDARY_*");
}

template <>
Target read<Target>(const Argument& argument) {
  if (!argument.value.is<Dictionary>()) argument.fail_type("a Dictionary with a kind and an index");
  // A world names its targets by party and handle.
  if (const Variant party = argument.value.get("party"); !party.is_nil()) {
    if (read_integer({party, argument.name + ".party"}) != static_cast<std::int64_t>(Party::wall))
      argument.fail("is a disc or a side, not a solid");
    return {Kind::wall, read<Id>({argument.value.get("handle"), argument.name + ".handle"}).index};
  }
  const Argument kind{argument.value.get("kind"), argument.name + ".kind"};
  return {read_enum(kind, Kind::wall, "Carom.KIND_*"),
          read<std::uint32_t>({argument.value.get("index"), argument.name + ".index"})};
}

template <>
Options read<Options>(const Argument& argument) {
  return Options(argument);
}

template <>
std::vector<std::byte> read<std::vector<std::byte>>(const Argument& argument) {
  if (!argument.value.is<std::vector<std::byte>>()) argument.fail_type("a PackedByteArray");
  const auto bytes = argument.value.elements<std::byte>();
  return {bytes.begin(), bytes.end()};
}

template <>
std::vector<Target> read<std::vector<Target>>(const Argument& argument) {
  if (!argument.value.is<Array>()) argument.fail_type("an Array");
  return read_array<Target>(argument);
}

template <>
Many<Vec2> read<Many<Vec2>>(const Argument& argument) {
  Many<Vec2> many{{}, true, argument.name};
  if (read_packed<Vector2>(argument, many, [](Vector2 v) { return Vec2{v.x, v.y}; })) return many;
  if (argument.value.is<Array>() || argument.value.is<Vector2>() || argument.value.is<Vector2i>())
    return one_or_array<Vec2>(argument);
  if (!argument.value.is<std::vector<double>>())
    argument.fail_type("a Vector2, an array of them, or a PackedFloat64Array");
  const auto numbers = argument.value.elements<double>();
  if (numbers.size() % 2 != 0) argument.fail("must have an x and a y for each vector");
  many.is_array = numbers.size() != 2;
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    many.values.push_back({numbers[i], numbers[i + 1]});
    if (const char* cause = problem(many.values.back()))
      Argument{{}, element_name(argument, i / 2)}.fail(cause);
  }
  return many;
}

template <>
Many<Length> read<Many<Length>>(const Argument& argument) {
  return read_numbers<Length, float, double>(argument, [](double x) { return Length{{x}}; });
}

template <>
Many<Mass> read<Many<Mass>>(const Argument& argument) {
  return read_numbers<Mass, float, double>(argument, [](double x) { return Mass{x}; });
}

template <>
Many<std::uint32_t> read<Many<std::uint32_t>>(const Argument& argument) {
  return read_numbers<std::uint32_t, std::int32_t, std::int64_t>(argument,
                                                                 [](std::int64_t x) { return x; });
}

template <>
Many<Id> read<Many<Id>>(const Argument& argument) {
  return read_numbers<Id, std::int32_t, std::int64_t>(argument, id_of);
}

std::optional<Argument> Options::find(const char* key) const {
  if (empty_) return std::nullopt;
  Variant value = entries_.value.get(key);
  if (value.is_nil()) return std::nullopt;
  // In GDScript, ~LAYER is negative.
  if (std::string_view(key).ends_with("mask") && value.is<std::int64_t>() &&
      value.as<std::int64_t>() >> 32 == -1)
    value = value.as<std::int64_t>() & 0xFFFFFFFF;
  return Argument{std::move(value), entries_.name + "." + key};
}

Variant Options::vector(Vec2 value) const {
  return doubles_ ? vectors({&value, 1}) : Variant(rounded(value));
}

Variant Options::vectors(std::span<const Vec2> values) const {
  std::vector<double> wide;
  std::vector<Vector2> narrow;
  for (const Vec2 value : values) {
    if (doubles_) {
      wide.insert(wide.end(), {value.x, value.y});
    } else {
      narrow.push_back(rounded(value));
    }
  }
  return doubles_ ? Variant(wide) : Variant(narrow);
}

}  // namespace carom::godot
