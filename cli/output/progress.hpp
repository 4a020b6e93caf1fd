// A line on standard error that shows how long work is going.
#pragma once

#include <string>

namespace carom::cli {

/// While one exists, and standard error is a terminal, work that has taken a second is shown. It
/// draws from a thread of its own, since a search cannot report.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { stop(); }

  /// Names what is being done, of which nothing is yet known. An empty name shows nothing.
  static void stage(std::string name);

  /// How much of the stage is done, from 0 to 1.
  static void reach(double fraction);

  /// Erases the line for good, so that other text can go to the terminal.
  static void stop() noexcept;
};

}  // namespace carom::cli
