// The program's exit statuses, and the exceptions that end a run early.
#pragma once

#include <stdexcept>

namespace carom::cli {

enum class Status { done = 0, check_failed = 1, failed = 2, jammed = 3 };

/// Bad usage, bad input or a failed write. `what()` is the whole message for the user.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whoever was reading the output has stopped, as `head` does.
class ClosedPipe : public std::exception {};

}  // namespace carom::cli
