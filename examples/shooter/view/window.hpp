// The window, the keyboard and the mouse.
#pragma once

#include <memory>

#include "net/session.hpp"

namespace shooter {

class Window {
 public:
  /// Throws std::runtime_error if there is no display.
  Window();
  ~Window();

  /// The person at this window.
  [[nodiscard]] Controller controller();
  /// Shows the first peer, until the person quits, the match finishes or joining fails.
  void play(Session& session, const Settings& settings);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shooter
