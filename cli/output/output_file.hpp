// Replaces a file atomically, by writing a temporary file and renaming it.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace carom::cli {

/// Writes to a temporary file beside the target, which `commit` renames over it. Until then the
/// target is unchanged, and an error or a signal such as Ctrl-C leaves nothing behind. A device or
/// a pipe cannot be replaced, and is written directly. Each call throws Failure if the system
/// refuses.
class OutputFile {
 public:
  /// Opens it at once, so that a bad path is reported before the work.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  void commit();

  /// Whether any OutputFile is still to be committed.
  static bool any_open();

 private:
  void open_temporary();
  [[noreturn]] void fail(int error) const;

  std::string path_;
  /// The path with its links followed, so that a link stays one.
  std::string target_;
  /// The temporary file's path, or empty if the target is written directly.
  std::string temporary_;
  std::FILE* file_ = nullptr;
};

}  // namespace carom::cli
