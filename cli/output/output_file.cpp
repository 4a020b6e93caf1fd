// Writes, syncs and renames a temporary file, and removes it from a signal handler if interrupted.
#include "output/output_file.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "os/os.hpp"
#include "output/format.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

namespace fs = std::filesystem;

/// The temporary files that a signal must remove. No command writes more than two.
std::array<std::atomic<const char*>, 4> temporaries;
int open_files = 0;

void remove_temporaries() {
  for (const std::atomic<const char*>& temporary : temporaries) {
    if (const char* path = temporary.load()) os::remove_file(path);
  }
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

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  std::error_code missing;
  const fs::file_status old = fs::status(os::path_of(path_), missing);
  // /dev/stdout may lead to a file, but the shell holds that open.
  const bool is_direct = os::names_stream(path_) || (fs::exists(old) && !fs::is_regular_file(old));
  if (is_direct || fs::exists(old)) {
    // Appending changes nothing, and is refused where the file is read-only.
    file_ = os::open_file(path_, "ab");
    if (file_ == nullptr) fail(errno);
  }
  if (!is_direct) {
    if (file_ != nullptr) std::fclose(file_);
    open_temporary();
    if (fs::exists(old)) fs::permissions(os::path_of(temporary_), old.permissions(), missing);
  }
  ++open_files;
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) {
    std::fclose(file_);
    --open_files;
  }
  if (temporary_.empty()) return;
  os::remove_file(temporary_.c_str());
  swap_temporary(temporary_.c_str(), nullptr);
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail(errno);
}

void OutputFile::commit() {
  if (std::fflush(file_) != 0 || (!temporary_.empty() && !os::sync_file(file_))) fail(errno);
  --open_files;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
  if (temporary_.empty()) return;
  std::error_code error;
  fs::rename(os::path_of(temporary_), os::path_of(target_), error);
  if (error) fail(error.default_error_condition().value());
  swap_temporary(temporary_.c_str(), nullptr);
  temporary_.clear();
}

bool OutputFile::any_open() { return open_files > 0; }

void OutputFile::open_temporary() {
  os::on_interrupt(remove_temporaries);
  const fs::path target = behind_links(os::path_of(path_));
  target_ = os::name_of(target);
  for (int attempt = 0;; ++attempt) {
    temporary_ = os::name_of(target.parent_path() /
                             fmt::format(".carom-{}-{}.part", os::process_id(), attempt));
    swap_temporary(nullptr, temporary_.c_str());
    file_ = os::create_file(temporary_);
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
