// Reads whole files, and writes to standard output and standard error.
#pragma once

#include <string>
#include <string_view>

namespace carom::cli {

/// All of a file, or of standard input if `path` is "-". Throws Failure if it cannot be read.
std::string read_file(const std::string& path);

/// Writes to standard output at once. Throws Failure if that fails, as on a full disk. If the
/// reader has gone it throws ClosedPipe, unless there is still a file to finish.
void print(std::string_view text);

/// Writes a line to standard error.
void print_to_stderr(std::string_view line) noexcept;

bool stdout_is_terminal();
bool stderr_is_terminal();

}  // namespace carom::cli
