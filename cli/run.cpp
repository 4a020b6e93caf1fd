// Turns exceptions and closed pipes into messages and exit statuses.
#include "run.hpp"

#include <fmt/format.h>

#include <exception>
#include <new>

#include "args/parser.hpp"
#include "os/os.hpp"
#include "output/progress.hpp"
#include "output/streams.hpp"

namespace carom::cli {

Status run(const std::vector<std::string>& arguments) {
  os::set_up_streams();
  try {
    const std::optional<Request> request = read_arguments(arguments);
    if (!request) return Status::done;
    const Progress progress;
    return request->command(*request);
  } catch (const ClosedPipe&) {
    os::die_of_closed_pipe();
  } catch (const std::bad_alloc&) {
    print_to_stderr("carom: out of memory");
  } catch (const std::exception& error) {
    print_to_stderr(fmt::format("carom: {}", error.what()));
  }
  return Status::failed;
}

}  // namespace carom::cli
