#include "streams.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "status.hpp"

namespace carom::cli {
namespace {

[[noreturn]] void fail(std::string_view action, std::string_view name) {
  throw Failure(fmt::format("cannot {} {}: {}", action, name, std::strerror(errno)));
}

std::string read_stream(std::FILE* stream, std::string_view name, std::size_t expected_size) {
  std::string text;
  text.reserve(expected_size);
  std::array<char, 1 << 16> block{};
  while (std::feof(stream) == 0) {
    const std::size_t size = std::fread(block.data(), 1, block.size(), stream);
    if (std::ferror(stream) != 0) fail("read", name);
    text.append(block.data(), size);
  }
  return text;
}

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

std::string read_file(const std::string& path) {
  if (path == "-") return read_stream(stdin, "standard input", 0);
  const std::unique_ptr<std::FILE, Close> file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("open", path);
  std::error_code no_size;  // A pipe has none.
  const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, no_size));
  return read_stream(file.get(), path, no_size ? 0 : size);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    fail("write to", "standard output");
  }
}

void tell(std::string_view line) noexcept {
  std::fwrite(line.data(), 1, line.size(), stderr);
  std::fputc('\n', stderr);
}

bool prints_to_terminal() {
#ifdef _WIN32
  return _isatty(_fileno(stdout)) != 0;
#else
  return isatty(STDOUT_FILENO) != 0;
#endif
}

}  // namespace carom::cli
