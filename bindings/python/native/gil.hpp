// Releases the GIL, so that other Python threads can run, and takes it back safely.
#pragma once

#include <chrono>
#include <thread>

#include "binding.hpp"

namespace carom::python {

/// Makes a CPython call that may take the GIL. Before 3.14, an interpreter that is shutting down
/// ends a daemon thread there by unwinding its stack, which would abort the process at the first
/// noexcept frame. This parks the thread instead, as 3.14 does.
template <class Call>
void park_if_ended(const Call& call) {
  struct Guard {
    bool returned = false;
    ~Guard() {
      while (!returned) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } guard;
  call();
  guard.returned = true;
}

/// Runs work that touches no Python object.
template <class Work>
auto without_gil(const Work& work) {
  struct Release {
    PyThreadState* state = PyEval_SaveThread();
    ~Release() {
      park_if_ended([this] { PyEval_RestoreThread(state); });
    }
  } const release;
  return work();
}

}  // namespace carom::python
