// The steps of loading a file that are the same for circles, pairs and tracks.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "read/reader.hpp"
#include "request.hpp"

namespace carom::cli {

/// Reads a file, or standard input if `path` is "-". Throws Failure if it cannot.
TextFile load(const std::string& path);

/// How to read the file at this position among the operands.
ReadOptions options_for(const Request& request, std::size_t operand);

ReadOptions wall_options(const Request& request);

std::string warning_about(const Reader& reader, std::string_view text);

/// Refuses a --radius that no circle uses, since the user would think that it had been obeyed.
[[noreturn]] void reject_radius(const Reader& reader, const std::vector<Role>& sizes);

}  // namespace carom::cli
