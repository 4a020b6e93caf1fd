// A thread that redraws the progress line from an atomic fraction.
#include "output/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

#include "os/os.hpp"
#include "output/format.hpp"
#include "output/streams.hpp"

namespace carom::cli {
namespace {

using namespace std::chrono_literals;

constexpr double unknown = -1;
constexpr std::size_t bar_width = 20;
/// With the bar, the percentage and the seconds, a line then fits 80 columns. A line that wrapped
/// could not be erased.
constexpr std::size_t longest_name = 36;

struct Shared {
  std::mutex mutex;
  std::condition_variable wake;
  bool stopping = false;
  std::string name;
  std::atomic<double> fraction = unknown;
  std::thread painter;
} shared;

std::string line_at(std::chrono::seconds elapsed) {
  if (shared.name.empty()) return "";
  const double fraction = std::min(shared.fraction.load(), 1.0);
  std::string line = valid_utf8(shared.name.substr(0, longest_name));
  if (fraction >= 0) {
    const std::string bar(static_cast<std::size_t>(fraction * bar_width), '#');
    line += fmt::format(" [{:<{}}] {}%", bar, bar_width, static_cast<int>(fraction * 100));
  }
  return fmt::format("{}, {} s", line, elapsed.count());
}

/// Covers the last line with spaces, which needs no escape codes.
void draw(const std::string& line, std::size_t& covered) {
  if (line.empty() && covered == 0) return;
  const std::string text = fmt::format("\r{:{}}\r{}", "", covered, line);
  os::write_text(stderr, text);
  covered = line.size();
}

void paint() {
  const auto start = std::chrono::steady_clock::now();
  std::size_t covered = 0;
  std::unique_lock lock(shared.mutex);
  // The pauses are judgements: a quick run shows no bar, and five updates a second look live.
  for (auto pause = 1000ms; !shared.wake.wait_for(lock, pause, [] { return shared.stopping; });
       pause = 200ms) {
    const auto elapsed = std::chrono::steady_clock::now() - start;
    draw(line_at(std::chrono::duration_cast<std::chrono::seconds>(elapsed)), covered);
  }
  draw("", covered);
}

}  // namespace

Progress::Progress() {
  if (stderr_is_terminal()) shared.painter = std::thread(paint);
}

void Progress::stage(std::string name) {
  const std::scoped_lock lock(shared.mutex);
  shared.name = std::move(name);
  shared.fraction = unknown;
}

void Progress::reach(double fraction) {
  shared.fraction.store(fraction, std::memory_order_relaxed);
}

void Progress::stop() noexcept {
  if (!shared.painter.joinable()) return;
  {
    const std::scoped_lock lock(shared.mutex);
    shared.stopping = true;
  }
  shared.wake.notify_one();
  shared.painter.join();
}

}  // namespace carom::cli
