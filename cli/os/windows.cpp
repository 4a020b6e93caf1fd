// os.hpp for Windows, where the names of files and the console's text are UTF-16.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdint>

#include "os/os.hpp"

namespace carom::cli::os {
namespace {

/// A byte that is not part of a character becomes U+FFFD.
std::wstring to_utf16(std::string_view text) {
  // No character has more units in UTF-16 than in UTF-8.
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

HANDLE handle_of(std::FILE* file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

int errno_of(DWORD error) {
  switch (error) {
    case ERROR_FILE_EXISTS:
      return EEXIST;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
      return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
      return EACCES;
    case ERROR_DISK_FULL:
      return ENOSPC;
    case ERROR_INVALID_NAME:
      return EINVAL;
    default:
      return EIO;
  }
}

/// This leaves alone the console's code page, which other programs share.
bool write_to_console(HANDLE console, std::string_view text) {
  const std::wstring wide = to_utf16(text);
  DWORD written = 0;
  for (std::size_t done = 0; done < wide.size(); done += written) {
    const auto rest = static_cast<DWORD>(wide.size() - done);
    if (!WriteConsoleW(console, wide.data() + done, rest, &written, nullptr)) {
      errno = errno_of(GetLastError());
      return false;
    }
  }
  return true;
}

std::atomic<void (*)()> before_dying;

BOOL WINAPI clean_up_and_die(DWORD /*event*/) {
  before_dying.load()();
  return FALSE;  // The next handler, Windows' own, ends the program.
}

}  // namespace

std::filesystem::path path_of(const std::string& name) { return to_utf16(name); }

std::string name_of(const std::filesystem::path& path) {
  const std::wstring& wide = path.native();
  // A unit of UTF-16 makes at most three bytes.
  std::string name(3 * wide.size(), '\0');
  name.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  name.data(), static_cast<int>(name.size()), nullptr, nullptr));
  return name;
}

std::FILE* open_file(const std::string& name, const char* mode) {
  return _wfopen(to_utf16(name).c_str(), to_utf16(mode).c_str());
}

std::FILE* create_file(const std::string& name) {
  // Without FILE_SHARE_DELETE, the file could not be removed while it is open.
  const HANDLE handle =
      CreateFileW(to_utf16(name).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                  nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    errno = errno_of(GetLastError());
    return nullptr;
  }
  return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY), "wb");
}

void remove_file(const char* name) { DeleteFileW(to_utf16(name).c_str()); }

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool names_stream(const std::string& name) {
  // The full path of NUL, of CON or of a named pipe begins with this prefix for devices.
  std::array<wchar_t, MAX_PATH> full{};
  GetFullPathNameW(to_utf16(name).c_str(), MAX_PATH, full.data(), nullptr);
  return std::wstring_view(full.data()).starts_with(LR"(\\.\)");
}

void set_up_streams() {
  // A console stays in text mode, in which Ctrl-Z ends what is typed.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0 && !is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
}

bool write_text(std::FILE* stream, std::string_view text) {
  if (is_terminal(stream)) return write_to_console(handle_of(stream), text);
  if (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0) {
    return true;
  }
  // The C library reports a closed pipe as EINVAL.
  if (is_pipe(stream)) errno = EPIPE;
  return false;
}

bool is_terminal(std::FILE* stream) {
  // _isatty would count NUL too.
  DWORD mode = 0;
  return _fileno(stream) >= 0 && GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool is_pipe(std::FILE* stream) {
  return _fileno(stream) >= 0 && GetFileType(handle_of(stream)) == FILE_TYPE_PIPE;
}

void die_of_closed_pipe() {}

void on_interrupt(void (*clean_up)()) {
  if (before_dying.exchange(clean_up) == nullptr) SetConsoleCtrlHandler(clean_up_and_die, TRUE);
}

unsigned process_id() { return GetCurrentProcessId(); }

}  // namespace carom::cli::os
