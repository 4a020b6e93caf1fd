// Input and output through C's stdio, with failures turned into exceptions.
#include "output/streams.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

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

/// Through a pipe, the output may be on its way to a pager on the same terminal.
bool may_print_to_screen() {
  struct stat status {};
  return stdout_is_terminal() ||
         (fstat(fileno(stdout), &status) == 0 && (status.st_mode & S_IFMT) != S_IFREG &&
          (status.st_mode & S_IFMT) != S_IFCHR);
}

}  // namespace

std::string read_file(const std::string& path) {
  if (path == "-") {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    return read_stream(stdin, "standard input", 0);
  }
  const std::unique_ptr<std::FILE, Close> file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("open", path);
  std::error_code no_size;  // A pipe has none.
  const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, no_size));
  return read_stream(file.get(), path, no_size ? 0 : size);
}

void print(std::string_view text) {
  static const bool shares_screen = may_print_to_screen();
  static bool closed = false;
  if (shares_screen) Progress::stop();
  if (!closed && (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
                  std::fflush(stdout) != 0)) {
    if (errno != EPIPE) fail("write to", "standard output");
    closed = true;
  }
  if (closed && !OutputFile::any_open()) throw ClosedPipe();
}

void print_to_stderr(std::string_view line) noexcept {
  Progress::stop();
  std::fwrite(line.data(), 1, line.size(), stderr);
  std::fputc('\n', stderr);
}

bool stdout_is_terminal() { return isatty(fileno(stdout)) != 0; }

bool stderr_is_terminal() { return isatty(fileno(stderr)) != 0; }

}  // namespace carom::cli
