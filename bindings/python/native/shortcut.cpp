// `collides(a, b)` on two tuples takes less time than entering a Python function does. So the
// public `collides` is a bare CPython builtin, which answers that case and passes on all others.
#include <carom/pair.hpp>
#include <carom/validate.hpp>
#include <string>

#include "binding.hpp"
#include "types.hpp"

namespace carom::python {
namespace {

PyObject* general_collides = nullptr;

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

bool read_plain(PyObject* value, Circle& circle) {
  if (!PyTuple_CheckExact(value) && !has_type(value, types.circle) &&
      !has_type(value, types.moving_circle)) {
    return false;
  }
  const auto field = [value](Py_ssize_t i, double& number) {
    return read_plain(PyTuple_GET_ITEM(value, i), number);
  };
  const Py_ssize_t size = PyTuple_GET_SIZE(value);
  double speed = 0;
  return (size == 3 || (size == 5 && field(3, speed) && field(4, speed))) && field(0, circle.x) &&
         field(1, circle.y) && field(2, circle.r);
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
      return nullptr;
    } catch (const std::bad_alloc&) {
      return PyErr_NoMemory();
    }
  }
  return PyObject_Vectorcall(general_collides, arguments, count, keywords);
}

/// A decorator. The builtin takes the function's docstring, after its signature in the form that
/// `inspect` reads.
nb::object with_shortcut(nb::handle general) {
  const nb::object doc = general.attr("__doc__");
  static const std::string text = std::string("collides(a, b, *, tolerance=0.0)\n--\n\n") +
                                  (doc.is_none() ? "" : nb::str(doc).c_str());
  static PyMethodDef method{
      "collides", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(quick_collides)),
      METH_FASTCALL | METH_KEYWORDS, text.c_str()};
  general_collides = Py_NewRef(general.ptr());
  return take(PyCFunction_NewEx(&method, nullptr, nb::str("carom").ptr()));
}

}  // namespace

void bind_shortcut(nb::module_& module) { define(module, "with_shortcut", with_shortcut); }

}  // namespace carom::python
