// Writes, syncs and renames a temporary file, and removes it from a signal handler if interrupted.
#include "output/output_file.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

#include "output/format.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

namespace fs = std::filesystem;

/// The temporary files that a signal must remove. No command writes more than two.
std::array<std::atomic<const char*>, 4> temporaries;
int open_files = 0;

void remove_temporaries_and_die(int signal) {
  for (const std::atomic<const char*>& temporary : temporaries) {
    if (const char* path = temporary.load()) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void catch_signal(int signal) {
  // A signal that the parent process ignores, as nohup does, stays ignored.
  if (std::signal(signal, remove_temporaries_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
}

void catch_signals() {
  catch_signal(SIGINT);
  catch_signal(SIGTERM);
#ifndef _WIN32
  catch_signal(SIGHUP);
  catch_signal(SIGQUIT);
#endif
}

void swap_temporary(const char* from, const char* to) {
  for (std::atomic<const char*>& temporary : temporaries) {
    const char* expected = from;
    if (temporary.compare_exchange_strong(expected, to)) return;
  }
}

/// Follows links even to a file that is not there yet.
fs::path behind_links(fs::path path) {
  // Linux's own limit on the links in a path.
  constexpr int most_links = 40;
  std::error_code not_a_link;
  for (int i = 0; i < most_links; ++i) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

bool reaches_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  std::error_code missing;
  const fs::file_status old = fs::status(path_, missing);
  if (fs::exists(old)) {
    // Appending changes nothing, and is refused where the file is read-only.
    file_ = std::fopen(path_.c_str(), "ab");
    if (file_ == nullptr) fail(errno);
  }
  // /dev/stdout may lead to a file, but the shell holds that open.
  const bool is_stream = path_.starts_with("/dev/std") || path_.starts_with("/dev/fd/");
  if (!fs::exists(old) || (fs::is_regular_file(old) && !is_stream)) {
    if (file_ != nullptr) std::fclose(file_);
    open_temporary();
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), missing);
  }
  ++open_files;
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) {
    std::fclose(file_);
    --open_files;
  }
  if (temporary_.empty()) return;
  std::remove(temporary_.c_str());
  swap_temporary(temporary_.c_str(), nullptr);
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail(errno);
}

void OutputFile::commit() {
  if (std::fflush(file_) != 0 || (!temporary_.empty() && !reaches_disk(file_))) fail(errno);
  --open_files;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
  if (temporary_.empty()) return;
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) fail(error.value());
  swap_temporary(temporary_.c_str(), nullptr);
  temporary_.clear();
}

bool OutputFile::any_open() { return open_files > 0; }

void OutputFile::open_temporary() {
  catch_signals();
  const fs::path target = behind_links(path_);
  target_ = target.string();
  for (int attempt = 0;; ++attempt) {
    temporary_ =
        (target.parent_path() / fmt::format(".carom-{}-{}.part", getpid(), attempt)).string();
    swap_temporary(nullptr, temporary_.c_str());
    file_ = std::fopen(temporary_.c_str(), "wbx");
    if (file_ != nullptr) return;
    const int error = errno;
    swap_temporary(temporary_.c_str(), nullptr);
    if (error != EEXIST) fail(error);
  }
}

void OutputFile::fail(int error) const {
  if (error == EPIPE) throw ClosedPipe();
  throw Failure(fmt::format("cannot write {}: {}", printable(path_), std::strerror(error)));
}

}  // namespace carom::cli
