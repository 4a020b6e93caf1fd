// Input and output through C's stdio, with failures turned into exceptions.
#include "output/streams.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "os/os.hpp"
#include "output/format.hpp"
#include "output/output_file.hpp"
#include "output/progress.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

[[noreturn]] void fail(std::string_view action, std::string_view name) {
  const char* const cause = std::strerror(errno);
  throw Failure(fmt::format("cannot {} {}: {}", action, printable(name), cause));
}

std::string read_stream(std::FILE* stream, std::string_view name, std::size_t expected_size) {
  std::string text;
  text.reserve(expected_size);
  // 64 KiB is the capacity of a pipe on Linux.
  std::array<char, 1 << 16> chunk{};
  while (std::feof(stream) == 0) {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), stream);
    if (std::ferror(stream) != 0) fail("read", name);
    text.append(chunk.data(), size);
  }
  return text;
}

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

std::string read_file(const std::string& path) {
  if (path == "-") return read_stream(stdin, "standard input", 0);
  const std::unique_ptr<std::FILE, Close> file(os::open_file(path, "rb"));
  if (!file) fail("open", path);
  std::error_code no_size;  // A pipe has none.
  const auto size =
      static_cast<std::size_t>(std::filesystem::file_size(os::path_of(path), no_size));
  return read_stream(file.get(), path, no_size ? 0 : size);
}

void print(std::string_view text) {
  // Through a pipe, the output may be on its way to a pager on the same terminal.
  static const bool shares_screen = os::is_terminal(stdout) || os::is_pipe(stdout);
  static bool closed = false;
  if (shares_screen) Progress::stop();
  if (!closed && !os::write_text(stdout, text)) {
    if (errno != EPIPE) fail("write to", "standard output");
    closed = true;
  }
  if (closed && !OutputFile::any_open()) throw ClosedPipe();
}

void print_to_stderr(std::string_view line) noexcept {
  Progress::stop();
  os::write_text(stderr, line);
  os::write_text(stderr, "\n");
}

bool stdout_is_terminal() { return os::is_terminal(stdout); }

bool stderr_is_terminal() { return os::is_terminal(stderr); }

}  // namespace carom::cli
