// os.hpp for Linux, macOS and their kin, where a file's name is any bytes.
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "os/os.hpp"

namespace carom::cli::os {
namespace {

std::atomic<void (*)()> before_dying;

void clean_up_and_die(int signal) {
  before_dying.load()();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

std::filesystem::path path_of(const std::string& name) { return name; }

std::string name_of(const std::filesystem::path& path) { return path.native(); }

std::FILE* open_file(const std::string& name, const char* mode) {
  return std::fopen(name.c_str(), mode);
}

std::FILE* create_file(const std::string& name) { return open_file(name, "wbx"); }

void remove_file(const char* name) { unlink(name); }

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

bool names_stream(const std::string& name) {
  return name.starts_with("/dev/std") || name.starts_with("/dev/fd/");
}

void set_up_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool write_text(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool is_pipe(std::FILE* stream) {
  struct stat status {};
  return fstat(fileno(stream), &status) == 0 && !S_ISREG(status.st_mode) &&
         !S_ISCHR(status.st_mode);
}

void die_of_closed_pipe() {
  // Shells pass over SIGPIPE in silence.
  std::signal(SIGPIPE, SIG_DFL);
  std::raise(SIGPIPE);
}

void on_interrupt(void (*clean_up)()) {
  before_dying = clean_up;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // A signal that the parent process ignores, as nohup does, stays ignored.
    if (std::signal(signal, clean_up_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

unsigned process_id() { return static_cast<unsigned>(getpid()); }

}  // namespace carom::cli::os
