#include "run.hpp"

#include <fmt/core.h>

#include <exception>
#include <new>

#include "arguments.hpp"
#include "streams.hpp"

namespace carom::cli {

Status run(int argc, const char* const* argv) {
  try {
    const std::optional<Request> request = read_arguments(argc, argv);
    return request ? request->command(*request) : Status::done;
  } catch (const std::bad_alloc&) {
    tell("carom: out of memory");
  } catch (const std::exception& error) {
    tell(fmt::format("carom: {}", error.what()));
  }
  return Status::failed;
}

}  // namespace carom::cli
