// `collides(a, b)` on two plain circles takes less time than entering a Python function does. So
// the public `collides` is a bare CPython builtin, which answers that case and passes on all
// others.
#include <algorithm>
#include <array>
#include <carom/pair.hpp>
#include <carom/validate.hpp>
#include <string>

#include "binding.hpp"
#include "reading.hpp"
#include "types.hpp"

namespace carom::python {
namespace {

/// Set as the package is imported, and never released.
nb::handle general_collides;
nb::handle view_type;
std::array<nb::handle, 5> field_names;

// Each reader returns false for what is not plainly a number or a circle.

bool read_plain(PyObject* value, double& number) {
  if (PyFloat_Check(value)) {
    number = PyFloat_AS_DOUBLE(value);
    return true;
  }
  if (!PyLong_CheckExact(value)) return false;
  int overflow = 0;
  number = static_cast<double>(PyLong_AsLongLongAndOverflow(value, &overflow));
  return overflow == 0;
}

bool read_sequence(PyObject* value, Circle& circle) {
  PyObject* const* items = PySequence_Fast_ITEMS(value);
  const Py_ssize_t size = PySequence_Fast_GET_SIZE(value);
  double speed = 0;
  return (size == 3 || (size == 5 && read_plain(items[3], speed) && read_plain(items[4], speed))) &&
         read_plain(items[0], circle.x) && read_plain(items[1], circle.y) &&
         read_plain(items[2], circle.r);
}

bool read_attributes(PyObject* value, Circle& circle) {
  const auto required = [value](std::size_t i, double& number) {
    const nb::object field = nb::steal(PyObject_GetAttr(value, field_names[i].ptr()));
    if (!field.is_valid() && PyErr_ExceptionMatches(PyExc_AttributeError) != 0) PyErr_Clear();
    return field.is_valid() && read_plain(field.ptr(), number);
  };
  const auto optional = [&](std::size_t i) {
    double speed = 0;
    return PyObject_HasAttr(value, field_names[i].ptr()) == 0 || required(i, speed);
  };
  return required(0, circle.x) && required(1, circle.y) && required(2, circle.r) && optional(3) &&
         optional(4);
}

bool read_plain(PyObject* value, Circle& circle) {
  if (PyTuple_CheckExact(value) || PyList_CheckExact(value) || has_type(value, types.circle) ||
      has_type(value, types.moving_circle)) {
    return read_sequence(value, circle);
  }
  auto* const view = reinterpret_cast<PyTypeObject*>(view_type.ptr());
  return !has_subscript(value) && PyObject_TypeCheck(value, view) == 0 &&
         read_attributes(value, circle);
}

PyObject* quick_collides(PyObject* /*module*/, PyObject* const* arguments, Py_ssize_t count,
                         PyObject* keywords) {
  Circle a;
  Circle b;
  if (count == 2 && keywords == nullptr && read_plain(arguments[0], a) &&
      read_plain(arguments[1], b)) {
    try {
      return Py_NewRef(collides(a, b) ? Py_True : Py_False);
    } catch (const InvalidInput& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    } catch (const std::bad_alloc&) {
      PyErr_NoMemory();
    }
  }
  if (PyErr_Occurred() != nullptr) return nullptr;
  return PyObject_Vectorcall(general_collides.ptr(), arguments, count, keywords);
}

/// A decorator. The builtin takes the function's docstring, after its signature in the form that
/// `inspect` reads.
nb::object with_fast_path(nb::handle general) {
  const nb::object doc = general.attr("__doc__");
  static const std::string text = std::string("collides(a, b, *, tolerance=0.0)\n--\n\n") +
                                  (doc.is_none() ? "" : nb::str(doc).c_str());
  static PyMethodDef method{
      "collides", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(quick_collides)),
      METH_FASTCALL | METH_KEYWORDS, text.c_str()};
  general_collides = general.inc_ref();
  view_type = nb::getattr(nb::module_::import_("carom._input"), "Circles").release();
  std::ranges::transform(
      std::array{"x", "y", "r", "vx", "vy"}, field_names.begin(),
      [](const char* name) { return take(PyUnicode_InternFromString(name)).release(); });
  return take(PyCFunction_NewEx(&method, nullptr, nb::str("carom").ptr()));
}

}  // namespace

void bind_fast_path(nb::module_& module) { define(module, "with_fast_path", with_fast_path); }

}  // namespace carom::python
