// A progress bar on standard error.
#pragma once

#include <string>

namespace carom::cli {

/// While a Progress exists, and standard error is a terminal, it shows any work that has taken a
/// second. It draws from a thread of its own, since a search does not report its progress.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { stop(); }

  /// Starts a stage with this name and unknown progress. An empty name shows nothing.
  static void stage(std::string name);

  /// How much of the stage is done, from 0 to 1.
  static void reach(double fraction);

  /// Erases the line for good, so that other text can go to the terminal.
  static void stop() noexcept;
};

}  // namespace carom::cli
