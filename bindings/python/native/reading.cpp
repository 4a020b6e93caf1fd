// Reads numbers and shapes from sequences, mappings and attributes, and words the errors.
#include "reading.hpp"

#include <algorithm>
#include <array>
#include <carom/validate.hpp>
#include <cstdint>
#include <unordered_map>

#include "near_misses.hpp"
#include "types.hpp"

namespace carom::python {
namespace {

using Numbers = std::array<double, 9>;

struct Layout {
  std::array<const char*, 9> fields;
  /// A shape has the first `least` fields, or the first `most`.
  std::size_t least;
  std::size_t most;
  std::string_view description;
  /// It is null if no field is optional.
  const ShapeChecker* checker;
  /// Whether any number of fields between those two will do as well.
  bool ends_anywhere = false;
  /// What a field is if the shape lacks it.
  Numbers defaults{};

  [[nodiscard]] bool allows(std::size_t size) const {
    return ends_anywhere ? least <= size && size <= most : size == least || size == most;
  }
};

constexpr Layout vec2_layout{{"x", "y"}, 2, 2, "(x, y)", nullptr};
constexpr Layout circle_layout{
    {"x", "y", "r", "vx", "vy"}, 3, 5, "a circle, (x, y, r) or (x, y, r, vx, vy)", &circle_checker};
constexpr Layout trajectory_layout{
    .fields = {"x", "y", "r", "vx", "vy", "ax", "ay", "growth", "stop"},
    .least = 3,
    .most = 9,
    .description = "a trajectory, the first 3 to 9 of (x, y, r, vx, vy, ax, ay, growth, stop)",
    .checker = &trajectory_checker,
    .ends_anywhere = true,
    .defaults = {0, 0, 0, 0, 0, 0, 0, 0, forever}};
constexpr Layout wall_layout{{"x1", "y1", "x2", "y2", "r"},
                             4,
                             5,
                             "a wall, (x1, y1, x2, y2) or (x1, y1, x2, y2, r)",
                             &wall_checker};

/// Clears the error of a failed conversion. Any other, such as an interrupt, goes on.
void clear_conversion_error() {
  for (PyObject* error : {PyExc_TypeError, PyExc_ValueError, PyExc_OverflowError}) {
    if (PyErr_ExceptionMatches(error) == 0) continue;
    PyErr_Clear();
    return;
  }
  nb::raise_python_error();
}

std::string complaint(const Place& place, nb::handle value, std::string_view wanted) {
  const nb::str brief(nb::module_::import_("carom._brief").attr("brief")(value));
  return place.text().append(" must be ").append(wanted).append(", not ") + brief.c_str();
}

/// The Python string for a literal. Making one anew would take longer than looking up its field.
nb::handle interned(const char* literal) {
  static std::unordered_map<const char*, nb::handle> strings;
  nb::handle& string = strings[literal];
  if (!string.is_valid()) string = take(PyUnicode_InternFromString(literal)).release();
  return string;
}

bool is_text(nb::handle value) {
  return nb::isinstance<nb::str>(value) || nb::isinstance<nb::bytes>(value);
}

bool is_ours(nb::handle value, const Layout& layout) {
  if (&layout == &wall_layout) return has_type(value, types.wall);
  if (&layout == &vec2_layout) return has_type(value, types.vec2);
  if (&layout == &trajectory_layout && has_type(value, types.trajectory)) return true;
  return has_type(value, types.circle) || has_type(value, types.moving_circle);
}

/// By its numbers, a box would pass for the wall along its diagonal, and a ring for a disc.
bool is_solid(nb::handle value) {
  return is_a(value, types.box) || is_a(value, types.ring) || is_a(value, types.polygon) ||
         is_a(value, types.tiles);
}

/// By their names, these would pass for a circle in straight motion.
bool is_curved(nb::handle value) {
  // `carom._input` imports this module, so its class is found at the first use.
  static nb::handle view;
  if (!view.is_valid())
    view = nb::getattr(nb::module_::import_("carom._input"), "Trajectories").release();
  return is_a(value, types.trajectory) || is_a(value, view);
}

bool fits(const Fields& fields, const Layout& layout) {
  return std::all_of(layout.fields.begin(), layout.fields.begin() + layout.least,
                     [&](const char* field) { return fields.has(field); });
}

Numbers read_by_name(const Fields& fields, const Layout& layout, const Place& place) {
  Numbers numbers = layout.defaults;
  bool lacks_a_field = false;
  for (std::size_t i = 0; i < layout.most; ++i) {
    const char* field = layout.fields[i];
    if (i < layout.least || fields.has(field)) {
      numbers[i] = read_number(fields[field], place.dot(field));
    } else {
      lacks_a_field = true;
    }
  }
  if (lacks_a_field) layout.checker->check(fields, place);
  return numbers;
}

Numbers read_in_order(nb::handle value, const Layout& layout, const Place& place) {
  const Py_ssize_t length = PySequence_Size(value.ptr());
  if (length < 0) clear_conversion_error();
  const auto size = static_cast<std::size_t>(length);
  if (!layout.allows(size)) place.reject(value, layout.description);
  Numbers numbers = layout.defaults;
  for (std::size_t i = 0; i < size; ++i) {
    const nb::object item = take(PySequence_GetItem(value.ptr(), static_cast<Py_ssize_t>(i)));
    numbers[i] = read_number(item, place.dot(layout.fields[i]));
  }
  return numbers;
}

Numbers read_by_name_or_order(nb::handle value, const Layout& layout, const Place& place) {
  if (!PyTuple_CheckExact(value.ptr()) && !PyList_CheckExact(value.ptr()) &&
      !is_ours(value, layout)) {
    if (is_solid(value)) {
      throw InvalidInput(complaint(place, value, layout.description) +
                         ". A solid goes in Index.add_solid or World.add_solid");
    }
    if (&layout == &circle_layout && is_curved(value)) {
      throw InvalidInput(
          place.text() +
          " is a Trajectory, whose ax, ay, growth and stop this call would ignore. Use a curved "
          "call, such as first_curved_hit, or drop them with trajectory[:5]");
    }
    const Fields fields(value);
    if (fits(fields, layout)) return read_by_name(fields, layout, place);
    // A wall and a moving circle are both five numbers, so only their names tell them apart.
    const bool is_other_shape = fits(fields, circle_layout) || fits(fields, wall_layout);
    if (is_other_shape || fields.are_keys() || is_text(value))
      place.reject(value, layout.description);
  }
  return read_in_order(value, layout, place);
}

bool is_many(nb::handle value, const Layout& layout) {
  nb::list fields;
  for (std::size_t i = 0; i < layout.most; ++i) fields.append(layout.fields[i]);
  return nb::cast<bool>(nb::module_::import_("carom._input").attr("is_many")(value, fields));
}

/// A tuple of floats is the usual shape in a loop, and reading one can neither fail nor run Python.
bool read_floats(PyObject* value, const Layout& layout, Numbers& numbers) {
  if (!PyTuple_CheckExact(value) && !is_ours(value, layout)) return false;
  const auto size = static_cast<std::size_t>(PyTuple_GET_SIZE(value));
  if (!layout.allows(size)) return false;
  for (std::size_t i = 0; i < size; ++i) {
    PyObject* const item = PyTuple_GET_ITEM(value, i);
    if (!PyFloat_CheckExact(item)) return false;
    numbers[i] = PyFloat_AS_DOUBLE(item);
  }
  return true;
}

/// A table fails as one shape at its first column or row, which would be a confusing place to name.
Numbers read_shape(nb::handle value, const Layout& layout, const Place& place) {
  if (Numbers numbers = layout.defaults; read_floats(value.ptr(), layout, numbers)) return numbers;
  try {
    return read_by_name_or_order(value, layout, place);
  } catch (const InvalidInput&) {
    if (!is_many(value, layout)) throw;
  }
  std::string message = complaint(place, value, layout.description);
  if (place.for_many != nullptr)
    message.append(". This call takes one. For many, ").append(place.for_many);
  throw InvalidInput(message);
}

std::optional<long long> whole_number(nb::handle value) {
  const long long number = PyLong_AsLongLong(value.ptr());
  if (number != -1 || PyErr_Occurred() == nullptr) return number;
  clear_conversion_error();
  return std::nullopt;
}

}  // namespace

Place Place::operator[](std::size_t index) const {
  Place place = *this;
  place.row = index;
  return place;
}

Place Place::dot(const char* member) const {
  Place place = *this;
  place.field = member;
  return place;
}

std::string Place::text() const {
  std::string words = name;
  if (row) words.append("[").append(std::to_string(*row)).append("]");
  if (field != nullptr) words.append(".").append(field);
  return words;
}

void Place::reject(nb::handle value, std::string_view wanted) const {
  throw InvalidInput(complaint(*this, value, wanted));
}

Fields::Fields(nb::handle value) : value_(value), keys_(nb::none()) {
  if (!has_subscript(value)) return;
  if (nb::hasattr(value, "keys")) {
    keys_ = value.attr("keys")();
  } else {
    keys_ = nb::getattr(nb::getattr(value, "dtype", nb::none()), "names", nb::none());
  }
}

bool Fields::has(const char* name) const {
  const nb::handle key = interned(name);
  if (!are_keys()) return nb::hasattr(value_, key);
  const int found = PySequence_Contains(keys_.ptr(), key.ptr());
  if (found < 0) nb::raise_python_error();
  return found != 0;
}

nb::object Fields::operator[](const char* name) const {
  const nb::handle key = interned(name);
  return are_keys() ? nb::object(value_[key]) : nb::getattr(value_, key);
}

nb::object Fields::own_names() const {
  if (are_keys()) return keys_;
  const nb::object attributes = nb::getattr(value_, interned("__dict__"), nb::none());
  return nb::isinstance<nb::dict>(attributes) ? attributes : nb::tuple();
}

double read_number(nb::handle value, const Place& place) {
  const double number = PyFloat_AsDouble(value.ptr());
  if (number == -1 && PyErr_Occurred() != nullptr) {
    clear_conversion_error();
    place.reject(value, "a number that a float can hold");
  }
  return number;
}

std::uint64_t read_count(nb::handle value, const Place& place, std::uint64_t greatest) {
  const auto number = whole_number(value);
  if (!number || *number < 0 || static_cast<std::uint64_t>(*number) > greatest) {
    const std::uint64_t limit = std::min<std::uint64_t>(greatest, INT64_MAX);
    place.reject(value, "an integer from 0 to " + std::to_string(limit));
  }
  return static_cast<std::uint64_t>(*number);
}

std::uint32_t read_uint32(nb::handle value, const Place& place) {
  return static_cast<std::uint32_t>(read_count(value, place, UINT32_MAX));
}

std::uint32_t read_bits(nb::handle value, const Place& place) {
  // The least is ~0xFFFFFFFF, so that the complement of any mask is a mask.
  constexpr long long limit = 1LL << 32;
  const auto number = whole_number(value);
  if (!number || *number < -limit || *number >= limit) place.reject(value, "an integer of 32 bits");
  return static_cast<std::uint32_t>(*number);
}

std::uint32_t read_bits_or_warn(nb::handle value, const Place& place) {
  if (nb::isinstance<nb::bool_>(value)) warn_of_booleans(place);
  return read_bits(value, place);
}

Filter read_filter(nb::handle layer, nb::handle mask, nb::handle group) {
  return {read_bits_or_warn(layer, "layer"), read_bits_or_warn(mask, "mask"),
          read_bits_or_warn(group, "group")};
}

bool read_flag(nb::handle value) {
  const int truth = PyObject_IsTrue(value.ptr());
  if (truth < 0) nb::raise_python_error();
  return truth != 0;
}

std::size_t read_choice(nb::handle value, const Place& place,
                        std::initializer_list<const char*> choices) {
  for (std::size_t i = 0; i < choices.size() && nb::isinstance<nb::str>(value); ++i) {
    if (PyUnicode_CompareWithASCIIString(value.ptr(), choices.begin()[i]) == 0) return i;
  }
  std::string wanted;
  for (const char* choice : choices)
    wanted.append(wanted.empty() ? "'" : " or '").append(choice).append("'");
  place.reject(value, wanted);
}

Start read_start(nb::handle value, const Place& place) {
  return static_cast<Start>(read_choice(value, place, {"report", "if_approaching", "skip"}));
}

Vec2 read_vec2(nb::handle value, const Place& place) {
  const Numbers n = read_shape(value, vec2_layout, place);
  return {n[0], n[1]};
}

MovingCircle read_circle(nb::handle value, const Place& place) {
  const Numbers n = read_shape(value, circle_layout, place);
  return {n[0], n[1], n[2], n[3], n[4]};
}

Trajectory read_trajectory(nb::handle value, const Place& place) {
  const Numbers n = read_shape(value, trajectory_layout, place);
  return {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8]};
}

Wall read_wall(nb::handle value, const Place& place) {
  const Numbers n = read_shape(value, wall_layout, place);
  return {n[0], n[1], n[2], n[3], n[4]};
}

nb::tuple read_items(nb::handle value, const Place& place, std::string_view wanted) {
  PyObject* iterator = PyObject_GetIter(value.ptr());
  if (iterator == nullptr) clear_conversion_error();
  const nb::object owned = nb::steal(iterator);
  if (iterator == nullptr || is_text(value)) place.reject(value, wanted);
  return nb::borrow<nb::tuple>(take(PySequence_Tuple(iterator)));
}

}  // namespace carom::python
