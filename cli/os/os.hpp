// What the program needs from the operating system. posix.cpp and windows.cpp each provide it.
//
// Text is UTF-8 throughout the program, and that includes the names of files. Windows would read a
// narrow name in its local code page, so give names only to these functions, or convert them with
// `path_of`. A function that fails sets `errno`.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace carom::cli::os {

std::filesystem::path path_of(const std::string& name);
std::string name_of(const std::filesystem::path& path);

/// As `std::fopen`.
std::FILE* open_file(const std::string& name, const char* mode);

/// Opens a new file for writing. It fails with EEXIST if there is one already.
std::FILE* create_file(const std::string& name);

/// The file may still be open, and the caller may be an interrupt's handler.
void remove_file(const char* name);

/// Waits until what has been flushed is on the disk.
bool sync_file(std::FILE* file);

/// Whether the name stands for a stream, such as /dev/stdout or NUL, whatever that leads to.
bool names_stream(const std::string& name);

/// Makes the standard streams carry bytes unchanged, and makes a closed pipe or a file that is too
/// large into a failed write.
void set_up_streams();

/// Writes and flushes. It fails with EPIPE if the reader has gone.
bool write_text(std::FILE* stream, std::string_view text);

bool is_terminal(std::FILE* stream);
bool is_pipe(std::FILE* stream);

/// Ends the program as a closed pipe ends others, on systems where it does.
void die_of_closed_pipe();

/// Has `clean_up` called before Ctrl-C, or another request to stop, ends the program.
void on_interrupt(void (*clean_up)());

unsigned process_id();

}  // namespace carom::cli::os
