// The parts of the module `carom._core`. The package around it owns the signatures, the defaults
// and the docstrings, so every argument here is positional and required.
#pragma once

#include <nanobind/nanobind.h>

namespace carom::python {

namespace nb = nanobind;

void bind_readers(nb::module_& module);
void bind_pairs(nb::module_& module);
void bind_curved(nb::module_& module);
void bind_fast_path(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_row_by_row(nb::module_& module);
void bind_searches(nb::module_& module);
void bind_index(nb::module_& module);
void bind_tracks(nb::module_& module);
void bind_crowd(nb::module_& module);
void bind_world(nb::module_& module);

/// Lets None through to our own checks, whose messages name the argument.
template <class Argument>
auto even_none() {
  return nb::arg().none();
}

template <class Result, class... Arguments>
void define(nb::module_& module, const char* name, Result (*function)(Arguments...)) {
  module.def(name, function, even_none<Arguments>()...);
}

template <class Self, class Result, class... Arguments>
void define(nb::class_<Self>& type, const char* name, Result (*method)(Self&, Arguments...)) {
  type.def(name, method, even_none<Arguments>()...);
}

/// Takes the new reference that a CPython call returned, or throws that call's error.
inline nb::object take(PyObject* result) {
  if (result == nullptr) nb::raise_python_error();
  return nb::steal(result);
}

}  // namespace carom::python
