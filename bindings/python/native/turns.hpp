// A value that threads take turns at, under a recursive mutex.
#pragma once

#include <mutex>
#include <utility>

#include "gil.hpp"

namespace carom::python {

template <class Value>
class TakenInTurns {
 public:
  explicit TakenInTurns(Value&& value = {}) : value_(std::move(value)) {}

  /// No thread waits for its turn while it holds the GIL, which the thread whose turn it is may
  /// need. A callback may come back in during its own thread's turn.
  template <class Work>
  auto in_turn(const Work& work) {
    std::unique_lock lock(turn_, std::try_to_lock);
    if (!lock) without_gil([&] { lock.lock(); });
    return work(value_);
  }

 private:
  std::recursive_mutex turn_;
  Value value_;
};

}  // namespace carom::python
