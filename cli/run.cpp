// Turns exceptions and closed pipes into messages and exit statuses.
#include "run.hpp"

#include <fmt/format.h>

#include <csignal>
#include <exception>
#include <new>

#include "args/parser.hpp"
#include "output/progress.hpp"
#include "output/streams.hpp"

namespace carom::cli {

Status run(int argc, const char* const* argv) {
#ifndef _WIN32
  // Ignoring these signals turns them into failed writes, so output files are finished or removed.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  try {
    const std::optional<Request> request = read_arguments(argc, argv);
    if (!request) return Status::done;
    const Progress progress;
    return request->command(*request);
  } catch (const ClosedPipe&) {
#ifndef _WIN32
    // Die of SIGPIPE as other tools do, which shells pass over in silence.
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
#endif
  } catch (const std::bad_alloc&) {
    print_to_stderr("carom: out of memory");
  } catch (const std::exception& error) {
    print_to_stderr(fmt::format("carom: {}", error.what()));
  }
  return Status::failed;
}

}  // namespace carom::cli
